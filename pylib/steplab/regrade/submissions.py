"""Reads a class's files into submissions, whose bulk waits in the spool."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import cache
from ..checking.recording import MAX_CODE_BYTES
from ..course.loading import Course, Lab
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
    """One lab in one file. A part is None unless the learner did something in it."""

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
    files: Iterable[Upload | Refusal], course: Course, spool: Spool
) -> tuple[list[Submission], list[Refusal]]:
    found, refused = [], []
    for file in files:
        path = one_line(file.path, 1000)
        if isinstance(file, Refusal):
            refused.append(Refusal(path, file.cause))
            continue
        try:
            found.append(_submission(path, file.content, course, spool))
        except Unusable as error:
            refused.append(Refusal(path, str(error)))
    origins = lms.origins({each.path: (each.name or each.id).casefold() for each in found})
    for each in found:
        if each.path in origins:
            each.account, each.upload = origins[each.path]
    return found, refused


def _submission(path: str, content: bytes, course: Course, spool: Spool) -> Submission:
    hand_in = parse(content, course.id)
    name, given = one_line(hand_in.learner.name), one_line(hand_in.learner.id)
    labs = {
        lab.id: _entry(hand_in.labs[lab.id], lab, hand_in.at, spool)
        for lab in course.labs
        if lab.id in hand_in.labs
    }
    found = Submission(path, name, "" if _NO_ID.fullmatch(given) else given, hand_in.at, labs)
    known = {*course.settings.labs, *labs}
    if strays := [name for name, work in hand_in.labs.items() if work.code and name not in known]:
        names = one_line(", ".join(strays))
        found.notes.append(f"The file has code for labs that this course lacks: {names}.")
    return found


def _entry(work: Work, lab: Lab, downloaded: float, spool: Spool) -> Entry:
    code = None
    if work.code and work.code.strip() not in ("", lab.starter.strip()):
        content = work.code.encode(errors="replace")
        ticket = spool.put(work.code) if len(content) <= MAX_CODE_BYTES else None
        # No edit comes after its download, though a clock that was put right between can say so.
        edited = downloaded if work.at is None else min(work.at, downloaded)
        code = Code(ticket, cache.digest(work.code), edited)
    return Entry(code, _put_filled(work.written, spool), _put_filled(work.answers, spool))


def _put_filled(texts: dict[str, str], spool: Spool) -> int | None:
    filled = {key: text for key, text in texts.items() if text.strip()}
    return spool.put(filled) if filled else None
