"""Plain words for a name that has no value, or not the one that was meant."""

import ast
import linecache
import re
import sys
from types import FrameType, ModuleType
from typing import Any

from ..grader.tracebacks import last_link

_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None"}
_IMPORTS = {"np": "import numpy as np", "show": "from steplab import show"}
_IN_PLACE = re.compile(r"\b(\w+) *= *\w+\.(append|extend|insert|remove|reverse|sort|shuffle)\(")


def advise_on_names(error: BaseException) -> str:
    if not (link := last_link(error)):
        return ""
    frame = link.tb_frame
    line = linecache.getline(frame.f_code.co_filename, link.tb_lineno)
    if isinstance(error, UnboundLocalError):
        found = re.search(r"variable '(\w+)'", str(error))
        return _hidden(found[1], frame, line) if found else ""
    if type(error) is NameError and error.name:
        return _unknown(error.name, frame)
    if type(error) in (TypeError, AttributeError) and "NoneType" in str(error):
        return _lost_list(frame, line)
    if type(error) is TypeError and "required positional" in str(error):
        return _class_for_object(frame, line, str(error))
    if isinstance(error, SystemExit) and frame.f_globals.get("__name__") == "unittest.main":
        return 'unittest.main() ends the program. Put it under if __name__ == "__main__":'
    return ""


def suggestion(name: str, known: list[str]) -> str:
    import difflib

    close = difflib.get_close_matches(name, [k for k in known if k[:1] != "_"], n=1, cutoff=0.7)
    return f"Did you mean {close[0]}?" if close else ""


def _visible(frame: FrameType) -> dict[str, Any]:
    return {**frame.f_builtins, **frame.f_globals, **frame.f_locals}


def _unknown(name: str, frame: FrameType) -> str:
    names = _visible(frame)
    if name in _OTHER_LANGUAGES:
        return f"Python spells it {_OTHER_LANGUAGES[name]}."
    if "self" in frame.f_locals and name in dir(names["self"]):
        return f"It belongs to the object, so write self.{name}."
    if frame.f_code.co_name != "<module>" and (line := _set_outside(name, frame)):
        return (
            f"{name} gets its value outside this function, on line {line}, which has not run. "
            "Let the function use its parameters."
        )
    if name in _IMPORTS or name in sys.stdlib_module_names:
        return f"Add this line at the top of the file: {_IMPORTS.get(name, f'import {name}')}"
    for alias, module in frame.f_globals.items():
        if isinstance(module, ModuleType) and alias[:1] != "_" and name in vars(module):
            return f"Did you mean {alias}.{name}?"
    return suggestion(name, list(names)) or (
        f"Nothing is called {name} yet. Give it a value above this line, "
        "or put it in quotes if it is meant as text."
    )


def _set_outside(name: str, frame: FrameType) -> int | None:
    """The first line that assigns to the name, outside any function or class."""
    waiting: list[ast.AST] = [ast.parse("".join(linecache.getlines(frame.f_code.co_filename)))]
    for node in waiting:
        if isinstance(node, ast.Assign) and name in map(ast.unparse, node.targets):
            return node.lineno
        if not isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            waiting += ast.iter_child_nodes(node)
    return None


def _hidden(name: str, frame: FrameType, line: str) -> str:
    outer = {**frame.f_builtins, **frame.f_globals}
    if callable(outer.get(name)) and re.search(rf"\b{name} *\(", line):
        return f"A variable here has the name of the function {name}. Give it another name."
    return ""


def _lost_list(frame: FrameType, line: str) -> str:
    names = _visible(frame)
    for source in linecache.getlines(frame.f_code.co_filename):
        found = _IN_PLACE.search(source)
        if found and names.get(found[1], "") is None and re.search(rf"\b{found[1]}\b", line):
            name, method = found.groups()
            return f"{method} changes the list and gives None. Remove the {name} = in front of it."
    return ""


def _class_for_object(frame: FrameType, line: str, said: str) -> str:
    names = _visible(frame)
    for name, method in re.findall(r"\b(\w+)\.(\w+)\(", line):
        kind = names.get(name)
        if isinstance(kind, type) and name != kind.__name__ and f".{method}()" in said:
            return f"{name} is the class itself. To make an object, write {kind.__name__}()."
    return ""
