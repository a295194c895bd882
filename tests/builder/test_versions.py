"""Which of a teacher's edits make learners check again, and what a faulty check scores."""

import uuid

import pytest

from steplab.builder import site
from steplab.checking import versions
from steplab.engine.jobs import Engine

from harness.courses import DOUBLE, write_course

CHECKS = """
from steplab.grader import criterion, expect
from marking import twice

MORE = ["Add it to itself."]

@criterion("Doubles", hints=["What is twice 2?", *MORE])
def doubles(learner):
    expect(learner.double(2), twice(2))
"""
FILES = {
    "checks.py": CHECKS,
    "marking.py": "def twice(n):\n    return n + n\n",
    "cases.csv": "2",
    "figure.svg": "<svg/>",
}


@pytest.fixture(scope="module")
def version_with(tmp_path_factory, open_lab):
    def version(files):
        opened = open_lab(write_course(tmp_path_factory.mktemp("lab"), FILES | files) / "double")
        recorded = opened.record()
        return versions.of(opened.exercise, recorded, opened.engine)

    return version


@pytest.mark.parametrize(
    ("file", "old", "new", "checks_again"),
    [
        ("checks.py", "twice 2?", "twice two?", False),
        ("checks.py", '"Add it to itself."', '"Add it to itself!", "Or multiply."', False),
        ("checks.py", '"Doubles",', '"Doubles a number",  # The first.\n', False),
        ("starter.py", "return n", "return 0", False),
        ("figure.svg", "svg", "svg ", False),
        ("marking.py", "    return", '    """Twice."""\n    return', False),
        ("marking.py", "n + n", "n * n", True),
        ("cases.csv", "2", "3", True),
        ("checks.py", "(2)", "(3)", True),
    ],
)
def test_only_what_grades_changes_the_version(version_with, file, old, new, checks_again):
    edited = {file: (DOUBLE | FILES)[file].replace(old, new)}
    assert (version_with(edited)[0] != version_with({})[0]) == checks_again


def test_a_pass_saved_by_the_first_release_is_still_known(version_with):
    assert version_with({})[1] == "fdc26ab7564519be"


def test_an_edit_to_a_lessons_text_starts_no_python(tmp_path, monkeypatch):
    site.build(write_course(tmp_path / "course"), tmp_path / "site")
    monkeypatch.setattr(Engine, "ask", lambda _, job, *rest: pytest.fail(job["kind"]))
    added = uuid.uuid4().hex
    course = write_course(tmp_path / "course", {"lesson.md": f"{DOUBLE['lesson.md']}\n{added}\n"})
    site.build(course, tmp_path / "site")
    assert added in (tmp_path / "site" / "double" / "index.html").read_text(encoding="utf-8")


def test_checks_that_fail_before_the_learners_code_runs_give_no_score(tmp_path, open_lab):
    opened = open_lab(write_course(tmp_path) / "double")
    spec = opened.record()["spec"]
    result = opened.grade(opened.solution, spec={**spec, "checks": "\nraise OSError('expired')"})
    doubles = result["criteria"]["doubles"]
    assert (result["passed"], result["score"], doubles["status"]) == (False, None, "broken")
    assert doubles["note"] == "checks.py, line 2: OSError: expired"


def test_output_through_a_kept_stream_is_compared(tmp_path, open_lab):
    prints = {"solution.py": "def double(n):\n    print(n * 2)\n"}
    opened = open_lab(write_course(tmp_path, prints) / "double")
    code = "from sys import stdout\ndef double(n):\n    stdout.write(str(n + n))"
    assert [opened.grade(each)["score"] for each in (code, "def double(n): pass")] == [100, 0]
