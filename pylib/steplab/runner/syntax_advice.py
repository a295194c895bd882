"""Plain words for code that Python cannot read, most of all code pasted from a document."""

import re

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
    (r"\s*```", "The ``` marks came with pasted text, and are not Python. Delete the line."),
]

_BY_MESSAGE = [
    ("tabs and spaces", "Tabs and spaces are mixed in the indentation. Retype it with spaces."),
    (
        "expected an indented block",
        "The lines under one that ends in a colon must be indented. "
        "Pasting can lose indentation: select the lines and press Tab.",
    ),
    ("unexpected indent", "This line is indented too far. Line it up with the one above."),
    ("unindent does not match", "This line's indentation lines up with no line above it."),
    ("outside function", "This line belongs inside a def. Indent it to sit under one."),
    ("expected ':'", "A line that opens a block (def, if, for, while, else) ends with a colon."),
    ("was never closed", "A bracket opens on this line and is never closed."),
    ("unmatched|does not match opening", "This closing bracket has no partner."),
    ("unterminated", "Text opens with a quote here, and has no matching quote at its end."),
    ("'==' ", "One = gives a name a value. To compare, use two: ==."),
    ("call to 'print'", 'print needs round brackets: print("hello").'),
    ("forgot a comma", "Two values stand side by side. Is a comma or an operator missing?"),
    ("invalid decimal", "A number touches a name. To multiply, write the *, as in 2 * x."),
    ("null bytes", "This does not look like a text file. Save it as UTF-8."),
]


def advise_on_syntax(error: SyntaxError, lines: list[str]) -> str:
    number = error.lineno or 0
    line = lines[number - 1] if 0 < number <= len(lines) else ""
    if found := re.search(r"character.*U\+([0-9A-F]+)", error.msg):
        character = chr(int(found[1], 16))
        what = next(
            (what for group, what in _LOOK_ALIKES.items() if character in group),
            "a character that is not part of Python. Delete it or retype it",
        )
        return f"This line has {what}" + ("." if what[-1].isalpha() else "")
    for pattern, advice in _BY_LINE:
        if re.match(pattern, line):
            return advice
    if isinstance(error, IndentationError) and _mixes_tabs(lines[:number]):
        return _BY_MESSAGE[0][1]
    for pattern, advice in _BY_MESSAGE:
        if re.search(pattern, error.msg):
            return advice
    if re.search(r"&&|\|\|", line):
        return "Python writes && as and, and || as or."
    if re.search(r"[\w)] x [\d(]", line):
        return "Python multiplies with *, and not with x."
    return "Python cannot read this line. Look at it, and at the end of the line above."


def _mixes_tabs(lines: list[str]) -> bool:
    return {"\t", " "} <= {line[:1] for line in lines if line.strip()}
