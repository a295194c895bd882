"""Edits to comparisons and to what joins them."""

import ast
from collections.abc import Iterator

from ..kinds import COLLECTIONS
from ..sites import Edit, Site

_INSTEAD: dict[type, dict[str, float]] = {
    ast.Lt: {"<=": 1, ">": 2.5, ">=": 3, "==": 4, "!=": 4.5},
    ast.LtE: {"<": 1, ">=": 2.5, ">": 3, "==": 4},
    ast.Gt: {">=": 1, "<": 2.5, "<=": 3, "==": 4, "!=": 4.5},
    ast.GtE: {">": 1, "<=": 2.5, "<": 3, "==": 4},
    ast.Eq: {"!=": 3, ">=": 3, "<=": 3, ">": 4, "<": 4},
    ast.NotEq: {"==": 3, "<": 3, ">": 3.5, "<=": 4, ">=": 4},
    ast.In: {"not in": 2.5, "==": 4},
    ast.NotIn: {"in": 2.5, "!=": 4},
    ast.Is: {"==": 2, "is not": 3, "in": 4},
    ast.IsNot: {"!=": 2, "is": 3, "not in": 4},
}
_MEMBERSHIP: dict[type, str] = {ast.Eq: "in", ast.NotEq: "not in"}


def edits(site: Site, node: ast.expr) -> Iterator[Edit]:
    of = site.source.of
    if isinstance(node, ast.Compare):
        yield from _comparison(site, node)
    elif isinstance(node, ast.BoolOp):
        yield from _joined(site, node)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield site.becomes(of(node.operand), 3, "condition")
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield site.becomes(str(not node.value), 3, "truth")
    elif isinstance(node, ast.Constant) and str(node.value).title() in ("True", "False"):
        yield site.becomes(str(node.value).title(), 1.5, "type")
    elif node is getattr(site.above, "test", None):
        yield site.becomes(f"not {site.operand(node)}", 3, "condition")


def _comparison(site: Site, node: ast.Compare) -> Iterator[Edit]:
    of, sides = site.source.of, [node.left, *node.comparators]
    for left, operator, right in zip(sides, node.ops, sides[1:], strict=False):
        for new, cost in _INSTEAD[type(operator)].items():
            yield site.with_operator(left, right, new, cost, "comparison")
        if type(operator) in _MEMBERSHIP and site.kind(right) in COLLECTIONS:
            yield site.with_operator(left, right, _MEMBERSHIP[type(operator)], 2.5, "comparison")
    if node is getattr(site.above, "test", None) and isinstance(site.error, IndexError):
        yield from _bounded(site, node)
    if len(sides) > 2:  # A chain, such as `a in b == True`.
        start, text = site.source.start, site.source.text
        head = text[start(node) : site.source.end(sides[-2])]
        is_truth = site.kind(sides[-1]) == "truth"
        yield site.becomes(head, 1.5 if is_truth else 4, "condition")
        yield site.becomes(f"not {head}", 1.5 if is_truth else 7, "condition")
        yield site.becomes(text[start(sides[1]) : site.source.end(node)], 4, "condition")
    elif of(sides[1]) in ("[]", "()", "{}", '""', "''", "None"):
        negation = "not " if isinstance(node.ops[0], ast.Eq | ast.Is) else ""
        yield site.becomes(f"{negation}{site.operand(node.left)}", 1.5, "emptiness")
    elif isinstance(node.ops[0], ast.In | ast.NotIn):
        words = "in" if isinstance(node.ops[0], ast.In) else "not in"
        yield site.becomes(f"{of(sides[1])} {words} {of(node.left)}", 5, "order")


def _bounded(site: Site, node: ast.Compare) -> Iterator[Edit]:
    for each in ast.walk(node):
        if isinstance(each, ast.Subscript) and not isinstance(each.slice, ast.Slice):
            inside = f"{site.operand(each.slice)} < len({site.source.of(each.value)})"
            yield site.becomes(f"{inside} and {site.text}", 3, "bound")


def _joined(site: Site, node: ast.BoolOp) -> Iterator[Edit]:
    word, other = ("and", "or") if isinstance(node.op, ast.And) else ("or", "and")
    parts = [site.source.of(each) for each in node.values]
    for at, value in enumerate(node.values):
        if isinstance(value, ast.BoolOp):
            parts[at] = f"({parts[at]})"
    for left, right in zip(node.values, node.values[1:], strict=False):
        yield site.with_operator(left, right, other, 2.5, "and-or")
    for at in range(len(parts)):
        yield site.becomes(f" {word} ".join(parts[:at] + parts[at + 1 :]), 3.5, "condition")
    yield site.becomes(f" {word} ".join(reversed(parts)), 2 if site.error else 6, "order")
    first, *rest = node.values
    if isinstance(first, ast.Compare) and not any(isinstance(v, ast.Compare) for v in rest):
        opening = site.source.text[
            site.source.start(first) : site.source.start(first.comparators[0])
        ]
        spelled_out = [parts[0], *(opening + part for part in parts[1:])]  # x == 1 or 2
        yield site.becomes(f" {word} ".join(spelled_out), 1.5, "and-or")
        yield site.becomes(f" {other} ".join(spelled_out), 3, "and-or")
