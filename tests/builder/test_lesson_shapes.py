"""Readings, units, and exercises in a lesson's text."""

import gzip
import json

import pytest

from steplab.builder import site
from steplab.course import loading
from steplab.course.faults import CourseError

from harness.courses import steplab
from harness.first_year import FILES, GRADER, write_first_year

HEAD = 'format = 1\ntitle = "A"\n'
UNIT = '[[unit]]\ntitle = "One"\nlabs = ["syllabus"]\n'


def test_a_lab_has_no_exercise_one_or_several(tmp_path):
    course = loading.read(write_first_year(tmp_path))
    assert (course.faults, course.warnings) == ([], [])
    assert [[each.id for each in lab.exercises] for lab in course.labs] == [
        [],
        [],
        ["drills/double", "drills/square", "drills/negate"],
        ["bank"],
    ]


def test_an_exercise_has_the_files_and_settings_of_its_lab_below_its_own(tmp_path, open_lab):
    changes = {
        "drills/lab.toml": "time_limit = 2",
        "drills/square/lab.toml": 'time_limit = 9\nmodule = "powers"',
        "drills/all.txt": "shared",
        "drills/which.txt": "lab",
        "drills/square/which.txt": "exercise",
    }
    double, square, *_ = loading.read(write_first_year(tmp_path, changes)).exercises
    assert (double.settings.time_limit, square.settings.time_limit) == (2, 9)
    assert list(square.starter) == ["powers.py"]
    read = "[open(name).read() for name in ('all.txt', 'which.txt')]"
    assert open_lab(square.folder).evaluate(read) == ["shared", "exercise"]
    assert open_lab(double.folder).evaluate(read) == ["shared", "lab"]


def test_nothing_private_of_an_exercise_ships(tmp_path):
    changes = {
        "course.toml": HEAD + 'solutions = false\nlabs = ["drills"]',
        "drills/square/solution.py": "def square(n):\n    tucked = n * n\n    return tucked\n",
        "drills/square/hidden_checks.py": GRADER + "tucked = matches_solution('square', 'S', [9])",
        "drills/copy.txt": "def square(n):\n    tucked = n * n\n    return tucked\n",
    }
    site.build(write_first_year(tmp_path / "course", changes), tmp_path / "site")
    shipped = [(tmp_path / "site/drills/index.html").read_bytes()]
    for stem in ("lab", "worked", "tutor"):
        shipped += [gzip.decompress(f.read_bytes()) for f in tmp_path.glob(f"site/assets/{stem}-*")]
    assert b"Squares a number" in shipped[0]
    assert [content for content in shipped if b"tucked" in content] == []


def test_a_subfolder_that_no_box_names_is_data(tmp_path):
    course = loading.read(write_first_year(tmp_path, {"drills/lesson.md": "# None\n"}))
    assert course.labs[2].exercises == []
    assert "double/starter.py" in course.labs[2].files
    assert "::: exercise double" in "\n".join(map(str, course.warnings))


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"drills/double/quiz.toml": ""}, "An exercise has no use for this"),
        ({"rules/test_it.py": ""}, "no starter, so this test is data"),
        ({"rules/extra/starter.py": "", "rules/extra/test_it.py": ""}, "::: exercise extra"),
    ],
)
def test_a_likely_slip_gets_a_warning(tmp_path, files, said):
    [warning] = loading.read(write_first_year(tmp_path, files)).warnings
    assert said in warning.message


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("::: exercise\n:::", "needs the name of its folder"),
        ("::: exercise ../bank\n:::", "needs the name of its folder"),
        ("::: exercise Square\n:::", "Square has no folder"),
        ("::: exercise double\n:::", "in the lesson twice"),
    ],
)
def test_a_faulty_box(tmp_path, box, said):
    lesson = f"# Drills\n\n::: exercise double\n:::\n{box}\n\n```\n::: exercise quoted\n```\n"
    [fault] = loading.read(write_first_year(tmp_path, {"drills/lesson.md": lesson})).faults
    assert (fault.file.name, fault.line, said in fault.message) == ("lesson.md", 5, True)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("::: exercise double\nDo it.\n\n::: exercise square\n:::", "inside the exercise double"),
        ("```python interact\nprint(1)\n```", "no learner's code to draw"),
    ],
)
def test_a_lesson_that_cannot_be_built(tmp_path, text, said):
    write_first_year(tmp_path, {"drills/lesson.md": f"# Drills\n\n{text}\n"})
    with pytest.raises(CourseError, match=said):
        site.build(tmp_path / "drills", tmp_path / "site")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        (HEAD, "labs is missing"),
        (HEAD + UNIT.replace("[[unit]]", "[unit]"), r"Start each with \[\[unit"),
        (HEAD + 'labs = ["rules"]\n' + UNIT, "both labs and units"),
        (HEAD + UNIT + 'language = "fr"', r"toml:6: unit 1 language .* above the first \[\[unit"),
        (HEAD + UNIT + '[[unit]]\nlabs = ["rules"]', "toml:6: unit 2 title is missing"),
    ],
)
def test_faulty_units(tmp_path, settings, said):
    with pytest.raises(CourseError, match=said):
        loading.read(write_first_year(tmp_path, {"course.toml": settings}))


def test_a_lab_in_two_units_is_a_fault(tmp_path):
    faults = loading.read(write_first_year(tmp_path, {"course.toml": HEAD + UNIT * 2})).faults
    assert ["syllabus is listed twice" in fault.message for fault in faults] == [True]


def test_check_takes_the_folder_of_an_exercise(tmp_path):
    write_first_year(tmp_path, {"mine.py": FILES["drills/square/solution.py"]})
    verdict = json.loads(
        steplab("check", "drills/square", "mine.py", "--json", cwd=tmp_path).stdout
    )
    assert (verdict["lab"], verdict["score"], verdict["earned"]) == ("drills/square", 100, 2)
    for lab, said in [("drills", "Name one of: drills/double, "), ("rules", "is a reading")]:
        done = steplab("check", lab, "mine.py", cwd=tmp_path)
        assert (done.returncode, said in done.stderr) == (2, True)


def test_verify_tries_each_exercise(tmp_path):
    write_first_year(tmp_path, {"drills/negate/starter.py": "def negate(n):\n    return 0 - n\n"})
    done = steplab("verify", "drills", cwd=tmp_path)
    assert done.returncode == 1
    assert "drills/square: 1 criterion, 0 alternatives, 0 mistakes; 2 of 2 mutants" in done.stdout
    assert "drills/negate/starter.py: The starter already passes" in done.stdout
