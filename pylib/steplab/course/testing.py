"""What an exercise needs to be graded by pytest: on the teacher's tests, or on the learner's."""

import re
from collections.abc import Iterable

from .model import Exercise

BUGS = "bugs.py"


def catches_bugs(checks: str) -> bool:
    """Not if that is only a name that the author gave to something of their own."""
    used = re.search(r"^[^#\n]*\bcatches_bugs(\s*\(|\s+as\b)", checks, re.MULTILINE)
    return bool(used) and not re.search(r"^\s*def catches_bugs\b", checks, re.MULTILINE)


def packages(tests: Iterable[str], checks: Iterable[str]) -> list[str]:
    """Both are the texts of files."""
    tests = list(tests)
    weighs = any(re.search(r"^\s*(from|import) gradescope_utils", text, re.M) for text in tests)
    needs_pytest = bool(tests) or any(map(catches_bugs, checks))
    return ["pytest"] * needs_pytest + ["gradescope-utils"] * weighs


def grading_files(exercise: Exercise) -> set[str]:
    """Those that ship only so that Check can run."""
    names = {*exercise.tests, *(["conftest.py"] if exercise.tests else [])}
    if any(name.startswith("tests/") for name in exercise.tests):
        names |= {name for name in exercise.files if name.startswith("tests/")}
    return names | ({BUGS} if catches_bugs(exercise.checks) else set())
