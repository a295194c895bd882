import json

import pytest

from steplab.builder import site
from steplab.checking import recording
from steplab.course.faults import CourseError

from harness.hosting import hosted
from harness.many_labs import write_labs
from harness.workbench import Workbench

SOLUTION = """
def is_leap(year):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)

def days(year):
    if year < 1:
        raise ValueError("no such year")
    return 365 + is_leap(year)

def ask():
    print(days(int(input("Year? "))))
"""
LEAP = {
    "checks.py": None,
    "solution.py": SOLUTION,
    "lab.toml": 'module = "leap"\ntime_limit = 2',
    "conftest.py": """
        import pytest
        from leap import days

        @pytest.fixture(scope="module")
        def length():
            return days(2028)
    """,
    "test_classes.py": """
        import unittest
        import pytest
        try:
            from leap import days, is_leap
        except ImportError:
            raise ImportError("A message of the author's own") from None

        class LeapTest(unittest.TestCase):
            @pytest.mark.task(taskno=1)
            def test_a_century_is_common(self):
                self.assertIs(is_leap(1900), False)

            def test_lengths(self):
                for year, length in [(2024, 366), (2023, 365), (2100, 365)]:
                    with self.subTest(year=year):
                        self.assertEqual(days(year), length)

            @unittest.skip("later")
            def test_skipped(self): ...

            @unittest.expectedFailure
            def test_known_to_fail(self):
                self.fail()
    """,
    "test_functions.py": '''
        from unittest import mock
        import pytest
        import leap

        @pytest.mark.parametrize("year", [4, -4, pytest.param(2000, id="millennium")])
        def test_leap(year):
            """Knows a leap year.

            And more."""
            assert leap.is_leap(year) is True

        def test_fixture(length):
            assert length == 366

        def test_fixture_again(length):
            assert length > 365

        @mock.patch("leap.is_leap")
        def test_refuses(is_leap):
            with pytest.raises(Exception):
                leap.days(0)

        def test_asks(monkeypatch, capsys):
            monkeypatch.setattr("builtins.input", lambda prompt: "2024")
            leap.ask()
            assert capsys.readouterr().out == "366\\n"

        def test_subtests(subtests):
            for year in (8, 9):
                with subtests.test(year=year):
                    assert leap.days(year) == 374 - year

        @pytest.mark.skip
        def test_skipped(): ...

        @pytest.mark.xfail
        def test_known_to_fail():
            assert False
    ''',
    "mistakes.py": '''
        from steplab.grader import mistake

        @mistake("is_leap")
        def forgets_centuries(year):
            """What about 1900?"""
            return year % 4 == 0
    ''',
    "hidden_checks.py": """
        from steplab.grader import matches_solution
        far_off = matches_solution("is_leap", "Knows years far off", cases=[2400, 2500])
    """,
}
CENTURY = "LeapTest-test-a-century-is-common"
SOUND = "from main import double\ndef test_it():\n    assert double(2) == 4\n"
CLASH = "from steplab.grader import *\ntest_it = matches_solution('double', 'Again', cases=[1])"
FAULTY = {
    "module": ({"test_a.py": "import leap"}, 'test_a.py:1: .*write module = "leap" in lab.toml'),
    "syntax": ({"test_a.py": "\n\nx = 1\ndef test_it(:"}, "test_a.py:2: SyntaxError"),
    "conftest": ({"conftest.py": "1 / 0"}, "conftest.py:1: ZeroDivisionError"),
    "empty": ({"test_a.py": "x = 1"}, "test_a.py: This lab has no criteria"),
    "fixture": ({"test_a.py": "def test_it(dice): ..."}, "no fixture called dice"),
    "wrong": ({"solution.py": "double = abs"}, "solution.py: The solution fails .* test-it"),
    "script": ({"solution.py": "n = input()"}, "solution.py:1: .*script = true"),
    "clash": ({"hidden_checks.py": CLASH}, "hidden_checks.py: .*two criteria have the id"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    plain = {"checks.py": None, "test_a.py": SOUND}
    labs = {name: {**plain, **files} for name, (files, _) in FAULTY.items()}
    labs["files"] = {
        "checks.py": None,
        "lab.toml": 'module = "solution"',
        "mistakes.py": LEAP["mistakes.py"].replace("is_leap", "double"),
        "solution_test.py": """
            from solution import *
            def test_it(tmp_path):
                (tmp_path / "n.txt").write_text(str(double(2)))
                assert (tmp_path / "n.txt").read_text() == "4"
        """,
        "test_solution.py": SOUND.replace("main", "solution"),
    }
    return write_labs(tmp_path_factory.mktemp("tests"), {"leap": LEAP, **labs})


@pytest.fixture(scope="module")
def lab(open_lab, folder):
    return open_lab(folder / "leap")


def not_passed(result):
    assert {c["status"] for c in result["criteria"].values()} <= {"passed", "failed"}
    return {name: c["message"] for name, c in result["criteria"].items() if c["status"] != "passed"}


def test_each_test_is_a_criterion_unless_the_author_skips_it(lab):
    result = lab.grade(SOLUTION)
    assert result["passed"]
    assert {name: c["title"] for name, c in result["criteria"].items()} == {
        CENTURY: "A century is common",
        "LeapTest-test-lengths": "Lengths",
        "test-leap-4": "Knows a leap year (year=4)",
        "test-leap-4-e5e009": "Knows a leap year (year=-4)",
        "test-leap-millennium": "Knows a leap year (millennium)",
        "test-fixture": "Fixture",
        "test-fixture-again": "Fixture again",
        "test-refuses": "Refuses",
        "test-asks": "Asks",
        "test-subtests": "Subtests",
    }


def test_a_failure_shows_the_assertion_and_its_values(lab):
    failures = not_passed(lab.grade_with("def is_leap(year): return year == 2024"))
    assert failures["test-leap-4"] == (
        "This check failed: assert leap.is_leap(year) is True\n"
        "assert False is True\n +  where False = is_leap(4)"
    )
    assert failures["test-subtests"].endswith("365 = days(8)\nIn the case: year=8")


def test_a_mistake_is_recognised_and_a_subtest_is_named(lab):
    result = lab.grade_with("def is_leap(year): return not year % 4")
    assert result["criteria"][CENTURY]["mistake"] == "forgets_centuries"
    assert not_passed(result)["LeapTest-test-lengths"] == (
        "This check failed: self.assertEqual(days(year), length)\n"
        "Your code gave: 366\nThe test expects: 365\nIn the case: year=2100\nWhat about 1900?"
    )


def test_an_error_is_explained_at_the_learners_line(lab):
    failures = not_passed(lab.grade("def is_leap(year):\n    return yeer\ndays = is_leap"))
    assert failures[CENTURY] == (
        "Your code stopped with an error on line 2. NameError: name 'yeer' is not defined. "
        "Did you mean year?\nThe test was at: self.assertIs(is_leap(1900), False)"
    )


@pytest.mark.parametrize(
    "escape",
    [
        "pytest.skip('no', allow_module_level=True)",
        "pytest.xfail('no')",
        "pytest.exit('no', returncode=0)",
        "raise unittest.SkipTest",
        "raise KeyboardInterrupt",
        "sys.exit(0)",
    ],
)
def test_skipping_or_leaving_is_never_a_pass(lab, escape):
    imports = "import pytest, sys, unittest\n"
    inside = lab.grade_with(f"{imports}def is_leap(year):\n    {escape}")
    assert set(inside["criteria"]) - set(not_passed(inside)) == {"test-refuses"}
    on_top = lab.grade(f"{imports}{escape}\n{SOLUTION}")
    assert on_top["error"].startswith("Line 2: ")
    assert len(not_passed(on_top)) == len(on_top["criteria"])


def test_a_missing_name_fails_only_the_tests_that_use_it(lab):
    failures = not_passed(lab.grade(SOLUTION.replace("days", "Days")))
    assert len(failures) == 5
    assert {CENTURY, "test-leap-4", "test-asks"}.isdisjoint(failures)
    assert failures["test-fixture"] == failures["LeapTest-test-lengths"]
    assert failures["test-fixture"].startswith("Your file has nothing called days. It has Days")


def test_a_syntax_error_fails_every_test_plainly(lab):
    result = lab.grade("def is_leap(year)\n    return True")
    failures = not_passed(result)
    assert len(failures) == len(result["criteria"])
    assert all("Python cannot read line 1 of your file" in said for said in failures.values())


def test_grading_goes_on_after_an_endless_loop_and_a_lost_interpreter(lab):
    result = lab.grade_with("""
        import os
        right = is_leap
        def is_leap(year):
            while year in (2023, 2028): pass
            return os._exit(0) if year == -4 else right(year)
    """)
    failures = not_passed(result)
    assert "ended Python itself" in failures.pop("test-leap-4-e5e009")
    assert list(failures) == ["LeapTest-test-lengths", "test-fixture", "test-fixture-again"]
    assert all("did not finish on line 16" in said for said in failures.values())


def test_some_tests_can_be_graded_alone(lab):
    recorded = lab.record()

    def statuses(code, **options):
        report = recording.check(lab.engine, recorded, lab.files(code), **options)["report"]
        return [result["status"] for result in report["results"]]

    assert statuses(SOLUTION, only=[CENTURY, "test-asks"]) == ["passed", "passed"]
    assert statuses("", failFast=True) == ["failed"]


def test_hidden_checks_follow_the_tests_only_on_request(lab):
    assert "far" not in json.dumps(lab.record())
    recorded = lab.record(hidden=True)
    code = SOLUTION.replace("year % 400 == 0", "year == 2000")
    results = recording.check(lab.engine, recorded, lab.files(code))["report"]["results"]
    assert [result["status"] for result in results] == ["passed"] * 10 + ["failed"]
    assert results[-1]["id"] == "far-off"


def test_files_may_share_a_name_write_to_disk_and_import_solution(open_lab, folder):
    lab = open_lab(folder / "files")
    assert lab.grade(lab.solution)["passed"]
    criteria = lab.grade("def double(n): return n % 4 == 0")["criteria"]
    assert [c["mistake"] for c in criteria.values()] == ["forgets_centuries"] * 2
    assert len(criteria) == 2


def test_the_page_gives_the_same_verdicts(tmp_path, page):
    site.build(write_labs(tmp_path / "course", {"leap": LEAP}), tmp_path / "site")
    with hosted(tmp_path / "site") as host:
        bench = Workbench(page, f"{host.url}leap/")
        assert list(bench.check(SOLUTION).values()) == ["passed"] * 10
        assert bench.check(SOLUTION.replace("100", "101"))[CENTURY] == "failed"
        assert "True is not False" in bench.message(CENTURY)


@pytest.mark.parametrize("name", FAULTY)
def test_the_author_is_told_what_is_wrong(open_lab, folder, name):
    lab = open_lab(folder / name)
    with pytest.raises(CourseError, match=FAULTY[name][1]):
        lab.record(hidden=True)
