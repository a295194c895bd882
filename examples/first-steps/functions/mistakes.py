from steplab.grader import mistake


@mistake("unique")
def returns_too_soon(items):
    """Only the first item is kept. Is a `return` inside the loop? That ends the function on its
    first turn, so look at its indent."""
    for item in items:
        return [item]
