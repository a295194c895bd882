"""nbgrader's format: each cell's role is in its metadata, and secrets are between markers."""

import ast
import re

from . import jupyter, regions, sections, syntax
from .model import Cell, Code, Master, Test, Text, Writing

_AUTOTEST = re.compile(r"^([ \t]*)#+([^\n]*?)\bAUTOTEST\b([^\n]*)$", re.MULTILINE)
_STUB = re.compile(r"# YOUR CODE HERE\s+raise NotImplementedError|^YOUR ANSWER HERE$")
_CREDIT = re.compile(r"(?i)score|points|grade|credit|marks")


def is_master(cells: list[Cell]) -> bool:
    return any(
        any(cell.grading.get(role) for role in ("solution", "grade", "task"))
        or regions.has(cell.source, "SOLUTION")
        for cell in cells
    )


def is_student_copy(cells: list[Cell]) -> bool:
    """nbgrader gives each cell that it releases a checksum."""
    if any(regions.has(c.source, name) for c in cells for name in ("SOLUTION", "HIDDEN TESTS")):
        return False
    answers = [cell for cell in cells if cell.grading.get("solution")]
    return any("checksum" in cell.grading or _STUB.search(cell.source) for cell in answers)


def read(master: Master, cells: list[Cell]) -> None:
    master.tool, section = "nbgrader", ""
    has_roles = any(cell.grading.get("grade") for cell in cells)
    for cell in cells:
        source = regions.replaced(master, cell, cell.source, "MARK SCHEME")
        if source != cell.source:
            master.note(cell, "The mark scheme is left out. Keep the notebook for marking.")
        is_answer = bool(cell.grading.get("solution")) or regions.has(source, "SOLUTION")
        if cell.kind != "code":
            section = _read_text(master, cell, source, is_answer) or section
            continue
        source = jupyter.plain_python(master, cell, source)
        if is_answer:
            _read_answer(master, cell, source, section)
        elif (
            cell.grading.get("grade")
            or regions.has(source, "HIDDEN TESTS")
            or _AUTOTEST.search(source)
            or (not has_roles and re.search(r"(?m)^assert\b", source))
        ):
            _read_test(master, cell, source, section)
        elif source:
            master.parts.append(Code(cell, source, source, section))
        if cell.grading.get("task"):
            _note_by_hand(master, cell, "task")


def _read_text(master: Master, cell: Cell, source: str, is_answer: bool) -> str:
    """Gives the section that it starts, if any."""
    given = regions.replaced(master, cell, source, "SOLUTION")
    given = "" if is_answer and given == source else given
    given = regions.replaced(master, cell, given, "HIDDEN TESTS")
    master.parts.append(Text(cell, given))
    if is_answer or cell.grading.get("task"):
        master.parts.append(Writing(cell, str(cell.grading.get("grade_id", ""))))
        _note_by_hand(master, cell, "written answer" if is_answer else "task")
    return sections.named_in(given)


def _read_answer(master: Master, cell: Cell, source: str, section: str) -> None:
    if regions.has(source, "HIDDEN TESTS"):
        master.note(cell, "Hidden tests in a solution's cell are left out. Give them their own.")
        source = regions.replaced(master, cell, source, "HIDDEN TESTS")
    starter = regions.GAP
    if regions.has(source, "SOLUTION"):
        starter = regions.replaced(master, cell, source, "SOLUTION", regions.gap)
    master.parts.append(Code(cell, starter, regions.without_markers(source, "SOLUTION"), section))
    if cell.grading.get("grade"):
        _note_by_hand(master, cell, "code")


def _note_by_hand(master: Master, cell: Cell, what: str) -> None:
    master.note_by_hand(cell, what, _points(master, cell, 0))


def _points(master: Master, cell: Cell, otherwise: float) -> float:
    given = cell.grading.get("points", otherwise)
    try:
        if 0 <= (points := float(given or 0)) <= 1e6:
            return points
    except (TypeError, ValueError):
        pass
    raise master.refusal(f"Its points are {given!r}. Make them a number, 0 or more.", cell)


def _read_test(master: Master, cell: Cell, source: str, section: str) -> None:
    if _AUTOTEST.search(source):
        source = _AUTOTEST.sub(_autotest, source)
        master.note(
            cell, "AUTOTEST compares with the solution's values. autotests.yml is not read."
        )
    shown = syntax.with_bodies(regions.replaced(master, cell, source, "HIDDEN TESTS"), "pass")
    whole = _with_full_credit(master, cell, regions.without_markers(source, "HIDDEN TESTS"))
    name, points = str(cell.grading.get("grade_id") or ""), _points(master, cell, 1)
    if not regions.has(source, "HIDDEN TESTS"):
        master.parts.append(Test(cell, name, whole, section, points))
        return
    if any(map(_can_fail, syntax.nodes(shown))):
        points /= 2
        master.parts.append(Test(cell, name, shown, section, points))
        if points:
            master.note(cell, f"The visible and the hidden tests get {points:g} each, by halves.")
    master.parts.append(Test(cell, name, whole, section, points, hidden=True))


def _autotest(line: re.Match[str]) -> str:
    indent, secret = line[1], ", secret=True" if "HASHED" in line[2] else ""
    snippets = filter(None, map(str.strip, line[3].split(";")))
    return "\n".join(f"{indent}like_solution({snippet}{secret})" for snippet in snippets)


def _can_fail(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr):
        return syntax.called(node.value) not in ("", "print")
    return isinstance(node, ast.Assert | ast.Raise)


def _with_full_credit(master: Master, cell: Cell, code: str) -> str:
    """A cell that ends in a number gives that many points in nbgrader."""
    last = next(reversed(syntax.statements(code)), None)
    if not isinstance(last, ast.Expr) or syntax.called(last.value) in ("print", "like_solution"):
        return code
    name = syntax.called(last.value) or getattr(last.value, "id", "")
    is_own = bool(re.search(rf"(?m)^(def {name}\(|{name} *=)", code))
    is_number = re.fullmatch(r"[\d.]+", cell.shown or "")
    if not is_number and (cell.was_run or not is_own or not _CREDIT.search(name)):
        return code
    master.note(cell, "There is no partial credit: the cell must end in the solution's number.")
    return syntax.edited(code, [(last, f"like_solution({syntax.written(code, last)})")])
