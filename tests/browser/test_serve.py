"""`steplab serve` while an author edits."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from harness.courses import DOUBLE, write_course
from harness.workbench import Workbench

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>'


def test_edits_and_errors_reach_the_page(page, tmp_path):
    course = write_course(tmp_path, {"quiz.toml": "[[question]]\nask = 3"})
    command = [sys.executable, "-m", "steplab", "serve", str(course), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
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
        finally:
            server.terminate()
