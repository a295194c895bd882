"""What the recorder needs to know of a file, read from its syntax tree."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from .paths import Path, path_of

_CHANGE_NOTHING = {
    *("abs", "bool", "chr", "divmod", "enumerate", "float", "input", "int", "isinstance", "len"),
    *("max", "min", "ord", "print", "range", "reversed", "round", "sorted", "str", "sum", "zip"),
}
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp)
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_CLAUSES = (ast.stmt, ast.ExceptHandler, ast.match_case)


class Statement(NamedTuple):
    """A simple statement, or the heading of a block. However many lines it has, it is one step."""

    line: int
    targets: tuple[Path, ...] = ()
    """The objects that it is likely to change."""
    changes_others: bool = False
    """Whether it could also change objects that it does not name."""
    has_comprehension: bool = False
    is_whole_loop: bool = False
    """As in `for x in xs: print(x)`, whose turns never reach another line."""


class Outline:
    def __init__(self, source: str) -> None:
        tree = ast.Module([], [])
        with suppress(SyntaxError, ValueError, RecursionError):  # Running it will say so.
            tree = ast.parse(source)
        nodes = sorted(ast.walk(tree), key=lambda node: getattr(node, "lineno", 0))
        self.variables = list(dict.fromkeys(name for node in nodes for name in _bound(node)))
        """Every name that is given a value anywhere in the file."""
        self.loops = [(n.lineno, n.body[-1].end_lineno) for n in nodes if isinstance(n, _LOOPS)]
        self.has_global = any(isinstance(node, ast.Global) for node in nodes)
        self.has_nonlocal = any(isinstance(node, ast.Nonlocal) for node in nodes)
        # The file's own functions have steps of their own, at which their changes are seen.
        self._harmless = _CHANGE_NOTHING | {n.name for n in nodes if isinstance(n, ast.FunctionDef)}
        self._reading_changes = "defaultdict" in source
        self.statements: dict[int, Statement] = {}
        """By each of their lines."""
        for node in nodes:
            if isinstance(node, _CLAUSES):
                self._add(node)

    def _add(self, node: ast.AST) -> None:
        parts = [part for part in _own_parts(node) if hasattr(part, "lineno")]
        first = min(vars(part)["lineno"] for part in parts)
        ends = [vars(part)["end_lineno"] for part in parts if part is not node]
        is_block = hasattr(node, "body") or hasattr(node, "cases")
        last = max(ends, default=first) if is_block else vars(node)["end_lineno"]
        shared = self.statements.get(first, Statement(vars(node).get("lineno", first)))
        changed = [each for part in parts for each in self._changed_by(part)]
        paths = [path for each in changed if (path := path_of(each))]
        if isinstance(node, ast.AugAssign) and (path := path_of(node.target)):
            paths.append(path)
        statement = Statement(
            shared.line,
            tuple({*shared.targets, *paths}),
            shared.changes_others or bool(changed),
            shared.has_comprehension or any(isinstance(part, _COMPREHENSIONS) for part in parts),
            shared.is_whole_loop or (isinstance(node, _LOOPS) and node.body[0].lineno <= last),
        )
        for line in range(min(first, shared.line), last + 1):
            self.statements[line] = statement

    def _changed_by(self, node: ast.AST) -> list[ast.expr]:
        match node:
            case ast.Call(ast.Name(name)) if name in self._harmless:
                return []
            case ast.Call(ast.Attribute(owner), arguments) | ast.Call(owner, arguments):
                return [owner, *arguments]
            case ast.Subscript(owner) if self._reading_changes:
                return [owner]
            case ast.Subscript(owner, _, use) | ast.Attribute(owner, _, use):
                return [] if isinstance(use, ast.Load) else [owner]
        return []


def _own_parts(node: ast.AST) -> Iterator[ast.AST]:
    """The node and its expressions, without the statements in its block."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, _CLAUSES):
            yield from ast.walk(child)


def _bound(node: ast.AST) -> list[str]:
    match node:
        case ast.Name(name, ast.Store()) | ast.ClassDef(name):
            return [name]
        case ast.ImportFrom(_, aliases):
            return [alias.asname or alias.name for alias in aliases]
        case ast.ExceptHandler(_, str(name)) | ast.MatchAs(_, str(name)) | ast.MatchStar(str(name)):
            return [name]
    return []
