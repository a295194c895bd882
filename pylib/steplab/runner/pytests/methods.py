"""Names the method that a test needed and the learner's class lacks."""

import ast
import re
import sys

from ...grader.messages import say
from ...grader.naming import naming_advice
from .. import learner_files
from .statements import Statement

_OPERATORS = {
    **{"+": "add", "+=": "add", "-": "sub", "-=": "sub", "*": "mul", "*=": "mul", "/": "truediv"},
    **{"//": "floordiv", "%": "mod", "@": "matmul", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"},
}
_SPECIAL = [
    (r"^(?P<owner>\w+)\(\) takes no arguments", "init"),
    (r"object of type '(?P<owner>\w+)' has no len", "len"),
    (r"argument of type '(?P<owner>\w+)' is not", "contains"),
    (r"'(?P<owner>\w+)' object is not iterable", "iter"),
    (r"'(?P<owner>\w+)' object is not an iterator", "next"),
    (r"'(?P<owner>\w+)' object is not subscriptable", "getitem"),
    (r"'(?P<owner>\w+)' object does not support item assignment", "setitem"),
    (r"operand type\(s\) for (?P<sign>\S+): '(?P<owner>\w+)'", ""),
    (r"^'(?P<sign>\S+)' not supported between instances of '(?P<owner>\w+)'", ""),
]


def lacking(error: BaseException, statement: Statement | None) -> str:
    """Empty for any other error. It must have been raised in the test itself."""
    if isinstance(error, AttributeError) and error.name:
        owner = error.obj if isinstance(error.obj, type) else type(error.obj)
        if not _is_learners(owner) or error.name in dir(error.obj):
            return ""
        kind = "method" if statement and _calls(statement.node, error.name) else "attribute"
        return _message(kind, owner, error.name, dir(error.obj))
    for pattern, special in _SPECIAL if isinstance(error, TypeError) else []:
        if found := re.search(pattern, str(error)):
            name = f"__{special or _OPERATORS.get(found['sign'], '')}__"
            for owner in _classes_called(found["owner"]):
                is_inherited = getattr(owner, name, None) is getattr(object, name, None)
                if name != "____" and is_inherited:
                    return _message("method", owner, name, list(vars(owner)))
    return ""


def _message(kind: str, owner: type, name: str, known: list[str]) -> str:
    own = [each for each in known if each not in dir(type("Empty", (), {}))]
    advice = naming_advice(name, own, f"define-{kind}-in-class")
    return say(f"no-{kind}-in-class", owner=owner.__name__, name=name, advice=advice)


def _is_learners(owner: type) -> bool:
    """`runpy` gives a file's classes a module name of its own."""
    return owner.__module__ in {*learner_files.modules(), "__main__", "<run_path>", "variants"}


def _classes_called(name: str) -> list[type]:
    modules = [sys.modules[each] for each in learner_files.modules() if each in sys.modules]
    found = (vars(module).get(name) for module in modules)
    return [each for each in found if isinstance(each, type) and _is_learners(each)]


def _calls(statement: ast.stmt, name: str) -> bool:
    calls = (node.func for node in ast.walk(statement) if isinstance(node, ast.Call))
    return any(isinstance(each, ast.Attribute) and each.attr == name for each in calls)
