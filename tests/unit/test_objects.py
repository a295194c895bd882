"""Values that cannot be told apart never count as equal, at any depth."""

import pytest

from steplab.grader import criterion, expect, matches_solution
from steplab.grader.compare import Incomparable

from harness.grading import grade, grader_of

PLAIN = "class Point:\n  def __init__(self, x): self.x = x\n"
CLASSES = {
    "plain": PLAIN,
    "slots": PLAIN + "  __slots__ = ['x']\n",
    "says too little": PLAIN + "  def __repr__(self): return 'Point'\n",
    "private": PLAIN.replace(".x", "._x") + "  def __repr__(self): return 'Point'\n",
    "agrees with anything": PLAIN + "  __eq__ = lambda *_: True\n  __hash__ = lambda _: 0\n",
    "dataclass": "from dataclasses import make_dataclass\n"
    "Point = make_dataclass('Point', ['x'], frozen=True)\n",
    "long repr": PLAIN + "  def __repr__(self): return '.' * 2000 + str(self.x)\n",
}
makes = matches_solution("f", "Makes points", [2])


@pytest.mark.parametrize("kind", CLASSES)
@pytest.mark.parametrize("holder", ["{}", "[{}]", "{{'a': (0, [{}])}}", "Point({})", "iter([{}])"])
def test_objects_are_compared_by_what_they_hold(kind, holder):
    right, wrong = (
        f"{CLASSES[kind]}f = lambda n: {holder.format(f'Point({x})')}" for x in ("n", "'wrong'")
    )
    assert [grade(makes, right, code)["status"] for code in (right, wrong)] == ["passed", "failed"]


def test_the_message_names_the_attribute():
    solution, wrong = (f"{PLAIN}f = lambda n: [Point({x})]" for x in ("n", "0"))
    assert grade(makes, solution, wrong)["message"] == (
        "f(2) returned [Point(x=0)], expected [Point(x=2)]. The value of [0].x should be 2, not 0."
    )


@pytest.mark.parametrize(
    ("solution", "code"),
    [
        (CLASSES["dataclass"] + "f = lambda n: Point(0.3)", "f = lambda n: Point(0.1 + 0.2)"),
        (PLAIN + "f = Point", "def f(n):\n  p = Point(n)\n  p._spare = 1\n  return p"),
        (CLASSES["private"] + "f = Point", CLASSES["says too little"] + "f = Point"),
        ("from pathlib import Path\nf = lambda n: Path('a/b')", "f = lambda n: Path('a') / 'b'"),
        ("import enum\nf = enum.Enum('Side', 'L R')", "f = enum.Enum('Side', ['L', 'R'])"),
        ("f = lambda n: [int]", "f = lambda n: [type(n)]"),
        (PLAIN + "f = lambda n: {Point(n), Point(0)}", "f = lambda n: [Point(0), Point(n)]"),
    ],
)
def test_right_objects_in_another_form(solution, code):
    assert grade(makes, solution, f"{solution}\n{code}")["status"] == "passed"


def test_objects_that_link_back():
    ring = PLAIN + "def f(n):\n  a, b = Point(n), Point({})\n  a.next, b.next = b, {}\n  return a"
    solution = ring.format(0, "a")
    statuses = [
        grade(makes, solution, ring.format(*parts))["status"]
        for parts in [(0, "a"), (1, "a"), (0, "b")]
    ]
    assert statuses == ["passed", "failed", "failed"]


@pytest.mark.parametrize(
    ("solution", "fix"),
    [
        ("f = lambda n: [i * i for i in range(250_000)]", "Use a smaller case, or pass view="),
        ("f = lambda n: {'add': lambda x: x + n}", "pass view="),
        ("f = lambda n: [[object()]]", "pass view="),
        (PLAIN.replace(".x", "._x") + "f = lambda n: [Point(n)]", "no __repr__. Give it one"),
    ],
)
def test_what_cannot_be_compared_stops_the_build_and_says_what_to_write(solution, fix):
    with pytest.raises(Incomparable, match=fix):
        grader_of(solution).record(makes)


def test_a_view_gets_the_objects_and_huge_values_whole():
    calls = matches_solution("f", "Adds", [2], view=lambda result, n: result[0](1))
    right, wrong = (f"f = lambda n: [lambda x: x {sign} n]" for sign in "+-")
    assert [grade(calls, right, code)["status"] for code in (right, wrong)] == ["passed", "failed"]
    sums = matches_solution("f", "Sums", [250_000], view=lambda result, n: sum(result))
    assert grade(sums, "f = range", "f = lambda n: [0] * n")["status"] == "failed"


@pytest.mark.parametrize(
    ("actual", "expected", "outcome"),
    [
        ("Point(1)", "Point(2)", "Failure"),
        ("Point(1)", "Point(1)", "passed"),
        ("[0] * 250_000", "[1] * 250_000", "Incomparable"),
        ("[lambda: 1]", "[lambda: 2]", "Incomparable"),
        ("[len]", "[len]", "passed"),
    ],
)
def test_expect(actual, expected, outcome):
    program = grader_of(f"{PLAIN}ACTUAL = {actual}\nEXPECTED = {expected}")
    compares = criterion("Same")(lambda learner: expect(learner.ACTUAL, learner.EXPECTED))
    try:
        program.record(compares)
    except BaseException as error:
        assert type(error).__name__ == outcome
    else:
        assert outcome == "passed"


def test_a_learners_function_is_itself():
    picks = criterion("Picks")(lambda learner: expect(learner.pick(), learner.left))
    code = "def left(): pass\ndef right(): pass\npick = lambda: {}"
    statuses = [
        grade(picks, code.format("left"), code.format(n))["status"] for n in ("left", "right")
    ]
    assert statuses == ["passed", "failed"]


def test_a_mistake_that_gives_no_data_is_still_recognised():
    lazy = "f = lambda n: (lambda: n)"
    assert grade(makes, "f = abs", lazy, {"lazy": lazy})["mistake"] == "lazy"
