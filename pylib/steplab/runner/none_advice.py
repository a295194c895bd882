"""Plain words for a None where a value was needed: which one it is, and where it came from."""

import ast
from types import FunctionType

from ..grader.messages import joined, say
from ..grader.returns import IN_PLACE
from .error_site import UNKNOWN, ErrorSite, quoted


def advise_on_none(said: str, site: ErrorSite) -> str:
    """Empty if the None cannot be told, as when it is an item of the list that `sum` was given."""
    operands = site.operands()
    if isinstance(site.node, ast.Call) and site.operation != "GET_ITER":
        if "not callable" in said:
            operands = operands[:1]
        elif "operand" in said or "between" in said or "item" in said:
            return ""
        else:
            operands = operands[1:]
    for operand in operands:
        if why := _always_none(operand, site):
            return why
        if site.value(operand) is None and not isinstance(operand, ast.Constant):
            return joined(say("none-value", code=quoted(operand)), _origin(operand, site))
    unknown = [operand for operand in operands if site.value(operand) is UNKNOWN]
    if len(unknown) == 1 and _calls_a_def(unknown[0], site):
        return say("none-from-call", call=quoted(unknown[0]))
    return ""


def _origin(operand: ast.expr, site: ErrorSite) -> str:
    sources = _assigned(operand.id, site) if isinstance(operand, ast.Name) else []
    sources = [source for source in sources if _may_be_none(source, site)]
    if sources and all(_always_none(source, site) for source in sources):
        return joined(
            say("none-look-at-line", line=sources[0].lineno), _always_none(sources[0], site)
        )
    if len(sources) == 1 and _calls_a_def(source := sources[0], site):
        return say("none-assigned-from-call", line=source.lineno, call=quoted(source))
    if len(sources) == 1 and isinstance(sources[0], ast.Constant):
        return say("none-assigned", line=sources[0].lineno)
    return say("none-ask-origin")


def _assigned(name: str, site: ErrorSite) -> list[ast.expr]:
    """What the variable is given by `name = ...`, in the scope that it belongs to."""
    scope = site.scope(site.node) if name in site.frame.f_locals else site.tree
    statements = [site.parent(each) for each in site.bindings(name) if site.scope(each) is scope]
    return [
        each.value
        for each in statements
        if isinstance(each, ast.Assign)
        and (each.lineno < site.line or _may_run_earlier(each, site))
    ]


def _may_run_earlier(statement: ast.stmt, site: ErrorSite) -> bool:
    """For one that is not above the error."""
    loops = [outer for outer in site.around(statement) if isinstance(outer, ast.For | ast.While)]
    is_outside = site.scope(statement) is not site.scope(site.node)
    return is_outside or any(loop.lineno <= site.line for loop in loops)


def _may_be_none(source: ast.expr, site: ErrorSite) -> bool:
    match source:
        case ast.Constant(value):
            return value is None
        case ast.Call(function):
            return not isinstance(site.value(function), type)
    return isinstance(source, ast.Name | ast.Attribute | ast.Subscript | ast.IfExp | ast.BoolOp)


def _always_none(node: ast.expr, site: ErrorSite) -> str:
    """Why, if this is a call that never gives anything else."""
    match node:
        case ast.Call(ast.Name("print")) if "print" not in site.own_names:
            return say("none-from-print")
        case ast.Call(ast.Attribute(owner, method)) if method in IN_PLACE:
            changed = site.value(owner)
            # After `items = items.append(1)`, the list itself is gone.
            is_plain = changed is None or type(changed) in (list, set, dict)
            if (is_plain or ast.unparse(owner) == "random") and not site.definitions(method):
                return say("none-from-in-place", method=method)
    return ""


def _calls_a_def(node: ast.expr, site: ErrorSite) -> bool:
    """Whether it calls a function of this file."""
    match node:
        case ast.Call(ast.Name(name) as function):
            return isinstance(site.value(function), FunctionType) and bool(site.definitions(name))
        case ast.Call(ast.Attribute(_, name)):
            return bool(site.definitions(name))
    return False
