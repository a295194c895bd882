"""The expression that raised an error, and the values in it, read without running any code."""

import ast
import linecache
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from opcode import opname
from types import ModuleType, TracebackType
from typing import Any

UNKNOWN: Any = object()
"""The value of an expression that would have to be run."""

_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)
_SEQUENCES = (list, tuple, str)
_PLAIN = (*_SEQUENCES, dict, set, int, float)
_QUOTED = 40


class ErrorSite:
    """One frame of a traceback. `node` is None where its source does not match its code."""

    def __init__(self, link: TracebackType) -> None:
        self.frame, self.line = link.tb_frame, link.tb_lineno
        code = self.frame.f_code
        self.operation = operation_of(link)
        self.own_names = {**self.frame.f_globals, **self.frame.f_locals}
        self.names = {**self.frame.f_builtins, **self.own_names}
        self.tree, self._parents = _parsed("".join(linecache.getlines(code.co_filename)))
        span = next(islice(code.co_positions(), link.tb_lasti // 2, None), None)
        # The innermost, as a statement has the same span as the expression that it consists of.
        self.node = next((node for node in reversed(self._parents) if _span(node) == span), None)

    def around(self, node: ast.AST | None) -> Iterator[ast.AST]:
        """What `node` is inside, from the nearest."""
        while node := node and self._parents.get(node):
            yield node

    def parent(self, node: ast.AST | None) -> ast.AST | None:
        return next(self.around(node), None)

    def scope(self, node: ast.AST | None) -> ast.AST:
        """The function or class that `node` is in, or else the file."""
        return next((outer for outer in self.around(node) if isinstance(outer, _SCOPES)), self.tree)

    def bindings(self, name: str) -> list[ast.Name]:
        """Each place in the file that assigns to the name, or deletes it, from the top."""
        found = [
            node
            for node in self._parents
            if isinstance(node, ast.Name) and node.id == name and type(node.ctx) is not ast.Load
        ]
        return sorted(found, key=lambda node: node.lineno)

    def definitions(self, name: str) -> list[ast.FunctionDef | ast.ClassDef]:
        return [
            node
            for node in self._parents
            if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == name
        ]

    def operands(self) -> list[ast.expr]:
        """The expressions whose values the failing step was working with."""
        node = self.node
        match node:
            case ast.For() | ast.comprehension():
                return [node.iter]
            case ast.expr() if self.operation == "GET_ITER":
                return [generator.iter for generator in getattr(node, "generators", [])] or [node]
            case ast.Tuple(ctx=ast.Store()) if isinstance(whole := self.parent(node), ast.Assign):
                return [whole.value]
            case ast.Call():
                return [node.func, *node.args]
            case ast.expr() | ast.AugAssign():
                return [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        return []

    def value(self, node: ast.AST | None) -> Any:
        """Of a slice or a display, only the type is right."""
        match node:
            case ast.Constant(value):
                return value
            case ast.List():
                return []
            case ast.Name(name):
                return self.names.get(name, UNKNOWN)
            case ast.Attribute(owner, name):
                return _attribute(self.value(owner), name)
            case ast.Subscript(owner, ast.Slice()) if (
                type(whole := self.value(owner)) in _SEQUENCES
            ):
                return whole[:0]
            case ast.Subscript(owner, key):
                return _item(self.value(owner), self.value(key))
        return UNKNOWN


def operation_of(link: TracebackType) -> str:
    """The name of the instruction that the frame was at."""
    return opname[link.tb_frame.f_code.co_code[link.tb_lasti]]


def quoted(node: ast.AST) -> str:
    """The code, with a call's arguments left out if it is long."""
    written = ast.unparse(node)
    if len(written) > _QUOTED and isinstance(node, ast.Call):
        written = f"{ast.unparse(node.func)}(...)"
    return written if len(written) <= _QUOTED else f"{written[:_QUOTED]}..."


@lru_cache(maxsize=1)  # Every case of a criterion may fail in the same file.
def _parsed(source: str) -> tuple[ast.Module, dict[ast.AST, ast.AST]]:
    """The tree, and each node's parent, with outer nodes first."""
    tree = ast.parse(source)
    return tree, {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}


def _span(node: ast.AST) -> tuple[int | None, ...]:
    if not isinstance(node, ast.expr | ast.stmt):
        return ()
    return node.lineno, node.end_lineno, node.col_offset, node.end_col_offset


def _attribute(owner: Any, name: str) -> Any:
    if type(owner) in _PLAIN:
        return getattr(owner, name, UNKNOWN)
    if type(owner) is ModuleType:
        return vars(owner).get(name, UNKNOWN)
    try:
        return object.__getattribute__(owner, "__dict__").get(name, UNKNOWN)
    except AttributeError:
        return UNKNOWN


def _item(owner: Any, key: Any) -> Any:
    if type(owner) in (*_SEQUENCES, dict) and type(key) in (int, str):
        try:
            return owner[key]
        except (LookupError, TypeError):
            return UNKNOWN
    return UNKNOWN
