"""Which of a learner's plain files stands for each file of the exercise, whatever it is called.

Where that cannot be told, there is no score, since a guess could be a wrong mark.
"""

import re
from collections.abc import Collection
from typing import NamedTuple

from ..course.model import Exercise
from .source_files import ENDING
from .uploads import Unusable

_DEFINED = re.compile(r"^[\f\ufeff]*(?:async\s+)?(?:def|class)\s+(\w+)", re.MULTILINE)
_IMPORTED = re.compile(r"^[ \t]*(?:from +(\w+)[\w.]* +import\b|import +([\w., ]+))", re.MULTILINE)
_NUMBERED = re.compile(r"(?:-\d+| ?\(\d+\))+(?=\.\w+$)")
"""Canvas numbers a name that a learner uploads again, and a browser one that they download."""
_LISTED = 5


class Candidate(NamedTuple):
    path: str
    inner: str
    """The path that the learner gave it."""
    upload: int
    """Canvas's number for it, or 0."""
    text: str
    fault: str = ""
    """Why it has no text."""

    @property
    def name(self) -> str:
        return usual_name(self.inner).rpartition("/")[2]


class Choice(NamedTuple):
    files: dict[str, Candidate]
    """By the exercise's name for each."""
    notes: list[str]


def usual_name(path: str) -> str:
    """`Main (1).PY.txt` is `main.py`."""
    return _NUMBERED.sub("", ENDING.sub(".py", path)).casefold()


def choose(given: list[Candidate], exercise: Exercise) -> Choice:
    """Raises Unusable if the files leave it in doubt."""
    shipped = {usual_name(name).rpartition("/")[2] for name in exercise.all_files}
    supplied = {data.decode(errors="replace").strip() for data in exercise.all_files.values()}
    supplied |= {"", *(text.strip() for text in exercise.starter.values())}
    own = [each for each in given if each.fault or each.text.strip() not in supplied]
    slots = {each.path: _slot_named(each, exercise) for each in given}
    left = [each for each in own if slots[each.path] or each.name not in shipped]
    chosen: dict[str, Candidate] = {}
    for slot in exercise.starter:
        named = [each for each in left if slots[each.path] == slot]
        free = [each for each in left if not slots[each.path] and slot.endswith(".py")]
        fitting = [each for each in named + free if _may_define(each, _names(slot, exercise))]
        if pool := [each for each in named if each in fitting] or fitting or named:
            chosen[slot] = _only(pool, slot)
            left = [each for each in left if each not in pool]
    if exercise.entry not in chosen and (free := [e for e in left if not slots[e.path]]):
        is_alone = not chosen or not _names(exercise.entry, exercise)
        chosen |= {exercise.entry: _only(free, exercise.entry)} if is_alone else {}
    texts = {each.text for each in chosen.values()}
    unused = [each for each in own if each.text not in texts]
    _refuse_imports(chosen.values(), [e for e in unused if e.name not in shipped], exercise)
    return Choice(chosen, _notes(chosen, unused, set(slots.values()), exercise))


def _slot_named(file: Candidate, exercise: Exercise) -> str | None:
    """The longest of the exercise's paths that this one ends in, or else its only namesake."""
    path, slots = f"/{usual_name(file.inner)}", sorted(exercise.starter, key=len, reverse=True)
    exact = [slot for slot in slots if f"/{file.inner}".endswith(f"/{slot}")]
    ending = [slot for slot in slots if path.endswith(f"/{usual_name(slot)}")]
    namesakes = [slot for slot in slots if usual_name(slot).endswith(f"/{file.name}")]
    return next(iter(exact or ending or (namesakes if len(namesakes) == 1 else [])), None)


def _names(slot: str, exercise: Exercise) -> set[str]:
    """The functions and classes by which that file can be known."""
    names = {
        file: set(_DEFINED.findall(text)) | set(_DEFINED.findall(exercise.solution[file]))
        for file, text in exercise.starter.items()
    }
    return names.pop(slot).difference(*names.values())


def _may_define(file: Candidate, names: set[str]) -> bool:
    return bool(names) and (bool(file.fault) or not names.isdisjoint(_DEFINED.findall(file.text)))


def _only(pool: list[Candidate], slot: str) -> Candidate:
    """Equal files are one. Of several that Canvas has numbered, the last upload counts."""
    if len({each.name for each in pool}) == 1:
        pool = [each for each in pool if each.upload == max(other.upload for other in pool)]
    if faulty := next((each for each in pool if each.fault), None):
        raise Unusable(faulty.fault, faulty.path)
    if len({each.text for each in pool}) > 1:
        raise Unusable(
            f"Several files could be {slot}: {_listed(pool)}. Keep only the one that counts, "
            "and grade again. If they are different learners', give each its own folder.",
            pool[0].path,
        )
    return pool[0]


def _refuse_imports(
    chosen: Collection[Candidate], unused: list[Candidate], exercise: Exercise
) -> None:
    """Such a program may well be right, and would fail only for want of its other file."""
    lacking = {each.name for each in unused} - set(map(usual_name, exercise.starter))
    for file in chosen:
        modules = re.findall(r"\w+", " ".join(map(" ".join, _IMPORTED.findall(file.text))))
        if needed := sorted(lacking & {f"{module}.py".casefold() for module in modules}):
            raise Unusable(
                f"It imports the learner's own {needed[0]}, but {exercise.id} takes only "
                f"{', '.join(exercise.starter)}. Move that code in, and grade again.",
                file.path,
            )


def _notes(
    chosen: dict[str, Candidate], unused: list[Candidate], sent: set[str | None], exercise: Exercise
) -> list[str]:
    notes = []
    if not chosen:
        notes.append("The code is empty, or is as it was given out, so there is no score.")
    for slot, file in chosen.items():
        if file.name != usual_name(slot).rpartition("/")[2] and exercise.starter.keys() - {slot}:
            notes.append(f"{file.inner} was graded as {slot}.")
        names = _names(slot, exercise)
        if names and not exercise.settings.script and not _may_define(file, names):
            wanted = ", ".join(sorted(names)[:_LISTED])
            notes.append(f"{file.inner} may be the wrong file, as it defines none of: {wanted}.")
    if chosen and (lacking := [slot for slot in exercise.starter if slot not in {*chosen, *sent}]):
        notes.append(f"The starter stands in for what was not sent: {', '.join(lacking)}.")
    if unused:
        graded = f"Graded: {_listed(list(chosen.values()))}. " if chosen else ""
        notes.append(f"{graded}Not run: {_listed(unused)}.")
    return notes


def _listed(files: list[Candidate]) -> str:
    more = f" and {len(files) - _LISTED} more" if files[_LISTED:] else ""
    return ", ".join(each.inner for each in files[:_LISTED]) + more
