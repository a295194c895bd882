"""Who handed in what: a row for each learner, in which every file is accounted for."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from .. import cache
from ..course.editable import MAX_CODE_BYTES
from ..course.model import Course, Exercise
from . import identity, newest, submissions
from .newest import LabWork
from .spool import Spool
from .submission import Submission, comparable
from .uploads import Refusal, Upload


@dataclass
class Learner:
    name: str
    id: str
    files: list[Submission]
    """Newest first."""
    work: dict[str, LabWork]
    canvas_user: str = ""
    """Canvas's own number for the learner, if that is certain."""
    disputed: bool = False
    """Whether another row has the same id or, for want of an id, the same name."""
    notes: list[str] = field(default_factory=list)
    verdicts: dict[str, int] = field(default_factory=dict)
    """The spool's ticket for the verdict on each exercise that was attempted."""
    scores: dict[str, float | None] = field(default_factory=dict)
    earned: dict[str, float | None] = field(default_factory=dict)
    """The same, in points."""
    quizzes: dict[str, int] = field(default_factory=dict)
    """The number of right answers in each quiz that was attempted."""
    quiz_files: dict[str, str] = field(default_factory=dict)
    """The file that each of those attempts came from."""

    @property
    def path(self) -> str:
        return self.files[0].path

    @property
    def total(self) -> float | None:
        """In points. None if nothing was graded, or if a faulty check left part of it unknown."""
        known = [points for points in self.earned.values() if points is not None]
        return round(sum(known), 2) if known and len(known) == len(self.earned) else None

    @property
    def label(self) -> str:
        if self.name and self.id and self.name != self.id:
            return f"{self.name} ({self.id})"
        return self.name or self.id or self.path


def enrol(
    files: Iterable[Upload | Refusal],
    course: Course,
    spool: Spool,
    passed_over: Collection[str] = (),
    exercise: Exercise | None = None,
) -> tuple[list[Learner], list[Refusal]]:
    """Plain files are taken as answers to `exercise`."""
    found, refused = submissions.read(files, course, spool, passed_over, exercise)
    learners = []
    for claimants in identity.people(found):
        rivals = [_learner(person, course, spool) for person in claimants]
        _note_dispute(rivals)
        learners += rivals
    _note_namesakes(learners)
    _settle_accounts(learners)
    learners.sort(key=lambda learner: (learner.label.casefold(), learner.path))
    for learner in learners:
        refused += _refuse_long_code(learner)
    return learners, refused


def _learner(person: list[Submission], course: Course, spool: Spool) -> Learner:
    files = newest.newest_first(person)
    names = (file.name for file in sorted(files, key=lambda file: file.is_plain))
    name = next(filter(None, names), "")
    work = {key: newest.gather(files, key, spool) for key in submissions.work_ids(course)}
    learner = Learner(name, files[0].id, files, work)
    learner.notes += dict.fromkeys(note for file in files for note in file.notes)
    if len(files) > 1:
        _note_files(learner, spool)
    return learner


def _note_files(learner: Learner, spool: Spool) -> None:
    used = {path for work in learner.work.values() for path in work.paths}
    for file in reversed(learner.files):
        renamed = file.name and comparable(file.name) != comparable(learner.name)
        named = f", which has the name {file.name}" if renamed else ""
        if file.is_plain and file.has_work:
            learner.notes += _plain_file_notes(file, learner, spool)
        elif file.has_work and file.path not in used:
            learner.notes.append(f"Duplicate: newer work replaces {file.path}{named}.")
        elif renamed:
            learner.notes.append(f"This row also takes in {file.path}{named}.")
        if newest.is_from_the_future(file):
            learner.notes.append(
                f"{file.path} is dated in the future, so it is not certain which work is newest."
            )


def _plain_file_notes(file: Submission, learner: Learner, spool: Spool) -> list[str]:
    """It has no date, so nothing shows that it is older than the code that counts."""
    [(key, (own, _, _))] = file.labs.items()
    code = learner.work[key].code
    if not (own and code) or code.path == file.path:
        return [f"This row also takes in {file.path}."]
    if own.digest == cache.digest(spool.get(code.ticket)):
        return []
    return [f"{key}: The code in {code.path} counts, and the other code in {file.path} does not."]


def _note_dispute(rivals: list[Learner]) -> None:
    for learner in rivals:
        if learner.id and (other := next((each for each in rivals if each is not learner), None)):
            learner.disputed = True
            learner.notes.append(
                f"The id in {learner.path} is also in {other.path}, from another account. "
                "Both were graded. Correct the wrong id before you import."
            )


def _note_namesakes(learners: list[Learner]) -> None:
    names = Counter(comparable(learner.name) for learner in learners if learner.name)
    for learner in learners:
        if not learner.id and names[comparable(learner.name)] > 1:
            learner.disputed = True
            learner.notes.append(f"{learner.path} has no id, and another row has the same name.")


def _settle_accounts(learners: list[Learner]) -> None:
    """Two rows with one Canvas number would both be imported as that user's."""
    sent = [{file.account: file.path for file in each.files if file.account} for each in learners]
    rows = Counter(account for accounts in sent for account in accounts)
    for learner, accounts in zip(learners, sent, strict=True):
        for account, path in accounts.items():
            if rows[account] > 1:
                learner.notes.append(
                    f"The account that sent {path} also sent a file under another id or name."
                )
            elif account.lms == "canvas" and account.download is None:
                learner.canvas_user = account.number


def _refuse_long_code(learner: Learner) -> list[Refusal]:
    refused = []
    for lab, work in learner.work.items():
        limit = f"{MAX_CODE_BYTES // 1000} kB"
        cause = f"{lab}: The code is over the limit of {limit}, so it was not run."
        refused += [Refusal(path, cause) for path in work.too_long]
        if work.too_long:
            instead = f" The older code in {work.code.path} counts." if work.code else ""
            learner.notes.append(cause + instead)
    return refused
