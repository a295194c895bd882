"""Plain words for a name that Python does not know."""

import ast
import sys
from types import ModuleType

from ..grader.messages import joined, say
from .error_site import ErrorSite
from .spelling import suggestion

_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None"}
_IMPORTS = {
    "np": "import numpy as np",
    "pd": "import pandas as pd",
    "plt": "import matplotlib.pyplot as plt",
    "numpy": "import numpy",
    "turtle": "import turtle",
    "show": "from steplab import show",
}
_MEMBERS = {
    "math": "sqrt pi floor ceil log exp sin cos tan",
    "random": "random randint randrange choice shuffle uniform",
    "collections": "Counter OrderedDict defaultdict deque namedtuple",
    "copy": "deepcopy",
    "functools": "reduce",
    "time": "sleep",
}
_METHODS = {name for kind in (list, str, dict, set) for name in vars(kind)}


def advise_on_name(name: str, site: ErrorSite) -> str:
    if name in _OTHER_LANGUAGES:
        return say("name-spelt-otherwise", name=_OTHER_LANGUAGES[name])
    if "self" in site.frame.f_locals and name in dir(site.names["self"]):
        return say("name-needs-self", name=name)
    if name == "self":
        return say("name-self-outside-method")
    use = site.parent(site.node)
    is_called = isinstance(use, ast.Call) and use.func is site.node
    member = use.attr if isinstance(use, ast.Attribute) else ""
    return (
        compared_for_assigned(name, site)
        or _set_later(name, site)
        or (_import(name) if _has_member(name, member) else "")
        or _set_in_a_function(name, site)
        or suggestion(name, _own_names(site, is_called))
        or (_import(name) if member and member not in _METHODS else "")
        or _in_a_module(name, site, is_called or (bool(member) and name[0].isupper()))
        or (_unknown_function(name, site) if is_called else _unknown_value(name, use))
    )


def compared_for_assigned(name: str, site: ErrorSite) -> str:
    """For `count == 0` on a line of its own."""
    test = site.parent(site.node)
    match site.parent(test):
        case ast.Expr(ast.Compare(left, [ast.Eq()])) if left is site.node:
            return say("name-compared-not-assigned", name=name)
    return ""


def _own_names(site: ErrorSite, is_called: bool) -> list[str]:
    return [name for name, value in site.own_names.items() if callable(value) or not is_called]


def _set_later(name: str, site: ErrorSite) -> str:
    bindings = site.bindings(name)
    for binding in bindings:
        if isinstance(binding.ctx, ast.Del):
            return say("name-deleted", name=name, line=binding.lineno)
    firsts = [each for each in bindings if gives_first_value(each, site)]
    places: list[ast.Name | ast.stmt] = [*firsts, *site.definitions(name)]
    lines = [place.lineno for place in places if site.scope(place) is site.tree]
    if not lines:
        return ""
    if site.scope(site.node) is site.tree:
        return say("name-set-later", name=name, line=lines[0])
    return say("name-set-later-outside", name=name, line=lines[0])


def gives_first_value(binding: ast.Name, site: ErrorSite) -> bool:
    """Not so for `n += 1` or `n = n + 1`, nor for a comprehension's own variable."""
    for outer in site.around(binding):
        if isinstance(outer, ast.AugAssign | ast.Delete | ast.comprehension):
            return False
        if isinstance(outer, ast.Assign | ast.For):
            source = outer.value if isinstance(outer, ast.Assign) else outer.iter
            used = [node.id for node in ast.walk(source) if isinstance(node, ast.Name)]
            return binding.id not in used
        if isinstance(outer, ast.stmt):
            break
    return True


def _set_in_a_function(name: str, site: ErrorSite) -> str:
    here = list(site.around(site.node))
    for binding in site.bindings(name):
        owner = site.scope(binding)
        if not isinstance(owner, ast.FunctionDef) or not gives_first_value(binding, site):
            continue
        shared = [node.names for node in ast.walk(owner) if isinstance(node, ast.Global)]
        if owner in here or any(name in names for names in shared):
            return say("name-line-not-run", name=name, line=binding.lineno)
        alike = suggestion(name, site.frame.f_locals)
        return joined(
            say("name-only-in-function", name=name, function=owner.name),
            alike or say("name-return-or-pass"),
        )
    return ""


def _has_member(module: str, member: str) -> bool:
    """As far as can be told without importing it."""
    known = vars(sys.modules[module]) if module in sys.modules else _MEMBERS.get(module, "").split()
    return bool(member) and member in known


def _import(name: str) -> str:
    if name not in _IMPORTS and name not in sys.stdlib_module_names:
        return ""
    line = _IMPORTS.get(name, f"import {name}")
    return say("name-needs-import", name=name, statement=line)


def _in_a_module(name: str, site: ErrorSite, is_called: bool) -> str:
    for alias, module in site.frame.f_globals.items():
        if isinstance(module, ModuleType) and alias[:1].isalpha() and name in vars(module):
            found = vars(module)[name]
            if callable(found) if is_called else isinstance(found, int | float | str):
                return say("did-you-mean", name=f"{alias}.{name}")
    for home, members in _MEMBERS.items():
        if name in members.split() and is_called != (name == "pi"):
            return say("name-in-module", module=home, name=name)
    return ""


def _unknown_function(name: str, site: ErrorSite) -> str:
    if name in _METHODS:
        return say("name-is-method", name=name)
    functions = [each for each in site.frame.f_builtins if each.islower()]
    return suggestion(name, functions) or (say("name-unknown-function", name=name))


def _unknown_value(name: str, use: ast.AST | None) -> str:
    if isinstance(use, ast.Attribute | ast.Subscript | ast.AugAssign | ast.For):
        return say("name-unknown", name=name)
    return say("name-unknown-or-text", name=name)
