"""Which of a notebook's global names some code reads, binds and changes."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from . import syntax

FILES = "<files>"
"""Stands for whatever is on the disk."""

_READS_FILES = {"open", "exists", "isfile", "Path", "load", "loadtxt", "read_csv", "read_text"}
_ONLY_LOOKS = {
    *(*dir(str), *dir(tuple), *dir(frozenset), "get", "keys", "values", "items"),
    *("head", "tail", "describe", "info", "sum", "mean", "min", "max", "all", "any", "plot"),
}
_CHANGE_AN_ARGUMENT = {"shuffle", "heappush", "heappop", "heapify", "insort", "setattr", "next"}
_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass
class Use:
    reads: set[str] = field(default_factory=set)
    """Before it has bound them itself."""
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    """It may change these in place."""


def use_of(nodes: Iterable[ast.AST]) -> Use:
    """A function's body counts as if it ran where it is defined."""
    use = Use()
    for each in map(_use_of_one, nodes):
        use.reads |= each.reads - use.binds
        use.binds |= each.binds
        use.changes |= each.changes
    return use


@lru_cache(4096)
def _use_of_one(node: ast.AST) -> Use:
    _visit(node, use := Use())
    return use


def _visit(node: ast.AST, use: Use) -> None:
    if isinstance(node, _Function | _Comprehension | ast.ClassDef):
        _visit_scope(node, use)
        return
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Name(name, ast.Store()) | ast.ExceptHandler(_, str(name)):
            use.binds.add(name)
        case ast.Name(name, context):
            use.reads |= {name} - use.binds
            use.changes |= {name} if isinstance(context, ast.Del) else set()
        case ast.alias(name, alias):
            use.binds.add(alias or name.partition(".")[0])
        case ast.AugAssign(target):
            use.reads |= _root(target) - use.binds
            use.changes |= _root(target)
        case ast.Assign(value=first) | ast.NamedExpr(value=first) | ast.For(iter=first):
            children.sort(key=lambda child: child is not first)
        case ast.comprehension(iter=first) | ast.AnnAssign(value=ast.expr() as first):
            children.sort(key=lambda child: child is not first)
        case (
            ast.Attribute(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del())
        ):
            use.changes |= _root(node)
        case ast.Call(function):
            if isinstance(function, ast.Attribute) and function.attr not in _ONLY_LOOKS:
                use.changes |= _root(function)
            use.changes |= {FILES} if writes_a_file(node) else set()
            use.reads |= {FILES} if syntax.called(node) in _READS_FILES else set()
    for child in children:
        _visit(child, use)


def _visit_scope(node: ast.AST, use: Use) -> None:
    inner = Use(binds={each.arg for each in ast.walk(node) if isinstance(each, ast.arg)})
    children = ast.iter_child_nodes(node)
    for child in sorted(children, key=lambda child: not isinstance(child, ast.comprehension)):
        _visit(child, inner)
    shared = {n for each in ast.walk(node) if isinstance(each, ast.Global) for n in each.names}
    use.reads |= inner.reads - use.binds
    use.changes |= (inner.changes - inner.binds) | shared
    if isinstance(node, Definition):
        use.binds.add(node.name)


def _root(node: ast.AST) -> set[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return {node.id} if isinstance(node, ast.Name) else set()


def writes_a_file(call: ast.Call) -> bool:
    if syntax.called(call) == "open":
        modes = [*call.args[1:2], *(k.value for k in call.keywords if k.arg == "mode")]
        return any(isinstance(m, ast.Constant) and str(m.value)[:1] in ("w", "x") for m in modes)
    return syntax.called(call) in ("to_csv", "to_json", "savefig", "save", "savetxt", "write_text")


class Names:
    """Follows a use through the functions and the classes that a notebook defines."""

    def __init__(self, statements: list[ast.stmt]) -> None:
        self._definitions = [(s.name, use_of([s])) for s in statements if isinstance(s, Definition)]
        self._set: dict[ast.stmt, set[str]] = {}
        self._changers = _CHANGE_AN_ARGUMENT | {
            s.name
            for s in statements
            if isinstance(s, ast.FunctionDef)
            and use_of(s.body).changes & {a.arg for a in s.args.args}
        }
        imports = [s for s in statements if isinstance(s, ast.Import | ast.ImportFrom)]
        # Calling a module's function changes nothing that matters, unless it is a generator's.
        self.modules = use_of(imports).binds - {"random"}

    def reached(self, names: set[str]) -> set[str]:
        reached = set(names)
        while (
            more := {n for k, use in self._definitions if k in reached for n in use.reads} - reached
        ):
            reached |= more
        return reached

    def changed_by_calls(self, node: ast.AST) -> set[str]:
        """The globals and the arguments that the functions called in it may change."""
        called = self.reached(use_of([node]).reads)
        found = {name for key, use in self._definitions if key in called for name in use.changes}
        for call in ast.walk(node):
            if isinstance(call, ast.Call) and syntax.called(call) in self._changers:
                found |= {each.id for each in call.args if isinstance(each, ast.Name)}
        return found

    def set_by(self, statements: Iterable[ast.stmt]) -> set[str]:
        """What running them binds or may change."""
        return {name for statement in statements for name in self._set_by_one(statement)}

    def _set_by_one(self, statement: ast.stmt) -> set[str]:
        if statement not in self._set:
            use = use_of([statement])
            if not isinstance(statement, Definition):
                changes = use.changes | self.changed_by_calls(statement)
                use.binds |= changes if "random" in ast.dump(statement) else changes - self.modules
            self._set[statement] = use.binds
        return self._set[statement]
