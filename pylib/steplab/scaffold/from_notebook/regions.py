"""The lines between two markers, such as BEGIN SOLUTION and END SOLUTION."""

import re
from collections.abc import Callable

from . import syntax
from .model import Cell, Master

GAP = "...  # Your code here"


def has(source: str, name: str) -> bool:
    return any(_marker(line, name) for line in source.split("\n"))


def without_markers(source: str, name: str) -> str:
    return "\n".join(line for line in source.split("\n") if not _marker(line, name))


def replaced(
    master: Master,
    cell: Cell,
    source: str,
    name: str,
    stub: Callable[[str], list[str]] = lambda _: [],
) -> str:
    """`stub` gets a region's first line. Where it is unclear what is secret, nothing is made."""
    kept: list[str] = []
    is_inside = False
    for line in source.split("\n"):
        marker = _marker(line, name)
        if marker == "BEGIN" and is_inside:
            raise master.refusal(f"BEGIN {name} comes twice. Add END {name} between.", cell)
        if marker == "END" and not is_inside:
            raise master.refusal(f"END {name} has no BEGIN {name} above it. Add one.", cell)
        if marker == "BEGIN":
            kept += stub(line)
        elif not marker and not is_inside:
            kept.append(line)
        is_inside = marker == "BEGIN" if marker else is_inside
    if is_inside:
        raise master.refusal(f"BEGIN {name} has no END {name} below it. Add one.", cell)
    return "\n".join(kept)


def gap(marker: str) -> list[str]:
    return [] if "NO PROMPT" in marker.upper() else [syntax.indent_of(marker) + GAP]


def _marker(line: str, name: str) -> str:
    """Anywhere in capitals, as nbgrader has it. In a comment of its own, in any case."""
    words = name.replace(" ", r"\s+") + ("?" if name.endswith("S") else "")
    found = re.search(rf"\b(BEGIN|END)\s+{words}", line) or re.fullmatch(
        rf"(?i)\s*[#=]+\s*(BEGIN|END)\s+{words}(\s+NO PROMPT)?[\s#=]*", line
    )
    return found[1].upper() if found else ""
