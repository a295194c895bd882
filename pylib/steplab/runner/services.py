"""What criteria can ask of the runner, which the grader cannot import."""

from collections.abc import Callable
from typing import Any


def services() -> dict[str, Callable[..., Any]]:
    return {}


def is_test_file() -> bool:
    """Whether the entry file is tests that the learner wrote."""
    return False
