"""A learner fails a lab that lists no mistakes. tests/builder has the search's own tests."""

import pytest
from playwright.sync_api import expect

from steplab.builder import site

from harness.courses import write_course
from harness.hosting import hosted
from harness.lessons import violations
from harness.workbench import Workbench

RIGHT = """\
def total(prices):
    result = 0
    for price in prices:
        result = result + price
    return result
"""
WRONG = RIGHT.replace("    return", "        return")
LAB = {
    "starter.py": WRONG,
    "solution.py": RIGHT,
    "checks.py": "from steplab.grader import matches_solution\n"
    'adds = matches_solution("total", "Adds the prices", cases=[[4, 5, 6], [2], [1, 8]])\n',
}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """The course is at /on/, and the same without line hints at /off/."""
    out = tmp_path_factory.mktemp("sites")
    for name, settings in [("on", ""), ("off", "line_hints = false\n")]:
        course = write_course(tmp_path_factory.mktemp("course"), LAB, settings=settings)
        site.build(course, out / name)
    with hosted(out) as host:
        yield host


def test_the_line_then_the_steps_then_a_pass(page, host):
    bench = Workbench(page, f"{host.url}on/double/")
    assert bench.check() == {"adds": "failed"}
    pointer = page.locator('[data-pointer="repair"]')
    expect(pointer).to_contain_text("The return on line 5 left the loop in its first turn.")
    expect(pointer).to_contain_text("A change on line 5 makes every case pass.")
    assert "indentation" not in pointer.inner_text()
    pointer.get_by_role("button", name="What sort of change?").click()
    expect(pointer).to_contain_text("At line 5, look at the indentation.")
    assert "return result" not in pointer.inner_text()
    assert violations(page) == []

    steps = bench.step_through(button="Step through this call")
    expect(steps.variable("prices")).to_have_text("[4, 5, 6]")
    steps.press("To the end")
    expect(steps.region).to_contain_text("total([4, 5, 6]) returned 4, expected 15")
    steps.press("Back")
    steps.expect_line(5)
    expect(steps.variable("result")).to_have_text("4")
    steps.press("Back")
    steps.expect_line(4)
    expect(steps.variable("result")).to_have_text("0")

    assert bench.check(RIGHT) == {"adds": "passed"}
    expect(page.locator("[data-pointer]")).to_have_count(0)


def test_a_search_gives_way_and_never_speaks_of_older_code(page, host):
    bench = Workbench(page, f"{host.url}on/double/")
    bench.check("def total(prices):\n    return 'no idea'\n")
    assert bench.run("print('still mine')") == "still mine\n"
    bench.check(RIGHT.replace("result + price", "result - price"))
    expect(page.locator('[data-pointer="repair"]')).to_contain_text("A change on line 4")


def test_a_course_can_turn_line_hints_off(page, host):
    bench = Workbench(page, f"{host.url}off/double/")
    assert bench.check() == {"adds": "failed"}
    assert page.locator("[data-pointer]").count() == 0
    bench.step_through(button="Step through this call").expect_line(2)
