"""From files to the rows of the sheets."""

import csv
import io

import pytest

from steplab.builder import course as courses
from steplab.regrade import roster, scoring, sheets
from steplab.regrade.spool import Spool
from steplab.regrade.uploads import Upload

from harness.courses import write_course


@pytest.fixture
def course(tmp_path):
    return courses.load(write_course(tmp_path, settings='id = "arithmetic"'))


@pytest.fixture
def enrol(course):
    return lambda files: roster.enrol(map(Upload._make, files.items()), course, Spool(io.BytesIO()))


def rows(sheet, delimiter=","):
    return list(csv.reader(io.StringIO(sheet.decode("utf-8-sig")), delimiter=delimiter))


@pytest.mark.parametrize(
    ("replaced", "cause"),
    [
        ({"kind": "steplab-progress"}, "progress file"),
        ({"kind": ["other"]}, "not a Steplab hand-in"),
        ({"format": 2, "labs": None}, "newer format"),
        ({"format": None}, "damaged, at format"),
        ({"course": {"id": "algebra", "title": "Algebra\x1b"}}, "another course: Algebra,"),
        ({"labs": {"double": {"code": 3}}}, "damaged, at labs.double.code"),
        ({"at": float("nan")}, "damaged, at at"),
    ],
)
def test_a_wrong_file_is_named_with_its_cause(enrol, hand_in, replaced, cause):
    learners, [refusal] = enrol({"a": hand_in("A", **replaced), "b": hand_in("B")})
    assert [learner.name for learner in learners] == ["B"]
    assert refusal.path == "a"
    assert cause in refusal.cause


@pytest.mark.parametrize("content", [b"", b"[]", b'{"kind": "step', b"[" * 10**5, b"%PDF\xff"])
def test_what_is_no_hand_in_is_refused(enrol, content):
    learners, [refusal] = enrol({"a": content})
    assert not learners
    assert "Download hand-in" in refusal.cause


def test_the_newest_duplicate_counts_and_each_is_named(enrol, hand_in):
    files = {
        "a.json": hand_in("Learner A", "s1001", at=1),
        "b.json": hand_in("Learner A", " S1001", at=3),
        "c.json": hand_in("Learner C", "s1001", at=2),
    }
    [learner], _ = enrol(files)
    assert learner.path == "b.json"
    assert "replaces a.json" in learner.notes[0]
    assert "replaces c.json, which has the name Learner C" in learner.notes[1]


@pytest.mark.parametrize(
    ("files", "kept"),
    [
        ({"a": ("Élève", ""), "b": ("e\u0301le\u0300ve ", "")}, ["b"]),
        ({"a": ("A", "s1"), "b": ("A", "s2")}, ["a", "b"]),
        ({"a": ("A", ""), "b": ("A", "s2")}, ["a", "b"]),
        ({"a": ("A", "none"), "b": ("B", "none")}, ["a", "b"]),
        ({"a": ("", ""), "b": ("", "")}, ["a", "b"]),
        ({"a_1_111_x": ("A", ""), "a_2_222_x": ("A", "")}, ["a_1_111_x", "a_2_222_x"]),
        ({"a_1_111_x": ("A", "s1"), "a_1_222_x": ("A", "")}, ["a_1_222_x"]),
        ({"a_1_111_x": ("A", "s1"), "emailed": ("A", "s1")}, ["emailed"]),
    ],
)
def test_who_is_the_same_learner(enrol, hand_in, files, kept):
    learners, _ = enrol({path: hand_in(*who) for path, who in files.items()})
    assert sorted(learner.path for learner in learners) == kept


def test_an_id_from_two_accounts_overwrites_nobody(enrol, hand_in, course):
    learners, _ = enrol(
        {
            "Learner A_1_assignsubmission_file_/x.json": hand_in("Learner A", "s1001"),
            "Learner B_2_assignsubmission_file_x.zip/A_1_assignsubmission_file_/x.json": hand_in(
                "Learner B", "s1001", at=2
            ),
        }
    )
    _, *both = rows(sheets.grades(learners, course.labs))
    assert [row[:2] for row in both] == [["s1001 (disputed)", f"Learner {x}"] for x in "AB"]
    assert all("from another account" in row[-1] for row in both)


def test_the_sheets(enrol, hand_in, course):
    learners, _ = enrol(
        {
            "learnera_LATE_123_456_x.json": hand_in("Élève, A", "s1001"),
            "hand-in_2030_12_25.json": hand_in("Learner B", "b@example.org"),
            "c.json": hand_in("Points Possible"),
        }
    )
    learners[0].scores["double"], learners[2].scores["double"] = 0, 66.67
    grades = sheets.grades(learners, course.labs)
    assert grades.startswith(b"\xef\xbb\xbf")
    assert rows(grades) == [
        ["Student ID", "Name", "double", "Notes"],
        ["b@example.org", "Learner B", "0", ""],
        ["(no id)", "Points Possible", "", ""],
        ["s1001", "Élève, A", "66.67", ""],
    ]
    assert sheets.canvas(learners, course.labs).decode().splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,double",
        "Learner B,,,b@example.org,,0",
        "points possible,,,,,",
        '"Élève, A",123,s1001,s1001,,66.67',
    ]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "\t=1", "a\r=1", "a;=1", "＝1"])
def test_no_cell_is_a_formula(enrol, hand_in, course, text):
    learners, _ = enrol({text: hand_in(text, text, at=2), "b": hand_in(text, text)})
    for sheet in (sheets.grades, sheets.canvas):
        for delimiter in ",;\t":
            _, row = rows(sheet(learners, course.labs), delimiter)
            assert not [cell for cell in row if cell.lstrip().startswith(tuple("=+-@＝"))]


@pytest.mark.parametrize(
    ("statuses", "error", "score"),
    [
        ("passed passed passed", None, 100),
        ("passed passed passed", "Line 9: NameError", 75),
        ("passed failed passed", None, 66.67),
        ("failed blocked failed", None, 0),
        ("broken blocked passed", None, 100),
        ("broken failed passed", None, 50),
        ("broken blocked blocked", None, None),
    ],
)
def test_scores(statuses, error, score):
    criteria = [
        {"title": str(n), "status": status, "message": f"This waits for: {n - 1}."}
        for n, status in enumerate(statuses.split())
    ]
    assert scoring.score({"criteria": criteria, "error": error}) == score
