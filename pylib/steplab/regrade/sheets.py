"""The grade sheets, for a spreadsheet, Moodle and Canvas."""

import csv
import io
import re
from collections.abc import Iterable

from ..builder.course import Lab
from .roster import Learner
from .scoring import percentage

# Where a semicolon separates columns, a spreadsheet starts a cell after each one.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")


def grades(learners: list[Learner], labs: list[Lab]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    tested = [lab for lab in labs if lab.quiz]
    header = ["Student ID", "Name", *(lab.id for lab in labs)]
    header += [*(f"{lab.id} test" for lab in tested), "Notes"]
    rows = (
        [
            # Moodle would give a row with an empty id to the learner in the row above.
            _id(learner) or "(no id)",
            _name(learner),
            *(_number(learner.scores.get(lab.id)) for lab in labs),
            *(_number(_test_score(learner, lab)) for lab in tested),
            " ".join(learner.notes),
        ]
        for learner in learners
    )
    return _csv([header, *rows]).encode("utf-8-sig")


def canvas(learners: list[Learner], labs: list[Lab]) -> bytes:
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *(lab.id for lab in labs)]
    rows = (
        [
            # Canvas takes a row with these words to set what each assignment is worth.
            (_name(learner) or learner.id).replace("Points Possible", "points possible"),
            learner.account[1] if learner.account and learner.account[0] == "canvas" else "",
            "" if "@" in learner.id else _id(learner),
            _id(learner),
            "",
            *(_number(learner.scores.get(lab.id)) for lab in labs),
        ]
        for learner in learners
    )
    return _csv([header, *rows]).encode("utf-8")


def _id(learner: Learner) -> str:
    """A disputed id matches nobody, so that an import cannot overwrite its owner's marks."""
    return f"{learner.id} (disputed)" if learner.disputed else learner.id


def _name(learner: Learner) -> str:
    return learner.name if learner.name or learner.id else learner.path


def _test_score(learner: Learner, lab: Lab) -> float | None:
    return percentage(learner.tests[lab.id], len(lab.quiz)) if lab.id in learner.tests else None


def _number(value: float | None) -> str:
    return "" if value is None else f"{value:g}"


def _csv(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_FORMULA.sub(r"\1'", cell) for cell in row] for row in rows)
    return text.getvalue()
