"""Exercises in the text, several files and points, in hand-ins and sheets."""

import csv

import pytest

from steplab.course import loading
from steplab.regrade import roster
from steplab.regrade.uploads import Upload

from harness.courses import steplab
from harness.first_year import ACCOUNT, BANK, FILES, WITHDRAW, write_first_year


@pytest.fixture
def first_year(hand_in):
    def make(name, labs):
        return hand_in(name, course={"id": "first-year", "title": ""}, labs=labs)

    return make


@pytest.mark.parametrize(
    ("work", "files"),
    [
        ({"code": "mine"}, {"bank.py": "mine", "account.py": FILES["bank/starter/account.py"]}),
        (
            {
                "files": {
                    "account.py": "mine",
                    "payments.csv": "",
                    "../checks.py": "",
                    "test_a.py": "",
                }
            },
            {"bank.py": BANK, "account.py": "mine"},
        ),
        ({"code": BANK, "files": {"bank.py": BANK, "account.py": " ", "other.py": "x"}}, None),
        ({"files": {"bank.py": "#" * 100_001, "account.py": "#" * 100_000}}, None),
    ],
)
def test_a_hand_in_gives_only_the_files_of_the_exercise(tmp_path, spool, first_year, work, files):
    course = loading.read(write_first_year(tmp_path))
    [learner], _ = roster.enrol([Upload("a", first_year("A", {"bank": work}))], course, spool)
    code = learner.work["bank"].code
    assert (code and spool.get(code.ticket)) == files


def test_code_for_an_exercise_that_has_gone_is_noted(tmp_path, spool, first_year):
    course = loading.read(write_first_year(tmp_path))
    content = first_year(
        "A",
        {"drills": {"code": "1"}, "drills/gone": {"code": "2"}, "bank": {"files": {"old.py": "3"}}},
    )
    [learner], _ = roster.enrol([Upload("a", content)], course, spool)
    assert learner.notes == [
        "The file has code for labs that this course lacks: drills, drills/gone.",
        "bank: These files are not the exercise's, and were not run: old.py.",
    ]


def test_the_total_is_of_what_was_chosen(tmp_path, first_year):
    square = {"code": FILES["drills/square/solution.py"]}
    bank = {"files": {"account.py": ACCOUNT + WITHDRAW}}
    files = {
        "a.json": first_year("A", {"drills/square": square, "drills/negate": square, "bank": bank}),
        "b.json": first_year("B", {"bank": {**bank, "code": BANK + "1 / 0"}}),
        "c.json": first_year("C", {}),
    }
    write_first_year(tmp_path, {f"in/{name}": content for name, content in files.items()})
    chosen = ["--lab", "drills/square", "--lab", "bank"]
    done = steplab("grade", ".", "in", "--out", "out", *chosen, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    with (tmp_path / "out/canvas.csv").open(encoding="utf-8", newline="") as sheet:
        assert [[row[0], *row[5:]] for row in csv.reader(sheet)] == [
            ["Student", "drills/square", "bank", "Total (Current Points)"],
            ["Points Possible", "100", "100", "6"],
            ["A", "100", "100", "6"],
            ["B", "", "80", "3.2"],
        ]
    assert "lacks" not in done.stdout
