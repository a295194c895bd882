"""The grade sheets, for a spreadsheet, Moodle and Canvas."""

import csv
import io
import re
from collections.abc import Iterable
from typing import NamedTuple

from ..checking.verdicts import figure
from ..course.model import Lab
from .roster import Learner
from .scoring import percentage

# Where a semicolon separates columns, a spreadsheet starts a cell after each one.
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[=+\-@＝＋－＠])""")
_CANVAS_TOTAL = "Total (Current Points)"
"""Canvas imports no column with the last two words, so it does not count the same work twice."""
_POINTS = "Points Possible"
"""Canvas takes any row whose name holds these words to set what each assignment is worth."""


class Column(NamedTuple):
    title: str
    scores: list[float | None]
    """One for each learner."""


class Gap(NamedTuple):
    """Empty cells in a column. Moodle and Canvas import each by erasing the mark that was there."""

    column: str
    learners: list[Learner]
    sheets: list[str]


def grades(learners: list[Learner], labs: list[Lab]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    columns = _lab_columns(learners, labs) + _quiz_columns(learners, labs)
    header = ["Student ID", "Name", *(column.title for column in columns), "Notes", "Total"]
    rows = (
        [
            # Moodle would give a row with an empty id to the learner in the row above.
            _id(learner) or "(no id)",
            _name(learner),
            *(_number(column.scores[row]) for column in columns),
            " ".join(learner.notes),
            _number(learner.total),
        ]
        for row, learner in enumerate(learners)
    )
    return _csv([header, *rows]).encode("utf-8-sig")


def canvas(learners: list[Learner], labs: list[Lab], possible: float) -> bytes:
    """Canvas imports every cell, so a column or a row with no score in it is left out."""
    learners = _with_a_score(learners)
    columns = [column for column in _lab_columns(learners, labs) if _has_a_score(column.scores)]
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    header += [*(column.title for column in columns), _CANVAS_TOTAL]
    points = [_POINTS, "", "", "", "", *("100" for _ in columns), _number(possible)]
    rows = (
        [
            _canvas_name(learner),
            learner.canvas_user,
            "" if "@" in learner.id else _id(learner),
            _id(learner),
            "",
            *(_number(column.scores[row]) for column in columns),
            _number(learner.total),
        ]
        for row, learner in enumerate(learners)
    )
    return _csv([header, points, *rows]).encode("utf-8")


def gaps(learners: list[Learner], labs: list[Lab]) -> list[Gap]:
    """For each column with an empty cell in either sheet."""
    scored, found = _lab_columns(learners, labs), []
    for column in scored + _quiz_columns(learners, labs):
        if lacking := [
            each for each, score in zip(learners, column.scores, strict=True) if score is None
        ]:
            in_canvas = column in scored and _has_a_score(column.scores) and _with_a_score(lacking)
            sheets = ["grades.csv", "canvas.csv"] if in_canvas else ["grades.csv"]
            found.append(Gap(column.title, lacking, sheets))
    return found


def titles(labs: list[Lab]) -> list[str]:
    """Of the columns of scores in grades.csv."""
    return [column.title for column in _lab_columns([], labs) + _quiz_columns([], labs)]


def _lab_columns(learners: list[Learner], labs: list[Lab]) -> list[Column]:
    ids = [exercise.id for lab in labs for exercise in lab.exercises]
    return [Column(key, [learner.scores.get(key) for learner in learners]) for key in ids]


def _quiz_columns(learners: list[Learner], labs: list[Lab]) -> list[Column]:
    return [
        Column(f"{lab.id} test", [_quiz_score(learner, lab) for learner in learners])
        for lab in labs
        if lab.quiz
    ]


def _has_a_score(scores: Iterable[float | None]) -> bool:
    return any(score is not None for score in scores)


def _with_a_score(learners: list[Learner]) -> list[Learner]:
    return [learner for learner in learners if _has_a_score(learner.scores.values())]


def _id(learner: Learner) -> str:
    """A disputed id matches nobody, so that an import cannot overwrite its owner's marks."""
    return f"{learner.id} (disputed)" if learner.disputed and learner.id else learner.id


def _canvas_name(learner: Learner) -> str:
    """Failing a number and an id, Canvas goes by the name, so a disputed one must match nobody."""
    name = (_name(learner) or learner.id).replace(_POINTS, _POINTS.lower())
    return f"{name} (disputed)" if learner.disputed and not learner.canvas_user else name


def _name(learner: Learner) -> str:
    return learner.name if learner.name or learner.id else learner.path


def _quiz_score(learner: Learner, lab: Lab) -> float | None:
    return percentage(learner.quizzes[lab.id], len(lab.quiz)) if lab.id in learner.quizzes else None


def _number(value: float | None) -> str:
    return "" if value is None else figure(value)


def _csv(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_FORMULA.sub(r"\1'", cell) for cell in row] for row in rows)
    return text.getvalue()
