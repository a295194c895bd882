"""Makes small changes to a solution, one at a time, as a slip of the hand would."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_SWAPS: dict[type[ast.AST], tuple[str, str]] = {
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+"),
    ast.Div: ("/", "*"),
    ast.FloorDiv: ("//", "%"),
    ast.Mod: ("%", "//"),
    ast.Pow: ("**", "*"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
    ast.Lt: ("<", "<="),
    ast.LtE: ("<=", "<"),
    ast.Gt: (">", ">="),
    ast.GtE: (">=", ">"),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.In: ("in", "not in"),
    ast.NotIn: ("not in", "in"),
    ast.Is: ("is", "is not"),
    ast.IsNot: ("is not", "is"),
}
_OPPOSITES = {"max": "min", "min": "max", "argmax": "argmin", "argmin": "argmax"}
_OPPOSITES |= {"any": "all", "all": "any", "upper": "lower", "lower": "upper"}
_IDLE = {"sleep", "exit", "quit", "speed", "tracer", "delay", "setup", "screensize", "shape"}
"""In a program, the arguments of these calls change nothing that is compared."""


class Mutant(NamedTuple):
    file: str
    code: str
    target: str
    """The top-level name that was changed, if any."""
    number: int
    line: str
    becomes: str


class Reach(NamedTuple):
    """Which parts of a solution its criteria should notice a change in."""

    top_level: bool = False
    """Every statement, and not only definitions."""
    printed_values: bool = False
    printed_words: bool = False
    is_tests: bool = False
    """A test with other numbers is often right too, so only its logic is changed."""


def mutate(file: str, solution: str, starter: str, reach: Reach) -> list[Mutant]:
    """Mutants of what the learner has to write: the statements that differ from the starter's."""
    try:
        given = {ast.dump(statement) for statement in ast.parse(starter).body}
    except SyntaxError:
        given = set()
    source = _Source(solution)
    found: dict[str, Mutant] = {}
    for statement in ast.parse(solution, file).body:
        target = _defined(statement)
        if not (target or reach.top_level) or ast.dump(statement) in given:
            continue
        for node in _logic(statement, reach):
            if not source.holds(node):
                continue
            changes = _test_changes if reach.is_tests else _changes
            for start, end, text in changes(node, source):
                code = (source.data[:start] + text.encode() + source.data[end:]).decode()
                number = source.data.count(b"\n", 0, start)
                before, after = (whole.split("\n")[number].strip() for whole in (solution, code))
                found[code] = Mutant(file, code, target, number + 1, before, after)
    found.pop(solution, None)
    return sorted(found.values(), key=lambda mutant: mutant.number)


class _Source:
    """The syntax tree counts columns in UTF-8 bytes."""

    def __init__(self, text: str) -> None:
        self.data = text.encode()
        self._starts = [0, *(found.end() for found in re.finditer(b"\n", self.data))]

    def span(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        assert node.end_lineno and node.end_col_offset is not None
        start = self._starts[node.lineno - 1] + node.col_offset
        return start, self._starts[node.end_lineno - 1] + node.end_col_offset

    def text(self, node: ast.expr) -> str:
        return self.data[slice(*self.span(node))].decode()

    def holds(self, node: ast.AST) -> bool:
        """Before Python 3.12, a part of a long f-string may be given the wrong place."""
        if not isinstance(node, ast.expr) or isinstance(node, ast.Slice | ast.Starred):
            return True
        try:
            return ast.unparse(ast.parse(f"({self.text(node)})", mode="eval")) == ast.unparse(node)
        except (SyntaxError, ValueError, IndexError):
            return False

    def swap(
        self, left: ast.expr, operator: ast.AST, right: ast.expr
    ) -> list[tuple[int, int, str]]:
        old, new = _SWAPS.get(type(operator), ("", ""))
        at = self.data.find(old.encode(), self.span(left)[1], self.span(right)[0])
        return [(at, at + len(old), new)] if old and at >= 0 else []


def _defined(statement: ast.stmt) -> str:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Assign([ast.Name(name)]):
            return name
    return ""


def _logic(node: ast.AST, reach: Reach, is_printed: bool = False) -> Iterator[ast.AST]:
    """The nodes that decide results: not docstrings, prompts, pictures, pauses or errors."""
    match node:
        case ast.Expr(ast.Constant()) | ast.arg():
            return
        case ast.Call(ast.Name("input") | ast.Attribute(ast.Name("show"))):
            return
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if reach.top_level and name in _IDLE:
            return
        case ast.Call(ast.Name("print")) | ast.JoinedStr() if not reach.printed_values:
            return
        case ast.JoinedStr(parts):
            values = (part.value for part in parts if isinstance(part, ast.FormattedValue))
            for value in values:
                yield from _logic(value, reach, is_printed=True)
            return
        case ast.Constant(str()) if is_printed and not reach.printed_words:
            return
        case ast.Call(ast.Name("print")):
            is_printed = True
    yield node
    for child in [] if isinstance(node, ast.Raise) else ast.iter_child_nodes(node):
        if child is not getattr(node, "returns", None):
            yield from _logic(child, reach, is_printed)


def _test_changes(node: ast.AST, source: _Source) -> Iterator[tuple[int, int, str]]:
    if isinstance(node, ast.Assert):
        yield *source.span(node.test), f"not ({source.text(node.test)})"


def _changes(node: ast.AST, source: _Source) -> Iterator[tuple[int, int, str]]:
    match node:
        case ast.BinOp(left, operator, right) | ast.AugAssign(left, operator, right):
            yield from source.swap(left, operator, right)
        case ast.BoolOp(operator, [left, right, *_]):
            yield from source.swap(left, operator, right)
        case ast.Compare(left, operators, rights):
            for before, comparison, after in zip([left, *rights], operators, rights, strict=False):
                yield from source.swap(before, comparison, after)
        case ast.UnaryOp(ast.USub() | ast.Not(), operand):
            yield *source.span(node), f"({source.text(operand)})"
        case ast.Constant(bool(value)):
            yield *source.span(node), str(not value)
        case ast.Constant(int(value) | float(value)):
            yield *source.span(node), repr(value + 1)
        case ast.Constant(str(value)) if node.lineno == node.end_lineno:
            yield *source.span(node), repr(value + "?")
        case ast.Call(ast.Name(name) | ast.Attribute(_, name) as called) if name in _OPPOSITES:
            end = source.span(called)[1]
            yield end - len(name), end, _OPPOSITES[name]
        case ast.If(test) | ast.IfExp(test) if not isinstance(test, ast.Compare | ast.UnaryOp):
            yield *source.span(test), f"not ({source.text(test)})"
        case ast.Break() | ast.Continue() | ast.Raise():
            yield *source.span(node), "pass"
        case ast.Return(ast.expr() as returned):
            yield *source.span(returned), "None"
