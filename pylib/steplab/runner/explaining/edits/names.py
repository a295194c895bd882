"""Edits to which variable, function or attribute is meant."""

import ast
import builtins
import re
import sys
from collections.abc import Iterator
from difflib import get_close_matches

from ..kinds import COLLECTIONS, SEQUENCES
from ..sites import Edit, Site
from ..source import Function, last_line

_STARTS = ("0", "[]", '""', "1", "False")
_EVERYDAY_MODULES = ("math", "random", "collections")


def edits(site: Site) -> Iterator[Edit]:
    node = site.node
    if isinstance(node, ast.Attribute):
        yield from _attribute(site, node)
    if not isinstance(node, ast.Name):
        return
    is_called = isinstance(site.above, ast.Call) and site.above.func is node
    if isinstance(site.error, NameError) and f"'{node.id}'" in str(site.error):
        yield from _unknown(site, node.id, is_called=is_called)
    elif isinstance(node.ctx, ast.Store):
        yield from _target(site, node.id)
    elif not is_called:
        yield from _variable(site, node.id)


def of_definition(site: Site, wanted: str | None) -> Iterator[Edit]:
    """A function that has another name than the task's, or a method that has no `self`."""
    if not isinstance(node := site.node, Function):
        return
    start = site.source.text.index(node.name, site.source.start(node) + len("def"))
    end = start + len(node.name)
    if wanted and wanted.isidentifier() and not site.parent and not site.scope.knows(wanted):
        yield Edit(1, "name", site.line, start, end, wanted)
    if isinstance(site.above, ast.ClassDef):
        if "self" not in site.scope.parameters and not node.decorator_list:
            yield Edit(1, "parameters", site.line, end, end + 1, "(self, ")
        if re.fullmatch(r"_*(init|int|str|repr|eq|len)_*", node.name):
            meant = f"__{node.name.strip('_').replace('int', 'init')}__"
            yield Edit(1, "name", site.line, start, end, meant)


def _unknown(site: Site, name: str, *, is_called: bool) -> Iterator[Edit]:
    scope, source = site.scope, site.source
    others = [each for each in scope.variables if each != name]
    top = scope.outer or scope
    pool = [*others, *top.variables, *top.definitions, *vars(builtins)]
    close = get_close_matches(name, [each for each in pool if each != name], 2)
    costs = dict.fromkeys([] if is_called else others, 2) | dict.fromkeys(close[::-1], 1.5)
    for other, cost in (costs | dict.fromkeys(close[:1], 0.5)).items():
        yield site.becomes(other, cost + 0.5, "name")
        yield _renamed(site, name, other, cost)
    if "self" in scope.parameters:
        yield site.becomes(f"self.{name}", 1, "attribute")
    if name in sys.stdlib_module_names and isinstance(site.above, ast.Attribute):
        yield site.line_before(source.tree.body[0], f"import {name}", 1, "import")
    for module in _EVERYDAY_MODULES:
        if hasattr(sys.modules.get(module), name):
            yield site.line_before(source.tree.body[0], f"from {module} import {name}", 2, "import")
    if is_called:
        for owner in site.variables(*COLLECTIONS):
            yield site.becomes(f"{owner}.{name}", 2, "call")
        return
    first = scope.statements[0]
    for value in _STARTS:
        yield site.line_before(first, f"{name} = {value}", 2.5, "first-value")
    if scope.outer and scope.outer.knows(name):
        yield site.line_before(first, f"global {name}", 1.5, "global")


def _renamed(site: Site, name: str, other: str, cost: float) -> Edit:
    """Everywhere in its function."""
    source, body = site.source, site.scope.node.body
    start, end = source.start(body[0]), source.line_start(last_line(body[-1]) + 1)
    new = re.sub(rf"(?<![\w.]){name}\b", other, source.text[start:end])
    return Edit(cost, "name", site.line, start, end, new)


def _target(site: Site, name: str) -> Iterator[Edit]:
    if isinstance(site.above, ast.Assign | ast.AugAssign):
        for other in site.variables(site.kind()):
            yield site.becomes(other, 4.5, "name")
        if "self" in site.scope.parameters:
            yield site.becomes(f"self.{name}", 2, "attribute")


def _variable(site: Site, name: str) -> Iterator[Edit]:
    kind, is_own = site.kind(), site.scope.knows(name)
    family = SEQUENCES[:2] if kind in SEQUENCES[:2] else (kind,)
    alike = site.variables(*family)
    for other in site.scope.variables:
        if not is_own:  # A built-in that stands where a variable was meant, such as `list`.
            cost = 1.5 if site.error else 5.0
        else:
            cost = 2.5 + len(alike) / 4 if other in alike else 3.5 if site.error else 6.0
        yield site.becomes(other, cost, "name")
    if "self" in site.scope.parameters and name != "self":
        yield site.becomes(f"self.{name}", 4, "attribute")
    if kind == "number":
        for whole in site.variables(*SEQUENCES):
            yield site.becomes(f"{whole}[{name}]", 4.5, "index-or-item")
            yield site.becomes(f"len({whole})", 5.5, "value")


def _attribute(site: Site, node: ast.Attribute) -> Iterator[Edit]:
    owner = site.operand(node.value)
    known = set(re.findall(rf"\b{re.escape(owner)}\.(\w+)", site.source.text))
    if isinstance(error := site.error, AttributeError) and error.name == node.attr:
        for other in get_close_matches(node.attr, [*dir(type(error.obj)), *known - {node.attr}]):
            yield site.becomes(f"{owner}.{other}", 1, "name")
    if owner == "self":
        for other in sorted(known - {node.attr}):
            yield site.becomes(f"self.{other}", 4.5, "name")
