"""Both ways of installing, into an environment outside the checkout that has nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.hosting import hosted
from harness.labs import solution_of
from harness.workbench import Workbench

CHECKOUT = Path(__file__).parents[2]


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, check=False)
    assert done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done.stdout.decode()


def from_a_wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, CHECKOUT, cwd=folder)
    return next(folder.glob("steplab-*.whl"))


def from_git(folder):
    """A repository of the files as they are now, committed or not."""
    repository = folder / "repository"
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, repository / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        run("git", *step, cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """Of an empty environment. The dependencies that one way installs stay for the other."""
    environment = tmp_path_factory.mktemp("install") / "the teacher's café" / "env"
    run(sys.executable, "-m", "venv", "--without-pip", environment, cwd=CHECKOUT)
    return environment / ("Scripts" if os.name == "nt" else "bin")


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_an_installed_steplab_builds_the_bundled_course(page, tmp_path, scripts, source):
    home = tmp_path / "the teacher's café"
    home.mkdir()
    pip = [sys.executable, "-m", "pip", "--python", scripts / "python"]
    if shutil.which("steplab", path=scripts):
        run(*pip, "uninstall", "--yes", "steplab", cwd=home)
    assert list(scripts.parent.glob("**/site-packages/steplab*")) == []
    run(*pip, "install", "--no-compile", source(tmp_path), cwd=home)
    run(scripts / "steplab", "build", cwd=home)
    run(scripts / "steplab", "new", "my course", cwd=home)
    with hosted(home / "_site") as host:
        lab = Workbench(page, f"{host.url}corridor/index.html")
        assert set(lab.check(solution_of("corridor")).values()) == {"passed"}
