"""A learner's file as text and as a tree, so that an edit can leave the rest as they typed it."""

import ast
from itertools import accumulate

Placed = ast.expr | ast.stmt | ast.keyword | ast.arg
Function = ast.FunctionDef | ast.AsyncFunctionDef


class Source:
    def __init__(self, text: str) -> None:
        """`text` ends with a line break. Raises `SyntaxError`."""
        self.text = text
        self.tree = ast.parse(text)
        self.lines = text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    def start(self, node: Placed) -> int:
        return self._offset(node.lineno, node.col_offset)

    def end(self, node: Placed) -> int:
        return self._offset(last_line(node), node.end_col_offset or 0)

    def of(self, node: Placed) -> str:
        return self.text[self.start(node) : self.end(node)]

    def line_start(self, line: int) -> int:
        return self._starts[line - 1]

    def indent(self, line: int) -> str:
        text = self.lines[line - 1]
        return text[: len(text) - len(text.lstrip())]

    def starts_line(self, statement: ast.stmt) -> bool:
        return statement.col_offset == len(self.indent(statement.lineno))

    def whole_lines(self, statement: ast.stmt) -> tuple[int, int]:
        return self.line_start(first_line(statement)), self.line_start(last_line(statement) + 1)

    def function(self, name: str, line: int) -> Function | None:
        """The one of that name which that line is in."""
        functions = (each for each in ast.walk(self.tree) if isinstance(each, Function))
        around = (each for each in functions if each.lineno <= line <= last_line(each))
        return next((each for each in around if each.name == name), None)

    def cuts(self) -> list[int]:
        """Where the text can be cut into parts that each compile alone."""
        return [self.whole_lines(each)[0] for each in self.tree.body if not each.col_offset]

    def _offset(self, line: int, column: int) -> int:
        text = self.lines[line - 1]
        characters = column if text.isascii() else len(text.encode()[:column].decode())
        return self._starts[line - 1] + characters


def first_line(statement: ast.stmt) -> int:
    decorators: list[ast.expr] = getattr(statement, "decorator_list", [])
    return decorators[0].lineno if decorators else statement.lineno


def last_line(node: Placed) -> int:
    return node.end_lineno or node.lineno


def returns_of(function: Function) -> list[ast.Return]:
    return [each for each in ast.walk(function) if isinstance(each, ast.Return)]


def return_at(function: Function, line: int) -> ast.Return | None:
    around = (each for each in returns_of(function) if each.lineno <= line <= last_line(each))
    return next(around, None)


def is_filler(statement: ast.stmt) -> bool:
    """`pass`, `...` or a docstring."""
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
    return False
