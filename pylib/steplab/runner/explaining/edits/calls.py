"""Edits to calls, and to what becomes of their results."""

import ast
from collections.abc import Iterator

from ....grader.returns import IN_PLACE
from ..kinds import COLLECTIONS
from ..sites import Edit, Site

_CONFUSED = [
    *("append extend add", "remove pop", "sort reverse", "sorted reversed", "min max", "any all"),
    *("int float round", "list tuple", "len sum", "lower upper", "keys values items"),
    *("index count", "strip split", "isalpha isdigit", "startswith endswith", "floor ceil"),
    "argmin argmax",
]
_INSTEAD = {name: group.split() for group in _CONFUSED for name in group.split()}


def edits(site: Site) -> Iterator[Edit]:
    node, above = site.node, site.above
    if isinstance(node, ast.Call):
        yield from _callee(site, node)
        yield from _arguments(site, node)
    elif isinstance(node, ast.Attribute) and node is not getattr(above, "func", None):
        is_method = site.kind(node.value) in COLLECTIONS or isinstance(above, ast.Expr)
        yield site.becomes(f"{site.text}()", 1 if is_method else 5, "call")
    elif isinstance(node, ast.Name) and node is not getattr(above, "func", None):
        yield from _uncalled(site, node.id)


def _uncalled(site: Site, name: str) -> Iterator[Edit]:
    scope = site.scope
    if scope.outer and name in scope.outer.definitions and name not in scope.variables:
        for given in (", ".join(scope.parameters), "", *scope.variables):
            yield site.becomes(f"{name}({given})", 2, "call")


def of_statement(site: Site) -> Iterator[Edit]:
    of, is_in_function = site.source.of, site.scope.outer is not None
    match site.node:
        case ast.Expr(ast.Call(ast.Name("print"), [*values])) if values and is_in_function:
            yield site.becomes(f"return {', '.join(map(of, values))}", 1, "print-return")
        case ast.Expr(ast.Compare(target, [ast.Eq()], [value])):
            yield site.becomes(f"{of(target)} = {of(value)}", 0.5, "assignment")
        case ast.Expr(value):
            yield from _unused(site, value)
        case ast.Return(ast.Call(ast.Name("print"), [value])):
            yield site.becomes(f"return {of(value)}", 0, "print-return")
        case ast.Return(ast.Call(ast.Attribute(owner, name)) as call) if name in IN_PLACE:
            yield site.becomes(f"{of(call)}; return {of(owner)}", 1, "in-place")
        case ast.Return(ast.expr() as value):
            yield site.becomes(f"print({of(value)})", 6, "print-return")
        case ast.Assign(value=value) | ast.AugAssign(value=value):
            if isinstance(value, ast.Call) and getattr(value.func, "attr", "") in IN_PLACE:
                yield site.becomes(of(value), 0.5, "in-place")
            elif isinstance(value, ast.Call) and getattr(value.func, "attr", "") == "pop":
                yield site.becomes(of(value), 2.5, "extra")


def _unused(site: Site, value: ast.expr) -> Iterator[Edit]:
    if isinstance(value, ast.Call) and getattr(value.func, "attr", "") in {*IN_PLACE, "pop"}:
        return
    if site.scope.outer:
        yield site.becomes(f"return {site.text}", 2, "unused")
    if not site.scope.outer or site.kind(value) != "other":
        names = {each.id for each in ast.walk(value) if isinstance(each, ast.Name)}
        for name in site.scope.variables:
            if name in names:
                yield site.becomes(f"{name} = {site.text}", 2, "unused")
    match value:
        case ast.Call(ast.Name(called)) if site.scope.knows(called):
            for name in site.scope.variables:
                yield site.becomes(f"{name} = {site.text}", 3.5, "unused")
                yield site.becomes(f"{name} += {site.text}", 3.5, "unused")


def _callee(site: Site, call: ast.Call) -> Iterator[Edit]:
    function, of = call.func, site.source.of
    arguments = ", ".join([*map(of, call.args), *map(of, call.keywords)])
    cost = 2 if site.error else 3.5
    if isinstance(function, ast.Name):
        for other in _INSTEAD.get(function.id, ()):
            yield site.becomes(other, cost, "function", function)
        if function.id == "set":  # A set forgets the order.
            yield site.becomes("dict.fromkeys", 3, "function", function)
        if isinstance(site.error, TypeError) and function.id in site.scope.variables:
            yield site.becomes(f"{function.id}[{arguments}]", 1, "call")
        if isinstance(site.error, NameError) and call.args:
            rest = ", ".join(of(each) for each in call.args[1:])
            yield site.becomes(f"{site.operand(call.args[0])}.{function.id}({rest})", 2, "call")
        top = site.scope.outer or site.scope
        for other in sorted(top.definitions) if function.id in top.definitions else ():
            yield site.becomes(other, 4, "function", function)
    elif isinstance(function, ast.Attribute):
        owner = site.operand(function.value)
        for other in _INSTEAD.get(function.attr, ()):
            yield site.becomes(f"{owner}.{other}", cost - 0.5, "function", function)
        if isinstance(site.error, AttributeError):
            given = ", ".join(filter(None, [owner, arguments]))
            yield site.becomes(f"{function.attr}({given})", 1.5, "call")
        if function.attr in ("sort", "reverse") and not isinstance(site.above, ast.Expr):
            copy = f"sorted({owner}, {arguments})" if function.attr == "sort" else f"{owner}[::-1]"
            yield site.becomes(copy.replace(", )", ")"), 1, "in-place")
        if not isinstance(site.above, ast.Expr):
            yield site.becomes(owner, 4.5, "extra")


def _arguments(site: Site, call: ast.Call) -> Iterator[Edit]:
    name, of = site.source.of(call.func), site.source.of
    given = [*map(of, call.args), *map(of, call.keywords)]
    cost = 2.5 if site.error else 4.5

    def with_these(arguments: list[str], cost: float, kind: str = "arguments") -> Edit:
        return site.becomes(f"{name}({', '.join(arguments)})", cost, kind)

    if not isinstance(site.above, ast.Expr):
        for each in call.args:
            yield site.becomes(site.operand(each), cost, "extra")
    for at in range(len(given) if len(given) > 1 else 0):
        yield with_these(given[:at] + given[at + 1 :], cost)
    if len(call.args) == 2:
        yield with_these([given[1], given[0], *given[2:]], cost, "order")
    if isinstance(site.error, TypeError) and "argument" in str(site.error):
        for variable in site.scope.variables:
            yield with_these([*given, variable], 2.5)
            yield with_these([variable, *given], 3)
    if name == "range" and len(given) == 1:
        yield with_these(["1", *given], 3.5, "loop")
        yield with_these(["1", f"{given[0]} + 1"], 3.5, "loop")
    elif name == "range" and len(given) == 2:
        yield with_these([*given, "-1"], 4, "loop")
    elif name == "sorted" or name.endswith(".sort"):
        yield with_these([*given, "reverse=True"], 2.5, "direction")
    if (name in ("sorted", "min", "max") or name.endswith(".sort")) and "key=" not in site.text:
        for key in ("lambda item: item[1]", "lambda item: item[-1]", "len"):
            yield with_these([*given, f"key={key}"], 3.5, "sort-key")
    match call:
        case ast.Call(ast.Name(), [ast.Call(ast.Name(inner), [value])]) if site.error:
            yield site.becomes(f"{inner}({name}({of(value)}))", 1.5, "order")
