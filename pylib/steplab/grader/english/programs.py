"""Sentences about what a program or a function printed or wrote."""

SENTENCES: dict[str, str | tuple[str, str]] = {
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
    "should-be-silent": "{call} should print nothing, but it printed {actual}.",
    "returns-instead": "It returns a value, but return shows nothing. Show it with print.",
}
