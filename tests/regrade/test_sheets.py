"""The sheets that Moodle and Canvas import."""

import csv
import io
from functools import partial

import pytest

from steplab.regrade import sheets


def rows(sheet, delimiter=","):
    return list(csv.reader(io.StringIO(sheet.decode("utf-8-sig")), delimiter=delimiter))


@pytest.fixture
def learners(enrol, hand_in):
    """Nobody has a score in `again`."""
    found, _ = enrol(
        {
            "learnera_LATE_123_456_x.json": hand_in("Élève, A", "s1001"),
            "hand-in_2030_12_25.json": hand_in("Learner B", "b@example.org"),
            "c.json": hand_in("Points Possible"),
            "d.json": hand_in("Learner D", "0"),
        }
    )
    for learner, score in zip(found, [0, None, 50, 66.67], strict=True):
        learner.scores["double"] = score
        learner.earned["double"] = score and round(3 * score / 100, 2)
    return found


def test_grades_has_every_learner_and_every_lab(learners, course):
    grades = sheets.grades(learners, course.labs)
    assert grades.startswith(b"\xef\xbb\xbf")
    assert rows(grades) == [
        ["Student ID", "Name", "double", "again", "Notes", "Total"],
        ["b@example.org", "Learner B", "0", "", "", "0"],
        ["(no id)", "Learner D", "", "", "", ""],
        ["(no id)", "Points Possible", "50", "", "", "1.5"],
        ["s1001", "Élève, A", "66.67", "", "", "2"],
    ]


def test_canvas_has_points_and_no_empty_row_or_column(learners, course):
    assert sheets.canvas(learners, course.labs, 3).decode().splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,double,Total (Current Points)",
        "Points Possible,,,,,100,3",
        "Learner B,,,b@example.org,,0,0",
        "points possible,,,,,50,1.5",
        '"Élève, A",123,s1001,s1001,,66.67,2',
    ]


def test_every_empty_cell_is_a_gap(learners, course):
    def gaps():
        found = sheets.gaps(learners, course.labs)
        return [(gap.column, len(gap.learners), *gap.sheets) for gap in found]

    assert gaps() == [("double", 1, "grades.csv"), ("again", 4, "grades.csv")]
    learners[0].scores["again"] = 0
    assert gaps() == [("double", 1, "grades.csv"), ("again", 3, "grades.csv", "canvas.csv")]


@pytest.mark.parametrize(
    ("files", "keys"),
    [
        pytest.param(
            {"Ann_1_assignsubmission_file/x": "s1", "Bo_2_assignsubmission_file/x": "s1"},
            [["Ann (disputed)", "", "s1 (disputed)"]] * 2,
            id="by a disputed learner's name",
        ),
        pytest.param(
            {"a": "", "b": "s1"},
            [["Ann (disputed)", "", ""], ["Ann", "", "s1"]],
            id="by a namesake's name",
        ),
    ],
)
def test_canvas_cannot_match_the_wrong_learner(enrol, hand_in, course, files, keys):
    learners, _ = enrol({path: hand_in("Ann", id) for path, id in files.items()})
    for learner in learners:
        learner.scores["double"] = 0
    assert [row[:3] for row in rows(sheets.canvas(learners, course.labs, 3))[-2:]] == keys


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "\t=1", "a\r=1", "a;=1", "＝1"])
def test_no_cell_is_a_formula(enrol, hand_in, course, text):
    [learner], _ = enrol({text: hand_in(text, text, at=2), "b": hand_in(text, text)})
    learner.scores["double"] = 0
    for sheet in (sheets.grades, partial(sheets.canvas, possible=3)):
        for delimiter in ",;\t":
            *_, row = rows(sheet([learner], course.labs), delimiter)
            assert text[-1] in "".join(row)
            assert not [cell for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]
