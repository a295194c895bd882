"""A lab's Python without what cannot change a verdict: comments, docstrings, hints, titles, points.

It is worked out in the pinned Python, so that every author's computer gives the same text.
"""

import ast
from typing import Any

from . import channel

_TAKE_A_TITLE = {
    *("criterion", "matches_solution", "matches_distribution", "matches_output", "matches_calls"),
    *("matches_drawing", "code_rule", "catches_bugs", "notebook_test"),
}


async def send(job: dict[str, Any]) -> None:
    for source in job["sources"]:
        channel.send("data", data=essence(source, job["hints"], job["titles"]))


def _gives_points(decorator: ast.expr) -> bool:
    match decorator:
        case ast.Call(ast.Attribute(ast.Attribute(_, "mark"), "points") | ast.Name("weight")):
            return True
    return False


def essence(source: str, hints: list[str], titles: list[str]) -> str:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):  # Such as a file that a check only reads.
        return source

    def says(node: ast.AST, texts: list[str]) -> bool:
        return isinstance(node, ast.Constant) and node.value in texts

    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            node.decorator_list = [d for d in node.decorator_list if not _gives_points(d)]
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
                node.keywords = [keyword for keyword in node.keywords if keyword.arg != "hints"]
                if name in _TAKE_A_TITLE:
                    node.args = [arg for arg in node.args if not says(arg, titles)]
                    node.keywords = [k for k in node.keywords if k.arg not in ("title", "points")]
            case ast.List(items) | ast.Tuple(items) if all(says(item, hints) for item in items):
                node.elts = []
            case ast.Assign(value=value) if says(value, hints):
                node.value = ast.Constant("")
            case ast.Module() | ast.FunctionDef() | ast.ClassDef() if ast.get_docstring(node):
                node.body = node.body[1:] or [ast.Pass()]
    return ast.unparse(tree)
