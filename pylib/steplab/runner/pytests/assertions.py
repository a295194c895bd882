"""Explains a failed comparison in a teacher's test: both values, and whose each is."""

import ast
import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from ...grader import comparison
from ...grader.comparison import Comparison
from ...grader.messages import joined, say
from . import differences, sides
from .differences import Labels
from .statements import Statement, clipped, said_by

Compared = tuple[str, Any, Any]
"""An operator, with its left and right values."""

_METHODS = {
    "==": "Equal Equals MultiLineEqual ListEqual TupleEqual SequenceEqual DictEqual SetEqual",
    "members": "CountEqual",
    "in": "In",
    "not in": "NotIn",
}
_OPERATORS = {f"assert{name}": op for op, names in _METHODS.items() for name in names.split()}
_SHORT_CALL = re.compile(r"^ \+  where (?!.*\.\.\.|.*<).{1,100}\)$", re.MULTILINE)
_ENDING = re.compile(
    r"where False = <built-in method (?P<method>endswith|startswith) .*?>\((?P<part>.*)\)\n"
    r".*?> = (?P<whole>.*)\.(?P=method)"
)


class Explanation(NamedTuple):
    words: str
    values: str
    """Both, written in full."""
    gave_none: bool
    comparison: Comparison | None


class _Failed(NamedTuple):
    operator: str
    values: Sequence[Any]
    nodes: Sequence[ast.expr]
    message: str
    """The author's own."""


def explain(
    error: BaseException,
    statement: Statement,
    compared: Sequence[Compared],
    parameters: Collection[str],
) -> Explanation | None:
    """`compared` is what pytest has reported. None where the error's own words will do."""
    try:
        failed = _by_unittest(statement) or _by_assert(statement, compared, str(error))
        if failed is None:
            return _of_ending(statement, str(error), parameters)
        side = sides.learners_side(failed.nodes[0], failed.nodes[1], statement, parameters)
        found = _explained(failed, side)
    except Exception:  # Values such as arrays cannot be compared part by part.
        return None
    if found is None or not found.words:
        return None
    calls = _SHORT_CALL.findall(said_by(error))
    return found._replace(words=joined(clipped(failed.message), found.words, *calls, by="\n"))


def loop_values(statement: Statement) -> str:
    """Which turn of the test's own loops it failed on, as in `year=1900`."""
    line, scope = statement.node.lineno, statement.frame.f_locals
    names = [
        name.id
        for loop in ast.walk(statement.tree)
        if isinstance(loop, ast.For) and loop.lineno < line <= (loop.end_lineno or 0)
        for name in ast.walk(loop.target)
        if isinstance(name, ast.Name) and name.id in scope and name.id != "_"
    ]
    return ", ".join(f"{name}={differences.shown(scope[name])}" for name in names)


def _explained(failed: _Failed, side: int | None) -> Explanation | None:
    left, right = failed.values
    yours, expected = (right, left) if side else (left, right)
    labels = Labels("left-side", "right-side") if side is None else Labels()
    texts = None
    if failed.operator == "==":
        is_rough = any(type(value).__name__.startswith("Approx") for value in (left, right))
        if is_rough and not isinstance(yours, int | float | str | None):
            return None  # pytest has a table for these.
        words = differences.unequal(yours, expected, labels)
        texts = None if side is None else differences.as_texts(yours, expected)
    elif failed.operator == "members":
        words = differences.unlike_members(yours, expected, labels)
    elif side is None:
        return None
    elif side == 0:
        wanted = say(f"expects-{failed.operator.replace(' ', '-')}", value=differences.shown(right))
        words = joined(say("your-side", value=differences.shown(left)), wanted, by="\n")
    else:
        words = (differences.absent if failed.operator == "in" else differences.unwanted)(
            left, right
        )
    values, gave_none = differences.in_full((left, right)), side is not None and yours is None
    return Explanation(words, values, gave_none, comparison.of_texts(*texts) if texts else None)


def _of_ending(statement: Statement, said: str, parameters: Collection[str]) -> Explanation | None:
    """For `endswith` and `startswith`, whose values pytest gives only in its message."""
    match statement.node, _ENDING.search(said):
        case ast.Assert(ast.Call(ast.Attribute(whole), [part]), None), re.Match() as found:
            if sides.learners_side(whole, part, statement, parameters) == 0:
                wanted = say(f"expects-{found['method']}", value=found["part"])
                words = joined(say("your-side", value=found["whole"]), wanted, by="\n")
                return Explanation(words, f"{found['whole']} {found['part']}", False, None)
    return None


def _by_unittest(statement: Statement) -> _Failed | None:
    callee, node = statement.link.tb_next, statement.node
    if not callee or callee.tb_frame.f_globals.get("__name__") != "unittest.case":
        return None
    frame = callee.tb_frame
    operator = _OPERATORS.get(frame.f_code.co_name)
    if not (operator and isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)):
        return None
    names, call = frame.f_code.co_varnames[1:3], node.value
    given = dict(zip(names, call.args, strict=False)) | {str(k.arg): k.value for k in call.keywords}
    values = [frame.f_locals[name] for name in names]
    message = str(frame.f_locals.get("msg") or "") if len(call.args) > 2 or "msg" in given else ""
    if frame.f_code.co_name in ("assertSequenceEqual", "assertCountEqual"):
        message = message.rpartition(" : ")[2]  # These have put their own words in front.
    return _Failed(operator, values, [given[name] for name in names], message)


def _by_assert(statement: Statement, compared: Sequence[Compared], said: str) -> _Failed | None:
    if not isinstance(statement.node, ast.Assert) or not compared:
        return None
    test = statement.node.test
    parts = test.values if isinstance(test, ast.BoolOp) else [test]
    nodes = [part for part in parts if isinstance(part, ast.Compare)]
    every = [each for each in ast.walk(test) if isinstance(each, ast.Compare)]
    if (len(every) != len(nodes) and isinstance(test, ast.BoolOp)) or len(nodes) < len(compared):
        return None
    node, (operator, left, right) = nodes[len(compared) - 1], compared[-1]
    if len(node.ops) > 1 or operator not in _METHODS:
        return None
    if node is not parts[-1] and _holds(operator, left, right):  # Something after it failed.
        return None
    message = said.rpartition("\nassert ")[0] if statement.node.msg else ""
    return _Failed(operator, (left, right), (node.left, node.comparators[0]), message)


def _holds(operator: str, left: Any, right: Any) -> bool:
    return bool(left == right) if operator == "==" else (left in right) == (operator == "in")
