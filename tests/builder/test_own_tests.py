"""Labs in which the learner writes the tests."""

import pytest

from steplab.course import loading, testing
from steplab.course.faults import CourseError
from steplab.engine.jobs import of_type

from harness.many_labs import write_labs

STACK = """
class Empty(Exception): ...

class Stack:
    def __init__(self, *items):
        self.items = list(items)

    def __repr__(self):
        return type(self).__name__

    def pop(self):
        if not self.items:
            raise Empty
        return self.items.pop()

def depth(n):
    return n and depth(n - 1) + 1
"""
BUGS = '''
import solution
from steplab.grader import mistake

@mistake("Stack")
class queue(solution.Stack):
    """pop takes the oldest item."""
    def pop(self):
        self.items.reverse()
        return super().pop()

@mistake("depth")
def stuck(n):
    """depth never ends for 7."""
    while n == 7:
        pass
    return solution.depth(n)
'''
SOLUTION = """
import unittest
import pytest
from stack import Empty, Stack

@pytest.fixture
def two():
    return Stack(1, 2)

def test_pop(two):
    assert two.pop() == 2

class Depths(unittest.TestCase):
    def test_seven(self):
        import stack
        self.assertEqual(stack.depth(7), 7)
"""
CHECKS = "from steplab.grader import *\nfinds = catches_bugs('Finds bugs', module='stack')"
LAB = {"stack.py": STACK, "bugs.py": BUGS, "checks.py": CHECKS, "solution.py": SOLUTION}
MISTAKES = '''
from stack import Stack
from steplab.grader import mistake

@mistake("test_pop")
def expects_a_queue():
    """Which end does pop take from?"""
    assert Stack(1, 2).pop() == 1
'''
FAULTY = {
    "absent": ({"bugs.py": None}, ["checks.py:2: catches_bugs needs bugs.py"]),
    "careless": (
        {"bugs.py": BUGS.replace('"""pop takes the oldest item."""', "").replace('"depth"', '"d"')},
        ["bugs.py:5: queue has no docstring", "bugs.py:12: stuck replaces d, which stack.py"],
    ),
    "missed": (
        {"bugs.py": BUGS.replace("n == 7", "n == 8").replace("self.items", "items")},
        ["bugs.py:5: queue stops with NameError", "bugs.py:12: The solution's tests all pass"],
    ),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    labs = {name: LAB | files for name, (files, _) in FAULTY.items()}
    labs["sound"] = LAB | {"mistakes.py": MISTAKES}
    return write_labs(tmp_path_factory.mktemp("bugs"), labs)


@pytest.fixture(scope="module")
def lab(open_lab, folder):
    return open_lab(folder / "sound")


def failure(lab, code):
    result = lab.grade(f"import pytest\nfrom stack import *\n{code}")["criteria"]["finds"]
    assert result["status"] == "failed"
    return result


def test_tests_that_catch_each_bug_pass(lab):
    assert lab.grade(SOLUTION + "@pytest.mark.skip\ndef test_later(): assert False")["passed"]


def test_a_bug_is_not_caught_by_the_way_it_was_put_in(lab):
    weak = """
def test_it():
    assert repr(Stack()) == "Stack" and depth(3) == 3
    with pytest.raises(Empty):
        Stack().pop()
"""
    assert failure(lab, weak)["message"].splitlines()[:3] == [
        "2 bugs got through: your tests all pass on these wrong versions of stack.py.",
        "• pop takes the oldest item.",
        "• depth never ends for 7.",
    ]


def test_a_test_that_fails_on_correct_code_is_shown_and_can_be_a_known_mistake(lab):
    result = failure(lab, "def test_it():\n    assert Stack(1, 2).pop() == 1")
    assert result["message"].splitlines()[:3] == [
        "Your test test_it fails on the correct stack.py.",
        "Line 4: assert Stack(1, 2).pop() == 1",
        "assert 2 == 1",
    ]
    assert result["mistake"] == "expects_a_queue"


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("assert depth(7) == 7", "the assert on line 3 is outside any function"),
        ("def test_it(): pass", "Your tests are empty"),
        ("def test_it(): pytest.skip()", "All your tests are skipped"),
    ],
)
def test_tests_that_check_nothing_fail(lab, code, said):
    assert said in failure(lab, code)["message"]


def test_run_shows_the_report(lab):
    events = lab.run(SOLUTION.replace("== 2", "== 1"))
    report = "".join(event["text"] for event in of_type(events, "output"))
    assert "main.py::test_pop FAILED" in report
    assert "E   assert 2 == 1" in report
    assert report.splitlines()[-1].startswith("1 failed, 1 passed")


@pytest.mark.parametrize("name", FAULTY)
def test_the_author_is_told_what_is_wrong(open_lab, folder, name):
    with pytest.raises(CourseError) as raised:
        open_lab(folder / name).record()
    for fault, expected in zip(raised.value.faults, FAULTY[name][1], strict=True):
        assert expected in str(fault)


def test_bugs_py_is_special_only_with_catches_bugs(tmp_path):
    own_name = "@criterion('Catches them')\ndef catches_bugs(learner): ..."
    labs = {"new": LAB, "old": LAB | {"checks.py": own_name}}
    labs["hidden"] = {"bugs.py": BUGS, "hidden_checks.py": CHECKS}
    new, old, hidden = loading.load(write_labs(tmp_path, labs)).exercises
    assert [each.packages for each in (new, old, hidden)] == [["pytest"], [], ["pytest"]]
    assert [testing.grading_files(each) for each in (new, old)] == [{"bugs.py"}, set()]
    assert ["bugs.py" in each.files for each in (new, old, hidden)] == [True, True, False]
    assert list(hidden.hidden_files) == ["bugs.py"]
