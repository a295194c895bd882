from steplab.grader import mistake


@mistake("unique")
def returns_too_soon(items):
    """A `return` inside the loop ends the function on its first turn. Look at its indent."""
    for item in items:
        return [item]
