"""What one learner sent at one time: a hand-in, or plain files. Its bulk waits in the spool."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import cache
from ..course.editable import MAX_CODE_BYTES, size_of
from ..course.model import Files
from . import lms
from .spool import Spool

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
    is_plain: bool = False
    """Plain files have no date, so they count as older than any hand-in."""
    beside: list[str] = field(default_factory=list)
    """The other files that came with a plain one."""

    @property
    def has_work(self) -> bool:
        """In the labs that are being graded."""
        return any(part is not None for entry in self.labs.values() for part in entry)

    @property
    def claim(self) -> tuple[str, str]:
        """The id and the name that were given, for comparing."""
        return self.id.casefold(), comparable(self.name)


def comparable(name: str) -> str:
    """An LMS gives a hand-in "Lee, Ann" where the learner would type "Ann Lee"."""
    last, _, first = name.casefold().partition(",")
    return " ".join([*first.split(), *last.split()])


def real_id(given: str) -> str:
    """Empty for what is typed in place of an id."""
    return "" if _NO_ID.fullmatch(given) else given


def code_of(files: Files, edited: float, spool: Spool) -> Code:
    ticket = spool.put(files) if size_of(files) <= MAX_CODE_BYTES else None
    return Code(ticket, cache.digest(files), edited)
