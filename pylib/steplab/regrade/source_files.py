"""A Python file as a learner's editor saved it, as text."""

import json
import re

from ..course.editable import MAX_CODE_BYTES
from .tokens import line_that_uses
from .uploads import Unusable

ENDING = re.compile(r"\.py(?:w|(?:-\d+)?\.(?:txt|py))?$", re.IGNORECASE)
"""Windows hides a second ending, and Canvas may number a file between the two."""

_CODING = re.compile(r"\A((?:[ \t\f]*(?:#.*)?\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")
_NOTEBOOK = re.compile(r'\s*\{\s*"(?:cells|nbformat|metadata)"\s*:')
_ASK = "Ask for the code as a plain .py file."
NOTEBOOK = f"It is a notebook. {_ASK}"
TOO_LONG = f"It is over the limit of {MAX_CODE_BYTES // 1000} kB for code."


def decode(content: bytes) -> str:
    """A letter that cannot be read does no harm in a comment. In code, a guess could cost marks."""
    if len(content) > 2 * MAX_CODE_BYTES + 2:  # UTF-16 takes two bytes a letter.
        raise Unusable(TOO_LONG)
    text = re.sub(r"\r\n?", "\n", content.decode(json.detect_encoding(content), errors="replace"))
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise Unusable(f"It is a document, or some other kind of file than text. {_ASK}")
    if _NOTEBOOK.match(text):
        raise Unusable(NOTEBOOK)
    if line := line_that_uses("\N{REPLACEMENT CHARACTER}", text):
        raise Unusable(
            f"It is not UTF-8 text, so a letter on line {line} cannot be read. "
            "Save it with the encoding UTF-8, and grade again."
        )
    # The grader writes the file as UTF-8, where a test may import it.
    return _CODING.sub(r"\1utf-8", text)
