"""Reads a class's files into submissions, whose bulk waits in the spool."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import cache
from ..course.editable import MAX_CODE_BYTES, size_of
from ..course.model import Course, Exercise, Files
from . import lms
from .hand_in import Work, one_line, parse
from .spool import Spool
from .uploads import Refusal, Unusable, Upload

# Moodle takes an id of 0 for an empty one, and gives that row to the learner in the row above.
_NO_ID = re.compile(r"\W*|0|no|none|n/?a", re.IGNORECASE)


class Code(NamedTuple):
    ticket: int | None
    """None if the code is over the limit."""
    digest: str
    edited: float


class Entry(NamedTuple):
    """One lab or exercise in one file. A part is None unless the learner did something in it."""

    code: Code | None
    written: int | None
    answers: int | None


@dataclass(eq=False)
class Submission:
    path: str
    name: str
    id: str
    at: float
    labs: dict[str, Entry]
    notes: list[str] = field(default_factory=list)
    account: lms.Account | None = None
    upload: int | None = None

    @property
    def has_work(self) -> bool:
        """In the labs that are being graded."""
        return any(part is not None for entry in self.labs.values() for part in entry)

    @property
    def claim(self) -> tuple[str, str]:
        """The id and the name that were typed, for comparing."""
        return self.id.casefold(), self.name.casefold()


def read(
    files: Iterable[Upload | Refusal], course: Course, spool: Spool, passed_over: Collection[str]
) -> tuple[list[Submission], list[Refusal]]:
    """`passed_over` has the ids of the course's exercises that are not being graded."""
    found, refused = [], []
    for file in files:
        path = one_line(file.path, 1000)
        if isinstance(file, Refusal):
            refused.append(Refusal(path, file.cause))
            continue
        try:
            found.append(_submission(path, file.content, course, spool, passed_over))
        except Unusable as error:
            refused.append(Refusal(path, str(error)))
    origins = lms.origins({each.path: (each.name or each.id).casefold() for each in found})
    for each in found:
        if each.path in origins:
            each.account, each.upload = origins[each.path]
    return found, refused


def _submission(
    path: str, content: bytes, course: Course, spool: Spool, passed_over: Collection[str]
) -> Submission:
    hand_in = parse(content, course.id)
    name, given = one_line(hand_in.learner.name), one_line(hand_in.learner.id)
    exercises = {exercise.id: exercise for exercise in course.exercises}
    labs = {
        key: _entry(hand_in.labs[key], exercises.get(key), hand_in.at, spool)
        for key in work_ids(course)
        if key in hand_in.labs
    }
    found = Submission(path, name, "" if _NO_ID.fullmatch(given) else given, hand_in.at, labs)
    unloaded = {*course.settings.labs} - {lab.id for lab in course.labs}
    coded = [key for key, work in hand_in.labs.items() if work.code or work.files]
    known = {*exercises, *passed_over}
    if strays := [key for key in coded if key not in known and key.split("/")[0] not in unloaded]:
        names = one_line(", ".join(strays))
        found.notes.append(f"The file has code for labs that this course lacks: {names}.")
    for key in sorted(labs.keys() & exercises.keys()):
        if unused := sorted(hand_in.labs[key].files.keys() - exercises[key].starter.keys()):
            names = one_line(", ".join(unused))
            found.notes.append(
                f"{key}: These files are not the exercise's, and were not run: {names}."
            )
    return found


def work_ids(course: Course) -> list[str]:
    """Answers are handed in under a lab's id, and code under an exercise's."""
    ids = [key for lab in course.labs for key in (lab.id, *(e.id for e in lab.exercises))]
    return list(dict.fromkeys(ids))


def _files(work: Work, exercise: Exercise) -> Files | None:
    """Only the exercise's own names are taken, so no hand-in can replace a test or its data."""
    given = ({} if work.code is None else {exercise.entry: work.code}) | work.files
    files = {name: given.get(name, text) for name, text in exercise.starter.items()}
    is_own = any(text.strip() not in ("", exercise.starter[n].strip()) for n, text in files.items())
    return files if is_own else None


def _entry(work: Work, exercise: Exercise | None, downloaded: float, spool: Spool) -> Entry:
    code = None
    if files := exercise and _files(work, exercise):
        ticket = spool.put(files) if size_of(files) <= MAX_CODE_BYTES else None
        # No edit comes after its download, though a clock that was put right between can say so.
        edited = downloaded if work.at is None else min(work.at, downloaded)
        code = Code(ticket, cache.digest(files), edited)
    return Entry(code, _put_filled(work.written, spool), _put_filled(work.answers, spool))


def _put_filled(texts: dict[str, str], spool: Spool) -> int | None:
    filled = {key: text for key, text in texts.items() if text.strip()}
    return spool.put(filled) if filled else None
