"""A solution that gives None on every case."""

import pytest

from steplab.grader import matches_solution
from steplab.grader.compare import Incomparable

from harness.grading import grade, grader_of

TRIANGLE = "def triangle(n):\n  for row in range(n): print('*' * (row + 1))"
draws = matches_solution("triangle", "Draws it", [2, 0, 40])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("print(*('*' * (r + 1) + ' ' for r in range(n)), sep='\\n', end='\\n\\n')", ""),
        ("pass", 'triangle(2) printed nothing. Its first line should be "*".'),
        ("return '*'", "It returns a value, but return shows nothing. Show it with print."),
        ("print('*')", 'triangle(2) printed only 1 line. The next should be "**".'),
        ("print('*\\n*')", 'triangle(2) printed "*" on line 2 of its output, expected "**".'),
        ("print('*\\n**\\n\\nbye')", 'should print 2 lines, but it went on with "bye".'),
        ("print('*\\n**')", 'triangle(0) should print nothing, but it printed "*".'),
        ("[print('*' * min(r + 1, 39)) for r in range(n)]; return None", "on line 40 of"),
    ],
)
def test_what_is_printed_is_compared(body, message):
    result = grade(draws, TRIANGLE, f"def triangle(n): {body}")
    assert message in result["message"]
    assert result["cause"] == ("wrong-output" if message else None)


def test_a_mistake_is_recognised_by_its_output():
    short = TRIANGLE.replace("row + 1", "row")
    assert grade(draws, TRIANGLE, short.replace("row", "r"), {"short": short})["mistake"] == "short"


def test_prints_beside_a_result_are_not_compared():
    finds = matches_solution("find", "Finds", ["a", "b"])
    noisy = "def find(x):\n  print('looking')\n  if x == 'a': return 0"
    assert grade(finds, noisy, "find = {'a': 0}.get")["status"] == "passed"


def test_a_solution_that_only_changes_its_argument_needs_changes():
    with pytest.raises(Incomparable, match="pass changes=1"):
        grader_of("f = lambda x, xs: xs.append(x)").record(matches_solution("f", "Adds", [(1, [])]))
