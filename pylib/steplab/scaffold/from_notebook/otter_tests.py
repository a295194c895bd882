"""An Otter question's tests, with their settings and their shares of its points."""

import ast
import re
from typing import Any

from ...grader.wording import count
from . import jupyter, otter_markers, regions, syntax
from .model import Cell, Master, Test

_CONFIG = re.compile(
    r"(?is)[^\n]*#\s*BEGIN\s*TEST\s*CONFIG[^\n]*\n(.*?)[^\n]*#\s*END\s*TEST\s*CONFIG[^\n]*+"
)
_HIDDEN = re.compile(r"(?i)#[^\n]*\bhidden\b[^\n]*")


def settings_in(master: Master, cell: Cell, text: str) -> dict[str, Any]:
    import yaml

    try:
        settings = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError) as error:
        problem = getattr(error, "problem", None) or error
        raise master.refusal(f"Its settings are not valid YAML ({problem}).", cell) from None
    if not isinstance(settings, dict):
        raise master.refusal("Write each of its settings on a line, as in points: 2.", cell)
    return settings


def read(
    master: Master, opening: Cell, question: dict[str, Any], cells: list[Cell], section: str
) -> list[Test]:
    tests, own = [], []
    for number, cell in enumerate(cells, 1):
        source, settings = cell.source.strip(), {}
        if hidden := _HIDDEN.match(source):
            source = source[hidden.end() :].strip()
        if config := _CONFIG.match(source):
            source, settings = source[config.end() :].strip(), settings_in(master, cell, config[1])
        is_hidden = bool(settings.get("hidden", hidden or _HIDDEN.match(source)))
        is_hidden |= regions.has(source, "HIDDEN TESTS")
        name = f"{question.get('name') or 'test'}{f'_{number}' * (len(cells) > 1)}"
        test = Test(cell, name, "", section, 0, is_hidden)
        source = otter_markers.without_ignored(master, cell, source)
        _read_code(master, test, jupyter.plain_python(master, cell, source))
        if message := settings.get("failure_message"):
            test.options["failure_message"] = str(message).strip()
        if settings.get("success_message"):
            master.note(cell, "success_message is left out.")
        tests.append(test)
        own.append(settings.get("points"))
    shares = _shares(master, opening, question.get("points"), own) if tests else []
    for test, share in zip(tests, shares, strict=True):
        test.points = share
    if question.get("all_or_nothing") and len(tests) > 1:
        tests.sort(key=lambda test: test.hidden)
        for test in tests:
            test.points = 0
        tests[-1].points, tests[-1].after = sum(shares), tests[:-1]
    return tests


def _read_code(master: Master, test: Test, code: str) -> None:
    cell, body = test.cell, syntax.statements(code)
    test.code = code
    match body:
        case [ast.FunctionDef(name, arguments), *rest] if not rest or (
            name.startswith("test") and len(rest) == 1 and cell.shown is None
        ):
            # Otter gives such a function the learner's values by the names of its parameters.
            given = ["globals()" if each.arg == "env" else each.arg for each in arguments.args]
            definition = "\n".join(code.split("\n")[: body[0].end_lineno])
            test.code = f"{definition}\n\n{name}({', '.join(given)})"
            return
    if cell.error:
        master.note(cell, f"This test ended in {cell.error} when the notebook was last run.")
    if cell.printed.strip():
        test.options["prints"] = cell.printed.rstrip()
    last = body[-1] if body else None
    if not isinstance(last, ast.Expr) or isinstance(last.value, ast.Constant):
        return
    if cell.shown is not None:
        test.options["shows"] = re.sub(
            r"^np\.(?:(True|False)_|\w+\d\((.*)\))$", r"\1\2", cell.shown
        )
    elif (not cell.was_run or cell.error) and not code.endswith(";"):
        master.note(cell, "This test has no saved output, so it compares with the solution.")
        values = [last.value]
        if isinstance(last.value, ast.Call) and syntax.called(last.value) == "print":
            values = last.value.args
        calls = [f"like_solution({syntax.written(code, value)})" for value in values]
        test.code = syntax.edited(code, [(last, "; ".join(calls))])
    elif not cell.printed and not code.endswith(";"):
        test.options["shows"] = "None"


def _shares(master: Master, opening: Cell, total: Any, own: list[Any]) -> list[float]:
    """Tests without points of their own share what is left of the question's."""
    if isinstance(total, dict):
        each = total.get("each", 1)
        total = each * len(own) if _is_points(each) else each
    if isinstance(total, list):
        if len(total) != len(own):
            message = (
                f"points lists {len(total)} numbers for {count(len(own), 'test')}. Give one each."
            )
            raise master.refusal(message, opening)
        total, own = None, total
    for points in [total, *own]:
        if points is not None and not _is_points(points):
            raise master.refusal(f"points is {points!r}. Make it a number, 0 or more.", opening)
    taken = sum(points or 0 for points in own)
    if total is None:
        total = taken or 1
    if taken > total + 1e-9:
        message = f"Its tests have {taken:g} points, and the question only {total:g}. Mend either."
        raise master.refusal(message, opening)
    return [max(total - taken, 0) / own.count(None) if each is None else each for each in own]


def _is_points(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1e6
