"""Reads a class's files into submissions, whose bulk waits in the spool."""

from collections.abc import Collection, Iterable

from ..course.faults import InputError
from ..course.model import Course, Exercise, Files
from . import lms, plain_files
from .hand_in import Work, is_steplabs, one_line, parse
from .plain_files import Kept
from .spool import Spool
from .submission import Entry, Submission, code_of, real_id
from .uploads import Refusal, Unusable, Upload


def read(
    files: Iterable[Upload | Refusal],
    course: Course,
    spool: Spool,
    passed_over: Collection[str],
    exercise: Exercise | None,
) -> tuple[list[Submission], list[Refusal]]:
    """`passed_over` has the ids of the course's exercises that are not being graded.

    Plain files are taken as answers to `exercise`.
    """
    found: list[Submission] = []
    refused: list[Refusal] = []
    others: list[Refusal] = []
    plain: list[Kept | Refusal] = []
    for file in files:
        path = one_line(file.path, 1000)
        is_ours = isinstance(file, Upload) and is_steplabs(file.content)
        is_plain = not is_ours and plain_files.is_editable(path, exercise)
        try:
            if isinstance(file, Refusal):
                (plain if is_plain else refused).append(Refusal(path, file.cause))
            elif is_plain:
                plain.append(plain_files.keep(path, file.content, spool))
            else:
                found.append(_submission(path, file.content, course, spool, passed_over))
        except Unusable as error:
            kind = plain if is_plain else refused if is_ours else others
            kind.append(Refusal(path, str(error)))
    origins = lms.origins({each.path: (each.name or each.id).casefold() for each in found})
    for each in found:
        if origin := origins.get(each.path):
            each.account, each.upload = origin.account, origin.upload
    if plain and exercise:
        more, others = plain_files.submissions(plain, found, others, exercise, spool)
        found += more
    elif plain:
        cause = _no_exercise(course)
        if not found:
            raise InputError(cause)
        others += [Refusal(file.path, cause) for file in plain]
    return found, sorted([*refused, *others])


def _no_exercise(course: Course) -> str:
    ids = ", ".join(exercise.id for exercise in course.exercises)
    fix = f"Choose it with one --lab, from: {ids}." if ids else "What you chose has no exercise."
    return f"A .py file does not say which exercise it answers. {fix}"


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
    found = Submission(path, name, real_id(given), hand_in.at, labs)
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
        # No edit comes after its download, though a clock that was put right between can say so.
        edited = downloaded if work.at is None else min(work.at, downloaded)
        code = code_of(files, edited, spool)
    return Entry(code, _put_filled(work.written, spool), _put_filled(work.answers, spool))


def _put_filled(texts: dict[str, str], spool: Spool) -> int | None:
    filled = {key: text for key, text in texts.items() if text.strip()}
    return spool.put(filled) if filled else None
