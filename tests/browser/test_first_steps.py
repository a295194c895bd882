"""A learner goes through the example course, and meets each kind of failure."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from steplab.builder import site
from steplab.course import loading

from harness.hosting import hosted
from harness.lessons import violations
from harness.workbench import Steps, Workbench

COURSE = Path(__file__).parents[2] / "examples" / "first-steps"

# What the starter is told.
FIRST_FAILURE = {
    "temperature": 'printed "That is 100 degrees Fahrenheit" on line 1',
    "tickets/parity": "odd",
    "tickets": 'expected "Child: 4 pounds"',
    "loops/stairs": "It should start with 2 spaces",
    "loops": "It read only 1 of the 3 lines of input.",
    "house": "missing",
    "functions/table": "return shows nothing",
    "functions/total": "Line 2 uses sum.",
    "functions": "print only shows a value",
    "marks": 'wrote "ArtMathsMusic" on line 1 of totals.csv',
    "account": "a.deposit(5)\na.balance is 5, expected 15.",
    "leap-tests": "It forgets the rule about 100.",
}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    out = tmp_path_factory.mktemp("first-steps")
    site.build(COURSE, out)
    with hosted(out) as host:
        yield host


def test_every_lab_can_be_finished(page, host):
    for lab in loading.load(COURSE).labs:
        page.goto(f"{host.url}{lab.id}/")
        for exercise in lab.exercises:
            bench = Workbench(page)
            bench = bench.exercise(exercise.name) if exercise.name else bench.own()
            bench.region.evaluate("region => region.scrollIntoView()")
            bench.check()
            failed = bench.region.locator('[data-status="failed"]').first
            expect(failed).to_contain_text(FIRST_FAILURE[exercise.id])
            assert {*bench.check(exercise.solution[exercise.entry]).values()} == {"passed"}
        if lab.id == "leap-tests":
            assert "3 passed" in bench.run()
    page.goto(host.url)
    expect(page.get_by_text("8 of 8")).to_be_visible()


def test_a_dialogue_is_shown_as_text_and_input_can_end(page, host):
    bench = Workbench(page, f"{host.url}temperature/")
    bench.check("input('<b>C</b>')\nprint('That is  <img src=x>')")
    yours = bench.region.locator('[data-side="yours"] samp')
    assert yours.inner_text() == "<b>C</b>100\nThat is··<img src=x>"
    assert yours.locator("mark").inner_text() == "··"
    expect(bench.region.locator('[data-side="expected"]')).to_contain_text("212.0")
    assert violations(page) == []

    bench.start("Run", "import sys\nprint(sum(int(line) for line in sys.stdin))\ninput()")
    answer = page.get_by_role("textbox", name="Your answer")
    answer.fill("3")
    answer.press("Enter")
    expect(bench.output).to_have_text("3")
    answer.fill("4")
    bench.button("End input").click()
    expect(bench.wait().output).to_contain_text("3\n4\n7")
    expect(bench.output).to_contain_text("The input has ended")


def test_a_stepped_example_opens_by_itself(page, host):
    page.goto(f"{host.url}loops/")
    page.locator("[data-stepped]").evaluate("example => example.scrollIntoView()")
    steps = Steps(page.get_by_role("region", name="line by line"))
    steps.press("To the end")
    expect(steps.variable("savings")).to_have_text("160")
    expect(steps.region.get_by_role("log")).to_have_text("4 years")
