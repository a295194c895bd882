"""What is said of a failure that the lab's author did not foresee."""

import json
import textwrap
from pathlib import Path

import pytest

from steplab.checking import recording
from steplab.engine.jobs import of_type

from harness.courses import steplab, write_course

EXAMPLES = Path(__file__).parents[2] / "examples" / "first-steps"
SOLUTION = """
def largest(items):
    return max(items, default=0)
def evens(items):
    return [n for n in items if n % 2 == 0]
def tally(words):
    return {word: words.count(word) for word in words}
def area(side):
    return side * side
"""
CHECKS = """
from steplab.grader import matches_solution
LISTS = [[3, 9, 4], [1, 1, 2, 7, 7], [8, 2], [5, 6, 10], []]
big = matches_solution("largest", "Finds the largest", cases=LISTS)
even = matches_solution("evens", "Keeps the even numbers", cases=LISTS)
counts = matches_solution("tally", "Counts words", cases=[["a"], ["b", "c", "b"], []])
square = matches_solution("area", "Gives the area", cases=[7])
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = {"solution.py": SOLUTION, "checks.py": CHECKS, "starter.py": ""}
    return write_course(tmp_path_factory.mktemp("course"), files) / "double"


def explained(lab, code, seconds=30):
    """With time to spare, since the search ends by itself at a repair of one edit."""
    recorded, files = lab.record(), lab.files(code)
    results = recording.check(lab.engine, recorded, files)["report"]["results"]
    failed = next(result for result in results if result["status"] == "failed")
    job = {**recording.check_job(recorded, files), "kind": "explain", "seconds": seconds}
    job |= {"criterion": failed["id"], "case": failed["case"] or 0, "isEndless": False}
    events = lab.engine.ask(job, recorded["workspace"])["events"]
    return of_type(events, "explanation")[-1]


def beside_the_rest(function):
    """The solution's other functions come last, so that lines count from this one's `def`."""
    function = textwrap.dedent(function).lstrip("\n")
    head = function.partition("(")[0]
    return function + "".join(
        f"def {each}" for each in SOLUTION.split("def ")[1:] if not f"def {each}".startswith(head)
    )


SLIPS = {
    "only the empty list": (
        """
        def largest(items):
            return sorted(items)[-1]
        """,
        "It fails only when `items` is empty.",
        "One more line, next to line 2,",
    ),
    "a return in the loop": (
        """
        def evens(items):
            kept = []
            for n in items:
                if n % 2 == 0:
                    kept.append(n)
                return kept
        """,
        "The `return` on line 6 left the loop in its first turn.",
        "A change on line 6",
    ),
    "no return": (
        """
        def evens(items):
            kept = [n for n in items if n % 2 == 0]
            print(kept)
        """,
        "`evens` came to its end after line 3, without reaching a `return`.",
        "One more line, next to line 3,",
    ),
    "a list that shrinks under its loop": (
        """
        def evens(items):
            for n in items:
                if n % 2:
                    items.remove(n)
            return items
        """,
        "Line 4 changed the length of `items` while the loop on line 2 was going over it.",
        "A change on line 2",
    ),
    "an index past the end": (
        """
        def largest(items):
            best = 0
            for i in range(len(items) + 1):
                best = max(best, items[i])
            return best
        """,
        "Line 4 asked for index 3 of `items`, which had 3 items, at indexes 0 to 2.",
        "A change on line 3",
    ),
    "a missing key": (
        """
        def tally(words):
            counts = {}
            for word in words:
                counts[word] = counts[word] + 1
            return counts
        """,
        'Line 4 asked `counts` for the key `"a"`, but it was empty.',
        "A change on line 4",
    ),
    "the None of a method": (
        """
        def evens(items):
            kept = []
            for n in items:
                if n % 2 == 0:
                    kept = kept.append(n)
            return kept
        """,
        "Line 5 put `None` in `kept`, because that is what `append` gives.",
        "A change on line 5",
    ),
    "a list that is changed in place": (
        """
        def evens(items):
            kept = []
            for n in items:
                if n % 2 == 1:
                    kept.append(n)
            return kept
        """,
        "Line 6 returned `kept`, which was last changed on line 5.",
        "A change on line 4",
    ),
}


@pytest.mark.parametrize(("code", "seen", "where"), SLIPS.values(), ids=SLIPS)
def test_what_the_run_shows_and_where_to_change(open_lab, folder, code, seen, where):
    lab = open_lab(folder)
    found = explained(lab, beside_the_rest(code))
    assert seen in found["observations"]
    assert found["repair"]["where"].startswith(where)
    assert lab.grade(found["repair"]["code"])["passed"]


def test_a_constant_that_fits_the_one_case_is_no_repair(open_lab, folder):
    found = explained(open_lab(folder), beside_the_rest("def area(side):\n    return 48\n"), 0.4)
    assert found["lines"] == [2]
    assert found["repair"] is None or "return side" in found["repair"]["code"]


@pytest.mark.parametrize(
    ("lab", "right", "wrong", "line"),
    [
        ("corridor", "gamma**k", "gamma*k", 25),
        (EXAMPLES / "temperature", "9 / 5", "5 / 9", 2),
        (EXAMPLES / "tickets/parity", "== 0", "== 1", 2),
        (EXAMPLES / "account", "amount > self", "amount >= self", 9),
        (EXAMPLES / "marks", "parts[1:]", "parts[2:]", 6),
        (EXAMPLES / "house", "left(120)", "right(120)", 11),
    ],
    ids=["a world", "a dialogue", "pytest", "calls", "a file", "a drawing"],
)
def test_each_kind_of_lab(open_lab, lab, right, wrong, line):
    lab = open_lab(lab)
    repair = explained(lab, lab.solution.replace(right, wrong))["repair"]
    assert repair["lines"] == [line]
    assert lab.grade(repair["code"])["passed"]


def test_the_command_explains_the_first_failure_and_changes_no_verdict(folder, tmp_path):
    attempt = tmp_path / "attempt.py"
    attempt.write_text(SOLUTION.replace("max", "min").replace("== 0", "== 1"))
    plain, told = (
        json.loads(steplab("check", folder, attempt, "--json", *flags).stdout)
        for flags in ([], ["--explain"])
    )
    first = told["criteria"][0]
    added = {key: first.pop(key) for key in ("file", "lines", "repair", "observations", "hints")}
    assert told == plain
    assert (added["lines"], added["repair"]) == ([3], SOLUTION.replace("== 0", "== 1"))
    assert added["hints"] == [
        "A change on line 3 makes every case pass.",
        "At line 3, look at the function or method that is called. Does it do what you mean?",
    ]
