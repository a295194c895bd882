"""Works out which side of a test's comparison came from the learner's code.

Tests are written in either order. So each side is traced back through the test's assignments and
helper functions, to the learner's files, to a run of them, or to what was captured from one.
"""

import ast
import inspect
import io
import re
from collections.abc import Collection, Iterator
from types import FunctionType, ModuleType
from typing import Any

from .. import learner_files
from ..authoring import lab_file, names_in
from .statements import Statement

GIVEN, UNKNOWN, LEARNERS = 0, 1, 2
_RUNNING = {"subprocess", "runpy", "importlib", "_pytest.capture", "unittest.mock"}
_READING = {"exec", "readouterr", "getvalue", "stdout", "stderr", "returncode"}
_EXPECTED = re.compile(r"expect|want|correct|\bexp\b|reference|target", re.IGNORECASE)
_ACTUAL = re.compile(r"actual|result|\bgot\b|\bout(put)?\b|student|printed", re.IGNORECASE)


def learners_side(
    left: ast.expr, right: ast.expr, statement: Statement, parameters: Collection[str]
) -> int | None:
    """0 for the left, 1 for the right, or None. `parameters` are those of a parametrised test."""
    tracing = _Tracing(statement, parameters)
    ranks = [(tracing.rank(side, set()), _by_name(ast.unparse(side))) for side in (left, right)]
    return None if ranks[0] == ranks[1] else int(ranks[1] > ranks[0])


def _by_name(written: str) -> int:
    return bool(_ACTUAL.search(written)) - bool(_EXPECTED.search(written))


class _Tracing:
    def __init__(self, statement: Statement, parameters: Collection[str]) -> None:
        self.frame, self.parameters = statement.frame, parameters
        line = statement.node.lineno
        functions = [
            node
            for node in ast.walk(statement.tree)
            if isinstance(node, ast.FunctionDef) and node.lineno <= line <= (node.end_lineno or 0)
        ]
        self.earlier = [
            node
            for node in ast.walk(functions[0] if functions else statement.tree)
            if getattr(node, "lineno", 0) < line
        ]

    def rank(self, node: ast.AST, seen: set[str]) -> int:
        match node:
            case ast.Name(name):
                return self._of_name(name, seen)
            case ast.Attribute(_, name) if name in _READING:
                return LEARNERS
            case ast.Attribute(ast.Name("self"), name) if "self" in self.frame.f_locals:
                value = inspect.getattr_static(self.frame.f_locals["self"], name, None)
                return max(_of_value(value, set()), UNKNOWN)
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name(), name), arguments):
                # Vector(4, 6) is the learner's class, but it is what the test expects.
                if name[:1].isupper() and all(self.rank(a, seen) == GIVEN for a in arguments):
                    return min(self.rank(node.func, seen), UNKNOWN)
        parts = ast.iter_child_nodes(node)
        return max((self.rank(part, seen) for part in parts), default=GIVEN)

    def _of_name(self, name: str, seen: set[str]) -> int:
        if name in seen:
            return GIVEN
        seen = seen | {name}
        if name not in self.frame.f_locals:
            return (
                LEARNERS if name in _READING else _of_value(self.frame.f_globals.get(name), set())
            )
        ranks = [self.rank(source, seen) for source in self._sources(name)]
        ranks = ranks or [GIVEN if name in self.parameters else UNKNOWN]
        if name not in self.parameters:
            ranks.append(_of_value(self.frame.f_locals[name], set()))
        if max(ranks) == GIVEN and any(self._changes(node, name, seen) for node in self.earlier):
            return UNKNOWN
        return max(ranks)

    def _sources(self, name: str) -> Iterator[ast.expr]:
        for node in self.earlier:
            match node:
                case ast.Assign(targets, value):
                    yield from [value] if any(_has(each, name) for each in targets) else []
                case (
                    ast.AugAssign(target, _, value)
                    | ast.AnnAssign(target, _, ast.expr() as value)
                    | ast.For(target, value)
                    | ast.withitem(value, ast.expr() as target)
                ) if _has(target, name):
                    yield value

    def _changes(self, node: ast.AST, name: str, seen: set[str]) -> bool:
        """Whether it is a call that may have changed the value, as `sort(items)` does."""
        is_call = isinstance(node, ast.Call) and _has(node, name)
        return is_call and self.rank(node, seen) == LEARNERS


def _has(node: ast.AST, name: str) -> bool:
    return any(isinstance(each, ast.Name) and each.id == name for each in ast.walk(node))


def _of_value(value: Any, seen: set[object]) -> int:
    if isinstance(value, FunctionType):
        function = inspect.unwrap(value)
        if learner_files.is_learners(code := getattr(function, "__code__", value.__code__)):
            return LEARNERS
        if lab_file(code.co_filename) and code not in seen:
            seen.add(code)
            names = set(names_in(code))
            if names & {*_READING, *_RUNNING, *learner_files.modules()}:
                return LEARNERS
            scope = getattr(function, "__globals__", {})
            return max((_of_value(scope.get(name), seen) for name in names), default=GIVEN)
    home = value.__name__ if isinstance(value, ModuleType) else getattr(value, "__module__", "")
    is_theirs = str(home) in {*_RUNNING, *learner_files.modules(), "__main__"}
    return LEARNERS if is_theirs or isinstance(value, io.StringIO) else GIVEN
