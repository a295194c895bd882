"""Sentences about rules on how the code is written."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    "forbidden-on-line": "Line {line} uses {construct}. This exercise does without that.\n{source}",
    "forbidden-in-file": (
        "Line {line} of {file} uses {construct}. This exercise does without that.\n{source}"
    ),
    "required": "{subject} does not use {construct}, which this exercise asks for.",
    "recursion-means": "A recursive function calls itself, on a smaller problem.",
    "construct-for": "a for loop",
    "construct-while": "a while loop",
    "construct-loop": "a loop",
    "construct-comprehension": "a comprehension",
    "construct-hidden-loop": "a comprehension, which counts as a for loop",
    "construct-f-string": "an f-string",
    "construct-recursion": "recursion",
    "construct-slicing": "slicing",
    "construct-operator": "the operator {name}",
}
