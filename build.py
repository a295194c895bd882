"""Runs Steplab from a checkout: `python3 build.py ARGS` is `steplab ARGS`.

It first prepares `.venv` from the locked requirements. It adds `test` and `bench`, and with no
arguments it builds. Standard library only.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")


def say(message: str) -> None:
    print(f"{message}\n", end="", file=sys.stderr, flush=True)  # One write: threads share it.


def set_up(*command: str) -> None:
    """Standard output belongs to the command that the user asked for."""
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode:
        say(f"Set-up failed at: {' '.join(command)}")
        sys.exit(2)


def unless_done(stamp: Path, lock: Path, prepare: Callable[[], None]) -> None:
    wanted = hashlib.sha256(lock.read_bytes() + bytes(ROOT)).hexdigest()
    if not stamp.exists() or stamp.read_text() != wanted:
        prepare()
        stamp.write_text(wanted)


def prepare_python(group: str) -> None:
    lock = ROOT / "requirements" / f"{group}.txt"

    def install() -> None:
        say(f"Installing the packages of requirements/{lock.name} into .venv...")
        if not (VENV / "pyvenv.cfg").exists() or not shutil.which("pip", path=BIN):
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        # The tests use a small part of their tools, which Python compiles as it is imported.
        flags = ["--quiet", "--require-hashes", *(["--no-compile"] if group == "dev" else [])]
        set_up(PYTHON, "-m", "pip", "install", *flags, "-r", str(lock))
        site_packages = next(VENV.glob("[lL]ib/**/site-packages"))
        relative = os.path.relpath(ROOT / "pylib", site_packages)
        (site_packages / "steplab.pth").write_text(relative + "\n")

    unless_done(VENV / f"{group}.stamp", lock, install)


def node_program(name: str) -> str:
    if found := shutil.which(name, path=ROOT / "node_modules" / ".bin") or shutil.which(name):
        return found
    say(f"Steplab needs Node 20 or later, but {name} is not on the PATH.")
    sys.exit(2)


def prepare_node_tools() -> None:
    def install() -> None:
        say("Installing the front end's tools through npm...")
        set_up(node_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund")

    unless_done(ROOT / "node_modules" / ".stamp", ROOT / "package-lock.json", install)


def announce(step: list[str]) -> None:
    say(f"$ {' '.join([Path(step[0]).name, *step[1:]])}")


def run_aloud(step: list[str]) -> int:
    announce(step)
    return subprocess.run(step, cwd=ROOT, check=False).returncode


def run_quietly(step: list[str]) -> subprocess.CompletedProcess[bytes]:
    output = subprocess.PIPE
    return subprocess.run(step, cwd=ROOT, stdout=output, stderr=subprocess.STDOUT, check=False)


def test(arguments: list[str]) -> int:
    """Runs every check, even after one fails. With arguments, runs only pytest, with them."""
    pytest = [PYTHON, "-m", "pytest"]
    if arguments:
        return int(run_aloud([*pytest, *arguments]) != 0)
    unit_tests = sorted(f"tests/site/{file.name}" for file in ROOT.glob("tests/site/*.test.ts"))
    steps = [
        [PYTHON, "-m", "ruff", "format", "--check", "--quiet"],
        [PYTHON, "-m", "ruff", "check", "--quiet"],
        [PYTHON, "-m", "mypy"],
        [str(BIN / "lint-imports"), "--no-cache"],
        [node_program("biome"), "ci", "--error-on-warnings", "--colors=off"],
        [node_program("tsc")],
        [node_program("tsx"), "--test", "--test-reporter=dot", *unit_tests],
    ]
    # These run while pytest waits for its downloads, and report after it.
    with ThreadPoolExecutor(1) as pool:
        results = pool.map(run_quietly, steps)
        shares = ["-n", "2", "--dist", "loadfile", "--no-loadscope-reorder"]
        failed = run_aloud([*pytest, "-q", *shares]) != 0
        for done in results:
            announce(done.args)
            sys.stdout.buffer.write(done.stdout)
            sys.stdout.flush()
            failed |= done.returncode != 0
    return int(failed)


def hand_over(command: list[str]) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.run(command, check=False).returncode


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        say("Steplab needs Python 3.11 or later.")
        return 2
    command, *rest = arguments or ["build"]
    if command not in ("test", "bench"):
        prepare_python("run")
        return hand_over([PYTHON, "-P", "-m", "steplab", command, *rest])
    # Each of the many processes would otherwise compile whatever it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor(1) as pool:
        node_tools = pool.submit(prepare_node_tools)
        prepare_python("dev")
        node_tools.result()
    if command == "test":
        return test(rest)
    os.chdir(ROOT)
    return hand_over([PYTHON, "-m", "benchmarks", *rest])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
