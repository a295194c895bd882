"""Each sort of repair can be put into words."""

import ast
from pathlib import Path

from steplab.grader.english import ENGLISH
from steplab.runner import explaining

MAKERS = {"Edit", "becomes", "becomes_sum", "with_operator", "line_before", "line_after"}


def kinds_in(file):
    for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        if isinstance(call, ast.Call) and (name := ast.unparse(call.func).split(".")[-1]) in MAKERS:
            kind = call.args[{"Edit": 1, "becomes": 2}.get(name, -1)]
            options = [kind.body, kind.orelse] if isinstance(kind, ast.IfExp) else [kind]
            yield from (each.value for each in options if isinstance(each, ast.Constant))


def test_every_kind_of_edit_has_a_hint():
    files = Path(explaining.__file__).parent.rglob("*.py")
    kinds = {kind for file in files for kind in kinds_in(file)}
    assert {"indent", "one-off", "order"} <= kinds
    assert {f"change-{kind}" for kind in kinds} <= ENGLISH.keys()
