"""Sentences about rules on how the code is written."""

_CONSTRUCTS = {
    "for": "a for loop",
    "while": "a while loop",
    "loop": "a loop",
    "comprehension": "a comprehension",
    "f-string": "an f-string",
    "recursion": "recursion",
    "slicing": "slicing",
    "operator": "the operator {name}",
}

SENTENCES: dict[str, str | tuple[str, str]] = {
    # {construct} is a name in the code, such as sorted, or else one of the "construct-" below.
    "forbidden-on-line": "Line {line} uses {construct}. This exercise does without that.\n{source}",
    "forbidden-in-file": (
        "Line {line} of {file} uses {construct}. This exercise does without that.\n{source}"
    ),
    **{f"construct-{kind}": words for kind, words in _CONSTRUCTS.items()},
    "construct-hidden-loop": "a comprehension, which counts as a for loop",
    # {subject} is the name of a function, or "your-code".
    **{
        f"required-{kind}": f"{{subject}} does not use {words}, which this exercise asks for."
        for kind, words in {**_CONSTRUCTS, "name": "{name}"}.items()
    },
    "recursion-means": "A recursive function calls itself, on a smaller problem.",
}
