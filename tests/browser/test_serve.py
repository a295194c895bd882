"""`steplab serve` while an author edits."""

import re
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from steplab.builder import preview

from harness.courses import DOUBLE, write_course
from harness.many_labs import write_labs
from harness.workbench import Workbench

pytestmark = pytest.mark.offline_copy

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>'


@contextmanager
def served(course):
    command = [sys.executable, "-m", "steplab", "serve", str(course), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        finally:
            server.terminate()


def test_edits_and_errors_reach_the_page(page, tmp_path):
    course = write_course(tmp_path, {"quiz.toml": "[[question]]\nask = 3"})
    with served(course) as url:
        page.goto(f"{url}double/")
        expect(page.get_by_role("alert")).to_contain_text("quiz.toml:2:")
        (course / "double" / "quiz.toml").unlink()
        lab = Workbench(page).wait()
        assert lab.check(DOUBLE["solution.py"]) == {"doubles": "passed"}

        lesson = "# Twice <b>over</b>\n\n![Two of them](<my pic.svg>)\n"
        write_course(course, {"my pic.svg": PICTURE, "lesson.md": lesson})
        expect(page.get_by_role("heading", level=1)).to_have_text("Twice <b>over</b>")
        expect(page.get_by_alt_text("Two of them")).to_have_js_property("naturalWidth", 30)

        write_course(course, {"lesson.md": "# Twice\n\n::: <b>aside\n:::\n"})
        expect(page.get_by_role("alert")).to_contain_text("lesson.md:3: ::: <b>aside is not")
        assert lab.code() == DOUBLE["solution.py"]

        write_course(course, {"answers.txt": "", "checks.py": "open('answers.txt')"})
        expect(page.get_by_role("alert")).to_contain_text('ships = ["answers.txt"]')


def test_the_open_lab_is_removed_and_put_back(page, tmp_path):
    labs = {"one": {}, "café": {}}
    with served(write_labs(tmp_path, labs)) as url:
        page.goto(f"{url}café/")
        expect(page.get_by_text("Works offline")).to_be_visible()
        loads = []
        page.on("load", loads.append)
        write_labs(tmp_path, {"one": {}})
        expect(page.get_by_role("alert")).to_contain_text("This page is not in the course now.")
        assert loads == []
        write_labs(tmp_path, {**labs, "café": {"lesson.md": "# Back again"}})
        expect(page.get_by_role("heading", level=1)).to_have_text("Back again")


def test_windows_is_not_asked_to_share_the_port(monkeypatch):
    """There, SO_REUSEADDR lets a second server take a port that is in use."""
    monkeypatch.setattr(sys, "platform", "win32")
    with preview._Server(("127.0.0.1", 0), preview._Handler) as server:
        assert not server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)
