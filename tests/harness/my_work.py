"""History, and the dialog My work."""

import json
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

FILL_STORAGE = """for (let size = 2 ** 22, n = localStorage.length; size >= 1; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size /= 2; } }"""


def history(lab):
    lab.button("History").click()
    versions = lab.page.get_by_role("dialog").locator("pre").all_text_contents()
    lab.button("Close").click()
    return versions


@contextmanager
def my_work(page):
    page.get_by_role("button", name="My work").click()
    yield page.get_by_role("dialog")
    page.get_by_role("button", name="Close").click()


def give_progress(dialog, content):
    with TemporaryDirectory() as folder:  # Playwright is slow to pass large bytes to a page.
        file = Path(folder, "progress.json")
        file.write_bytes(content)
        dialog.locator("input[type=file]").set_input_files(file)
        expect(dialog.get_by_role("status")).not_to_be_empty()
    return dialog.get_by_role("status").inner_text()


def import_progress(page, content):
    with my_work(page) as dialog:
        return give_progress(dialog, content)


def export_progress(page):
    with my_work(page) as dialog, page.expect_download() as download:
        dialog.get_by_role("button", name="Export progress").click()
    return download.value.path().read_bytes()


def hand_in(page):
    """The file's name, its labs, and what the dialog said."""
    with my_work(page) as dialog, page.expect_download() as download:
        dialog.get_by_label("Your name").fill("Learner A")
        dialog.get_by_role("button", name="Download hand-in").click()
        said = dialog.inner_text()
    labs = json.loads(download.value.path().read_bytes())["labs"]
    return download.value.suggested_filename, labs, said
