"""A program's tokens, without what a copy can change for free: names, comments, texts and layout.

It does not use `ast` or `tokenize`. Those stop at a learner's slip, and at any syntax that the
page's Python has and the teacher's lacks.
"""

import builtins
import keyword
import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"""(?P<newline>\n[ \t]*)|\\\n|\#[^\n]*
    |(?P<text>(?i:[bfrtu]{0,2})(?:
        (?P<long>'''|\"\"\")(?:\\.|.)*?(?:(?P=long)|\Z)
        |(?P<short>['"])(?:\\.|[^\n])*?(?:(?P=short)|(?=\n)|\Z)))
    |(?P<number>(?:\d[\d_]*\.?|\.\d)\w*)
    |(?P<name>\w+)
    |(?P<sign>[-+*/%&|^<>=!:]=|\*\*|//|->|\S)""",
    re.VERBOSE | re.DOTALL,
)
_OWN_ATTRIBUTE = re.compile(r"\bdef\s+(\w+)|\.(\w+)\s*=(?!=)")
_KEYWORDS = frozenset(keyword.kwlist)
_BUILT_IN = frozenset(dir(builtins))
_ONLY_STATEMENTS = frozenset({"def", "class", "return", "while", "elif", "import"})
"""No bracket can hold one of these, so one that is still open there was never closed."""
_LAYOUT = frozenset({"(", ")", ",", ":", "pass"})
"""A formatter adds and removes brackets and commas, and a forgotten colon changes no idea."""
_TEXT = '""'


class Token(NamedTuple):
    word: str
    is_name: bool
    """Whether the learner could have chosen another word."""
    line: int


def blocks(source: str) -> list[list[Token]]:
    """Each function, and each stretch of code between them, so that their order cannot matter."""
    attributes = {name for found in _OWN_ATTRIBUTE.findall(source) for name in found}
    found: list[list[Token]] = [[]]
    functions: list[int] = []  # How far each open `def` or `class` is indented.
    for indent, statement in _statements(source):
        first = statement[0].word
        if first in ("import", "from") or all(token.word == _TEXT for token in statement):
            continue
        still_open = [depth for depth in functions if depth < indent]
        if still_open != functions or first in ("def", "class"):
            found.append([])
        functions = [*still_open, indent] if first in ("def", "class") else still_open
        found[-1] += _plain(_without_annotations(statement), attributes)
    return [block for block in found if block]


def line_that_uses(character: str, source: str) -> int | None:
    """The first that has it outside a comment or a docstring."""
    before = ":"
    for found in _TOKEN.finditer(source) if character in source else ():
        if found.lastgroup not in (None, "newline"):
            is_docstring = found["long"] and before == ":"
            if character in found[0] and not is_docstring:
                return 1 + source.count("\n", 0, found.start() + found[0].index(character))
            before = found[0]
    return None


def _statements(source: str) -> Iterator[tuple[int, list[Token]]]:
    """Each with the width of its indentation."""
    statement: list[Token] = []
    line, indent, depth = 1, 0, 0
    for found in _TOKEN.finditer(re.sub(r"\r\n?", "\n", source)):
        kind, word = found.lastgroup, found[0]
        is_unclosed = depth and word in _ONLY_STATEMENTS
        if is_unclosed or (not depth and (kind == "newline" or word == ";")):
            if statement:
                yield indent, statement
            statement, depth = [], 0
        if kind == "newline":
            indent = indent if statement and depth else len(word[1:].expandtabs())
        elif kind and word != ";":
            if kind == "sign":
                depth = max(0, depth + (word in "([{") - (word in ")]}"))
            is_name = kind == "name" and word not in _KEYWORDS
            statement.append(Token(_TEXT if kind == "text" else word, is_name, line))
        line += word.count("\n")
    if statement:
        yield indent, statement


def _without_annotations(statement: list[Token]) -> list[Token]:
    if statement[0].word != "def":
        return statement
    kept, depth, is_skipping = [], 0, False
    for token in statement:
        depth += (token.word in ("(", "[", "{")) - (token.word in (")", "]", "}"))
        if (depth, token.word) in ((1, ":"), (0, "->")):
            is_skipping = True
        elif (depth, token.word) in ((1, ","), (1, "="), (0, ":")):
            is_skipping = False
        if not is_skipping:
            kept.append(token)
    return kept


def _plain(statement: list[Token], own_attributes: set[str]) -> Iterator[Token]:
    """Python's and libraries' names cannot be changed, so they count as words."""
    words = ["", *(token.word for token in statement), ""]
    for before, token, after in zip(words, statement, words[2:], strict=False):
        if token.word in _LAYOUT or token.word == before == _TEXT:
            continue
        if before == ".":
            is_fixed = token.word not in own_attributes
        else:
            is_fixed = after == "(" and before != "def" and token.word in _BUILT_IN
        yield token._replace(is_name=False) if is_fixed else token
