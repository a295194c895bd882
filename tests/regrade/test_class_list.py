"""A list of the class gives each learner the id that the gradebook knows, or says why not."""

import csv
import io

import pytest

from steplab.course.faults import InputError
from steplab.regrade import class_list, roster, sheets
from steplab.regrade.uploads import Upload

CODE = "def double(n):\n    return n + n\n"
WORKSHEET = """Identifiant;"Nom complet";"Adresse de courriel";Statut
"Participant 1";"Ann Lee";one@example.org;"Remis, en retard"
"Participant 2";"Ann Lee";two@example.org;Remis
"Participant 3";"Zoë O'Neil";zoe@example.org;Remis
"""
PARTICIPANTS = """First name,Last name,ID number,Email address
Ann,Lee,s1,one@example.org
Ann,Lee,s2,two@example.org
Zoë,O'Neil,s3,zoe@example.org
"""


@pytest.fixture
def ids_of(tmp_path, course, spool):
    """The ids in grades.csv, in the order of `files`, each with its notes."""

    def ids(files, listed=PARTICIPANTS):
        sent = map(Upload._make, files.items())
        learners, _ = roster.enrol(sent, course, spool, (), course.exercises[0])
        learners.sort(key=lambda learner: list(files).index(learner.path))
        (tmp_path / "class.csv").write_bytes(listed.encode() if isinstance(listed, str) else listed)
        class_list.give_ids(learners, class_list.read(tmp_path / "class.csv"))
        sheet = io.StringIO(sheets.grades(learners, course.labs).decode("utf-8-sig"))
        return [(row["Student ID"], row["Notes"]) for row in csv.DictReader(sheet)]

    return ids


@pytest.mark.parametrize(
    ("content", "namesakes"),
    [
        (WORKSHEET.encode("utf-8-sig"), ["one@example.org", "two@example.org"]),
        (PARTICIPANTS.encode(), ["(no id)", "(no id)"]),
        (PARTICIPANTS.replace(",", "\t").encode("utf-16"), ["(no id)", "(no id)"]),
    ],
)
def test_moodles_file_names_get_ids(ids_of, content, namesakes):
    names = ["Ann Lee_1", "Ann Lee_2", "Zoë ONeil_3", "Visitor_4"]
    rows = ids_of({f"{name}_assignsubmission_file/a.py": CODE.encode() for name in names}, content)
    assert [id for id, _ in rows] == [*namesakes, "zoe@example.org", "(no id)"]
    assert all(("gave no id" in notes) == ("@" not in id) for id, notes in rows)


@pytest.mark.parametrize(
    ("name", "given", "id", "note"),
    [
        ("O'Neil, Zoë", "zoe", "zoe@example.org", ""),
        ("Lee, Ann", "S2", "two@example.org", ""),
        ("Annie", "One@example.org", "one@example.org", ""),
        ("O'Neil, Zoë", "zon7", "zoe@example.org", "lacks zon7, so it went by the name"),
        ("Lee, Ann", "alee", "alee", "has several who could be this"),
        ("O'Neil, Zoë", "s1", "s1 (disputed)", "are different people's"),
        ("Zoë", "", "(no id)", "does not have this learner"),
    ],
)
def test_a_hand_in_made_inside_an_lms_finds_its_row(ids_of, hand_in, name, given, id, note):
    [(found, notes)] = ids_of({"a.json": hand_in(name, given, CODE)})
    assert found == id and note in notes and bool(note) == bool(notes)


def test_two_rows_never_get_one_address(ids_of, hand_in):
    files = {
        "a.json": hand_in("O'Neil, Zoë", "zoe", CODE),
        "Zoë ONeil_3_assignsubmission_file/a.py": CODE.encode(),
    }
    rows = ids_of(files)
    assert [id for id, _ in rows] == ["zoe (disputed)", "(no id)"]
    assert all("Another row could be zoe@example.org too" in notes for _, notes in rows)


def test_the_list_settles_whose_a_disputed_id_is(ids_of, hand_in):
    files = {
        "Zoë ONeil_3_assignsubmission_file/a.json": hand_in("Zoë", "s3", CODE),
        "Ann Lee_1_assignsubmission_file/a.json": hand_in("Zoë O'Neil", "s3", CODE),
    }
    assert [id for id, _ in ids_of(files)] == ["zoe@example.org", "s3 (disputed)"]


@pytest.mark.parametrize("content", [b"", b"Name\nAnn Lee\n", b"PK\3\4\xff\xfe"])
def test_what_is_no_class_list_is_refused(tmp_path, content):
    (tmp_path / "class.csv").write_bytes(content)
    with pytest.raises(InputError, match="Give Moodle's grading worksheet"):
        class_list.read(tmp_path / "class.csv")
