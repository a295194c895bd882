"""Programs with the errors that beginners make, each with some words of its advice."""

import linecache
from pathlib import Path

import pytest

from steplab.runner.problems import describe

_FILE = Path(__file__).parents[1] / "unit" / "beginner_errors.txt"
ERRORS = [
    line.replace("\\n", "\n").replace("\\t", "\t").split(" => ")
    for line in _FILE.read_text(encoding="utf-8").splitlines()
    if line and not line.startswith("#")
]


def error_of(code, **names):
    linecache.cache["main.py"] = (len(code), None, code.splitlines(keepends=True), "main.py")
    with pytest.raises(BaseException) as caught:
        exec(compile(code, "main.py", "exec"), names)
    return caught.value


def problem_of(code, **names):
    return describe(error_of(code, **names))
