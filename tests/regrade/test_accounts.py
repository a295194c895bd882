"""Moodle's and Canvas's names, and who they show a file to be from."""

import csv
import io

import pytest

from steplab.regrade import sheets

ANN, BO = ("Ann Lee", "s1"), ("Bo Wu", "s2")
BO_AS_ANN = ("Bo Wu", "s1")
DISPUTED = ["s1 (disputed)"] * 2


def moodle(download, name, number):
    return f"{download}/{name}_{number}_assignsubmission_file/x.json"


@pytest.fixture
def column(enrol, hand_in, course):
    """One of canvas.csv's columns, for files that are newer the later they are listed."""

    def read(files, title):
        dated = enumerate(files.items())
        learners, _ = enrol({path: hand_in(*who, at=at) for at, (path, who) in dated})
        for learner in learners:
            learner.scores["double"] = 100
        sheet = csv.DictReader(io.StringIO(sheets.canvas(learners, course.labs, 3).decode()))
        return [row[title] for row in sheet if row["Student"] != "Points Possible"]

    return read


BLIND = {moodle("1.zip", "Participant", 1): ANN, moodle("1.zip", "Participant", 2): BO}
ROWS = {
    "two assignments": (
        {moodle("1.zip", "Ann Lee", 1): ANN, moodle("2.zip", "Ann Lee", 9): ("Annie", "s1")},
        ["s1"],
    ),
    "two assignments in one folder": (
        {moodle("all", "Ann Lee", 1): ANN, moodle("all", "Ann Lee", 9): ANN},
        ["s1"],
    ),
    "two assignments without folders": (
        {
            "1.zip/Ann Lee_1_assignsubmission_file_x_123_456_y.json": ANN,
            "2.zip/Ann Lee_9_assignsubmission_file_x_789_456_y.json": ANN,
        },
        ["s1"],
    ),
    "one number in two assignments": (
        {moodle("1.zip", "Ann Lee", 1): ANN, moodle("2.zip", "Bo Wu", 1): BO_AS_ANN},
        DISPUTED,
    ),
    "another's file in the next assignment": (
        {moodle("1.zip", "Ann Lee", 1): ANN, moodle("2.zip", "Bo Wu", 9): ANN},
        DISPUTED,
    ),
    "namesakes": (
        {moodle("1.zip", "Ann Lee", 1): ANN, moodle("2.zip", "Ann Lee", 2): ("Ann Lee", "s2")},
        ["s1", "s2"],
    ),
    "namesakes with no id": (
        {moodle("1.zip", "Ann Lee", number): ("Ann Lee", "") for number in (1, 2)},
        ["", ""],
    ),
    "blind, then named": ({**BLIND, moodle("2.zip", "Ann Lee", 9): ANN}, ["s1", "s2"]),
    "blind twice": ({**BLIND, moodle("2.zip", "Participant", 9): ANN}, ["s1", "s2"]),
    "blind, with another's file": (
        {**BLIND, moodle("1.zip", "Participant", 3): ANN},
        [*DISPUTED, "s2"],
    ),
    "blind, with another's id later": (
        {**BLIND, moodle("2.zip", "Participant", 9): BO_AS_ANN},
        [*DISPUTED, "s2"],
    ),
    "anonymous twice": ({"1/anon_Ab3xZ_111_x": ANN, "2/LATE_anon_12345_222_x": ANN}, ["s1"]),
    "anonymous, then named": ({"1/anon_12345_111_x": ANN, "2/leeann_7_222_x": ANN}, ["s1"]),
    "anonymous, with another's id": (
        {"anon_Ab3xZ_111_x": ANN, "LATE_anon_Qr7tY_222_x": BO_AS_ANN},
        DISPUTED,
    ),
    "two Canvas users": ({"1/leeann_7_111_x": ANN, "2/wubo_8_222_x": ANN}, DISPUTED),
    "a corrected id": (
        {"1/leeann_7_111_x": ANN, "1/wubo_8_112_x": BO_AS_ANN, "2/wubo_8_222_x": BO},
        ["s1", "s2"],
    ),
    "boxes left empty": ({"leeann_7_111_x": ANN, "leeann_7_222_x": ("", "")}, ["s1"]),
    "a Moodle name inside one's own zip": (
        {
            "Ann_1_assignsubmission_file_/x": ANN,
            "Bo_2_assignsubmission_file_x.zip/Ann_1_assignsubmission_file_/x": ANN,
        },
        DISPUTED,
    ),
    "a Canvas name inside one's own zip": (
        {"leeann_7_111_x": ANN, "wubo_8_222_x.zip/leeann_7_333_x": ANN},
        DISPUTED,
    ),
}


@pytest.mark.parametrize("case", ROWS)
def test_each_learner_has_one_row(column, case):
    files, ids = ROWS[case]
    assert column(files, "SIS Login ID") == ids


@pytest.mark.parametrize("outer", ["CS_2026_101_A-Labs-11.zip", "cs_2026_101_labs"])
@pytest.mark.parametrize(
    ("files", "users"),
    [
        ({"Ann Lee_1_assignsubmission_file/x": ANN}, [""]),
        ({"leeann_7_111_x": ANN}, ["7"]),
        ({"leeann_7_111_x.zip/x": ANN, "wubo_LATE_8_222_x": BO}, ["7", "8"]),
        ({"a.json": ANN, "b.json": BO}, ["", ""]),
    ],
)
def test_a_teachers_own_zip_is_no_canvas_user(column, outer, files, users):
    assert column({f"{outer}/{path}": who for path, who in files.items()}, "ID") == users


@pytest.mark.parametrize(
    ("name", "user"),
    [
        ("leeann_7_111_2026_101_x.json", "7"),
        ("lee_ann_LATE_7_111_x.json", "7"),
        ("शर्माअनु_7_111_x.json", "7"),
        ("_7_111_x.json", "7"),
        ("anon_12345_111_x.json", ""),
        ("anon_Ab3xZ_111_222_x.json", ""),
        ("Lab_2026_101_final.json", ""),
    ],
)
def test_canvas_users(column, name, user):
    assert column({name: ANN}, "ID") == [user]


def test_two_rows_never_share_a_canvas_user(column):
    assert column({"leeann_7_111_x": ANN, "leeann_7_222_x": BO}, "ID") == ["", ""]
