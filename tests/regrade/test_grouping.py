"""Who fails alike: from the grader's failures to the groups, and their examples' code."""

import json

import pytest

from steplab.grader import code_rule, matches_output, matches_solution
from steplab.grader.grading import Recording
from steplab.regrade.excerpts import MAX_LINES, MAX_WIDTH, excerpt
from steplab.regrade.grouping import Member, groups_of, traits_of, unforeseen
from steplab.runner.fingerprints import fingerprint

from harness.grading import grader_of

LARGEST = matches_solution("f", "Largest", [[1, 2], [2, 1], [-1], [0.5, 7]], id="c")
RIGHT = "def f(a): return max(a)"


def trial(code, criterion=LARGEST, solution=RIGHT, script=False):
    grader = grader_of(code, script=script)
    expected = grader_of(solution, script=script).record(criterion)
    result = grader.grade(criterion, Recording(expected), {})
    prints = [fingerprint(criterion, grader.failures)] if grader.failures else []
    return {"results": [result], "problem": None, "fingerprints": json.loads(json.dumps(prints))}


def returning(*expressions):
    return [trial(f"def f(a): return {expression}") for expression in expressions]


def grouped(trials):
    """Each trial's code counts as shorter than the one before."""
    return groups_of(
        Member(place, place, -place, traits_of(failure))
        for place, each in enumerate(trials)
        for failure in unforeseen(each).values()
    )


def outline(trials):
    return [(group.likeness, [m.learner for m in group.members]) for group in grouped(trials)]


def test_code_that_behaves_alike_is_grouped_largest_first():
    trials = returning("a[-1]", "a[0]", "max(a)", "next(iter(a))", "a[::-1][0]", "a[0] * 1.0", "9")
    assert outline(trials) == [("every", [1, 3, 5]), ("every", [0, 4]), ("none", [6])]


def test_those_left_over_are_grouped_more_loosely():
    trials = returning("1", "min(a)", "a[5]", "max(a[0], a[1])", "'x'", "'y'", "zz")
    assert outline(trials) == [("first", [0, 1]), ("kind", [2, 3]), ("kind", [4, 5]), ("none", [6])]


@pytest.mark.parametrize(
    ("one", "other", "likeness"),
    [
        ("0.1 + 0.2", "0.3", "every"),
        ("{'a': 1, 'b': 2}", "{'b': 2, 'a': 1}", "every"),
        ("10**5000", "100**2500", "every"),
        ("biggest", "largest", "every"),
        ("a + 1", "a[0][0]", "kind"),
    ],
)
def test_what_counts_as_the_same_failure(one, other, likeness):
    assert outline(returning(one, other)) == [(likeness, [0, 1])]


def test_a_large_class_gets_no_tiny_groups():
    common, rare = returning("a[0]", "a[-1]")
    assert [len(group.members) for group in grouped([common] * 98 + [rare] * 2)] == [98, 2]
    assert grouped([common] * 98 + [rare] * 2)[1].likeness == "none"


def test_a_headline_holds_only_what_is_shared():
    headlines = [each["fingerprints"][0]["headlines"][0] for each in returning("bigest", "None")]
    assert headlines == [
        "f([1, 2]) stopped with an error. NameError",
        "f([1, 2]) returned None, expected 2.",
    ]


def test_dialogues_and_rules_are_grouped():
    greets = matches_output("Greets", cases=["Ada", "Bo"], id="c")
    programs = ["print(input())", "print('Hi', input('Who? '), '!')", "n = input()\nprint(n)"]
    trials = [trial(code, greets, "print('Hi', input())", script=True) for code in programs]
    assert outline(trials) == [("every", [0, 2]), ("none", [1])]
    rule = code_rule("By hand", forbids=["max", "sorted"], id="c")
    programs = ["f = max", "def f(a): return sorted(a)[-1]", "def f(a):\n return max(a)"]
    assert outline(trial(code, rule, "f = 1") for code in programs) == [
        ("every", [0, 2]),
        ("none", [1]),
    ]


def test_unreadable_code_and_lost_interpreters_are_grouped_by_their_cause():
    def failed(cause, problem=None, **fields):
        result = {"id": "c", "status": "failed", "mistake": None, "message": "m", "cause": cause}
        place = {"case": None, "file": "main.py", "line": None}
        return {"results": [result | place | fields], "problem": problem and place | problem}

    trials = [
        failed("missing-name", {"cause": "syntax", "summary": "SyntaxError: expected ':'"}),
        failed("time"),
        failed("error", {"cause": "syntax", "summary": "IndentationError: unexpected indent"}),
        failed("time", case=2),
        failed("time", mistake="foreseen"),
        failed("blocked", status="blocked"),
    ]
    assert outline(trials) == [("kind", [0, 2]), ("kind", [1, 3])]


def test_examples_are_short_and_show_each_way_to_fail():
    [same] = grouped(returning("a[0]", "a[0] + 0"))
    assert [member.learner for member in same.examples()] == [1, 0]
    common, one, other = returning("a[0]", "'x'", "zz")
    *_, rest = grouped([common] * 97 + [one, one, other])
    assert [member.learner for member in rest.examples()] == [98, 99]


def test_an_excerpt_has_the_functions_that_matter():
    code = "def other(): pass\n\ndef f(a):\n    return g(a)\n\ndef g(a):\n    1 / 0\nprint(f(1))"
    part = excerpt({"main.py": code}, ["f"], ("main.py", 7))
    marks = [(line.number, line.is_faulty) for line in part.lines]
    assert (marks, part.is_whole) == ([(3, False), (4, False), (6, False), (7, True)], False)
    assert excerpt({"main.py": code}, None, (None, None)).is_whole
    assert excerpt({"main.py": code}, ["missing"], (None, None)).is_whole


def test_an_excerpt_is_bounded_and_keeps_the_faulty_line():
    lines = excerpt({"main.py": f"x = '{'x' * 900}'\n" * 500}, None, ("main.py", 300)).lines
    assert len(lines) == MAX_LINES and {len(line.text) for line in lines} == {MAX_WIDTH + 1}
    assert [line.number for line in lines if line.is_faulty] == [300]
