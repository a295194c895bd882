"""The way from a variable to an object inside its value, as in `grid[r + 1]` or `self.items`."""

import ast
from collections.abc import Callable
from operator import add, floordiv, mod, mul, sub
from typing import Any, NamedTuple

_OPERATORS: dict[type, Callable[[int, int], int]] = {
    ast.Add: add,
    ast.Sub: sub,
    ast.Mult: mul,
    ast.FloorDiv: floordiv,
    ast.Mod: mod,
}

Key = int | str | None
"""An index, a key or an attribute. None if only running the program's code would tell."""


class Path(NamedTuple):
    variable: str
    keys: tuple[ast.expr, ...]


def path_of(node: ast.expr) -> Path | None:
    keys: list[ast.expr] = []
    while isinstance(node, ast.Subscript | ast.Attribute):
        keys.insert(0, node.slice if isinstance(node, ast.Subscript) else ast.Constant(node.attr))
        node = node.value
    return Path(node.id, tuple(keys)) if isinstance(node, ast.Name) else None


def key_of(node: ast.expr, look_up: Callable[[str], Any]) -> Key:
    value: object = None
    if isinstance(node, ast.Name):
        value = look_up(node.id)
    elif isinstance(node, ast.Constant):
        value = node.value
    elif isinstance(node, ast.BinOp) and (operate := _OPERATORS.get(type(node.op))):
        left, right = key_of(node.left, look_up), key_of(node.right, look_up)
        if type(left) is int and type(right) is int and right:
            value = operate(left, right)
    return value if type(value) is int or type(value) is str else None
