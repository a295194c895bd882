"""Plain words for code that Python cannot read, most of all code pasted from a document."""

import re
from itertools import takewhile

_LOOK_ALIKES = {
    "‘’‚′": "a curly quote, as word processors make. Retype it as a straight quote: '",
    "“”„″": 'a curly quote, as word processors make. Retype it as a straight quote: "',
    "−–—‐‑": "a typeset dash, not a minus sign. Retype it with the - key",
    "×·": "a typeset multiplication sign. Python multiplies with *",
    "÷": "a typeset division sign. Python divides with /",
    "≤≥≠": "a typeset comparison. Python writes <=, >= and !=",
    "\u00a0\u202f": "a non-breaking space, which comes from pasting. Retype the line's spaces",
    "\u200b\u200c\u200d\u2060\ufeff\u00ad": "an invisible character. Retype the line",
}

_BY_LINE = [
    (r"\s*(>>>|\.\.\. )", "The >>> or ... is a prompt from a Python console. Delete it."),
    (r"\s*[!%]?pip3? install", "pip cannot run here. Import the package directly."),
    (r"\s*(else\s+if|elseif)\b", "Python writes else if as one word: elif."),
    (r"\s*else\s+[^:\s].*:\s*$", "An else has no condition. To test one, write elif."),
    (r"\s*```", "The ``` marks came with pasted text, and are not Python. Delete the line."),
]

_TABS = "Tabs and spaces are mixed in the indentation. Retype it with spaces."

# A pattern to find in Python's message, one to find in the line's code, and the advice.
_BY_MESSAGE = [
    ("tabs and spaces", "", _TABS),
    (
        "expected an indented block",
        "",
        "A line that ends in a colon needs at least one indented line under it, and a comment does "
        "not count. To indent lines, select them and press Tab. For an empty block, write pass.",
    ),
    (
        "unexpected indent",
        "",
        "This line is indented further than the code above it, which opens no block. "
        "Which of the two is out of line?",
    ),
    ("unindent does not match", "", "This line's indentation lines up with no block that is open."),
    (
        "outside function",
        "",
        "This works only inside a def. If it belongs to one above, indent it to sit under that.",
    ),
    (
        "outside loop|not properly in loop",
        "",
        "This works only inside a for or a while. If it belongs to one, indent it under that.",
    ),
    ("expected ':'", r":\s*$", "The colon is there, but something before it does not belong."),
    (
        "expected ':'",
        "",
        "A line that opens a block (def, if, for, while, else) ends with a colon.",
    ),
    ("was never closed", "", "A bracket opens on this line and is never closed."),
    ("unmatched", "", "This closing bracket has no partner."),
    ("does not match opening", "", "This bracket closes one of another kind. Is one missing?"),
    ("unterminated", r'""[a-z].*\'', "Does an apostrophe end the text early? Use double quotes."),
    ("unterminated", "", "A quote on this line has no partner. Text needs the same at each end."),
    (
        "'==' |\"==\"",
        r"^\s*(if|elif|while|assert|return)\b",
        "One = gives a name a value. To compare, use two: ==.",
    ),
    (
        "cannot assign to",
        "=",
        "What gets the value goes left of the =, and a name has only letters, digits and _. "
        "To compare, use two: ==.",
    ),
    ("call to 'print'", "", 'print needs round brackets: print("hello").'),
    (
        "invalid decimal",
        "",
        "A number touches a name. A name cannot begin with a digit. "
        "To multiply, write the *, as in 2 * x.",
    ),
    ("null bytes", "", "This does not look like a text file. Save it as UTF-8."),
    ("invalid syntax", r"&&|\|\|", "Python writes && as and, and || as or."),
    ("invalid syntax", r"=[<>]", "The = comes second: Python writes <= and >=."),
    ("invalid syntax", r"\w(\+\+|--)\s*$", "Python has no ++ or --. Write n += 1 or n -= 1."),
    (
        "invalid syntax",
        r"(?:[=(+*/-]\s*\w+|\)) x [\d(]",
        "Python multiplies with *, and not with x.",
    ),
    (
        "forgot a comma",
        "",
        "Two values stand side by side. Is a comma, an operator or a closing bracket missing, "
        "or the quotes round some text?",
    ),
    (
        "invalid syntax",
        r"^\s*(else\s*:|elif\s+\S.*:)\s*$",
        "An else or an elif must line up with its if, with only indented lines between them. "
        "If it does, look at the rest of this line.",
    ),
    (
        "invalid syntax",
        "",
        "Python cannot read this line. Look at it, and at the end of the line above.",
    ),
]

_TEXT_OR_COMMENT = re.compile(r"""("[^"]*"|'[^']*')|#.*""")


def advise_on_syntax(error: SyntaxError, lines: list[str]) -> str:
    """Empty where Python's own message is the best there is."""
    number = error.lineno or 0
    line = lines[number - 1] if 0 < number <= len(lines) else ""
    if found := re.search(r"character.*U\+([0-9A-F]+)", error.msg):
        character = chr(int(found[1], 16))
        what = next(
            (what for group, what in _LOOK_ALIKES.items() if character in group),
            "a character that Python allows only in text and comments. Retype it, or add quotes",
        )
        return f"This line has {what}" + ("." if what[-1].isalpha() else "")
    code = _TEXT_OR_COMMENT.sub(lambda found: '""' if found[1] else "", line)
    for pattern, advice in _BY_LINE:
        if re.match(pattern, code):
            return advice
    if re.search("unexpected indent|unindent", error.msg) and _mixes_tabs(lines[:number]):
        return _TABS
    for in_message, in_code, advice in _BY_MESSAGE:
        if re.search(in_message, error.msg) and re.search(in_code, code):
            return advice
    return ""


def _mixes_tabs(lines: list[str]) -> bool:
    """In the indented lines that these end with."""
    starts = (line[0] for line in reversed(lines) if line.strip())
    return {"\t", " "} <= set(takewhile(str.isspace, starts))
