"""A SCORM package in an LMS. tests/site/lms.test.ts has the cases that need no browser."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from steplab.builder.scorm import write_package

from harness.courses import write_course
from harness.lessons import take_test, violations
from harness.lms import lms_with, unpacked
from harness.workbench import WITHHOLD_PYTHON, Workbench

LAB = {
    "checks.py": """
        from steplab.grader import matches_solution

        doubles = matches_solution("double", "Doubles a number", cases=[1, -2.5], points=3)
        zero = matches_solution("double", "Leaves zero alone", cases=[0])
    """,
    "quiz.toml": '[[question]]\nask = "Twice 4?"\nanswer = "8"\nwhy = "4 + 4."\nwrong."6" = "No."',
}
RIGHT = "def double(n):\n    return n + n  # mine\n"
WRONG = "def double(n):\n    return n + 1\n"


def package_in(folder, files):
    course = write_course(folder / "course", files)
    (course / "course.toml").write_text(
        'format = 1\nid = "sums"\ntitle = "Sums"\nlabs = ["double", "more"]'
    )
    (course / "more").mkdir()
    (course / "more" / "lesson.md").write_text("# More\n\nThat is all.\n")
    write_package(course, folder / "package.zip")
    return unpacked(folder / "package.zip")


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return package_in(tmp_path_factory.mktemp("scorm"), LAB)


@pytest.fixture
def lms(package):
    with lms_with(package) as lms:
        yield lms


def open_lesson(frame):
    frame.get_by_role("link", name="Doubling").first.click()
    bench = Workbench(frame)
    bench.editor.wait_for()
    return bench


def kill(page):
    """Its process ends, so no handler of the page's runs."""
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://crash")


def expect_sent(frame, words):
    expect(frame.locator("[data-lms]")).to_contain_text(words)


def test_a_check_of_someone_elses_code_sends_no_mark(context, page, lms):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab = context.new_page()
    tab.add_init_script(WITHHOLD_PYTHON)
    sender = open_lesson(lms.open(tab, "s2"))
    sender.write(RIGHT)
    sender.button("Copy link").click()
    expect(sender.region).to_contain_text("They press Open link")
    link = tab.evaluate("navigator.clipboard.readText()")
    tab.close()

    frame = lms.open(page)
    frame.get_by_role("button", name="Open link").click()
    frame.get_by_label("Paste the whole link").fill(link)
    frame.get_by_role("button", name="Show the code").click()
    bench = Workbench(frame)
    assert set(bench.check().values()) == {"passed"}
    bench.button("Use as my code").click()
    expect(bench.button("History")).to_be_visible()
    assert lms.mark()[0] is None
    bench.check()
    expect_sent(frame, "Total sent: 100 of 100")


def test_a_mark_outlives_a_killed_tab_and_belongs_to_its_learner(context, page, browser, lms):
    bench = open_lesson(lms.open(page))
    bench.check(RIGHT)
    kill(page)
    assert lms.mark() == (100, "incomplete")

    same_computer = context.new_page()
    same_computer.add_init_script(WITHHOLD_PYTHON)
    frame = lms.open(same_computer, "s2")
    bench = open_lesson(frame)
    expect(bench.editor).not_to_contain_text("mine")
    assert {*bench.statuses().values()} == {"unchecked"}
    assert lms.mark("s2") == (None, "incomplete")
    frame.get_by_role("button", name="My work").click()
    with same_computer.expect_download() as download:
        frame.get_by_role("button", name="Download hand-in").click()
    hand_in = download.value.path().read_text(encoding="utf-8")
    assert json.loads(hand_in)["learner"] == {"id": "s2", "name": "S2, Learner"}
    assert "mine" not in hand_in

    with browser.new_context() as fresh_profile:
        fresh_profile.add_init_script(WITHHOLD_PYTHON)
        frame = lms.open(fresh_profile.new_page())
        expect_sent(frame, "Total sent: 100 of 100")
        bench = open_lesson(frame)
        expect(bench.editor).to_contain_text("n + n  # mine")
        assert bench.statuses() == {"doubles": "passed", "zero": "passed"}


def test_a_course_in_a_pop_up_through_an_outage(page, lms):
    frame = lms.open(page, pop_up=True)
    bench = open_lesson(frame)
    bench.check()
    assert "score 25" in bench.status()
    assert lms.mark() == (25, "incomplete")

    lms.is_down = True
    bench.check(RIGHT)
    expect(frame.get_by_text("Your latest work could not be sent")).to_be_visible()
    assert violations(frame.page, frame) == []
    bench.check(WRONG)
    frame.get_by_role("link", name="More").first.click()
    expect(frame.get_by_role("heading", name="More")).to_be_visible()
    expect_sent(frame, "Not sent yet")
    assert lms.mark() == (25, "incomplete")
    lms.is_down = False
    expect_sent(frame, "Total sent: 100 of 100")
    assert lms.mark() == (100, "incomplete")

    frame.evaluate("history.back()")
    frame.locator("form.quiz").wait_for()
    take_test(frame, right=1)
    assert lms.mark() == (100, "completed")
    assert page.evaluate("initialized") == 1


def test_work_done_offline_is_sent_later_and_outlives_an_upload(context, page, lms, tmp_path):
    frame = lms.open(page)
    bench = open_lesson(frame).wait()
    context.set_offline(True)
    bench.check(RIGHT)
    expect_sent(frame, "Not sent yet")
    page.close()
    context.set_offline(False)
    assert lms.mark() == (None, "incomplete")

    lms.upload(package_in(tmp_path, {**LAB, "starter.py": "def double(n):\n    return +n\n"}))
    context.add_init_script(WITHHOLD_PYTHON)
    frame = lms.open(context.new_page())
    assert lms.mark() == (100, "incomplete")
    expect(open_lesson(frame).editor).to_contain_text("mine")


def test_a_review_and_a_package_with_no_lms_say_that_nothing_is_sent(page, lms):
    frame = lms.open(page, mode="review")
    expect_sent(frame, "Review: marks are not being sent")
    open_lesson(frame).check(RIGHT)

    page.goto(lms.host.origin + lms.launch)
    expect_sent(page, "Marks are not being sent")
    bench = open_lesson(page)
    expect(bench.editor).not_to_contain_text("mine")
    assert bench.check() == {"doubles": "failed", "zero": "passed"}
    assert lms.mark() == (None, "")
