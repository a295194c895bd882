"""Finds a Chromium for Playwright to drive: `STEPLAB_CHROMIUM`, the system's, or its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from filelock import FileLock
from playwright.sync_api import Browser, Playwright, sync_playwright

from .. import cache
from ..course.faults import InputError
from ..progress import announce

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "msedge")
_INSTALLED_AT = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)

NO_EXTRA_PROCESSES = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "PaintHolding"
)
"""Each new window would start a process for its address bar's pop-ups, at a second or two, and a
spare one. This replaces Playwright's list, so it repeats PaintHolding, which drops early input."""


def is_root() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0


def launch(playwright: Playwright, *args: str) -> Browser:
    return playwright.chromium.launch(**options(playwright.chromium.executable_path, *args))


def options(playwrights_own: str, *args: str, sandbox: bool = False) -> dict[str, Any]:
    """For Playwright's `launch`. `sandbox` is for other people's code, and root cannot have it."""
    return {
        "executable_path": _executable(playwrights_own),
        "chromium_sandbox": sandbox and not is_root(),
        "args": ["--disable-gpu", *args],  # Emulating one costs more than it saves.
    }


def install_if_missing() -> None:
    """For the tests and the benchmarks. No command installs a program on a user's machine."""
    with FileLock(cache.folder("locks") / "chromium.lock"):
        if _chosen_or_system():
            return
        with sync_playwright() as playwright:
            playwrights_own = Path(playwright.chromium.executable_path)
        for command in _installers():
            if not (_chosen_or_system() or playwrights_own.exists()):
                announce(f"Installing Chromium: {' '.join(command[-3:])}")
                subprocess.run(command, stdout=2, check=False)


def _executable(playwrights_own: str) -> str:
    if found := _chosen_or_system():
        return found
    if Path(playwrights_own).exists():
        return playwrights_own
    raise InputError(
        "No Chromium was found. Do one of these, and try again:\n"
        "- Install Chrome, Edge or Chromium. On Debian: sudo apt install chromium\n"
        f'- Fetch a copy for yourself: "{sys.executable}" -m playwright install chromium\n'
        "- Set STEPLAB_CHROMIUM to the path of one that you have."
    )


def _chosen_or_system() -> str | None:
    if chosen := os.environ.get("STEPLAB_CHROMIUM"):
        return chosen
    paths = [*map(shutil.which, _NAMES), *_INSTALLED_AT]
    return next((path for path in paths if path and Path(path).exists()), None)


def _installers() -> list[list[str]]:
    debian = [["apt-get", "-qq", "update"], ["apt-get", "-qq", "install", "-y", "chromium"]]
    own = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    return (debian if is_root() and shutil.which("apt-get") else []) + own
