"""Advice on code that Python cannot read."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # Characters that come from pasting
    "syntax-curly-single-quote": (
        "This line has a curly quote, as word processors make. Retype it as a straight quote: '"
    ),
    "syntax-curly-double-quote": (
        'This line has a curly quote, as word processors make. Retype it as a straight quote: "'
    ),
    "syntax-typeset-dash": (
        "This line has a typeset dash, not a minus sign. Retype it with the - key."
    ),
    "syntax-typeset-times": "This line has a typeset multiplication sign. Python multiplies with *",
    "syntax-typeset-division": "This line has a typeset division sign. Python divides with /",
    "syntax-typeset-comparison": "This line has a typeset comparison. Python writes <=, >= and !=",
    "syntax-non-breaking-space": (
        "This line has a non-breaking space, which comes from pasting. Retype the line's spaces."
    ),
    "syntax-invisible-character": "This line has an invisible character. Retype the line.",
    "syntax-other-character": (
        "This line has a character that Python allows only in text and comments. Retype it, or "
        "add quotes."
    ),
    # Other slips
    "syntax-console-prompt": "The >>> or ... is a prompt from a Python console. Delete it.",
    "syntax-pip": "pip cannot run here. Import the package directly.",
    "syntax-else-if": "Python writes else if as one word: elif.",
    "syntax-else-with-condition": "An else has no condition. To test one, write elif.",
    "syntax-code-fence": (
        "The ``` marks came with pasted text, and are not Python. Delete the line."
    ),
    "syntax-tabs": "Tabs and spaces are mixed in the indentation. Retype it with spaces.",
    "syntax-empty-block": (
        "A line that ends in a colon needs at least one indented line under it, and a comment "
        "does not count. To indent lines, select them and press Tab. For an empty block, write "
        "pass."
    ),
    "syntax-unexpected-indent": (
        "This line is indented further than the code above it, which opens no block. Which of "
        "the two is out of line?"
    ),
    "syntax-unmatched-indent": "This line's indentation lines up with no block that is open.",
    "syntax-outside-function": (
        "This works only inside a def. If it belongs to one above, indent it to sit under that."
    ),
    "syntax-outside-loop": (
        "This works only inside a for or a while. If it belongs to one, indent it under that."
    ),
    "syntax-before-colon": "The colon is there, but something before it does not belong.",
    "syntax-no-colon": "A line that opens a block (def, if, for, while, else) ends with a colon.",
    "syntax-bracket-unclosed": "A bracket opens on this line and is never closed.",
    "syntax-bracket-unopened": "This closing bracket has no partner.",
    "syntax-bracket-mismatched": "This bracket closes one of another kind. Is one missing?",
    "syntax-apostrophe": "Does an apostrophe end the text early? Use double quotes.",
    "syntax-quote-unclosed": (
        "A quote on this line has no partner. Text needs the same at each end."
    ),
    "syntax-assigning-in-condition": "One = gives a name a value. To compare, use two: ==.",
    "syntax-assigning-to-value": (
        "What gets the value goes left of the =, and a name has only letters, digits and _. To "
        "compare, use two: ==."
    ),
    "syntax-print-brackets": 'print needs round brackets: print("hello").',
    "syntax-number-touches-name": (
        "A number touches a name. A name cannot begin with a digit. To multiply, write the *, as "
        "in 2 * x."
    ),
    "syntax-not-text": "This does not look like a text file. Save it as UTF-8.",
    "syntax-and-or": "Python writes && as and, and || as or.",
    "syntax-comparison-order": "The = comes second: Python writes <= and >=.",
    "syntax-increment": "Python has no ++ or --. Write n += 1 or n -= 1.",
    "syntax-x-for-times": "Python multiplies with *, and not with x.",
    "syntax-missing-comma": (
        "Two values stand side by side. Is a comma, an operator or a closing bracket missing, or "
        "the quotes round some text?"
    ),
    "syntax-else-out-of-line": (
        "An else or an elif must line up with its if, with only indented lines between them. If "
        "it does, look at the rest of this line."
    ),
    "syntax-unreadable-line": (
        "Python cannot read this line. Look at it, and at the end of the line above."
    ),
}
