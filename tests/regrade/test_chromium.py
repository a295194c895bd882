"""A machine with no browser."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from steplab.course.faults import InputError
from steplab.engine import chromium


@pytest.fixture
def commands(monkeypatch, tmp_path):
    """What would be run, as root on a Debian with no browser. Installing Debian's gives one."""
    ran, programs = [], {"apt-get": "apt-get"}

    def run(command, **_):
        ran.append(command)
        if command[0] == "apt-get" and "chromium" in command:
            programs["chromium"] = str(tmp_path)

    monkeypatch.delenv("STEPLAB_CHROMIUM", raising=False)
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    monkeypatch.setattr(chromium, "_INSTALLED_AT", ())
    monkeypatch.setattr(chromium, "is_root", lambda: True)
    monkeypatch.setattr(chromium.shutil, "which", programs.get)
    monkeypatch.setattr(chromium.subprocess, "run", run)
    return ran


def test_grading_says_how_to_install_one_and_does_not(commands, tmp_path):
    with pytest.raises(InputError, match=r"(?s)apt install chromium.*playwright install chromium"):
        chromium.options(str(tmp_path / "absent"), sandbox=True)
    assert commands == []


def test_the_tests_install_their_own(commands, tmp_path):
    with ThreadPoolExecutor(1) as pool:  # The `browser` fixture may have the main thread's loop.
        pool.submit(chromium.install_if_missing).result()
    assert [command[0] for command in commands] == ["apt-get", "apt-get"]
    assert chromium.options("absent")["executable_path"] == str(tmp_path)
