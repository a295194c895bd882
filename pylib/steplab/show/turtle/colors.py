"""Reads a colour in any of the ways that a program may write one."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from steplab.grader.drawings import canvas
from steplab.grader.drawings.color_names import NAMED
from steplab.grader.messages import joined, say

from .errors import TurtleGraphicsError, number

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,4}")


class Color(NamedTuple):
    code: str
    """`#rrggbb`, or empty for transparent."""
    name: str | None = None

    def reported(self) -> str | tuple[float, ...]:
        """As `pencolor()` gives it: a name, or three numbers in the present `colormode`."""
        if self.name is not None:
            return self.name
        top = canvas.current.settings.colormode
        return tuple(part * top / 255 for part in bytes.fromhex(self.code[1:]))


def read(*given: Any) -> Color:
    """`read("sky blue")`, `read("#f80")`, `read((1, 0.5, 0))` or `read(1, 0.5, 0)`."""
    value = given[0] if len(given) == 1 else given
    if isinstance(value, str):
        return _from_text(value)
    try:
        red, green, blue = (number(part, "turtle-subject-color") for part in value)
    except (TypeError, ValueError):
        fix = say("turtle-color-name-or-numbers")
        raise _bad(f"color arguments: {value!r}", fix) from None
    top = canvas.current.settings.colormode
    parts = [round(part * 255 / top) for part in (red, green, blue)]
    if min(parts) < 0 or max(parts) > 255:
        fix = say("turtle-color-range-of-one") if top == 1 else say("turtle-color-range", top=top)
        raise _bad(f"color sequence: {value!r}", fix)
    return Color(f"#{bytes(parts).hex()}")


@lru_cache(maxsize=1000)
def _from_text(text: str) -> Color:
    if not text:
        return Color("", "")
    if _HEX.fullmatch(text):
        each = len(text) // 3
        parts = [text[start : start + each] for start in range(1, len(text), each)]
        return Color("#" + "".join((part * 2)[:2] for part in parts).lower())
    name = text.lower().replace(" ", "").replace("grey", "gray")
    if name in NAMED:
        return Color(NAMED[name], text)
    import difflib

    close = difflib.get_close_matches(name, NAMED, n=1, cutoff=0.7)
    fix = say("turtle-color-meant", color=close[0]) if close else say("turtle-color-name-or-code")
    raise _bad(f"color string: {text}", fix)


def _bad(what: str, fix: str) -> TurtleGraphicsError:
    """It starts as CPython's message does, in every language."""
    return TurtleGraphicsError(joined(f"bad {what}.", fix))
