"""Says why a statement of a test cell failed, with the values that it met."""

import ast
import builtins
from collections.abc import Iterator
from functools import reduce
from types import ModuleType
from typing import Any

from ..compare import differ
from ..expectations import Subject, mismatch
from ..failure import Failure
from ..messages import joined, say
from ..objects import Instance, Opaque
from ..values import plain
from ..wording import text
from .watching import Cell

_MOST_SHOWN = 5


def failure_of(cell: Cell, error: BaseException) -> Failure:
    """For an assertion that failed, whether the cell's own or a library's."""
    outermost, statement = (cell.statements_of(error)[index] for index in (0, -1))
    said = " ".join(str(error).split())[:400]
    if unraised := _unraised(cell, statement):
        statement, message = unraised
        said = "" if isinstance(statement, ast.With) else said  # It would say the same again.
    elif isinstance(statement, ast.Assert):
        message = untrue(cell, statement.test)
    else:
        tested: ast.AST = statement
        if isinstance(statement, ast.Raise) and isinstance(
            parent := cell.parents[statement], ast.If
        ):
            statement, tested = parent, parent.test
        headline = say("cell-failed", statement=cell.written(statement).rstrip(":"))
        message = joined(headline, _values(cell, tested))
    message = in_context(cell, statement, message)
    if _calls_a_helper(outermost) and outermost is not statement:
        message = say("within-call", call=cell.written(outermost), message=message)
    return Failure(joined(message, said and say("cell-says", message=said)))


def untrue(cell: Cell, test: ast.expr) -> str:
    match test:
        case ast.BoolOp(ast.And(), parts):
            return untrue(cell, next((p for p in parts if not _is_true(cell, p)), parts[-1]))
        case ast.Compare(ast.Call(ast.Name("type"), [subject]), [ast.Eq() | ast.Is()], [kind]):
            return _other_type(cell, subject, cell.value(kind))
        case ast.Compare(left, [ast.Eq() | ast.Is() as operator], [right]):
            if _is_given(left) and not _is_given(right):
                left, right = right, left
            expected = cell.value(right)
            is_odd = isinstance(plain(expected), Instance | Opaque)
            if not is_odd and (isinstance(operator, ast.Eq) or isinstance(right, ast.Constant)):
                return unequal(cell, left, expected)
        case ast.Call(ast.Name("isinstance"), [subject, _] as arguments):
            return _other_type(cell, subject, cell.value(arguments[1]))
    return joined(say("cell-untrue", condition=cell.written(test)), _values(cell, test))


def unequal(cell: Cell, node: ast.expr, expected: Any, tolerance: float | None = None) -> str:
    actual, subject = cell.value(node), subject_of(cell, node)
    theirs, ours = plain(actual), plain(expected)
    if differ(theirs, ours, tolerance):
        message = mismatch(subject, theirs, ours, tolerance).message
    else:  # Python's == is stricter than the grader's own comparison.
        kinds = {"actual": type(actual).__name__, "expected": type(expected).__name__}
        detail = say("cell-other-type", **kinds)
        if kinds["actual"] == kinds["expected"] or isinstance(theirs, float):
            detail = say("cell-not-exact", actual=repr(actual)[:300], expected=repr(expected)[:300])
        message = joined(say("expected", found=subject.being(theirs), expected=text(ours)), detail)
    return joined(message, _values(cell, node, inside=True))


def subject_of(cell: Cell, node: ast.expr) -> Subject:
    if isinstance(node, ast.Call) and _is_telling(cell, node):
        return Subject("returned", {"call": cell.written(node)})
    return Subject("named-is", {"what": cell.written(node)})


def in_context(cell: Cell, statement: ast.stmt, message: str) -> str:
    """Puts first the statements of the same block that led up to this one."""
    block = next(
        field
        for _, field in ast.iter_fields(cell.parents[statement])
        if isinstance(field, list) and statement in field
    )
    wanted, steps = _variables(cell, statement), []
    for earlier in reversed(block[: block.index(statement)]):
        is_step = isinstance(earlier, ast.Assign | ast.AugAssign | ast.Expr)
        if isinstance(earlier, ast.Delete) or (is_step and _variables(cell, earlier) & wanted):
            steps.append(cell.written(earlier))
            wanted |= _variables(cell, earlier)
    shown = [*["..."] * (len(steps) > _MOST_SHOWN), *reversed(steps[:_MOST_SHOWN])]
    return say("cell-after", statements="; ".join(shown), message=message) if steps else message


