"""A notebook as a lab's files, in memory."""

import json
from pathlib import Path
from typing import NamedTuple

from ...grader.wording import count
from . import checks, lesson, ordering, program, reading
from .files import Files
from .model import Master


class Converted(NamedTuple):
    files: dict[str, bytes]
    summary: str
    notes: list[str]
    """What was left out or changed, by cell."""


def convert(notebook: Path) -> Converted:
    master = reading.read(notebook)
    has_exercise = any(code.is_answer for code in master.code)
    if not has_exercise and master.tests:
        message = "It has tests, but no code is marked as a solution, so there is nothing to write."
        raise master.refusal(f"{message} Mark each answer's cell.")
    checks.drop_unusable(master)
    program.mend(master)
    files, texts = Files(master), {}
    if has_exercise:
        names = ordering.untangle(master)
        files.gather()
        texts["starter.py"] = program.starter(master, names)
        texts["solution.py"] = program.solution(master)
        texts |= checks.files(master, names)
    else:
        master.note(None, "No code is to be written, so this is a reading.")
    if files.packages:
        texts["lab.toml"] = f"packages = {json.dumps(sorted(files.packages))}\n"
    texts["lesson.md"] = lesson.written(master, files, has_exercise)
    encoded = {name: text.encode(errors="replace") for name, text in texts.items()}
    return Converted(files.contents | encoded, _summary(master), _notes(master))


def _summary(master: Master) -> str:
    tests = count(len(master.tests), "test")
    hidden = sum(test.hidden for test in master.tests)
    points = round(sum(test.points for test in master.tests), 2)
    worth = f"{points:g} point{'s' * (points != 1)}"
    return f"From {master.tool}: {tests}{f' ({hidden} hidden)' * bool(hidden)}, worth {worth}."


def _notes(master: Master) -> list[str]:
    """Each is said once, with all of its cells."""
    cells: dict[str, list[str]] = {}
    for number, message in sorted(master.notes, key=lambda note: note[0]):
        cells.setdefault(message, []).extend([str(number)] if number else [])
    return [
        f"Cell{'s' * (len(numbers) > 1)} {', '.join(numbers)}: {message}" if numbers else message
        for message, numbers in cells.items()
    ]
