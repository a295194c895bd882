"""Compares a test cell's values with those that a notebook saved, or that the solution gave."""

import ast
from contextlib import suppress
from typing import Any

from ..compare import differ, incomparable, incomparable_part
from ..failure import Failure
from ..messages import joined, say
from ..values import plain
from . import explaining
from .watching import Cell

_TWO_DECIMALS = 0.005
"""nbgrader rounds a float to two decimals before it compares it."""


def require_shown(cell: Cell, shows: str) -> None:
    """Fails unless the cell's last expression is displayed as `shows`."""
    last = cell.tree.body[-1]
    assert isinstance(last, ast.Expr)
    value = cell.value(last.value)
    shown = value.__name__ if isinstance(value, type) else repr(value)
    if shown.split() == shows.split():
        return
    try:
        expected = ast.literal_eval(shows)
    except (ValueError, SyntaxError):
        found = say("named-is", what=cell.written(last), value=shown[:1000])
        message: str = say("expected", found=found, expected=shows[:1000])
    else:
        # The last digits of a float, a set's order and NumPy's reprs depend on the computer.
        if _same_kinds(value, expected) and not differ(plain(value), plain(expected)):
            return
        if expected is True and plain(value) is False:
            message = explaining.untrue(cell, last.value)
        else:
            message = explaining.unequal(cell, last.value, expected)
    raise Failure(explaining.in_context(cell, last, message))


def _same_kinds(value: Any, expected: Any) -> bool:
    if getattr(value, "ndim", None) == 0:
        value = plain(value)
    if type(value) is not type(expected):
        return False
    if isinstance(value, dict):
        return all(_same_kinds(value.get(key), item) for key, item in expected.items())
    return not isinstance(value, list | tuple) or all(map(_same_kinds, value, expected))


class Unlike(BaseException):
    """A value is not the solution's. Like `Failure`, it passes the cell's own `except`."""

    def __init__(self, record: list[Any] | None) -> None:
        self.record = record

    def failure(self, cell: Cell) -> Failure:
        call = cell.expression_of(self)
        if self.record is None or not isinstance(call, ast.Call):
            return Failure(say("cell-too-many"))
        (kind, expected, is_secret), node = self.record, call.args[0]
        value, subject = cell.value(node), explaining.subject_of(cell, node)
        found = subject.being(value)
        if is_secret:
            message = joined(say("cell-not-secret", found=found), subject.why_none(value))
        elif differ(plain(value), expected, _tolerance(expected)):
            message = explaining.unequal(cell, node, expected, _tolerance(expected))
        else:
            detail = say("cell-other-type", actual=type(value).__name__, expected=kind)
            message = joined(joined(found, ".", by=""), detail)
        return Failure(explaining.in_context(cell, cell.statements_of(self)[-1], message))


class SolutionValues:
    """`like_solution` in a cell. Without `recorded`, it notes the values in `seen`."""

    def __init__(self, recorded: list[Any] | None) -> None:
        self.recorded = recorded
        self.seen: list[Any] = []

    def __call__(self, value: Any, secret: bool = False) -> None:
        data = plain(value)
        self.seen.append([type(value).__name__, _digest(data) if secret else data, secret])
        if self.recorded is None:
            if part := incomparable_part(data):
                fix = "give it numbers, text, lists or dicts that you take from it"
                raise incomparable(part, "like_solution() was given", fix)
            return
        if len(self.seen) > len(self.recorded):
            raise Unlike(None)
        (kind, theirs, _), record = self.seen[-1], self.recorded[len(self.seen) - 1]
        if kind != record[0] or differ(theirs, record[1], _tolerance(record[1])):
            raise Unlike(record)


def _tolerance(expected: Any) -> float | None:
    return _TWO_DECIMALS if isinstance(expected, float) else None


def _digest(data: Any) -> str:
    import hashlib

    return hashlib.sha256(_canonical(data).encode(errors="replace")).hexdigest()


def _canonical(data: Any) -> str:
    match data:
        case float():
            return repr(round(data, 2) + 0.0)
        case dict():
            return _canonical(frozenset(map(_canonical, data.items())))
        case frozenset():
            return f"{{{sorted(map(_canonical, data))}}}"
        case list() | tuple():
            return f"[{', '.join(map(_canonical, data))}]"
    with suppress(ValueError):  # Python will not write out a huge integer in decimal.
        return repr(data)
    return hex(data)
