"""Edits to whole statements: where they stand, and their keywords."""

import ast
from collections.abc import Iterator

from ..sites import Edit, Site
from ..source import Function, first_line, is_filler, last_line

_SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_LEAVING = (ast.Return, ast.Break, ast.Continue)
_DEFINING = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def layout(site: Site) -> Iterator[Edit]:
    """Takes a statement out, or moves it."""
    node, source = site.node, site.source
    assert isinstance(node, ast.stmt)
    if isinstance(node, _DEFINING) or not source.starts_line(node):
        return
    start, end = source.whole_lines(node)
    block = [each for each in site.block if not is_filler(each)]
    at, size = block.index(node), last_line(node) - site.line
    left = "" if len(site.block) > 1 else f"{source.indent(site.line)}pass\n"
    cost = 3 if isinstance(node, _LEAVING) or site.error else 3.5
    yield Edit(cost + size / 2, "remove", site.line, start, end, left)
    if at:
        before = block[at - 1]
        earlier = source.whole_lines(before)[0]
        new = source.text[start:end] + source.text[earlier:start]
        yield Edit(4.5, "move", site.line, earlier, end, new)
        for inner in _last_blocks(before):
            yield Edit(4, "indent", site.line, start, end, _at(site, source.indent(inner)))
    for depth, outer in enumerate(site.enclosing()):
        if isinstance(outer.node, ast.stmt) and not isinstance(outer.node, Function):
            yield from _out_of(site, node, outer.node, depth / 2, left)


def _last_blocks(statement: ast.stmt) -> Iterator[int]:
    """A line of each block that ends where the statement does."""
    while isinstance(statement, ast.For | ast.While | ast.If | ast.With):
        statement = (getattr(statement, "orelse", None) or statement.body)[-1]
        yield statement.lineno


def _at(site: Site, indent: str) -> str:
    """The statement's lines, with another indentation."""
    source, old = site.source, site.source.indent(site.line)
    lines = source.lines[site.line - 1 : last_line(site.node)]
    return "".join(f"{indent}{line.removeprefix(old)}\n" if line else "\n" for line in lines)


def _out_of(site: Site, node: ast.stmt, outer: ast.stmt, far: float, left: str) -> Iterator[Edit]:
    source = site.source
    start, end = source.whole_lines(node)
    top, bottom = source.whole_lines(outer)
    moved = _at(site, source.indent(outer.lineno))
    is_loop = isinstance(outer, ast.For | ast.While)
    if left and source.lines[site.line - 2].strip() == "else:":
        start, left = source.line_start(site.line - 1), ""
    is_dedent = end == bottom and not left
    likely = is_loop and isinstance(node, ast.Return) and is_dedent
    cost = 1 if likely else 3 if is_dedent else 5
    new = left + source.text[end:bottom] + moved
    yield Edit(cost + far, "indent" if is_dedent else "move", site.line, start, bottom, new)
    if isinstance(node, ast.Assign | ast.If) and (is_loop or site.loop()):
        new = moved + source.text[top:start] + left
        yield Edit((3 if is_loop else 5) + far, "move", site.line, top, end, new)


def wording(site: Site) -> Iterator[Edit]:
    node, loop = site.node, site.loop()
    match node:
        case ast.Break():
            yield site.becomes("continue", 3, "leaving")
        case ast.Continue():
            yield site.becomes("break", 3.5, "leaving")
        case ast.Return() if loop:
            yield site.becomes("continue", 3.5, "leaving")
            yield site.becomes("break", 4, "leaving")
        case ast.AugAssign():
            yield from _update(site, node)
        case ast.Assign([target], value):
            if loop or isinstance(target, ast.Attribute):
                yield site.with_operator(target, value, "+=", 3, "assignment")
            if loop and site.kind(target) == "list" and site.kind(value) != "list":
                of = site.source.of
                yield site.becomes(f"{of(target)}.append({of(value)})", 3, "assignment")
            yield from _into_next_loop(site, node)
            yield from _exchange(site, node)
        case ast.If():
            yield from _branch(site, node, is_in_loop=bool(loop))
        case ast.While():
            yield _keyword(site, "while", "if", 5)
            yield from _counting(site, node)


