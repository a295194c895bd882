"""What criteria can ask of the runner, which the grader cannot import."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..grader.learner import Program

BUGS = "bugs.py"


def services() -> dict[str, Callable[..., Any]]:
    return {"catch_bugs": _catch_bugs}


def is_test_file() -> bool:
    """Whether the entry file is tests that the learner wrote. Other labs may have a bugs.py too."""
    with suppress(OSError):
        return b"steplab.grader" in Path(BUGS).read_bytes()
    return False


def _catch_bugs(program: Program, module: str, criterion: str) -> None:
    from .pytests import catching  # Only some labs have pytest.

    catching.judge(program, module, criterion)
