"""nose does not run on today's Python, so its assertions become plain ones, or unittest's."""

import ast
import re
import unittest

from . import syntax

_PLAIN = {
    "assert_equal": "{} == {}",
    "assert_not_equal": "{} != {}",
    "assert_true": "{}",
    "assert_false": "not {}",
    "assert_in": "{} in {}",
    "assert_not_in": "{} not in {}",
    "assert_is": "{} is {}",
    "assert_is_not": "{} is not {}",
    "assert_is_none": "{} is None",
    "assert_is_not_none": "{} is not None",
    "assert_is_instance": "isinstance({}, {})",
    "assert_less": "{} < {}",
    "assert_less_equal": "{} <= {}",
    "assert_greater": "{} > {}",
    "assert_greater_equal": "{} >= {}",
}
_OLD_NAMES = {
    "eq_": "assert_equal",
    "ok_": "assert_true",
    "assert_items_equal": "assert_count_equal",
}
_LOOSE = ast.BoolOp | ast.Compare | ast.IfExp | ast.Lambda | ast.NamedExpr | ast.Tuple


def imported(source: str) -> dict[str, str]:
    """How the source would write each of nose's assertions, with nose's own name for it."""
    found: dict[str, str] = {}
    pattern = r"^\s*((?:from|import) +nose\b(?:[^\n(#;]|\([^)]*\))*)"
    for statement in (
        s for line in re.findall(pattern, source, re.M) for s in syntax.statements(line)
    ):
        assert isinstance(statement, ast.Import | ast.ImportFrom)
        for alias in statement.names:
            name = alias.asname or alias.name
            if alias.name == "*":
                found |= {each: each for each in _every_name()}
            elif alias.name in ("nose", "nose.tools", "tools"):
                prefix = f"{name}.tools" if alias.name == "nose" else name
                found |= {f"{prefix}.{each}": each for each in _every_name()}
            else:
                found[name] = alias.name
    return found


def translated(source: str, names: dict[str, str]) -> str:
    """`names` is what `imported` gave for the whole notebook."""
    plain: list[tuple[ast.stmt, str]] = []
    for node in syntax.nodes(source):
        match node:
            case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
                if module.partition(".")[0] == "nose":
                    plain.append((node, "pass" if node.col_offset else ""))
            case ast.Expr(ast.Call(function) as call) if ast.unparse(function) in names:
                name = _current(names[ast.unparse(function)])
                if name == "assert_raises" and (block := _as_with(source, node, call)):
                    plain.append((node, block))
                elif assertion := _as_assert(source, call, name):
                    plain.append((node, assertion))
    source = syntax.edited(source, plain)
    others = {
        ast.unparse(node)
        for node in syntax.nodes(source)
        if isinstance(node, ast.Name | ast.Attribute) and _method(names.get(ast.unparse(node), ""))
    }
    dotted = [
        (node, node.attr)
        for node in syntax.nodes(source)
        if isinstance(node, ast.Attribute) and ast.unparse(node) in others
    ]
    lines = {f"{name.rpartition('.')[2]} = TestCase().{_method(names[name])}" for name in others}
    opening = ["from unittest import TestCase", *sorted(lines), ""] if lines else []
    source = syntax.trimmed(syntax.edited(source, dotted))
    docstring = [s for s in syntax.statements(source)[:1] if syntax.is_text(s)]
    kept, at = source.split("\n"), docstring[0].end_lineno if docstring else 0
    return "\n".join([*kept[:at], *opening, *kept[at:]])


def _as_with(source: str, statement: ast.Expr, call: ast.Call) -> str:
    """`assert_raises(Error, f, 1)` as a block, so that a failure can show the call `f(1)`."""
    line = source.split("\n")[statement.lineno - 1]
    if len(call.args) < 2 or line.lstrip() != syntax.written(source, statement):
        return ""
    error, function, *arguments = call.args
    opening = f"with {ast.unparse(call.func)}({ast.unparse(error)}):"
    inner = ast.unparse(ast.Call(function, arguments, call.keywords))
    return f"{opening}\n{line[: statement.col_offset]}    {inner}"


def _as_assert(source: str, call: ast.Call, name: str) -> str:
    form = _PLAIN.get(name, "")
    values = [*call.args, *(keyword.value for keyword in call.keywords if keyword.arg == "msg")]
    count = form.count("{}")
    if not form or not count <= len(call.args) <= len(values) <= count + 1:
        return ""
    if len(values) < len(call.args) + len(call.keywords):
        return ""
    texts = []
    for value in values:
        if isinstance(value, ast.Starred):
            return ""
        text = syntax.written(source, value)
        is_loose = isinstance(value, _LOOSE) or text.startswith("not ")
        is_open = (is_loose and form != "{}") or syntax.error_in(text)
        texts.append(f"({text})" if is_open and not isinstance(value, ast.Tuple) else text)
    return ", ".join([f"assert {form.format(*texts)}", *texts[count:]])


def _current(name: str) -> str:
    return _OLD_NAMES.get(name) or name.replace("equals", "equal").replace("regexp", "regex")


def _method(name: str) -> str:
    method = re.sub(r"_(\w)", lambda letter: letter[1].upper(), _current(name))
    return method if method.startswith("assert") and hasattr(unittest.TestCase, method) else ""


def _every_name() -> list[str]:
    methods = (name for name in dir(unittest.TestCase) if re.match("assert[A-Z]", name))
    names = [re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", name) for name in methods]
    return [*names, *(f"{name}s" for name in names if name.endswith("equal")), *_OLD_NAMES]
