"""Otter's comments in code: # SOLUTION, # BEGIN PROMPT, # IGNORE and # SEED."""

import ast
import re

from . import regions, syntax
from .model import Cell, Master

_SOLUTION = re.compile(r"\s*#\s*SOLUTION\b( NO PROMPT)?.*$")
_SEED = re.compile(r"\s*# SEED\s*$")
_TARGETS = re.compile(r"""\s*(?:[\w.]+(?:\[[^\]=]*\])*\s*,?\s*)++(?::[^=]+)?=(?!=)""")


def has_any(source: str) -> bool:
    has_region = regions.has(source, "SOLUTION") or regions.has(source, "PROMPT")
    return has_region or any(map(_SOLUTION.search, source.split("\n")))


def without_ignored(master: Master, cell: Cell, source: str) -> str:
    lines = regions.replaced(master, cell, source, "IGNORE").split("\n")
    return "\n".join(line for line in lines if not line.rstrip().endswith("# IGNORE"))


def versions(master: Master, cell: Cell, source: str) -> tuple[str, str]:
    """The starter's and the solution's."""
    lines = source.split("\n")
    if any(map(_SEED.search, lines)):
        master.note(cell, "The # SEED line stays in the starter, so that results can agree.")
        source = "\n".join(_SEED.sub("", line) for line in lines)
    solution = regions.without_markers(regions.replaced(master, cell, source, "PROMPT"), "SOLUTION")
    kept = [
        _SOLUTION.sub("", line)
        for line in solution.split("\n")
        if not _SOLUTION.match(line)  # The marker is all that the line has.
    ]
    starter = regions.replaced(master, cell, _joined(source), "SOLUTION", regions.gap)
    stubs = map(_stub, regions.without_markers(starter, "PROMPT").split("\n"))
    return "\n".join(line for line in stubs if line is not None), "\n".join(kept)


def _joined(source: str) -> str:
    """A statement of several lines that ends in the marker is a solution as a whole."""
    lines = source.split("\n")
    simple = [n for n in syntax.nodes(source) if isinstance(n, ast.stmt) and not hasattr(n, "body")]
    for statement in sorted(simple, key=lambda each: -each.lineno):
        span = syntax.lines_of(statement)
        if len(span) > 1 and (marker := _SOLUTION.search(lines[span[-1]])):
            lines[span.start : span.stop] = [_SOLUTION.sub("", lines[span.start]) + marker[0]]
    return "\n".join(lines)


def _stub(line: str) -> str | None:
    if not (marker := _SOLUTION.search(line)):
        return line
    if marker[1]:
        return None
    code, indent = line[: marker.start()], syntax.indent_of(line)
    if opening := re.fullmatch(r"\s*(if|elif|while)\b.*:", code):
        return f"{indent}{opening[1]} ...:"
    if not (targets := _TARGETS.match(code)) or re.match(r"\s*(return|assert|for|def)\b", code):
        return f"{indent}...{',' * code.endswith(',')}"
    count = len(re.sub(r"\[.*?\]|:.*", "", targets[0]).split(","))
    return f"{targets[0]} {', '.join(['...'] * count)}{',' * code.endswith(',')}"
