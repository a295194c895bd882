"""Writes a notebook's tests as checks.py and hidden_checks.py."""

import ast
import json
import re
import textwrap
from fractions import Fraction

from . import syntax, titles
from .model import Master, Test
from .names import Names, use_of

_NO_GAPS = """\
import ast
from pathlib import Path

from steplab.grader import Failure, criterion


@criterion("Every gap is filled in", points={points:g})
def no_gaps(learner):
    for node in ast.walk(ast.parse(Path("main.py").read_text(encoding="utf-8"))):
        if isinstance(node, ast.Expr | ast.Assign) and ast.unparse(node.value) == "...":
            raise Failure(f"Line {{node.lineno}} still has ... in it. Put your answer there.")
"""
_TOKEN = 0.01
_LOOKS_AROUND = re.compile(r"\b(globals|locals|vars|dir|eval|exec|open|gc[af])\(|__main__")


def drop_unusable(master: Master) -> None:
    dropped = []
    for test in master.tests:
        error = syntax.error_in(test.code)
        body = syntax.statements(test.code)
        if error or all(isinstance(s, ast.Pass) or syntax.is_text(s) for s in body):
            reason = f"Python cannot read it ({error.msg})" if error else "it has no code"
            master.note(test.cell, f"This test is left out with its points, since {reason}.")
            dropped.append(test)
    _drop(master, dropped)


def _drop(master: Master, dropped: list[Test]) -> None:
    master.parts = [part for part in master.parts if part not in dropped]
    for test in master.tests:
        test.after = [earlier for earlier in test.after if earlier not in dropped]


def files(master: Master, names: Names) -> dict[str, str]:
    answered = _answered(master, names)
    _drop_unfailable(master, names, answered)
    titles.give(master, answered - names.modules)
    visible = [test for test in master.tests if not test.hidden]
    hidden = [test for test in master.tests if test.hidden]
    points = _share_points(master, visible, hidden)
    written = {"checks.py": _file(visible) if visible else _NO_GAPS.format(points=points)}
    if not visible:
        master.note(None, "No test is visible, so Check only looks for gaps. Add one to checks.py.")
    return written | ({"hidden_checks.py": _file(hidden)} if hidden else {})


def _share_points(master: Master, visible: list[Test], hidden: list[Test]) -> float:
    """The page needs some points to give a score. Gives those that its criteria then have."""
    if master.tests and not any(test.points for test in master.tests):
        master.note(None, "No test has points, so each is given 1.")
        for test in master.tests:
            test.points = 1
    if points := sum(test.points for test in visible) or not hidden:
        return float(points)
    richest = max(hidden, key=lambda test: test.points)
    token = min(_TOKEN, richest.points / 2)
    richest.points -= token
    for test in visible:
        test.points = token / len(visible)
    master.note(None, f"Only hidden tests had points. The page needs some, and gets {token:g}.")
    return token


def _answered(master: Master, names: Names) -> set[str]:
    """The names whose values rest on an answer."""
    answered: set[str] = set()
    for code in master.code:
        for statement in syntax.statements(code.solution):
            if code.is_answer or names.reached(use_of([statement]).reads) & answered:
                answered |= names.set_by([statement])
    return answered


def _drop_unfailable(master: Master, names: Names, answered: set[str]) -> None:
    """One with points stays, so that the total does."""
    for test in master.tests:
        reads = names.reached(use_of(syntax.statements(test.whole)).reads)
        if reads & answered or _LOOKS_AROUND.search(test.whole):
            continue
        if test.points:
            master.note(test.cell, "This test uses no answer, so verify may say nothing fails it.")
        else:
            master.note(test.cell, "This test uses no answer and has no points, so is left out.")
            _drop(master, [test])


def _file(tests: list[Test]) -> str:
    criteria, imports = [], "from steplab.grader import notebook_test\n"
    for test in tests:
        arguments = [_literal(test.title), _block(syntax.trimmed(test.whole))]
        arguments += [f"{key}={_literal(value)}" for key, value in test.options.items()]
        if after := [f"{'checks.' * (e.hidden != test.hidden)}{e.name}" for e in test.after]:
            arguments.append(f"after=[{', '.join(after)}]")
        arguments.append(f"points={_number(test.points)}")
        listed = "".join(f"    {argument},\n" for argument in arguments)
        criteria.append(f"{test.name} = notebook_test(\n{listed})\n")
        if any(name.startswith("checks.") for name in after):
            imports = "import checks\nfrom steplab.grader import notebook_test\n"
    return "\n".join([imports, *criteria])


def _number(points: float) -> str:
    """A third of 2 is written 2 / 3, so that the total stays exact."""
    share = Fraction(points).limit_denominator(100_000)
    is_decimal = 10**6 % share.denominator == 0
    return f"{float(share):.12g}" if is_decimal else f"{share.numerator} / {share.denominator}"


def _literal(value: str | bool) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _block(code: str) -> str:
    """The code as a string literal that reads like the cell did."""
    body = re.sub(r"(?m)^(?=.)", "    ", f"\n{code}\n") + "    "
    for quotes in ('"""', "'''"):
        literal = "r" * ("\\" in code) + quotes + body + quotes
        if quotes not in code and textwrap.dedent(ast.literal_eval(literal)).strip("\n") == code:
            return literal
    return '"""' + body.replace("\\", "\\\\").replace('"""', '\\"\\"\\"') + '"""'
