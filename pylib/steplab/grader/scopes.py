"""Works out what each name in the learner's files stands for, without running them."""

import ast
import builtins
from collections.abc import Iterator, Mapping
from typing import NamedTuple

Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Binding(NamedTuple):
    statement: ast.AST
    imported: str = ""
    """Such as `math.sqrt`, if the statement is an import."""


class Scope:
    def __init__(self, node: ast.AST, parent: "Scope | None") -> None:
        self.node, self.parent = node, parent
        self.top: Scope = parent.top if parent else self
        self.bindings: dict[str, list[Binding]] = {}
        self.declared: dict[str, Scope] = {}
        """Where each `global` or `nonlocal` name lives."""
        self.starred: list[str] = []
        """The modules of `from ... import *`."""

    def bind(self, name: str, binding: Binding) -> None:
        self.declared.get(name, self).bindings.setdefault(name, []).append(binding)

    def look_up(self, use: ast.Name) -> list[Binding]:
        """Empty for a built-in name, or one that came with a star."""
        scope = self.declared.get(use.id, self)
        found = scope.bindings.get(use.id, [])
        if self is self.top or isinstance(self.node, ast.ClassDef):
            # Here the name is still the built-in one in `sorted = sorted(items)`.
            found = [binding for binding in found if _is_before(binding.statement, use)]
        while not found and scope.parent:
            scope = scope.parent
            found = [] if isinstance(scope.node, ast.ClassDef) else scope.bindings.get(use.id, [])
        return found


class Reading:
    """The syntax trees of some files. Type annotations are left out, since they do nothing."""

    def __init__(self, trees: Mapping[str, ast.Module]) -> None:
        self.trees = trees
        self.scopes: dict[ast.AST, Scope] = {}
        self.files: dict[ast.AST, str] = {}
        self.modules = {
            file[:-3].removesuffix("/__init__").replace("/", "."): file for file in trees
        }
        for file, tree in trees.items():
            self._read(tree, Scope(tree, None), file)
        self._called = {node.func for node in self.scopes if isinstance(node, ast.Call)}

    def walk(self, node: ast.AST) -> Iterator[ast.AST]:
        return (inner for inner in ast.walk(node) if inner in self.scopes)

    def full_names(self, node: ast.AST) -> list[str]:
        """What a name or `a.b` may be outside the learner's code: `builtins.sum`, `math.sqrt`."""
        if isinstance(node, ast.Attribute):
            return [f"{owner}.{node.attr}" for owner in self.full_names(node.value)]
        if not isinstance(node, ast.Name) or not isinstance(node.ctx, ast.Load):
            return []
        scope = self.scopes[node]
        bindings = scope.look_up(node)
        if bindings and not self._is_called_first(node, bindings):
            return [binding.imported for binding in bindings if binding.imported]
        return [f"{module}.{node.id}" for module in ("builtins", *scope.top.starred)]

    def _is_called_first(self, use: ast.Name, bindings: list[Binding]) -> bool:
        """A function's `sum(items)` is still the built-in, though `sum = total(...)` follows."""
        top = self.scopes[use].top
        if use not in self._called or not hasattr(builtins, use.id):
            return False
        return all(
            self.scopes.get(statement) is top
            and not (imported or _defines_function(statement) or _is_before(statement, use))
            for statement, imported in bindings
        )

    def own_statements(self, node: ast.AST) -> list[ast.AST]:
        """The learner's statements that give this name its value."""
        found = []
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            found = [
                each.statement for each in self.scopes[node].look_up(node) if not each.imported
            ]
        for name in self.full_names(node):
            module, _, member = name.rpartition(".")
            found += self.named(member, module) if module in self.modules else []
        return found

    def named(self, name: str, module: str) -> list[ast.AST]:
        """The statements that define `total`, or `Tree.size`, in a module."""
        first, *rest = name.split(".")
        bindings = self.scopes[self.trees[self.modules[module]]].bindings.get(first, [])
        found = [binding.statement for binding in bindings[-1:] if not binding.imported]
        for home, _, member in (each.imported.rpartition(".") for each in bindings[-1:]):
            found += self.named(member, home) if home in self.modules and home != module else []
        for part in rest:
            inside = [inner for node in found for inner in getattr(node, "body", [])]
            found = [node for node in inside if isinstance(node, Definition) and node.name == part]
        return found

    def _read(self, tree: ast.Module, top: Scope, file: str) -> None:
        """With a stack, since a long sum makes a deep tree."""
        waiting: list[tuple[ast.AST, Scope, ast.AST]] = [(tree, top, tree)]
        while waiting:
            node, scope, statement = waiting.pop()
            self.scopes[node], self.files[node] = scope, file
            statement = node if isinstance(node, ast.stmt) else statement
            _note_bindings(node, scope, statement)
            has_own = isinstance(node, Definition | ast.Lambda | Comprehension)
            inner = Scope(node, scope) if has_own else scope
            if isinstance(node, Function | ast.Lambda):
                for parameter in ast.iter_child_nodes(node.args):
                    if isinstance(parameter, ast.arg):
                        inner.bind(parameter.arg, Binding(parameter))
            children = [
                (child, inner if field == "body" or isinstance(node, Comprehension) else scope)
                for field, value in ast.iter_fields(node)
                if field not in ("annotation", "returns")
                for child in (value if isinstance(value, list) else [value])
                if isinstance(child, ast.AST)
            ]
            waiting += [(child, where, statement) for child, where in reversed(children)]


def _note_bindings(node: ast.AST, scope: Scope, statement: ast.AST) -> None:
    match node:
        case ast.Name(name, ast.Store()):
            is_assignment = isinstance(statement, ast.Assign | ast.AnnAssign | ast.AugAssign)
            scope.bind(name, Binding(statement if is_assignment else node))
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            scope.bind(name, Binding(node))
        case ast.ExceptHandler(name=str(name)) | ast.MatchAs(name=str(name)):
            scope.bind(name, Binding(ast.copy_location(ast.Pass(), statement)))
        case ast.Global(names):
            scope.declared |= dict.fromkeys(names, scope.top)
        case ast.Nonlocal(names):
            scope.declared |= dict.fromkeys(names, scope.parent or scope)
        case ast.Import(aliases):
            for alias in aliases:
                top = alias.name.partition(".")[0]
                scope.bind(alias.asname or top, Binding(node, alias.name if alias.asname else top))
        case ast.ImportFrom(module, aliases):
            for alias in aliases:
                if alias.name == "*":
                    scope.top.starred.append(module or "")
                else:
                    imported = f"{module}.{alias.name}" if module else alias.name
                    scope.bind(alias.asname or alias.name, Binding(node, imported))


def _defines_function(statement: ast.AST) -> bool:
    value = getattr(statement, "value", None)
    return isinstance(statement, Definition) or isinstance(value, ast.Lambda | ast.Name)


def _is_before(statement: ast.AST, use: ast.Name) -> bool:
    end = getattr(statement, "end_lineno", 0), getattr(statement, "end_col_offset", 0)
    return isinstance(statement, ast.Pass) or end <= (use.lineno, use.col_offset)
