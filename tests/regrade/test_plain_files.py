"""Plain .py files: whose they are, which one counts, and how they are read."""

import zipfile

import pytest

from steplab.course import loading
from steplab.course.editable import MAX_CODE_BYTES
from steplab.course.faults import InputError
from steplab.regrade import roster, selection, uploads
from steplab.regrade.uploads import Refusal, Upload

from harness.courses import DOUBLE
from harness.first_year import ACCOUNT, BANK, WITHDRAW, write_first_year

RIGHT, OTHER = "def double(n):\n    return n + n\n", "def double(n):\n    return 2\n"
ANN = "Ann Lee_57_assignsubmission_file"


@pytest.fixture
def plain(course, spool):
    """The learners and the refusals. A list of paths stands for files with the right answer."""

    def enrol(files, course=course):
        files = files if isinstance(files, dict) else dict.fromkeys(files, RIGHT)
        sent = [
            Upload(path, content.encode() if isinstance(content, str) else content)
            for path, content in files.items()
        ]
        return roster.enrol(sent, course, spool, (), course.exercises[0])

    return enrol


@pytest.fixture
def code_of(spool):
    return lambda learner, lab="double": spool.get(learner.work[lab].code.ticket)


@pytest.mark.parametrize(
    ("paths", "rows"),
    [
        ([f"{ANN}/hw.py", "Bo_58_assignsubmission_file_/x/hw.PY"], ["Ann Lee||", "Bo||"]),
        ([f"{ANN}_lab_1_2026_x.py"], ["Ann Lee||"]),
        (["Zoe\u0308_O_Neil_5_assignsubmission_file_a.zip/a/main.py"], ["Zoë O Neil||"]),
        ([f"1.zip/{ANN}/a.py", f"2.zip/{ANN}/a.py"], ["Ann Lee||"]),
        (
            [f"Participant_{number}_assignsubmission_file/a.py" for number in (1, 2)],
            ["Participant 1||", "Participant 2||"],
        ),
        (["leeann_7_111_a.py", "wubo_LATE_8_222_a.py-1.txt"], ["leeann||7", "wubo||8"]),
        (["leeann_late_7_111_a.zip/a.py", "leeann_late_7_111_a.zip/b/a.py"], ["leeann||7"]),
        (["anon_Ab3xZ_111_a.py", "LATE_anon_Qr7tY_222_a.py"], ["Ab3xZ||", "Qr7tY||"]),
        (
            ["lee_ann7_question_45_111_a.py", "wu_bo8_question_45_222_a.py"],
            ["lee_ann7||", "wu_bo8||"],
        ),
        (
            ["lab_1_2026_ann.py", "lab_1_2026_bo.py"],
            ["lab_1_2026_ann|lab_1_2026_ann|", "lab_1_2026_bo|lab_1_2026_bo|"],
        ),
        (["alice.py", "alice (1).py", "Bo Wu.py.txt"], ["alice|alice|", "Bo Wu||"]),
        (["x.zip/x/s1.py", "x.zip/x/s2.py", "x.zip/x/main.py"], ["s1|s1|", "s2|s2|", "||"]),
        (["all/s1/main.py", "all/s2.zip/hw/a.py", "all/s3.py"], ["s1|s1|", "s2|s2|", "s3|s3|"]),
        (["alice/hw.py"], ["alice|alice|"]),
    ],
)
def test_whose_files_they_are(plain, code_of, paths, rows):
    learners, refused = plain(paths)
    assert [f"{each.name}|{each.id}|{each.canvas_user}" for each in learners] == rows
    assert refused == []
    assert all(code_of(each) == {"main.py": RIGHT} and not each.notes for each in learners)


def test_a_name_that_macos_zipped_keeps_its_accents(tmp_path, zipped):
    content = zipped({"Zo__.py": RIGHT, "a/venv/lib/x.py": "", "a/__pycache__/x.pyc": ""})
    (tmp_path / "in.zip").write_bytes(content.replace(b"Zo__", "Zoë".encode()))
    assert not zipfile.ZipFile(tmp_path / "in.zip").infolist()[0].flag_bits & 0x800
    assert [file.path for file in uploads.read(tmp_path / "in.zip")] == ["Zoë.py"]


