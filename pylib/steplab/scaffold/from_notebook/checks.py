"""Writes a notebook's tests as checks.py and hidden_checks.py."""

import ast
import json
import keyword
import re
import textwrap
import unicodedata
from fractions import Fraction

from . import syntax
from .model import Master, Test
from .names import Definition, Names, use_of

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
_OWN_NAMES = {"notebook_test", "checks", "no_gaps"}


def drop_unusable(master: Master) -> None:
    dropped = []
    for test in master.tests:
        error = syntax.error_in(test.code)
        body = syntax.statements(test.code)
        if error or all(isinstance(s, ast.Pass) or syntax.is_text(s) for s in body):
            reason = f"Python cannot read it ({error.msg})" if error else "it has no code"
            master.note(test.cell, f"This test is left out with its points, since {reason}.")
            dropped.append(test)
    master.parts = [part for part in master.parts if part not in dropped]
    for test in master.tests:
        test.after = [earlier for earlier in test.after if earlier not in dropped]


def files(master: Master, names: Names) -> dict[str, str]:
    _name_tests(master, names)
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


def _name_tests(master: Master, names: Names) -> None:
    answers = [
        s for code in master.code if code.is_answer for s in syntax.statements(code.solution)
    ]
    answered = names.set_by(answers)
    for code in master.code:
        for statement in syntax.statements(code.solution):
            if names.reached(use_of([statement]).reads) & answered:
                answered |= names.set_by([statement])
    taken, titles = set(_OWN_NAMES), set[str]()
    for test in master.tests:
        reads = use_of(syntax.statements(test.whole)).reads
        tested = [name for name in re.findall(r"\w+", test.whole) if name in reads & answered]
        tested = [name for name in tested if name not in names.modules]
        if not names.reached(reads) & answered and not re.search(r"globals\(|\bopen\(", test.whole):
            master.note(test.cell, "This test uses no answer, so verify may say nothing fails it.")
        subject = tested[0] if tested else ""
        name = test.name if not re.fullmatch(r"(cell-[\da-f]+)?", test.name) else subject
        name = re.sub(r"\W+", "_", unicodedata.normalize("NFKC", name)).strip("_") or "test"
        name = name if name.isidentifier() and not keyword.iskeyword(name) else f"test_{name}"
        if master.tool == "nbgrader" and re.search("[a-z]{4}", name.replace("test", "")):
            subject = subject if name == subject else name.replace("_", " ")
        test.name = _unused(
            (name if name.isidentifier() else "test") + "_hidden" * test.hidden, "_{}", taken
        )
        test.title = _unused(_title(test, subject) + " (hidden)" * test.hidden, ", test {}", titles)


def _unused(name: str, ending: str, taken: set[str]) -> str:
    choices = (name + ending.format(n) * (n > 1) for n in range(1, len(taken) + 2))
    name = next(choice for choice in choices if choice not in taken)
    taken.add(name)
    return name


def _title(test: Test, subject: str) -> str:
    """The teacher's own words if there are any. A docstring that becomes the title is removed."""
    first = syntax.statements(test.code)[0]
    comment = re.match(r"#+ *(?=[^\n]* [^\n]* )([^\n=()]{10,100})\n", test.code)
    words = comment[1] if comment else ""
    if syntax.is_text(first):
        words = ast.literal_eval(first.value).strip()  # type: ignore[attr-defined]
        if "\n" not in words:
            test.code = syntax.trimmed(syntax.edited(test.code, [(first, "")]))
    elif isinstance(first, Definition) and first.name.startswith("test_"):
        spaced = first.name.removeprefix("test_").replace("_", " ")
        words = ast.get_docstring(first) or _in_section(test, spaced)
    if words := re.sub(r"(?i)^(checks?|tests?) (that|if|whether) ", "", words.partition("\n")[0]):
        return words.strip().rstrip(".") or "Test"
    if "shows" in test.options and len(test.code) <= 50 and "\n" not in test.code:
        subject = subject if test.hidden else test.code
    return _in_section(test, subject) or "Test"


def _in_section(test: Test, subject: str) -> str:
    return (", " if ":" in test.section else ": ").join(filter(None, [test.section, subject]))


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
    body = textwrap.indent(f"\n{code}\n", "    ") + "    "
    for quotes in ('"""', "'''"):
        literal = "r" * ("\\" in code) + quotes + body + quotes
        if quotes not in code and textwrap.dedent(ast.literal_eval(literal)).strip("\n") == code:
            return literal
    return '"""' + body.replace("\\", "\\\\").replace('"""', '\\"\\"\\"') + '"""'
