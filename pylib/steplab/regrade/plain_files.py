"""Turns plain .py files, from an assignment that knows nothing of Steplab, into submissions."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from ..course.editable import MAX_CODE_BYTES, size_of
from ..course.model import Exercise
from . import choosing, owners, source_files
from .choosing import Candidate
from .hand_in import one_line
from .owners import Owner
from .spool import Spool
from .submission import Entry, Submission, code_of, real_id
from .uploads import Refusal, Unusable


class Kept(NamedTuple):
    """A file that waits in the spool until all of its owner's are known."""

    path: str
    ticket: int


def is_editable(path: str, exercise: Exercise | None) -> bool:
    """A learner may edit other files than Python's. An LMS puts its own words before the name."""
    starter = exercise.starter if exercise else {}
    names = [choosing.usual_name(name).rpartition("/")[2] for name in starter]
    endings = [".py", *(mark + name for name in names for mark in "/_")]
    return f"/{choosing.usual_name(path)}".endswith(tuple(endings))


def keep(path: str, content: bytes, spool: Spool) -> Kept:
    return Kept(path, spool.put(source_files.decode(content)))


def submissions(
    files: list[Kept | Refusal],
    hand_ins: list[Submission],
    others: list[Refusal],
    exercise: Exercise,
    spool: Spool,
) -> tuple[list[Submission], list[Refusal]]:
    """One for each owner of `files`, and what cannot be graded.

    `others` are neither code nor hand-ins. Beside a learner's code, an essay is no fault.
    """
    owner_of = _owners([*files, *hand_ins], others, exercise)
    owned: dict[Hashable, list[Kept | Refusal]] = defaultdict(list)
    for file in files:
        owned[owner_of[file.path].key].append(file)
    typed = defaultdict(list)
    for hand_in in hand_ins:
        typed[owner_of[hand_in.path].key].append(hand_in)
    found, refused = {}, []
    for key, own in owned.items():
        try:
            found[key] = _submission(own, owner_of, exercise, spool)
            _identify(found[key], owner_of[found[key].path], typed[key])
        except Unusable as error:
            refused.append(Refusal(error.path or own[0].path, one_line(str(error), 1000)))
    for other in others:
        if (owner := owner_of.get(other.path)) and owner.key in found:
            found[owner.key].beside.append(other.path)
        elif other.path.lower().endswith(".ipynb"):
            refused.append(Refusal(other.path, source_files.NOTEBOOK))
        else:
            refused.append(Refusal(other.path, "It is neither a .py file nor a hand-in."))
    return list(found.values()), refused


def _owners(
    work: list[Kept | Refusal | Submission], others: list[Refusal], exercise: Exercise
) -> dict[str, Owner]:
    """A stray file, such as a list of the class, says nothing of how the work is laid out."""
    paths = [file.path for file in work]
    found = owners.of(paths, exercise.starter)
    everything = owners.of([*paths, *(file.path for file in others)], exercise.starter)
    alike = {found[path].key for path in paths if everything[path] == found[path]}
    return {path: each for path, each in everything.items() if each.key in alike} | found


def _submission(
    own: list[Kept | Refusal], owner_of: dict[str, Owner], exercise: Exercise, spool: Spool
) -> Submission:
    candidates = [_candidate(file, owner_of[file.path], spool) for file in own]
    chosen, notes = choosing.choose(candidates, exercise)
    files = exercise.starter | {name: file.text for name, file in chosen.items()}
    paths = [file.path for file in chosen.values()] or [own[0].path]
    if size_of(files) > MAX_CODE_BYTES:
        raise Unusable(source_files.TOO_LONG, paths[0])
    entry = Entry(code_of(files, 0, spool) if chosen else None, None, None)
    found = Submission(paths[0], "", "", 0, {exercise.id: entry}, is_plain=True)
    found.notes = [f"{exercise.id}: {note}" for note in notes]
    found.beside = [file.path for file in own if file.path != found.path]
    return found


def _candidate(file: Kept | Refusal, owner: Owner, spool: Spool) -> Candidate:
    upload = (owner.origin and owner.origin.upload) or 0
    if isinstance(file, Refusal):
        return Candidate(file.path, owner.inner, upload, "", file.cause)
    return Candidate(file.path, owner.inner, upload, spool.get(file.ticket))


def _identify(found: Submission, owner: Owner, hand_ins: list[Submission]) -> None:
    """A hand-in beside the file says best who the learner is. An LMS's name has no id in it."""
    if owner.origin:
        found.account, found.upload = owner.origin.account, owner.origin.upload
    if len({each.claim for each in hand_ins}) == 1 and any(hand_ins[0].claim):
        found.name, found.id = hand_ins[0].name, hand_ins[0].id
    else:
        found.name = owner.name
        found.id = "" if owner.origin or " " in owner.name else real_id(owner.name)
