"""The values on the line that raised an error."""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

from ....grader.messages import joined, say
from ....grader.tracebacks import links
from ....grader.wording import text
from ... import learner_files
from ...error_site import UNKNOWN, ErrorSite, quoted
from ..runs import Run
from ..trials import Watched
from .observation import Observation, at_line

_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    **{ast.Add: operator.add, ast.Sub: operator.sub},
    **{ast.Mult: operator.mul, ast.FloorDiv: operator.floordiv},
}
_SHOWN = (int, float, bool, str, type(None), list, tuple, dict, set)
_WIDTH = 60


def ended_it(watched: Watched) -> bool:
    """Whether an error left the learner's code, and is what failed the case."""
    if watched.outcome.nearness or not watched.run.raised:
        return False
    outermost = watched.run.raised.error.__traceback__
    return bool(outermost and not learner_files.is_learners(outermost.tb_frame.f_code))


def at_the_error(run: Run) -> Iterator[Observation]:
    assert run.raised
    error = run.raised.error
    own = [link for link in links(error) if learner_files.is_learners(link.tb_frame.f_code)]
    site = ErrorSite(own[-1])
    if found := _lookup(site, error) or _values(site):
        yield found


def _lookup(site: ErrorSite, error: BaseException) -> Observation | None:
    match site.node:
        case ast.Subscript(owner, key) | ast.Call(ast.Attribute(owner, "pop"), [key]):
            whole, name = _exact(site, owner), quoted(owner)
        case _:
            return None
    if type(error) is IndexError and type(whole) in (list, tuple, str):
        if (index := _whole_number(site, key)) is None:
            return None
        if not whole:
            return at_line("index-of-empty", site.line, index=index, name=name)
        sizes = {"count": len(whole), "last": len(whole) - 1}
        return at_line("index-beyond", site.line, index=index, name=name, **sizes)
    if type(error) is KeyError and type(whole) is dict and error.args:
        asked = {"key": text(error.args[0]), "name": name}
        if not whole:
            return at_line("key-of-empty", site.line, **asked)
        return at_line("key-absent", site.line, **asked, keys=text(list(whole))[1:-1])
    return None


def _exact(site: ErrorSite, node: ast.expr) -> Any:
    is_rough = any(isinstance(each, ast.Slice | ast.List) for each in ast.walk(node))
    return UNKNOWN if is_rough else site.value(node)


def _whole_number(site: ErrorSite, node: ast.expr) -> int | None:
    match node:
        case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
            a, b = _whole_number(site, left), _whole_number(site, right)
            return None if a is None or b is None else _ARITHMETIC[type(sign)](a, b)
        case ast.UnaryOp(ast.USub(), operand):
            number = _whole_number(site, operand)
            return None if number is None else -number
        case ast.Call(function, [whole]) if site.value(function) is len:
            return len(value) if type(value := _exact(site, whole)) in (list, tuple, str) else None
    return value if type(value := _exact(site, node)) is int else None


def _values(site: ErrorSite) -> Observation | None:
    nodes = ast.walk(site.node) if site.node else ()
    used = [each for each in nodes if isinstance(each, ast.Name) and each.lineno == site.line]
    names = dict.fromkeys(each.id for each in sorted(used, key=lambda each: each.col_offset))
    known = [name for name in names if type(site.own_names.get(name, UNKNOWN)) in _SHOWN][:3]
    if not known:
        return None
    parts = [say("held", name=name, value=_short(site.own_names[name])) for name in known]
    return at_line("values-at-error", site.line, values=joined(*parts, by=", "))


def _short(value: Any) -> str:
    written = text(value)
    return written if len(written) <= _WIDTH else f"{written[:_WIDTH]}..."
