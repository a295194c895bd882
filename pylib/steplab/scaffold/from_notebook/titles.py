"""Gives each test a Python name and a title that no other has."""

import ast
import keyword
import re
import unicodedata

from . import syntax
from .model import Master, Test
from .names import Definition, use_of


def give(master: Master, answered: set[str]) -> None:
    """A test that says nothing of itself is called after the first of the `answered` in it."""
    names, titles = {"notebook_test", "checks", "no_gaps"}, set[str]()
    for test in master.tests:
        reads = use_of(syntax.statements(test.whole)).reads & answered
        subject = next((word for word in re.findall(r"\w+", test.whole) if word in reads), "")
        if re.fullmatch(r"(cell-[\da-f]+)?", test.name):
            test.name = subject
        elif master.tool == "nbgrader" and re.search("[a-z]{4}", test.name.replace("test", "")):
            subject = subject if test.name == subject else re.sub(r"[-_]", " ", test.name)
        test.name = _unused(_identifier(test.name) + "_hidden" * test.hidden, "_{}", names)
        test.title = _unused(_title(test, subject) + " (hidden)" * test.hidden, ", test {}", titles)


def _identifier(words: str) -> str:
    name = re.sub(r"\W+", "_", unicodedata.normalize("NFKC", words)).strip("_")
    choices = (name, f"test_{name}".rstrip("_"), "test")
    return next(each for each in choices if each.isidentifier() and not keyword.iskeyword(each))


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
        words = str(ast.literal_eval(ast.unparse(first))).strip()
        if "\n" not in words:
            rest = syntax.trimmed(syntax.edited(test.code, [(first, "")]))
            test.code = test.code if syntax.error_in(rest) else rest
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
