"""Edits to numbers, arithmetic, indexes and the type of a value."""

import ast
from collections.abc import Iterator

from ..kinds import COLLECTIONS, SEQUENCES, Kind
from ..sites import Edit, Site

_INSTEAD: dict[type, dict[str, float]] = {
    ast.Add: {"-": 3, "*": 4.5},
    ast.Sub: {"+": 3},
    ast.Mult: {"**": 4, "+": 4, "/": 4},
    ast.Div: {"//": 2, "*": 4, "%": 4},
    ast.FloorDiv: {"/": 2, "%": 3},
    ast.Mod: {"//": 3, "/": 4},
    ast.Pow: {"*": 3.5},
    ast.BitXor: {"**": 1},
    ast.BitAnd: {"and": 2},
    ast.BitOr: {"or": 2},
}

# Each has its cost on a line that raised a TypeError, and its cost as what is returned.
_CONVERSIONS: dict[Kind | None, dict[str, tuple[float, float]]] = {
    "number": {"[{}]": (1.5, 7), "({},)": (2.5, 9), "str({})": (2, 5), "int({})": (2.5, 4)}
    | {"range({})": (2.5, 99), "abs({})": (9, 5), "round({})": (9, 5)},
    "text": {"int({})": (1.5, 5), "float({})": (2, 5), "len({})": (2.5, 7), "[{}]": (2, 7)},
    "list": {"len({})": (2, 6), "[{}]": (3, 8), "tuple({})": (3, 3), "sorted({})": (9, 6)}
    | {"[list(item) for item in {}]": (9, 6), "sum({})": (4, 6), '"".join({})': (4, 5)},
    "tuple": {"len({})": (2, 6), "[{}]": (1.5, 7), "list({})": (2, 2), "({},)": (2.5, 9)},
    "set": {"list({})": (2, 2), "sorted({})": (4, 4), "len({})": (3, 6)},
    "dict": {"list({})": (3, 5), "len({})": (3, 6)},
    "truth": {},
    "other": {"list({})": (2.5, 3), "[{}]": (3, 7)},
    None: {"[{}]": (2, 7), "list({})": (3, 4), "int({})": (3, 6), "str({})": (3, 7)},
}
_VIEWS: dict[Kind | None, dict[str, float]] = {
    "dict": {".items()": 3, ".values()": 3},
    "text": {".split()": 4.5},
}
_READING_TEXT = (ast.Compare, ast.Assign, ast.For, ast.Return, ast.Attribute)


def edits(site: Site, node: ast.expr) -> Iterator[Edit]:
    above = site.above
    if isinstance(above, ast.JoinedStr) or node is getattr(above, "func", None):
        return
    match node:
        case ast.Constant(int() | float() as number) if not isinstance(number, bool):
            yield from _number(site, number)
        case ast.Constant(str() as word) if word in site.scope.variables:
            yield site.becomes(word, 1.5, "quotes")
        case ast.BinOp():
            yield from _arithmetic(site, node)
        case ast.UnaryOp(ast.USub(), operand):
            yield site.becomes(site.source.of(operand), 4, "arithmetic")
        case ast.Subscript():
            yield from _indexing(site, node)
        case ast.List() | ast.Tuple():
            yield from _display(site, node)
        case ast.Slice():
            return
    if not isinstance(node, ast.Constant) and not isinstance(above, ast.Expr):
        yield from _neighbours(site, node)
        yield from _converted(site, node)
    if node is getattr(above, "iter", None):
        yield from _looped_over(site, node)


def _number(site: Site, number: float) -> Iterator[Edit]:
    others = {number * 10: 6, number / 10: 7, -number: 4, 0: 4, 1: 4, number + 1: 3, number - 1: 3}
    is_position = any(isinstance(each.node, ast.Subscript) for each in site.enclosing())
    for other, cost in others.items():
        # Skipping two items may pass cases that happen to repeat one, but nobody meant that.
        if not (is_position and number <= 1 < other):
            yield site.becomes(repr(other), cost, "number")
    for name in site.variables("number"):
        yield site.becomes(name, 6, "value")
    if number > 2:
        yield site.becomes(repr(number * 2), 6, "number")
    if isinstance(site.above, ast.Assign):
        for name in site.variables(*SEQUENCES):
            yield site.becomes(f"len({name})", 5, "first-value")
            yield site.becomes(f"{name}[0]", 4.5, "first-value")


def _arithmetic(site: Site, node: ast.BinOp) -> Iterator[Edit]:
    left, right, source = node.left, node.right, site.source
    if site.kind() in ("number", None, "other"):
        for new, cost in _INSTEAD.get(type(node.op), {}).items():
            yield site.with_operator(left, right, new, cost, "arithmetic")
    is_step = source.of(right) == "1"
    yield site.becomes(source.of(left), 2.5 if is_step else 4, "one-off" if is_step else "extra")
    yield site.becomes(source.of(right), 6 if is_step else 3.5, "extra")
    operator = source.text[source.end(left) : source.start(right)].strip("() ")
    if site.kind() != "number" or not isinstance(node.op, ast.Add | ast.Mult):
        yield site.becomes(f"{site.operand(right)} {operator} {site.operand(left)}", 4.5, "order")
    match node:
        case ast.BinOp(ast.BinOp(_, _, ast.Constant() as factor), _, ast.Constant()):
            yield site.swapped(factor, right, 4.5)  # x * 5 / 9 for x * 9 / 5
        case ast.BinOp(ast.List([ast.List() | ast.BinOp() as row]), ast.Mult(), count):
            rows = f"[{source.of(row)} for _ in range({source.of(count)})]"
            yield site.becomes(rows, 1.5, "copy")
    for inner in (left, right):
        if isinstance(inner, ast.BinOp):  # a + b / 2 for (a + b) / 2
            first, last = (inner.right, right) if inner is left else (left, inner.left)
            start, end = source.start(first), source.end(last)
            yield Edit(3.5, "brackets", site.line, start, end, f"({source.text[start:end]})")


