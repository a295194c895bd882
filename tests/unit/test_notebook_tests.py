import pytest

from steplab.grader import notebook_test

from harness.grading import grade, grader_of

RIGHT = """
limit = 10
def double(n):
    if n < 0:
        raise ValueError(n)
    return 2 * n
def pair(n):
    return [n, double(n)]
class Tally:
    total = 0
    def add(self, n):
        self.total += n
"""
NEVER_RAISES = "def double(n):\n    return 2 * n"
OFF_BY_ONE = "def double(n):\n    return 2 * n + 1"


def message(code, change, **options):
    test = notebook_test("A test", code, **options)
    assert grade(test, RIGHT, RIGHT)["status"] == "passed"
    result = grade(test, RIGHT, RIGHT + change)
    assert result["status"] == "failed"
    return result["message"]


@pytest.mark.parametrize(
    ("code", "change", "said"),
    [
        ("assert double(2) == 4", OFF_BY_ONE, "double(2) returned 5, expected 4."),
        ("assert 4 == double(2), 'Twice.'", OFF_BY_ONE, "expected 4. The test says: Twice."),
        ("for n in (0, 1):\n    assert double(n) == n + n", OFF_BY_ONE, "expected 0. Here n is 0."),
        ("assert limit > 1 and double(1) < 3", OFF_BY_ONE, "double(1) < 3 to be true"),
        ("assert abs(double(0.5) - 1) < 0.1", OFF_BY_ONE, "Here double(0.5) returned 2."),
        ("assert pair(1) == [1, 2]", "pair = lambda n: (1, 2)", "should be list, not tuple"),
        ("assert double(0.15) == 0.3", "double = lambda n: 0.1 + 0.2", "is 0.30000000000000004"),
        ("assert isinstance(limit, int)", "limit = 10.0", "should be int, not float"),
        ("assert limit + 1 == 11", "limit = ...", "limit is still ... (three dots)"),
        ("assert limit == 10", "del limit\nif 0: limit = 1", "the line that sets it did not run"),
        ("assert double(1) == 2", "double = lambda n: n / 0", "double(1) stopped with an error"),
        ("assert len(pair(1)) == 2", "pair = print", "len(pair(1)) stopped with an error"),
        ("Tally().add(1)", "del Tally.add", "add"),
        (
            "t = Tally()\nother = 1\nt.add(2)\nassert t.total == 2",
            "Tally.add = lambda self, n: None",
            "After t = Tally(); t.add(2): t.total is 0, expected 2.",
        ),
        (
            "try:\n    double(-1)\nexcept ValueError:\n    pass\nelse:\n    assert False",
            NEVER_RAISES,
            "double(-1) should raise ValueError, but it raised nothing.",
        ),
        (
            "import pytest\nwith pytest.raises(ValueError):\n    double(-1)",
            NEVER_RAISES,
            "double(-1) should raise ValueError",
        ),
        (
            "def same(a, b):\n    assert a == b\nsame(double(1), 2)",
            OFF_BY_ONE,
            "In same(double(1), 2): a is 3, expected 2.",
        ),
        ("if double(1) != 2:\n    raise AssertionError", OFF_BY_ONE, "double(1) returned 3"),
        (
            "from unittest import TestCase\nTestCase().assertAlmostEqual(double(1), 2)",
            OFF_BY_ONE,
            "Here double(1) returned 3. The test says",
        ),
        (
            "from unittest.mock import patch\nwith patch('__main__.double', abs):\n"
            "    assert pair(3) == [3, 3]",
            "pair = lambda n: [n, 2 * n]",
            "pair(3) returned [3, 6], expected [3, 3].",
        ),
        ("like_solution(double(2))", OFF_BY_ONE, "double(2) returned 5, expected 4."),
        ("like_solution(limit)", "limit = 10.0", "should be int, not float"),
    ],
)
def test_a_failure_gives_the_values(code, change, said):
    assert said in message(code, change)


@pytest.mark.parametrize(
    ("code", "options", "change", "said"),
    [
        ("double(2)", {"shows": "4"}, OFF_BY_ONE, "double(2) returned 5, expected 4."),
        ("limit", {"shows": "10"}, "limit = 10.0", "exactly 10, and this is 10.0"),
        ("pair(1) == [1, 2]", {"shows": "True"}, OFF_BY_ONE, "returned [1, 3], expected [1, 2]"),
        ("type(limit)", {"shows": "int"}, "limit = '10'", "type(limit) is str, expected int."),
        ("print(double(1))", {"prints": "2"}, OFF_BY_ONE, 'printed "3"'),
        ("limit", {"shows": "10", "failure_message": "Count."}, "limit = 9", "10. Count."),
    ],
)
def test_a_cell_must_give_its_saved_output(code, options, change, said):
    assert said in message(code, change, **options)


def test_saved_output_allows_for_the_computer():
    test = notebook_test("A test", "x", shows="({'a', 'b', 'c'}, 0.3)")
    assert grade(test, "x = ({*'cba'}, 0.3)", "x = ({*'bca'}, 0.1 + 0.2)")["status"] == "passed"


def test_a_secret_value_is_neither_recorded_nor_told():
    test = notebook_test("A test", "like_solution(x, secret=True)")
    assert "1234567" not in repr(grader_of("x = {'k': 1234567}").record(test))
    assert grade(test, "x = {1: 0.3, 2: 0}", "x = {2: 0, 1: 0.1 + 0.2}")["status"] == "passed"
    assert grade(test, "x = 1234567", "x = 5")["message"] == "x is 5, and that is not the answer."


def test_what_a_failed_cell_deleted_or_assigned_is_put_back():
    grader = grader_of(RIGHT)
    before = dict(grader.program.names)
    with pytest.raises(BaseException, match="double has no value"):
        grader.record(notebook_test("A test", "del double\nlimit = 0\ndouble(1)"))
    assert grader.program.names == before


def test_above_looks_at_the_file_before_a_name_is_used_again():
    test, right = notebook_test("A test", "assert x == 1", above="# Two"), "x = 1\n# Two\nx = 2"
    assert grade(test, right, right)["status"] == "passed"
    assert grade(test, right, "x = 1")["status"] == "passed"
    assert grade(test, right, "x = 2\n# Two\nx = 1")["message"] == "x is 2, expected 1."
    assert 'above the line "# Two"' in grade(test, right, "# Two\nx = 1")["message"]


def test_a_misspelt_name_is_pointed_out():
    result = grade(notebook_test("A test", "assert limit == 1"), "limit = 1", "Limit = 1")
    assert result["cause"] == "missing-name"
    assert "nothing called limit. It has Limit" in result["message"]
