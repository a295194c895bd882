"""Joins a notebook's code cells into a starter and a solution."""

import ast
import re

from . import jupyter, regions, syntax
from .guards import Guards
from .model import Code, Master, Text
from .names import Definition, Names, use_of

_GIVE_A_VALUE = {"len", "sum", "min", "max", "type", "sorted", "round", "head", "describe"}
_FUTURE = re.compile(r"^from __future__ import .*\n?", re.MULTILINE)


def mend(master: Master) -> None:
    """Makes each cell one that Python can read, and that prints what Jupyter displayed."""
    giving = _GIVE_A_VALUE | {
        node.name
        for code in master.code
        for node in syntax.nodes(code.solution)
        if isinstance(node, ast.FunctionDef)
        and any(isinstance(inner, ast.Return) and inner.value for inner in ast.walk(node))
    }
    for code in master.code:
        error = syntax.error_in(code.solution)
        if error and code.is_answer:
            master.note(code.cell, f"Python cannot read the solution ({error.msg}). Mend it.")
        elif error or (code.cell.error and not code.is_answer and not _defines(code.solution)):
            reason = (
                f"Python cannot read it ({error.msg})" if error else f"it raised {code.cell.error}"
            )
            master.note(code.cell, f"The code is made a comment, since {reason}.")
            code.starter = code.solution = syntax.commented(code.solution)
        if code.is_answer:
            code.starter = _naming_the_task(master, code, _readable(master, code))
        code.starter, code.solution = (
            syntax.trimmed(jupyter.printing_last(version, code.cell, giving))
            for version in (code.starter, code.solution)
        )


def _defines(source: str) -> bool:
    kinds = Definition | ast.Import | ast.ImportFrom
    return any(isinstance(statement, kinds) for statement in syntax.statements(source))


def _readable(master: Master, code: Code) -> str:
    """One syntax error would stop every question, and so would a loop that never ends."""
    starter = syntax.with_bodies(code.starter, regions.GAP)
    if syntax.error_in(starter):
        master.note(code.cell, "The starter is a comment, since Python cannot read its gaps.")
        return (
            f"# Remove the # from these lines, and finish them.\n{syntax.commented(starter)}\n..."
        )
    lines = starter.split("\n")
    finished = {ast.dump(node) for node in syntax.nodes(code.solution)}
    loops = [n for n in syntax.nodes(starter) if isinstance(n, ast.While)]
    for loop in sorted(loops, key=lambda each: (-(each.body[-1].end_lineno or 0), each.col_offset)):
        last = loop.body[-1]
        if ast.dump(loop) not in finished and loop.body[0].lineno > loop.lineno:
            indent = syntax.indent_of(starter.split("\n")[loop.body[0].lineno - 1])
            lines.insert(
                last.end_lineno or 0, f"{indent}break  # Remove this once the loop can end."
            )
    return "\n".join(lines)


def _naming_the_task(master: Master, code: Code, starter: str) -> str:
    """A gap at the margin says which names are wanted, if learners are told them anyway."""
    public = [test.code for test in master.tests if not test.hidden]
    public += [part.markdown for part in master.parts if isinstance(part, Text)]
    tested = {n for test in master.tests for n in use_of(syntax.statements(test.code)).reads}
    given = [other.starter for other in master.code if not other.is_answer]
    used = {name for source in given for name in use_of(syntax.statements(source)).reads}
    known = used | tested & set(re.findall(r"\w+", "\n".join(public)))
    body = [s for s in syntax.statements(code.solution) if not isinstance(s, ast.Import)]
    wanted = sorted(use_of(body).binds & known - use_of(syntax.statements(starter)).binds)
    lines = starter.split("\n")
    if wanted and lines.count(regions.GAP) == 1:
        lines[lines.index(regions.GAP)] += f": define {', '.join(wanted)}"
    return "\n".join(lines)


def starter(master: Master, names: Names) -> str:
    guards = Guards(names)
    return _joined(master, [guards.around(code) for code in master.code])


def solution(master: Master) -> str:
    for code in master.code:
        outside = [s for s in syntax.statements(code.solution) if not hasattr(s, "name")]
        if not code.is_demo and any(
            syntax.called(n) == "input" for s in outside for n in ast.walk(s)
        ):
            master.note(code.cell, "Check cannot answer input() here. Move it into a function.")
    return _joined(master, [code.solution for code in master.code])


def _joined(master: Master, sources: list[str]) -> str:
    blocks: list[str] = []
    was_demo = False
    for code, source in zip(master.code, sources, strict=True):
        if code.is_demo and was_demo and not code.heading:
            blocks[-1] += f"\n\n{syntax.indented(source)}"
            continue
        if was_demo := code.is_demo:
            source = f'if __name__ == "__main__":\n{syntax.indented(source)}'
        blocks.append("\n".join(filter(None, [code.heading, source])))
    text = "\n\n\n".join(filter(None, blocks)) + "\n"
    futures = dict.fromkeys(f"{line.strip()}\n" for line in _FUTURE.findall(text))
    return "".join(futures) + _FUTURE.sub("", text)
