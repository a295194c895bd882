"""Work is never lost."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from steplab.builder import site

from harness.courses import DOUBLE, write_course
from harness.hosting import hosted
from harness.my_work import export_progress, history, import_progress
from harness.workbench import Workbench

SAMPLES = Path(__file__).parent.parent / "samples"
RIGHT = DOUBLE["solution.py"]


@pytest.fixture
def corridor(page, host):
    return Workbench(page, f"{host.url}corridor/index.html", python=False)


def test_closing_right_after_a_keystroke(corridor):
    url, context = corridor.page.url, corridor.page.context
    corridor.write("# note")
    corridor.page.keyboard.press("s")
    corridor.page.close()
    assert Workbench(context.new_page(), url, python=False).code() == "# notes"


def test_two_tabs(corridor):
    other = Workbench(corridor.page.context.new_page(), corridor.page.url, python=False)
    corridor.write("# first")
    expect(other.region).to_contain_text("changed in another tab")
    other.write("# second")
    expect(corridor.region).to_contain_text("changed in another tab")
    corridor.write("# first, continued")
    other.page.reload()
    assert (other.code(), history(other)) == ("# first, continued", ["# second", "# first"])


def test_reset_can_be_undone_and_versions_restored(page, host):
    corridor = Workbench(page, f"{host.url}corridor/index.html")
    starter = corridor.code()
    corridor.check("# checked")
    corridor.write("# mine")
    corridor.button("Reset").click()
    corridor.button("Reset").click()
    assert corridor.code() == starter
    corridor.button("Undo").click()
    assert corridor.code() == "# mine"
    corridor.button("History").click()
    corridor.page.locator(".history li", has_text="0 of 4 passed").get_by_role("button").click()
    assert (corridor.code(), history(corridor)) == ("# checked", ["# mine", "# checked"])


def test_opening_a_file(corridor):
    def open_file(content):
        file = {"name": "mine.py", "mimeType": "text/plain", "buffer": content}
        corridor.region.locator("input[type=file]").set_input_files(file)
        return expect(corridor.region.get_by_role("alert"))

    open_file("\ufeffx = 'é'\r\nprint(x)\r\n".encode()).to_contain_text("Opened mine.py")
    open_file("x = 1".encode("utf-16")).to_contain_text("not UTF-8 text")
    open_file(b"#" * 200_001).to_contain_text("over the limit of 200 kB")
    assert corridor.code() == "x = 'é'\nprint(x)\n"


def test_work_stays_with_its_course(page, tmp_path):
    for name in ("one", "two"):
        site.build(write_course(tmp_path / name, title=name), tmp_path / f"{name}-site")
    with hosted({"/a/": tmp_path / "one-site", "/b/": tmp_path / "two-site"}) as host:
        Workbench(page, f"{host.origin}/a/double/", python=False).write("# course one")
        assert Workbench(page, f"{host.origin}/b/double/").code() == DOUBLE["starter.py"]
        host.sites = {"/a/": tmp_path / "two-site", "/moved/": tmp_path / "one-site"}
        assert Workbench(page, f"{host.origin}/moved/double/").code() == "# course one"


@pytest.mark.offline_copy
def test_the_teacher_changes_a_lab(page, tmp_path):
    out = tmp_path / "site"
    site.build(write_course(tmp_path / "course"), out)
    with hosted(out) as host:
        lab = Workbench(page, f"{host.url}double/")
        assert lab.check(RIGHT) == {"doubles": "passed"}
        checks = DOUBLE["checks.py"].replace("-2.5", "-2.5, 7")
        changed = {"starter.py": "# A new start\n", "checks.py": checks}
        site.build(write_course(tmp_path / "course", changed), out)
        page.goto(host.url)
        expect(page.locator("[data-lesson-status]")).to_contain_text("needs a re-check")
        page.goto(f"{host.url}double/index.html")
        assert (lab.code(), lab.statuses()) == (RIGHT, {"doubles": "unchecked"})
        lab.check()
        expect(page.locator("[data-lesson-status]")).to_contain_text("Complete")
        lab.button("Use the new starter").click()
        assert (lab.code(), history(lab)) == ("# A new start\n", [RIGHT])


def test_an_import_takes_up_work_that_went_on_elsewhere(corridor, browser):
    corridor.write("# older")
    corridor.page.get_by_label("in your own words").fill("Because of the puddle.")
    older = export_progress(corridor.page)
    with browser.new_context(service_workers="block") as context:
        other = Workbench(context.new_page(), corridor.page.url, python=False)
        other.write("# newer")
        assert "Imported 1 lab" in import_progress(other.page, b"\xef\xbb\xbf" + older)
        assert (other.code(), history(other)) == ("# newer", ["# older"])
        expect(other.page.get_by_label("in your own words")).to_have_value("Because of the puddle.")
        newer = export_progress(other.page)
    import_progress(corridor.page, newer)
    assert (corridor.code(), history(corridor)) == ("# newer", ["# older"])


def test_a_bad_progress_file_changes_nothing(corridor):
    corridor.write("# mine")
    good = json.loads(export_progress(corridor.page))
    before = corridor.page.evaluate("({ ...localStorage })")
    half_good = {**good["labs"], "returns": {"work": {"format": 1, "draft": 3}}}
    for content, words in [
        (json.dumps(good)[:-9], "is damaged"),
        (json.dumps({**good, "labs": half_good}), "is damaged"),
        ('{"cells": []}', "not a Steplab progress file"),
        (json.dumps({**good, "format": 2}), "newer version"),
        (json.dumps({**good, "course": {"id": "x", "title": "<b>Art</b>"}}), ": <b>Art</b>."),
        (" " * 20_000_001, "over the limit of 20 MB"),
    ]:
        assert words in import_progress(corridor.page, content.encode())
    assert corridor.page.evaluate("({ ...localStorage })") == before


def test_a_record_that_cannot_be_read_is_put_aside(corridor):
    later = '{"format": 2, "text": "from a later release"}'
    corridor.page.evaluate("t => localStorage['steplab:steplab-rl:work:corridor'] = t", later)
    corridor.page.reload()
    corridor.write("# today")
    assert later in corridor.page.evaluate("Object.values(localStorage)")


@pytest.mark.parametrize("sample", ["saved-work-1.json", "progress-1.json"])
def test_format_1_opens_whole(corridor, sample):
    """Released formats. Never change these samples: migrate what they hold."""
    page, content = corridor.page, (SAMPLES / sample).read_bytes()
    if sample.startswith("progress"):
        import_progress(page, content)
    else:
        page.evaluate("records => Object.assign(localStorage, records)", json.loads(content))
    page.reload()
    assert corridor.code().endswith("# Später: try gamma 0.5\n")
    assert [version.splitlines()[0] for version in history(corridor)] == [
        "PUDDLE = 0",
        "# First try",
    ]
    expect(page.get_by_label("in your own words")).to_have_value("It only differs on square 1.")
    expect(page.locator("[data-test]")).to_contain_text("4 of 5")
    work = json.loads(export_progress(page))["labs"]["corridor"]["work"]
    assert (work["hints"], len(work["check"]["results"])) == ({"step": 2}, 4)
    expect(page.locator("[data-lesson-status]")).to_contain_text(re.compile("Complete|re-check"))
