"""Keeps code and values in order inside a sentence that runs from right to left."""

import re

_FIRST_STRONG_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"
_PLACEHOLDER = r"\{\w[^{}]*\}"
_WORD = r"[A-Za-z_]\w*"
_BRACKETS = r"\([ -'*-~]*\)|\[[ -Z^-~]*\]"
_NEGATIVE = r"(?<!\S)[-\u2212]\d+(?:\.\d+)?"
_PIECE = re.compile(
    rf"""
    `[^`]*` | \{{\{{ | \}}\}}  # The page isolates code in backticks, and these braces are no names.
    | (?P<code>
        (?:{_WORD}[ ])* (?:{_WORD}|{_PLACEHOLDER})
        (?: \.?{_WORD} | \.?{_PLACEHOLDER} | {_BRACKETS} )*
        | {_NEGATIVE}
    )""",
    re.VERBOSE | re.ASCII,
)


def isolated(message: str) -> str:
    """Each value, with any code that touches it, takes its direction from its own letters.

    Otherwise a browser shows `-2` as `2-`, `[1, 2]` as `[2 ,1]` and `input()` as `()input`.
    """

    def wrapped(piece: re.Match[str]) -> str:
        needs_it = piece["code"] and re.search(r"[-\u2212{(\[]", piece["code"])
        return f"{_FIRST_STRONG_ISOLATE}{piece[0]}{_END_OF_ISOLATE}" if needs_it else piece[0]

    return _PIECE.sub(wrapped, message)
