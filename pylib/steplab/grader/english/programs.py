"""Sentences about what a program or a function printed or wrote.

{call} starts each sentence: see values.py.
"""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # Running
    "your-program": "Your program",  # A {call}
    # Also a {call}. {lines} is what was typed.
    "with-input": "{call} (input: {lines})",
    "not-run": "Your program could not be run. {reason}",
    "output-is": "{call} printed {value}",
    "output-not-right": "{call} did not print what the task asks for.",
    "unusable-output": "{call} printed {value}, and the check could not go on from there.",
    "prints-forever": (
        "{call} printed over {count:,} character. Is there a loop that never ends?",
        "{call} printed over {count:,} characters. Is there a loop that never ends?",
    ),
    # Input
    "no-input": "{call} asked for input, but it should do without any here.",
    "too-much-input": (
        "{call} asked for more input, but there is only {count} line. "
        "Does it call input() once too often, or does a loop go on too long?",
        "{call} asked for more input, but there are only {count} lines. "
        "Does it call input() once too often, or does a loop go on too long?",
    ),
    "read-nothing": "It read no input. Get each value with input().",
    "input-unreached": (
        "It never reached its input(). Is that inside a def? "
        "A function runs only when it is called."
    ),
    "read-too-little": (
        "It read only {actual} of the {count} line of input.",
        "It read only {actual} of the {count} lines of input.",
    ),
    # Printing
    "printed-nothing": "{call} printed nothing. Its first line should be {expected}.",
    "printed-other": "{call} printed {actual} on line {number} of its output, expected {expected}.",
    "printed-too-little": (
        "{call} printed only {count} line. The next should be {expected}.",
        "{call} printed only {count} lines. The next should be {expected}.",
    ),
    "printed-too-much": (
        "{call} should print {count} line, but it went on with {actual}.",
        "{call} should print {count} lines, but it went on with {actual}.",
    ),
    "printed-unwanted": "{call} should print nothing, but it printed {actual}.",
    "printed-a-question": "If that line is a question, put it between the brackets of input().",
    "returns-instead": "It returns a value, but return shows nothing. Show it with print.",
    # Files
    "wrote-no-file": "{call} did not write the file {file}.",
    "wrote-elsewhere": "It wrote {file}: the name must match.",
    "wrote-a-file": "{call} wrote {file}, but here it should not.",
    "wrote-nothing": "{call} left {file} empty. Its first line should be {expected}.",
    "wrote-other": "{call} wrote {actual} on line {number} of {file}, expected {expected}.",
    "wrote-too-little": (
        "{call} wrote only {count} line to {file}. The next should be {expected}.",
        "{call} wrote only {count} lines to {file}. The next should be {expected}.",
    ),
    "wrote-too-much": (
        "{call} should write {count} line to {file}, but it went on with {actual}.",
        "{call} should write {count} lines to {file}, but it went on with {actual}.",
    ),
    "wrote-unwanted": "{call} should leave {file} empty, but it wrote {actual}.",
    # Slips that are easy to overlook
    "line-missing": "The expected line is missing, and the rest is right.",
    "line-extra": "That line is one too many, and the rest is right.",
    "has-tab": "Your line has a tab in it.",
    # {name} is Unicode's own name for it, which is in English.
    "has-unseen": "Your line has a character that cannot be seen ({name}). Retype that text.",
    "other-indent": (
        "It should start with {count} space, and yours starts with {actual}.",
        "It should start with {count} spaces, and yours starts with {actual}.",
    ),
    "only-spaces": "Only the spaces differ.",
    "only-capitals": "Only the capitals differ.",
    "only-punctuation": "Only the punctuation differs.",
    "only-line-breaks": "The text is right, but its lines break in other places.",
    "only-number-form": "The value is right, but it is written another way. Look at the decimals.",
    # Statements. The first is a {call}: a sentence goes on from its {statement}, so keep that last.
    "after-statements": (
        "After this line:\n{before}\n{statement}",
        "After these lines:\n{before}\n{statement}",
    ),
    "could-not-run": "{call} could not be run.",
    "raised-no-error": "{call} raised no error, but it should raise {expected}.",
    "should-return-nothing": "{call} returned {value}, but it should return nothing.",
}