def _other_type(cell: Cell, node: ast.expr, kinds: Any) -> str:
    value = cell.value(node)
    names = [getattr(k, "__name__", str(k)) for k in (kinds if type(kinds) is tuple else [kinds])]
    subject = subject_of(cell, node)
    either = reduce(lambda first, second: say("either", first=first, second=second), names or [""])
    detail = say("cell-other-type", actual=type(value).__name__, expected=either)
    return joined(joined(subject.being(value), ".", by=""), detail, subject.why_none(value))


def _unraised(cell: Cell, statement: ast.stmt) -> tuple[ast.stmt, str] | None:
    """For a `try` or a `with` whose body should have raised an error."""
    block: ast.stmt
    match statement, cell.parents[statement]:
        case ast.With([ast.withitem(ast.Call(ast.Name(f) | ast.Attribute(_, f), [kind, *_]))]), _:
            if "raises" not in f.lower():
                return None
            block, tried = statement, statement.body
        case ast.Raise() | ast.Assert(ast.Constant()), ast.Try(
            handlers=[ast.ExceptHandler(ast.expr() as kind), *_]
        ) as attempt:
            block, tried = attempt, [s for s in attempt.body if s is not statement]
        case _:
            return None
    if not tried:
        return None
    message = say("cell-no-error", statement=cell.written(tried[-1]), expected=cell.written(kind))
    call = tried[-1].value if isinstance(tried[-1], ast.Expr) else tried[-1]
    return block, joined(message, _values(cell, call, inside=True))


def _values(cell: Cell, node: ast.AST, inside: bool = False) -> str:
    """What the calls and the variables in it gave. `inside` leaves out the node itself."""
    parts = [part for part in _telling(cell, node) if not (inside and part is node)]
    found = {cell.written(part): part for part in parts}
    said = [subject_of(cell, part).being(cell.value(part)) for part in found.values()]
    return say("cell-values", values=joined(*said[:_MOST_SHOWN], by="; ")) if said else ""


def _telling(cell: Cell, node: ast.AST) -> Iterator[ast.expr]:
    if isinstance(node, ast.expr) and _is_telling(cell, node):
        yield node
        if isinstance(node, ast.Attribute):
            return
    is_assertion = isinstance(node, ast.Call) and "assert" in ast.unparse(node.func)
    for child in ast.iter_child_nodes(node):
        if is_assertion and child is getattr(node, "func", None):
            continue  # Such as the TestCase whose method this is.
        yield from _telling(cell, child)


def _is_telling(cell: Cell, node: ast.expr) -> bool:
    """A variable, an attribute or an item, or a call of anything but a library's function."""
    if not cell.has_value(node):
        return False
    if isinstance(node, ast.Call):
        root = node.func
        while isinstance(root, ast.Attribute):
            root = root.value
        is_builtin = isinstance(node.func, ast.Name) and hasattr(builtins, node.func.id)
        is_module = cell.has_value(root) and isinstance(cell.value(root), ModuleType)
        return not is_builtin and not is_module
    is_data = not callable(value := cell.value(node)) and not isinstance(value, ModuleType)
    return is_data and isinstance(node, ast.Name | ast.Attribute | ast.Subscript)


def _is_true(cell: Cell, node: ast.expr) -> bool:
    return cell.has_value(node) and bool(cell.value(node))


def _is_given(node: ast.expr) -> bool:
    return not _names(node) or (isinstance(node, ast.Name) and "expect" in node.id.lower())


def _calls_a_helper(statement: ast.stmt) -> bool:
    """With values worth showing, unlike the call of one of Otter's test functions."""
    match statement:
        case ast.Expr(ast.Call(ast.Name(name), arguments)):
            return bool(arguments) and not name.startswith("test")
    return False


def _names(node: ast.AST) -> set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}


def _variables(cell: Cell, node: ast.AST) -> set[str]:
    return {
        name.id
        for name in ast.walk(node)
        if isinstance(name, ast.Name) and (not cell.has_value(name) or _is_telling(cell, name))
    }
