"""What "Step through this call" records, for each kind of criterion."""

from pathlib import Path

import pytest

from steplab.builder import site
from steplab.course.faults import CourseError

from harness.courses import DOUBLE, write_course
from harness.steps import step_through_case

EXAMPLES = Path(__file__).parents[2] / "examples" / "first-steps"


def case_of(lab, code, **options):
    """The recording ends with the result that Check gave."""
    failed, steps = step_through_case(lab, code, **options)
    result = steps.one("result")
    assert [result[f] for f in ("message", "comparison")] == [
        failed[f] for f in ("message", "comparison")
    ]
    return steps


def test_a_call_has_the_state_and_the_chance_that_it_had_in_the_check(open_lab):
    lab = open_lab("corridor")
    remembers = """
import random
def discounted_return(rewards, gamma, seen=[]):
    seen.append(gamma)
    n = 0
    while n < 1:
        n += 1
    return rewards[0] + (len(seen) > 1) * random.random()
"""
    steps = case_of(lab, lab.solution + remembers)
    assert steps[0].stack == ["discounted_return"]
    assert steps[0].variables == {"rewards": "[0, 8]", "gamma": "0.5", "seen": "[0.5]"}
    assert steps[-1].variables["<result>"][:6] in steps.one("result")["message"]


def test_a_lessons_picture_follows_the_variables(open_lab):
    lab = open_lab("corridor")
    draw = "from steplab.show import *\ndef draw(state, next_state=0): corridor(next_state or 3)"
    steps = case_of(lab, lab.starter, stepPicture=draw)
    pictures = [(step, f) for step, kind, f in steps.all("output") if kind == "illustration"]
    assert [(step, figure["agent"]["cell"]) for step, figure in pictures] == [(0, 3), (2, 4)]


def test_a_dialogue(open_lab):
    code = 'age = int(input("Age? "))\nprint("Hm")\nprint("Free")\n'
    steps = case_of(open_lab(EXAMPLES / "tickets"), code)
    age = steps[1].variables["age"]
    assert [step.printed for step in steps][:3] == ["", f"Age? {age}\n", f"Age? {age}\nHm\n"]


def test_a_sequence_of_calls(open_lab):
    lab = open_lab(EXAMPLES / "account")
    steps = case_of(lab, lab.starter)
    assert {step.stack[0] for step in steps} == {"Account.__init__", "Account.deposit"}
    assert steps[-1].variables["self"] == "Account{'balance': 5}"


def test_a_pytest_test_and_a_drawing(open_lab):
    code = 'n = int(input("Number? "))\nprint("even")\n'
    steps = case_of(open_lab(EXAMPLES / "tickets" / "parity"), code)
    assert steps.lines == [1, 2, 2] and steps[-1].printed.endswith("even\n")
    steps = case_of(open_lab(EXAMPLES / "house"), "import turtle\nturtle.forward(9)\nx = 1")
    strokes = [(step, s) for step, _, drawn in steps.all("output") for s in drawn if s[0] == "line"]
    assert [(step, stroke[2]) for step, stroke in strokes] == [(2, 9)]


def test_a_breakpoint_changes_no_verdict(open_lab):
    lab = open_lab(EXAMPLES / "tickets" / "parity")
    assert lab.grade(f"import pdb\npdb.set_trace()\nbreakpoint()\n{lab.solution}")["passed"]


def test_a_step_picture_that_cannot_draw_is_the_authors_fault(tmp_path):
    lesson = DOUBLE["lesson.md"] + "\n```python step-picture\ndef draw(n):\n    shw(n)\n```\n"
    with pytest.raises(CourseError) as raised:
        site.build(write_course(tmp_path, {"lesson.md": lesson}), tmp_path / "site")
    [fault] = raised.value.faults
    assert fault.line == 9 and "this picture stops: NameError: name 'shw'" in fault.message
