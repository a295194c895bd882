"""Why a function gave None, as far as its `return` statements show."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from .learner import Program
from .messages import say

IN_PLACE = {"append", "extend", "insert", "remove", "reverse", "sort", "shuffle", "add", "update"}
"""Methods of lists, sets, dicts and `random` that change something and give None."""


def why_none(program: Program | None) -> str:
    """About the function that was called last."""
    function = _called(program) if program else None
    returns = list(_returns(function)) if function else []
    giving = [each for each in returns if not _gives_none(each)]
    if program and program.printed and not giving:
        return say("prints-instead")
    for statement in returns:
        match statement.value:
            case ast.Call(ast.Attribute(ast.Name("np" | "numpy"))):
                continue  # NumPy's append and sort give a new array.
            case ast.Call(ast.Attribute(_, method)) if method in IN_PLACE:
                return say("returns-in-place", line=statement.lineno, method=method)
    if empty := [each for each in returns if each not in giving]:
        return say("returns-none", line=empty[0].lineno)
    if function and isinstance(function.body[-1], ast.Return):
        return say("returned-value-none")
    return say("no-return")


def _called(program: Program) -> ast.FunctionDef | None:
    if not (program.code and program.last_call):
        return None
    name = program.last_call.name.rpartition(".")[2]
    found = [each for source in program.sources.values() for each in _functions(source)]
    named = [function for function in found if function.name == name]
    return named[0] if len(named) == 1 else None


@lru_cache(maxsize=4)  # Every case of a criterion may give None.
def _functions(source: str) -> list[ast.FunctionDef]:
    try:
        return [each for each in ast.parse(source).body if isinstance(each, ast.FunctionDef)]
    except (SyntaxError, ValueError, RecursionError):  # Such as a data file.
        return []


def _returns(node: ast.AST) -> Iterator[ast.Return]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child
        elif not isinstance(child, ast.FunctionDef | ast.ClassDef | ast.expr):
            yield from _returns(child)


def _gives_none(statement: ast.Return) -> bool:
    match statement.value:
        case None | ast.Constant(None) | ast.Call(ast.Name("print")):
            return True
    return False