@pytest.mark.parametrize(
    ("files", "note"),
    [
        ({"hw.py": RIGHT, "main.py": "print('Hi, PyCharm')"}, "Graded: hw.py. Not run: main.py."),
        ({"Main-1.py": RIGHT, "old.py": OTHER}, "Graded: Main-1.py. Not run: old.py."),
        ({"hw.py": RIGHT, "main.py": DOUBLE["starter.py"], "__init__.py": ""}, None),
        ({"hw.py": RIGHT, "essay.pdf": b"%PDF", "hw.ipynb": "{}", "data.json": "[]"}, None),
    ],
)
def test_the_file_that_counts(plain, code_of, files, note):
    [learner], refused = plain({f"{ANN}/{name}": text for name, text in files.items()})
    assert (code_of(learner), refused) == ({"main.py": RIGHT}, [])
    assert learner.notes == ([f"double: {note}"] if note else [])


def test_canvas_says_which_of_two_uploads_is_the_later(plain, code_of):
    [learner], _ = plain({"leeann_7_999_hw.py": OTHER, "leeann_LATE_7_1000_hw-1.py": RIGHT})
    assert code_of(learner) == {"main.py": RIGHT}
    assert learner.notes == ["double: Graded: hw-1.py. Not run: hw.py."]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.py": RIGHT, "b.py": OTHER}, "Several files could be main.py: a.py, b.py."),
        ({"main.py": RIGHT, "main (1).py": OTHER}, "Several files could be main.py"),
        ({"a.py": "print(1)", "b.py": "print(2)"}, "Several files could be main.py"),
        ({"a.py": "import os, Tools\n" + RIGHT, "Tools.py": "x = 1"}, "learner's own tools.py"),
        ({"a.py": b"PK\3\4\0", "b.py": OTHER}, "It is a document"),
        ({"a.py": (RIGHT + 'x = "#é"').encode("cp1252")}, "not UTF-8 text, so a letter on line 3"),
        ({"a.py": 'print(\n"""\né""")'.encode("cp1252")}, "a letter on line 3"),
        ({"a.py": "# é\rété = 1".encode("mac-roman")}, "a letter on line 2"),
        ({"a.py": "{\\rtf1 def double}"}, "It is a document"),
        ({"a.py": '{\n "cells": []}'}, "It is a notebook"),
        ({"a.ipynb": '{"cells": []}'}, "It is a notebook"),
        ({"a.docx": b"PK"}, "neither a .py file nor a hand-in"),
        ({"a.py": RIGHT + "#" * MAX_CODE_BYTES}, "over the limit of 200 kB"),
        ({"a.py": RIGHT * MAX_CODE_BYTES}, "over the limit of 200 kB"),
    ],
)
def test_where_a_mark_would_be_a_guess_there_is_no_row(plain, files, cause):
    sent = {f"{ANN}/{name}": text for name, text in files.items()}
    learners, [refusal] = plain({**sent, "Bo_58_assignsubmission_file/a.py": RIGHT})
    assert [learner.name for learner in learners] == ["Bo"]
    assert refusal.path in sent and cause in refusal.cause


def test_a_file_that_could_not_be_unpacked_is_not_replaced_by_another(course, spool):
    files = [Refusal(f"{ANN}/main.py", "It is damaged."), Upload(f"{ANN}/old.py", OTHER.encode())]
    assert roster.enrol(files, course, spool, (), course.exercises[0]) == ([], files[:1])


@pytest.mark.parametrize("text", ["", " \n", DOUBLE["starter.py"].replace("\n", "\r\n")])
def test_no_code_is_no_zero(plain, text):
    [learner], refused = plain({"alice.py": text})
    assert (learner.work["double"].code, refused) == (None, [])
    assert "there is no score" in learner.notes[0]


def test_another_labs_file_is_noted(plain):
    [learner], _ = plain({"alice.py": "def triple(n): ..."})
    assert learner.notes == [
        "double: alice.py may be the wrong file, as it defines none of: double."
    ]


