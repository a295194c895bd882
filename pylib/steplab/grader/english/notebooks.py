"""Sentences about the test cells of a notebook."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # {statements}, {statement} and {condition} are code, and {message} is whole sentences.
    "cell-after": "After {statements}: {message}",
    "cell-untrue": "The test needs {condition} to be true, and it is not.",
    "cell-failed": "This test failed: {statement}.",
    # {values} is clauses such as "x is 3", from the top of values.py, and so is {found} below.
    "cell-values": "Here {values}.",
    "cell-says": "The test says: {message}",
    "cell-no-error": "{statement} should raise {expected}, but it raised nothing.",
    "cell-other-type": "Its type should be {expected}, not {actual}.",
    "either": "{first} or {second}",  # The {expected} above, as in "int or float"
    "cell-not-exact": "The test wants exactly {expected}, and this is {actual}.",
    "cell-not-secret": "{found}, and that is not the answer.",
    "cell-unanswered": "{name} is still ... (three dots). Put your answer in their place.",
    "cell-never-set": (
        "{name} has no value, because the line that sets it did not run. Press Run to see why."
    ),
    "cell-set-late": 'This test looks at your file above the line "{line}". Set {name} there.',
    "cell-too-many": "The test went further with your code than it should.",
}
