"""The places in a file where an edit could go, each with what is known about it."""

import ast
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .kinds import Kind, Sample, kind_of
from .source import Function, Placed, Source, is_filler, last_line

_BINDS_TIGHTLY = (ast.BinOp, ast.UnaryOp, ast.Attribute, ast.Starred)
_NEEDS_BRACKETS = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Lambda)


class Edit(NamedTuple):
    """Replaces `text[start:end]` with `new`."""

    cost: float
    """How unlikely it is to be what the learner meant. Each 1 more is about half as likely."""
    kind: str
    """What sort of change it is. grader/english/explanations.py has a hint for each."""
    line: int
    start: int
    end: int
    new: str

    def applied(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.end :]


class Scope:
    """A function, or the top level of the file."""

    def __init__(
        self, node: Function | ast.Module, outer: "Scope | None", seen: Mapping[str, Sample]
    ) -> None:
        self.node, self.outer, self.seen = node, outer, seen
        arguments = [] if isinstance(node, ast.Module) else node.args.args
        self.parameters = [each.arg for each in arguments]
        self.variables = dict.fromkeys(self.parameters)
        self.definitions: set[str] = set()
        """Functions, classes and imports."""

    @property
    def name(self) -> str:
        return getattr(self.node, "name", "<module>")

    @property
    def statements(self) -> list[ast.stmt]:
        return [each for each in self.node.body if not is_filler(each)]

    def knows(self, name: str) -> bool:
        is_own = name in self.variables or name in self.definitions
        return is_own or bool(self.outer and self.outer.knows(name))


class Site:
    def __init__(
        self, source: Source, node: ast.expr | ast.stmt, parent: "Site | None", scope: Scope
    ) -> None:
        self.source, self.node, self.parent, self.scope = source, node, parent, scope
        self.line = node.lineno
        self.above: ast.AST = parent.node if parent else source.tree
        self.error: BaseException | None = None
        """What a failing case raised on this line."""

    @property
    def text(self) -> str:
        return self.source.of(self.node)

    @property
    def block(self) -> list[ast.stmt]:
        """A statement and those beside it."""
        fields = (getattr(self.above, name, []) for name in ("body", "orelse", "finalbody"))
        handlers = (each.body for each in getattr(self.above, "handlers", []))
        cases = (each.body for each in getattr(self.above, "cases", []))
        return next(block for block in (*fields, *handlers, *cases) if self.node in block)

    def enclosing(self) -> Iterator["Site"]:
        """From the nearest outward, within its function."""
        site = self.parent
        while site and site.scope is self.scope:
            yield site
            site = site.parent

    def loop(self) -> "Site | None":
        return next((s for s in self.enclosing() if isinstance(s.node, ast.For | ast.While)), None)

    def kind(self, node: ast.AST | None = None) -> Kind | None:
        return kind_of(node or self.node, self.scope.seen)

    def variables(self, *kinds: Kind | None) -> list[str]:
        """Those in reach that held one of these kinds of value."""
        seen = self.scope.seen
        return [n for n in self.scope.variables if (seen[n].kind if n in seen else None) in kinds]

    def operand(self, node: ast.expr) -> str:
        """Its text, fit to stand before a dot or beside an operator."""
        text = self.source.of(node)
        return f"({text})" if isinstance(node, _NEEDS_BRACKETS) else text

    def becomes(self, new: str, cost: float, kind: str, part: Placed | None = None) -> Edit:
        node = part or self.node
        return Edit(cost, kind, node.lineno, self.source.start(node), self.source.end(node), new)

    def becomes_sum(self, new: str, cost: float, kind: str) -> Edit:
        is_indexed = isinstance(self.above, ast.Subscript) and self.above.value is self.node
        needs_brackets = is_indexed or isinstance(self.above, _BINDS_TIGHTLY)
        return self.becomes(f"({new})" if needs_brackets else new, cost, kind)

    def with_operator(self, left: Placed, right: Placed, new: str, cost: float, kind: str) -> Edit:
        """Replaces the operator that stands between two parts."""
        start = self.source.end(left)
        gap = self.source.text[start : self.source.start(right)]
        old = gap.strip("() \t\n\\")
        start += gap.index(old)
        new = f" {new} " if gap == old and new[0].isalpha() else new
        return Edit(cost, kind, left.lineno, start, start + len(old), new)

    def swapped(self, first: Placed, second: Placed, cost: float) -> Edit:
        source = self.source
        between = source.text[source.end(first) : source.start(second)]
        new = source.of(second) + between + source.of(first)
        return Edit(cost, "order", first.lineno, source.start(first), source.end(second), new)

    def line_before(self, statement: ast.stmt, new: str, cost: float, kind: str) -> Edit:
        at, indent = self.source.whole_lines(statement)[0], self.source.indent(statement.lineno)
        return Edit(cost, kind, statement.lineno, at, at, f"{indent}{new}\n")

    def line_after(self, statement: ast.stmt, new: str, cost: float, kind: str) -> Edit:
        at, indent = self.source.whole_lines(statement)[1], self.source.indent(statement.lineno)
        return Edit(cost, kind, last_line(statement), at, at, f"{indent}{new}\n")


def sites_of(source: Source, seen: Mapping[str, Mapping[str, Sample]]) -> list[Site]:
    """`seen` has what each variable held in a run, by the name of its function."""
    found: list[Site] = []

    def visit(node: ast.AST, parent: Site | None, scope: Scope) -> None:
        if isinstance(node, ast.stmt) and is_filler(node):
            return
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            scope.variables[node.id] = None
        elif isinstance(node, ast.arg):
            scope.variables[node.arg] = None
        elif isinstance(node, ast.alias):
            scope.definitions.add((node.asname or node.name).partition(".")[0])
        elif isinstance(node, Function | ast.ClassDef):
            scope.definitions.add(node.name)
        if isinstance(node, Function):
            scope = Scope(node, scope, {**scope.seen, **seen.get(node.name, {})})
        if isinstance(node, ast.expr | ast.stmt):
            found.append(parent := Site(source, node, parent, scope))
        for child in ast.iter_child_nodes(node):
            visit(child, parent, scope)

    visit(source.tree, None, Scope(source.tree, None, seen.get("<module>", {})))
    return found
