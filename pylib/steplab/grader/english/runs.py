"""Sentences about a run: its limits, its input and its packages."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # How a run ended
    # The first and the fourth stand where Python's own error would, so they have no full stop.
    "time-ran-out": (
        "The time limit of {seconds:g} second ran out",
        "The time limit of {seconds:g} seconds ran out",
    ),
    "program-exited": "The program exited with: {status}",
    "picture-call-stopped": "{call} stopped.",
    "picture-result-undrawable": "The result of {call} cannot be drawn",
    "picture-press-check": "Press Check to see what is wrong with it.",
    # input(). Check, Run and the box have the names that the page gives them.
    # It follows "EOFError:".
    "input-unanswered": "input() got no answer",
    "input-ended": "The input has ended, so there is no line left to read.",
    "input-needs-answers": (
        'This browser cannot pause a program to ask. Type the answers in the box "Answers for '
        'input()", one on each line, and run it again.'
    ),
    "input-in-check": (
        "Check cannot answer input(). Let the function take its values as parameters, or move "
        'the line under if __name__ == "__main__": so that only Run reaches it.'
    ),
    # Packages
    # {packages} is their names, with commas.
    "site-packages": "This site has Python's standard library, and these packages: {packages}.",
    "site-no-packages": "This site has Python's standard library, and no packages.",
    "package-not-installable": "{package} cannot be installed here.",
    # NumPy's 32-bit integers
    "overflow-on-line": (
        "On line {line}, the result of {function} is wrong: it does not fit in 32 bits. In a "
        "browser, NumPy's usual whole numbers stop at {largest:,} and then wrap round."
    ),
    "overflow-in-file": (
        "On line {line} of {file}, the result of {function} is wrong: it does not fit in 32 "
        "bits. In a browser, NumPy's usual whole numbers stop at {largest:,} and then wrap round."
    ),
    "overflow-use-int64": (
        "Make the array with dtype=np.int64, or convert it with .astype(np.int64)."
    ),
    "overflow-use-float": (
        "This is too large even for np.int64. Use dtype=float, or Python's own integers."
    ),
}