ACCENTS = RIGHT + 'UNIT = "é€"\n'


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (ACCENTS.replace("\n", "\r\n").encode("utf-8-sig"), ACCENTS),
        (ACCENTS.replace("\n", "\r").encode(), ACCENTS),
        (ACCENTS.replace("\n", "\r\n").encode("utf-16"), ACCENTS),
        (f"\ufeff{ACCENTS}".encode("utf-16-be"), ACCENTS),
        (ACCENTS.encode("utf-16-le"), ACCENTS),
        (f"\ufeff{ACCENTS}".encode("utf-8-sig"), f"\ufeff{ACCENTS}"),
        (f"# coding=uft-8\n{ACCENTS}".encode(), f"# coding=utf-8\n{ACCENTS}"),
    ],
)
def test_a_file_reads_alike_however_it_was_saved(plain, code_of, content, text):
    [learner], _ = plain({"alice.py": content})
    assert (code_of(learner), learner.notes) == ({"main.py": text}, [])


def test_accents_that_cannot_be_read_do_no_harm_in_comments(plain, code_of):
    text = '# coding: cp1252\n"""Zoé"""\ndef double(n):  # é\n    """é"""\n    return n + n\n'
    [learner], _ = plain({"alice.py": text.encode("cp1252")})
    expected = text.replace("é", "\ufffd").replace("cp1252", "utf-8")
    assert (code_of(learner), learner.notes) == ({"main.py": expected}, [])


MY_BANK, MY_ACCOUNT = BANK + "# Mine.\n", ACCOUNT + WITHDRAW


@pytest.mark.parametrize(
    ("files", "bank", "notes"),
    [
        ({"bank-2.py": MY_BANK, "Account.py": MY_ACCOUNT}, MY_BANK, []),
        ({"x.zip/x/bank.py": BANK, "x.zip/x/account.py": MY_ACCOUNT}, BANK, []),
        (
            {"mine.py": MY_ACCOUNT},
            BANK,
            [
                "mine.py was graded as account.py.",
                "The starter stands in for what was not sent: bank.py.",
            ],
        ),
    ],
)
def test_a_lab_of_several_files(tmp_path, plain, code_of, files, bank, notes):
    course = loading.read(write_first_year(tmp_path / "year") / "bank")
    sent = {f"leeann_7_11{n}_{name}": text for n, (name, text) in enumerate(files.items())}
    [learner], _ = plain(sent, course)
    assert code_of(learner, "bank") == {"bank.py": bank, "account.py": MY_ACCOUNT}
    assert learner.notes == [f"bank: {note}" for note in notes]


@pytest.mark.parametrize("folder", [f"{ANN}/", "leeann_7_111_x.zip/", "ann/"])
def test_a_hand_in_comes_before_a_plain_file(plain, hand_in, code_of, folder):
    files = {f"{folder}x.json": hand_in("Lee, Ann", "s1", RIGHT), f"{folder}main.py": OTHER}
    [learner, _], _ = plain({**files, "s2.py": hand_in("Wu", "s2", RIGHT)})
    assert (learner.label, code_of(learner)) == ("Lee, Ann (s1)", {"main.py": RIGHT})
    loses = f"and the other code in {folder}main.py does not."
    assert learner.notes == [f"double: The code in {folder}x.json counts, {loses}"]


def test_a_whole_course_does_not_say_which_lab(enrol, hand_in):
    with pytest.raises(InputError, match="one --lab, from: double, again"):
        enrol({"alice.py": RIGHT.encode()})
    [learner], [refusal] = enrol({"alice.py": RIGHT.encode(), "x.json": hand_in("Bo")})
    assert learner.name == "Bo" and "one --lab" in refusal.cause


@pytest.mark.parametrize(
    ("folder", "labs", "exercise"),
    [
        (".", [], None),
        (".", ["bank"], "bank"),
        (".", ["drills/square"], "drills/square"),
        ("drills", [], None),
        ("drills/negate", [], "drills/negate"),
    ],
)
def test_the_exercise_that_plain_files_answer(tmp_path, folder, labs, exercise):
    course = loading.read(write_first_year(tmp_path) / folder)
    course = selection.only(course, labs) if labs else course
    found = selection.for_plain_files(course, tmp_path / folder)
    assert (found and found.id) == exercise
