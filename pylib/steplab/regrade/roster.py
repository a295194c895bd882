"""Who handed in what: one file counts for each learner, and every other file is accounted for."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..builder.course import Course
from .hand_in import one_line, parse
from .spool import Spool
from .uploads import Refusal, Unusable, Upload

_MOODLE = re.compile(r".*?_(\d+)_assignsubmission_")
_CANVAS = re.compile(r"[^_]+_(?:LATE_|late_)?(\d+)_\d{3,}_.")
_NO_ID = re.compile(r"\W*|no|none|n/?a", re.IGNORECASE)


@dataclass
class Learner:
    name: str
    id: str
    path: str
    at: float
    account: tuple[str, str] | None
    """The LMS, and its number for whoever uploaded the file. A learner cannot choose that."""
    work: dict[str, int] = field(default_factory=dict)
    """The spool's ticket for each lab's `Work`."""
    disputed: bool = False
    """Whether another account gave the same id."""
    notes: list[str] = field(default_factory=list)
    verdicts: dict[str, int] = field(default_factory=dict)
    """The spool's ticket for the verdict on each lab that was attempted."""
    scores: dict[str, float | None] = field(default_factory=dict)
    tests: dict[str, int] = field(default_factory=dict)
    """The number of right answers in each test that was attempted."""

    @property
    def label(self) -> str:
        if self.name and self.id:
            return f"{self.name} ({self.id})"
        return self.name or self.id or self.path


def enrol(
    files: Iterable[Upload | Refusal], course: Course, spool: Spool
) -> tuple[list[Learner], list[Refusal]]:
    found, refused = [], []
    for file in files:
        path = one_line(file.path, 1000)
        if isinstance(file, Refusal):
            refused.append(Refusal(path, file.cause))
            continue
        try:
            found.append(_learner(path, file.content, course, spool))
        except Unusable as error:
            refused.append(Refusal(path, str(error)))
    learners = [learner for claims in _by_identity(found) for learner in _settle(claims)]
    _note_lookalikes(learners)
    return sorted(learners, key=lambda learner: (learner.label.casefold(), learner.path)), refused


def _learner(path: str, content: bytes, course: Course, spool: Spool) -> Learner:
    hand_in = parse(content, course.id)
    name, given = one_line(hand_in.learner.name), one_line(hand_in.learner.id)
    learner = Learner(
        name, "" if _NO_ID.fullmatch(given) else given, path, hand_in.at, _account(path)
    )
    for lab in course.labs:
        if lab.id in hand_in.labs:
            learner.work[lab.id] = spool.put(hand_in.labs[lab.id].model_dump())
    known = {*course.settings.labs, *learner.work}
    if strays := [name for name, work in hand_in.labs.items() if work.code and name not in known]:
        names = one_line(", ".join(strays))
        learner.notes.append(f"The file has code for labs that this course lacks: {names}.")
    return learner


def _account(path: str) -> tuple[str, str] | None:
    """From the outermost name that an LMS gave. The learner chose those further in."""
    for part in path.split("/"):
        for lms, pattern in (("moodle", _MOODLE), ("canvas", _CANVAS)):
            if found := pattern.match(part):
                return lms, found[1]
    return None


def _by_identity(found: list[Learner]) -> Iterable[list[Learner]]:
    ids = {(each.account, each.name.casefold()): each.id for each in found if each.id}
    groups = defaultdict(list)
    for each in found:
        if each.account and not each.id:
            each.id = ids.get((each.account, each.name.casefold()), "")
        kinds = [("id", each.id.casefold()), ("name", each.name.casefold()), ("path", each.path)]
        groups[next((kind for kind in kinds if kind[1]), None)].append(each)
    return groups.values()


def _settle(claims: list[Learner]) -> list[Learner]:
    """The files that count, of those that give one id or name."""
    accounts = dict.fromkeys(claim.account for claim in claims)
    if len(accounts.keys() - {None}) < 2:
        return [_newest(claims)]
    kept = [_newest([c for c in claims if c.account == account]) for account in accounts]
    for learner in kept:
        if learner.id:
            other = next(other for other in kept if other is not learner)
            learner.disputed = True
            learner.notes.append(
                f"The id in {learner.path} is also in {other.path}, from another account. "
                "Both were graded. Correct the wrong id before you import."
            )
    return kept


def _newest(claims: list[Learner]) -> Learner:
    *older, newest = sorted(claims, key=lambda claim: (claim.at, claim.path))
    for claim in older:
        newest.account = newest.account or claim.account
        named = (
            "" if claim.name == newest.name else f", which has the name {claim.name or '(none)'}"
        )
        newest.notes.append(
            f"Duplicate: the newest file, {newest.path}, replaces {claim.path}{named}."
        )
    return newest


def _note_lookalikes(learners: list[Learner]) -> None:
    accounts = Counter(learner.account for learner in learners)
    names = Counter(learner.name.casefold() for learner in learners)
    for learner in learners:
        if learner.account and accounts[learner.account] > 1:
            learner.notes.append(
                f"The account that sent {learner.path} also sent a file under another id or name."
            )
        if not learner.id and names[learner.name.casefold()] > 1:
            learner.notes.append(f"{learner.path} has no id, and another row has the same name.")