def _update(site: Site, node: ast.AugAssign) -> Iterator[Edit]:
    yield site.with_operator(node.target, node.value, "=", 3, "assignment")
    if site.kind(node.target) in ("number", None):
        for sign in _SIGNS.values():
            yield site.with_operator(node.target, node.value, f"{sign}=", 4, "arithmetic")
    if isinstance(site.error, KeyError) and isinstance(node.target, ast.Subscript):
        whole, key, step = map(site.source.of, (node.target.value, node.target.slice, node.value))
        yield site.becomes(f"{whole}[{key}] = {whole}.get({key}, 0) + {step}", 1, "missing-key")


def _exchange(site: Site, node: ast.Assign) -> Iterator[Edit]:
    """`a = b` and then `b = a`, which loses a."""
    source, of = site.source, site.source.of
    one, other = of(node.targets[0]), of(node.value)
    match site.block[site.block.index(node) + 1 :]:
        case [ast.Assign([target], value) as then, *_] if (of(value), of(target)) == (one, other):
            new = f"{one}, {other} = {other}, {one}"
            yield Edit(0.5, "exchange", site.line, source.start(node), source.end(then), new)


def _into_next_loop(site: Site, node: ast.Assign) -> Iterator[Edit]:
    """A value that should start afresh at each turn."""
    source, block = site.source, site.block
    loop = next((s for s in block[block.index(node) :] if isinstance(s, ast.For | ast.While)), None)
    if loop and source.starts_line(node):
        (start, end), inside = source.whole_lines(node), first_line(loop.body[0])
        stop = source.line_start(inside)
        new = source.text[end:stop] + _at(site, source.indent(inside))
        yield Edit(4, "move", site.line, start, stop, new)


def _branch(site: Site, node: ast.If, *, is_in_loop: bool) -> Iterator[Edit]:
    source = site.source
    if site.text.startswith("elif"):
        yield _keyword(site, "elif", "if", 4)
        if not node.orelse:
            start = source.start(node)
            yield Edit(3.5, "branch", site.line, start, source.end(node.test), "else")
    else:
        yield _keyword(site, "if", "elif", 3)
        yield _keyword(site, "if", "while", 4.5)
    match node.orelse:
        case [ast.If() as later] if source.of(later).startswith("elif"):
            yield _in_other_order(site, node, later)
    last = node.body[-1]
    if is_in_loop and not isinstance(last, _LEAVING) and source.starts_line(last):
        yield site.line_after(last, "break", 3, "stop-loop")


def _in_other_order(site: Site, first: ast.If, second: ast.If) -> Edit:
    """Two branches, of which the first may take the second's cases."""
    source = site.source
    (a, b), (c, d) = ((source.start(n.test), source.end(n.body[-1])) for n in (first, second))
    new = source.text[c:d] + source.text[b:c] + source.text[a:b]
    return Edit(3.5, "branch-order", site.line, a, d, new)


def _counting(site: Site, loop: ast.While) -> Iterator[Edit]:
    names = {each.id for each in ast.walk(loop.test) if isinstance(each, ast.Name)}
    for name in site.variables("number"):
        for sign in "+-" if name in names else "":
            yield site.line_after(loop.body[-1], f"{name} {sign}= 1", 3, "next-turn")
    for before in site.block[: site.block.index(loop)]:
        match before:
            case ast.Assign([ast.Name(name)], ast.Call()) if name in names:
                yield site.line_after(loop.body[-1], site.source.of(before), 2, "next-turn")


def _keyword(site: Site, old: str, new: str, cost: float) -> Edit:
    start = site.source.start(site.node)
    return Edit(cost, "branch", site.line, start, start + len(old), new)
