"""The part of a learner's code that one criterion is about. It is read as text, never parsed."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

MAX_LINES = 40
MAX_WIDTH = 200

_DEFINES = re.compile(r"(?:def|class)\s+(\w+)|(\w+)\s*=(?!=)")


class Line(NamedTuple):
    file: str
    number: int
    text: str
    is_faulty: bool


class Excerpt(NamedTuple):
    lines: list[Line]
    is_whole: bool


def excerpt(
    files: Mapping[str, str], names: Collection[str] | None, fault: tuple[str | None, int | None]
) -> Excerpt:
    """The definitions of `names`, the one with the `fault` in it, and those that they mention.

    Without `names`, or if it has none of them, it is all of the code.
    """
    blocks = [block for file, text in files.items() for block in _blocks(file, text, fault)]
    every = [line for block in blocks for line in block]
    wanted = {name.rpartition(".")[2] for name in names or ()}
    named = [(_name(block), block) for block in blocks]
    if any(name in wanted for name, _ in named):
        used = [line.text for name, block in named if name in wanted for line in block]
        wanted |= set(re.findall(r"\w+", "\n".join(used)))
        blocks = [b for name, b in named if name in wanted or any(line.is_faulty for line in b)]
    lines = [line for block in blocks for line in block]
    faulty = next((index for index, line in enumerate(lines) if line.is_faulty), 0)
    start = max(0, min(faulty - MAX_LINES * 3 // 4, len(lines) - MAX_LINES))
    shown = [line._replace(text=clipped(line.text)) for line in lines[start : start + MAX_LINES]]
    return Excerpt(shown, is_whole=shown == every)


def _blocks(file: str, text: str, fault: tuple[str | None, int | None]) -> list[list[Line]]:
    """Each begins at the left edge. Blank lines are left out."""
    blocks: list[list[Line]] = []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if line.strip():
            if not blocks or line[0].isidentifier():
                blocks.append([])
            blocks[-1].append(Line(file, number, line.rstrip(), (file, number) == fault))
    return blocks


def _name(block: list[Line]) -> str | None:
    found = _DEFINES.match(block[0].text)
    return (found[1] or found[2]) if found else None


def clipped(text: str) -> str:
    return text if len(text) <= MAX_WIDTH else f"{text[:MAX_WIDTH]}…"
