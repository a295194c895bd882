"""Plain words for code that Python cannot read, most of all code pasted from a document."""

import re
from itertools import takewhile

from ..grader.messages import say

_LOOK_ALIKES = {
    "‘’‚′": "syntax-curly-single-quote",
    "“”„″": "syntax-curly-double-quote",
    "−–—‐‑": "syntax-typeset-dash",
    "×·": "syntax-typeset-times",
    "÷": "syntax-typeset-division",
    "≤≥≠": "syntax-typeset-comparison",
    "\u00a0\u202f": "syntax-non-breaking-space",
    "\u200b\u200c\u200d\u2060\ufeff\u00ad": "syntax-invisible-character",
}

_BY_LINE = [
    (r"\s*(>>>|\.\.\. )", "syntax-console-prompt"),
    (r"\s*[!%]?pip3? install", "syntax-pip"),
    (r"\s*(else\s+if|elseif)\b", "syntax-else-if"),
    (r"\s*else\s+[^:\s].*:\s*$", "syntax-else-with-condition"),
    (r"\s*```", "syntax-code-fence"),
]

# A pattern to find in Python's message, one to find in the line's code, and the advice's id.
_BY_MESSAGE = [
    ("tabs and spaces", "", "syntax-tabs"),
    ("expected an indented block", "", "syntax-empty-block"),
    ("unexpected indent", "", "syntax-unexpected-indent"),
    ("unindent does not match", "", "syntax-unmatched-indent"),
    ("outside function", "", "syntax-outside-function"),
    ("outside loop|not properly in loop", "", "syntax-outside-loop"),
    ("expected ':'", r":\s*$", "syntax-before-colon"),
    ("expected ':'", "", "syntax-no-colon"),
    ("was never closed", "", "syntax-bracket-unclosed"),
    ("unmatched", "", "syntax-bracket-unopened"),
    ("does not match opening", "", "syntax-bracket-mismatched"),
    ("unterminated", r'""[a-z].*\'', "syntax-apostrophe"),
    ("unterminated", "", "syntax-quote-unclosed"),
    ("'==' |\"==\"", r"^\s*(if|elif|while|assert|return)\b", "syntax-assigning-in-condition"),
    ("cannot assign to", "=", "syntax-assigning-to-value"),
    ("call to 'print'", "", "syntax-print-brackets"),
    ("invalid decimal", "", "syntax-number-touches-name"),
    ("null bytes", "", "syntax-not-text"),
    ("invalid syntax", r"&&|\|\|", "syntax-and-or"),
    ("invalid syntax", r"=[<>]", "syntax-comparison-order"),
    ("invalid syntax", r"\w(\+\+|--)\s*$", "syntax-increment"),
    ("invalid syntax", r"(?:[=(+*/-]\s*\w+|\)) x [\d(]", "syntax-x-for-times"),
    ("forgot a comma", "", "syntax-missing-comma"),
    ("invalid syntax", r"^\s*(else\s*:|elif\s+\S.*:)\s*$", "syntax-else-out-of-line"),
    ("invalid syntax", "", "syntax-unreadable-line"),
]

_TEXT_OR_COMMENT = re.compile(r"""("[^"]*"|'[^']*')|#.*""")


def advise_on_syntax(error: SyntaxError, lines: list[str]) -> str:
    """Empty where Python's own message is the best there is."""
    number = error.lineno or 0
    line = lines[number - 1] if 0 < number <= len(lines) else ""
    if found := re.search(r"character.*U\+([0-9A-F]+)", error.msg):
        character = chr(int(found[1], 16))
        names = (name for group, name in _LOOK_ALIKES.items() if character in group)
        return say(next(names, "syntax-other-character"))
    code = _TEXT_OR_COMMENT.sub(lambda found: '""' if found[1] else "", line)
    for pattern, advice in _BY_LINE:
        if re.match(pattern, code):
            return say(advice)
    if re.search("unexpected indent|unindent", error.msg) and _mixes_tabs(lines[:number]):
        return say("syntax-tabs")
    for in_message, in_code, advice in _BY_MESSAGE:
        if re.search(in_message, error.msg) and re.search(in_code, code):
            return say(advice)
    return ""


def _mixes_tabs(lines: list[str]) -> bool:
    """In the indented lines that these end with."""
    starts = (line[0] for line in reversed(lines) if line.strip())
    return {"\t", " "} <= set(takewhile(str.isspace, starts))
