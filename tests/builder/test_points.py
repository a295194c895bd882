import pytest

from steplab.course.faults import CourseError
from steplab.grader import matches_solution
from steplab.runner.essence import essence

from harness.many_labs import write_labs

TESTS = """
    import unittest
    import pytest
    from gradescope_utils.autograder_utils.decorators import weight
    from main import double

    @pytest.mark.points(3)
    @pytest.mark.parametrize("n", [0, 1, 2, pytest.param(3, marks=pytest.mark.skip)])
    def test_shared(n): assert double(n) == n + n

    @pytest.mark.parametrize("n", [0, pytest.param(5, marks=pytest.mark.points(0.5))])
    def test_plain(n): assert double(n) == n + n

    class TestWeighed(unittest.TestCase):
        @weight(4)
        def test_ten(self): self.assertEqual(double(10), 20)
    """


def test_the_cases_of_a_test_share_its_points(tmp_path, open_lab):
    write_labs(tmp_path, {"weighed": {"checks.py": None, "test_it.py": TESTS}})
    lab = open_lab(tmp_path / "weighed")
    verdict = lab.grade(lab.starter)
    assert [each["points"] for each in verdict["criteria"].values()] == [1, 1, 1, 1, 0.5, 4]
    assert (verdict["earned"], verdict["possible"], verdict["score"]) == (2, 8.5, 23.53)
    assert not (tmp_path / "packages.lock").exists()


@pytest.mark.parametrize(
    ("decorator", "said"),
    [
        ("@partial_credit(10)", "@partial_credit cannot be used"),
        ("@pytest.mark.point(3)", "spelt pytest.mark.points"),
        ("@pytest.mark.points", "points is a number"),
    ],
)
def test_points_that_would_be_misread_stop_the_build(tmp_path, open_lab, decorator, said):
    tests = "import pytest\nfrom gradescope_utils.autograder_utils.decorators import *\n"
    tests += f"{decorator}\ndef test_it({'set_score=None' * ('credit' in decorator)}): pass"
    write_labs(tmp_path, {"odd": {"checks.py": None, "test_it.py": tests}})
    with pytest.raises(CourseError, match=rf"test_it\.py: .*In test_it, .*{said}"):
        open_lab(tmp_path / "odd").record()


def test_new_points_ask_for_no_new_check():
    def essence_with(points):
        source = f"@pytest.mark.points({points})\n@weight({points})\ndef test_a(): pass\n"
        return essence(source + f"a = matches_solution('a', 'A', [1], points={points})", [], [])

    assert essence_with(2) == essence_with(5)


@pytest.mark.parametrize("points", [-1, "3", True, float("nan"), float("inf"), None])
def test_points_are_a_number(points):
    with pytest.raises(ValueError, match="points is a number"):
        matches_solution("double", "Doubles", cases=[1], points=points)


def test_a_lab_needs_some_points(tmp_path, open_lab):
    checks = "from steplab.grader import *\na = matches_solution('double', 'A', [1], points=0)"
    write_labs(tmp_path, {"free": {"checks.py": checks}})
    with pytest.raises(CourseError, match=r"checks\.py: No criterion has any points"):
        open_lab(tmp_path / "free").record()
