"""Reads Python, and edits it in place, so that its comments and its layout stay."""

import ast
import re
import warnings
from collections.abc import Iterable
from functools import lru_cache

_NO_BODY = re.compile(r"expected an indented block .* on line (\d+)")


@lru_cache(1024)
def error_in(source: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except SyntaxError as error:
        return error
    except (RecursionError, MemoryError):
        return SyntaxError("it is nested too deeply")
    return None


@lru_cache(1024)
def statements(source: str) -> list[ast.stmt]:
    """The top-level ones, or none if Python cannot read the source."""
    with warnings.catch_warnings(action="ignore"):
        return [] if error_in(source) else ast.parse(source).body


def nodes(source: str) -> list[ast.AST]:
    return [node for statement in statements(source) for node in ast.walk(statement)]


def written(source: str, node: ast.AST) -> str:
    return ast.get_source_segment(source, node) or ""


def lines_of(statement: ast.stmt) -> range:
    """From 0, with its decorators."""
    first = min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
    return range(first - 1, statement.end_lineno or first)


def edited(source: str, edits: Iterable[tuple[ast.expr | ast.stmt, str]]) -> str:
    """Each node is replaced by its text. They must not overlap."""
    data = source.encode()  # The syntax tree counts columns in bytes.
    starts = [0]
    for line in data.split(b"\n"):
        starts.append(starts[-1] + len(line) + 1)
    for node, text in sorted(edits, key=lambda e: (e[0].lineno, e[0].col_offset), reverse=True):
        assert node.end_lineno and node.end_col_offset is not None
        start = starts[node.lineno - 1] + node.col_offset
        data = (
            data[:start] + text.encode() + data[starts[node.end_lineno - 1] + node.end_col_offset :]
        )
    return data.decode()


def indented(source: str) -> str:
    """By one level. The lines inside a string stay as they are."""
    inside = {
        number
        for node in nodes(source)
        if isinstance(node, ast.Constant | ast.JoinedStr)
        for number in range(node.lineno, node.end_lineno or 0)
    }
    lines = enumerate(source.split("\n"))
    return "\n".join(
        line if n in inside or not line.strip() else f"    {line}" for n, line in lines
    )


def commented(source: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in source.split("\n"))


def trimmed(source: str) -> str:
    lines = source.rstrip().split("\n")
    return "\n".join(lines[next((n for n, line in enumerate(lines) if line.strip()), 0) :])


def with_bodies(source: str, body: str) -> str:
    """Gives `body` to each block that has lost its own."""
    while (error := error_in(source)) and (bare := _NO_BODY.match(error.msg)):
        lines = source.split("\n")
        above = range(min(error.lineno or 0, len(lines)) - 1, -1, -1)
        opening = int(bare[1]) - 1
        indent = indent_of(lines[opening])
        last = next((n for n in reversed(above) if n >= opening and _opens(lines[n])), None)
        if last is None or lines[last + 1 : last + 2] == [f"{indent}    {body}"]:
            break
        lines.insert(last + 1, f"{indent}    {body}")
        source = "\n".join(lines)
    return source


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def _opens(line: str) -> bool:
    return line.partition("#")[0].rstrip().endswith(":")


def is_gap(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value is ...


def is_text(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant(str())):
            return True
    return False


def called(node: ast.AST) -> str:
    """The function's or the method's own name, if this is a call."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return name
    return ""
