"""Runs a test cell, and keeps the last value of each expression that a message may need."""

import ast
from typing import Any

from ..tracebacks import last_link, links

_FILE = "<test cell>"
_KEEP = "<keep>"

Span = tuple[int, int | None, int, int | None]


def _span(node: ast.expr) -> Span:
    return node.lineno, node.end_lineno, node.col_offset, node.end_col_offset


class Cell:
    def __init__(self, source: str) -> None:
        self.source = source
        self.tree = ast.parse(source, _FILE)
        self.parents = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        self._values: dict[Span, Any] = {}

    def run(self, names: dict[str, Any]) -> None:
        watched = ast.fix_missing_locations(_Watcher().visit(ast.parse(self.source)))
        names[_KEEP] = self._keep
        exec(compile(watched, _FILE, "exec", dont_inherit=True, optimize=0), names)

    def _keep(self, span: Span, value: Any) -> Any:
        self._values[span] = value
        return value

    def has_value(self, node: ast.expr) -> bool:
        return _span(node) in self._values

    def value(self, node: ast.expr) -> Any:
        return self._values[_span(node)]

    def written(self, node: ast.expr | ast.stmt) -> str:
        """As the teacher typed it, or on one line if it had several."""
        typed = ast.get_source_segment(self.source, node) or ""
        line = ast.unparse(node).partition("\n")[0] if "\n" in typed else typed
        return line if len(line) <= 200 else f"{line[:200]}..."

    def statements_of(self, error: BaseException) -> list[ast.stmt]:
        """The cell's statements that the error passed through, outermost first."""
        statements = [node for node in ast.walk(self.tree) if isinstance(node, ast.stmt)]
        return [
            [s for s in statements if s.lineno <= line <= (s.end_lineno or s.lineno)][-1]
            for line, *_ in self._spans_of(error)
        ]

    def expression_of(self, error: BaseException) -> ast.expr | None:
        """The innermost one of the cell's that raised the error."""
        spans = self._spans_of(error)[-1:]
        found = (n for n in ast.walk(self.tree) if isinstance(n, ast.expr) and _span(n) in spans)
        return next(found, None)

    def _spans_of(self, error: BaseException) -> list[Any]:
        spans = []
        for link in links(error):
            if (code := link.tb_frame.f_code).co_filename == _FILE:
                spans.append(list(code.co_positions())[link.tb_lasti // 2])
        return [span for span in spans if span[0]]


def raised_in_cell(error: BaseException) -> bool:
    """As against in something that the cell called."""
    link = last_link(error)
    return link is not None and link.tb_frame.f_code.co_filename == _FILE


class _Watcher(ast.NodeTransformer):
    """Passes each expression through `_KEEP`, wherever Python allows a call."""

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern | ast.JoinedStr):
            return node
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return node  # It may be a docstring.
        self.generic_visit(node)
        if (
            not isinstance(node, ast.expr)
            or isinstance(node, ast.Starred | ast.Slice)
            or not isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        ):
            return node
        span = ast.Constant(_span(node))  # type: ignore[arg-type]
        return ast.copy_location(ast.Call(ast.Name(_KEEP, ast.Load()), [span, node], []), node)