def _indexing(site: Site, node: ast.Subscript) -> Iterator[Edit]:
    whole, index = site.operand(node.value), site.source.of(node.slice)
    if isinstance(part := node.slice, ast.Slice):
        yield site.becomes(whole, 4.5, "slice")
        if not part.step and not (part.lower and part.upper):
            bound = index.strip(": ")
            yield site.becomes(f"{bound}:" if part.upper else f":{bound}", 3.5, "slice", part)
        return
    yield site.becomes(index, 2.5 if site.error else 4, "index-or-item")
    yield site.becomes(whole, 4.5, "index-or-item")
    if isinstance(site.error, TypeError):
        yield site.becomes(f"{whole}({index})", 1.5, "call")
    if isinstance(site.error, KeyError):
        yield site.becomes(f"{whole}.get({index}, 0)", 2, "missing-key")


def _display(site: Site, node: ast.List | ast.Tuple) -> Iterator[Edit]:
    items = ", ".join(site.source.of(each) for each in node.elts)
    if isinstance(node, ast.Tuple):
        yield site.becomes(f"[{items}]", 3, "type")
    else:
        yield site.becomes(f"({items}{',' * (len(node.elts) == 1)})", 4.5, "type")
    if len(node.elts) == 1:
        yield site.becomes(items, 4, "type")
        if isinstance(site.above, ast.Assign):
            empty = "[]" if isinstance(node, ast.List) else "()"
            yield site.becomes(empty, 1 if site.error else 4, "first-value")
    elif len(node.elts) == 2:
        yield site.swapped(node.elts[0], node.elts[1], 4.5)


def _neighbours(site: Site, node: ast.expr) -> Iterator[Edit]:
    """One more or one less, and a part in place of the whole."""
    above, kind, text = site.above, site.kind(), site.text
    is_in_range = _callee(above) == "range"
    if (kind == "number" or is_in_range) and not isinstance(above, ast.BinOp):
        is_bound = is_in_range or isinstance(above, ast.Subscript | ast.Slice | ast.Return)
        for sign in "+-":
            yield site.becomes_sum(f"{text} {sign} 1", 3 if is_bound else 5, "one-off")
    elif kind in SEQUENCES and isinstance(node, ast.Name | ast.Subscript):
        yield from _parts(site)
    if kind == "text" and isinstance(above, _READING_TEXT):
        for method in ("lower", "strip"):
            yield site.becomes(f"{site.operand(node)}.{method}()", 4.5, "letters")


def _parts(site: Site) -> Iterator[Edit]:
    above, text, is_text = site.above, site.text, site.kind() == "text"
    if isinstance(above, ast.Compare):
        cost = 3 if site.error else 5.0
    elif _callee(above) in ("len", "append") or isinstance(above, ast.List | ast.Tuple):
        cost = 6 if is_text else 4.5
    else:
        cost = 0
    for index in (0, 1, -1) if cost else ():
        yield site.becomes(f"{text}[{index}]", cost + abs(index) / 4, "index-or-item")
    if isinstance(above, ast.Assign) and site.kind() == "list":
        yield site.becomes(f"{text}[:]", 3, "copy")


def _callee(node: ast.AST) -> str:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name
    return ""


def _converted(site: Site, node: ast.expr) -> Iterator[Edit]:
    is_blamed = isinstance(site.error, TypeError | AttributeError | ValueError)
    is_result = isinstance(site.above, ast.Return)
    is_read = site.text.startswith("input(")
    for form, (if_blamed, if_result) in _CONVERSIONS[site.kind()].items():
        cost = if_blamed if is_blamed or is_read else if_result if is_result else if_blamed + 5
        yield site.becomes(form.format(site.text), cost, "type")
    if is_result and site.kind() in SEQUENCES:
        yield from _trimmed_or_joined(site, site.operand(node))


def _trimmed_or_joined(site: Site, result: str) -> Iterator[Edit]:
    yield site.becomes(f"{result}[::-1]", 4.5, "direction")
    for name in site.variables("number"):
        if name in site.scope.parameters:
            yield site.becomes(f"{result}[:{name}]", 4, "result")
    for name in site.variables(site.kind()):
        if name != result:
            yield site.becomes(f"{result} + {name}", 5, "result")


def _looped_over(site: Site, node: ast.AST) -> Iterator[Edit]:
    text, kind = site.text, site.kind()
    if kind == "number":
        yield site.becomes(f"range({text})", 0.5, "loop")
    elif kind in COLLECTIONS:
        yield site.becomes(f"range(len({text}))", 2 if site.error else 4, "loop")
        yield site.becomes(f"enumerate({text})", 2 if site.error else 9, "loop")
        yield site.becomes(f"list({text})", 3, "loop-copy")
        for ending, cost in _VIEWS.get(kind, {"[1:]": 4.5}).items():
            yield site.becomes(text + ending, cost, "loop")
    if kind != "number":
        yield site.becomes(f"reversed({text})", 4.5, "direction")
    match node:
        case ast.Call(ast.Name("range"), [*_, ast.Call(ast.Name("len"), [whole])]):
            yield site.becomes(site.source.of(whole), 4, "loop")
