"""Otter Assign's format: raw cells open and close each question, and each block in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from . import jupyter, otter_markers, otter_tests, regions, sections
from .model import Cell, Code, Master, Text, Writing
from .otter_tests import settings_in

_FENCED = re.compile(r"^[ \t]*```otter[ \t]*\n(.*?)\n[ \t]*```[ \t]*$", re.MULTILINE | re.DOTALL)
_BOUNDARY = re.compile(r"(?i)\s*#\s*(BEGIN|END)\s+(QUESTION|SOLUTION|PROMPT|TESTS)\b")
_CONFIG = re.compile(r"(?i)\s*#\s*ASSIGNMENT\s+CONFIG")
_IGNORED = re.compile(r"(?i)#\s*ignore|##\s*ignore\s*##")
_NOT_READ = {
    "config_file": "Its settings are not read.",
    "plugins": "They are not run.",
    "requirements": "lab.toml lists what the code imports, without versions.",
    "environment": "lab.toml lists what the code imports, without versions.",
    "seed": "Everyone has the seed that is in the code.",
}


@dataclass
class _Question:
    cell: Cell
    settings: dict[str, Any]
    cells: list[tuple[str, Cell]] = field(default_factory=list)
    """Each with the block that it is in, if any."""

    def block(self, name: str) -> list[Cell]:
        return [cell for block, cell in self.cells if block == name]


def is_master(cells: list[Cell]) -> bool:
    return any(_boundary(cell)[1] == "QUESTION" for cell in _unfenced(cells))


def has_marker(cell: Cell) -> bool:
    pattern = r"(?m)^# BEGIN (QUESTION|TESTS)$|\S\s+# SOLUTION( NO PROMPT)?\s*$|# BEGIN TEST CONFIG"
    return cell.kind != "markdown" and not cell.grading and bool(re.search(pattern, cell.source))


def read(master: Master, cells: list[Cell]) -> None:
    master.tool, section = "Otter", ""
    question: _Question | None = None
    opened: list[tuple[str, Cell]] = []
    for cell in _unfenced(cells):
        edge, block = _boundary(cell)
        inside = opened[-1][0] if opened else ""
        if _IGNORED.match(cell.source):
            continue
        if cell.kind == "raw" and _CONFIG.match(cell.source):
            _read_config(master, cell)
        elif edge == "BEGIN" and inside == ("" if block == "QUESTION" else "QUESTION"):
            opened.append((block, cell))
            question = question or _Question(cell, settings_in(master, cell, cell.source))
        elif edge == "END" and block == inside:
            opened.pop()
            if question and not opened:
                _read_question(master, question)
                question = None
        elif edge:
            fix = f"Put # END {inside} above it." if inside else "It is in no question."
            raise master.refusal(f"# {edge} {block} is out of place. {fix}", cell)
        elif question:
            question.cells.append((inside, cell))
        else:
            section = _read_cell(master, cell, section) or section
    if opened:
        block, cell = opened[-1]
        raise master.refusal(f"# BEGIN {block} has no # END {block}. Add one.", cell)


def _unfenced(cells: list[Cell]) -> Iterator[Cell]:
    """A block fenced as `otter` in Markdown stands for a raw cell."""
    for cell in cells:
        pieces = _FENCED.split(cell.source) if cell.kind == "markdown" else [cell.source]
        for index, piece in enumerate(pieces):
            if piece.strip():
                yield replace(cell, source=piece, kind="raw" if index % 2 else cell.kind)


def _boundary(cell: Cell) -> tuple[str, str]:
    """One that was typed in a Markdown cell by mistake still keeps its secrets."""
    found = _BOUNDARY.match(cell.source)
    first, _, rest = cell.source.strip().partition("\n")
    is_exact = first.isupper() and (not rest or first.strip().endswith("QUESTION"))
    is_boundary = cell.kind == "raw" or is_exact
    return (found[1].upper(), found[2].upper()) if found and is_boundary else ("", "")


def _read_config(master: Master, cell: Cell) -> None:
    settings = settings_in(master, cell, cell.source)

    def paths(key: str) -> list[str]:
        listed = settings.get(key) or []
        return [str(path) for path in (listed if isinstance(listed, list) else [listed])]

    master.listed_files += paths("files") + paths("student_files")
    master.private_files += paths("autograder_files")
    for key in filter(settings.get, _NOT_READ):
        master.note(cell, f"{key}: {_NOT_READ[key]}")


def _read_cell(master: Master, cell: Cell, section: str, withheld: bool = False) -> str:
    """Gives the section that it starts, if any."""
    source = otter_markers.without_ignored(master, cell, cell.source)
    if cell.kind != "code":
        text = regions.replaced(master, cell, source, "SOLUTION")
        master.parts.append(Text(cell, re.sub(r"(?m)^.*# ?SOLUTION( NO PROMPT)?\s*$", "", text)))
        return sections.named_in(text)
    if source := jupyter.plain_python(master, cell, source):
        starter, solution = otter_markers.versions(master, cell, source)
        master.parts.append(Code(cell, regions.GAP if withheld else starter, solution, section))
    return ""


def _read_question(master: Master, question: _Question) -> None:
    name = str(question.settings.get("name") or "")
    texts = (cell.source for cell in question.block("QUESTION") if cell.kind == "markdown")
    section = next(filter(None, map(sections.named_in, texts)), name)
    answers = [cell for cell in question.block("SOLUTION") if cell.kind == "code"]
    is_unmarked = not any(otter_markers.has_any(cell.source) for cell in answers)
    words = [cell for cell in question.block("SOLUTION") if cell.kind != "code"]
    words = [cell for cell in words if "otter_include" not in cell.tags]
    is_manual = bool(question.settings.get("manual"))
    for block, cell in question.cells:
        if block == "PROMPT" and cell.kind == "code":
            prompt = jupyter.plain_python(master, cell, cell.source)
            master.parts.append(Code(cell, prompt, "", section))
        elif block == "SOLUTION" and cell.kind == "code":
            _read_cell(master, cell, section, withheld=is_unmarked)
            if is_unmarked:
                master.note(cell, "No line is marked as the solution, so all of it is withheld.")
        elif block not in ("SOLUTION", "TESTS") or "otter_include" in cell.tags:
            _read_cell(master, cell, section)
    tests = [cell for cell in question.block("TESTS") if cell.kind == "code"]
    is_written = bool(is_manual and (words or not answers)) or bool(words and not answers)
    if is_written:
        master.parts.append(Writing(question.cell, name))
    elif words:
        master.note(words[0], "The text of the solution is left out.")
    if is_manual or not tests:
        points = question.settings.get("points")
        worth = points if isinstance(points, int | float) and not tests else 0
        master.note_by_hand(question.cell, "written answer" if is_written else "question", worth)
    master.parts += otter_tests.read(master, question.cell, question.settings, tests, section)
