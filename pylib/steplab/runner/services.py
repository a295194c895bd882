"""The ways into pytest for a lab whose learner writes tests. The grader cannot import them."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from ..grader.learner import Program
from . import learner_files

BUGS = "bugs.py"


def services() -> dict[str, Callable[..., Any]]:
    return {"catch_bugs": _catch_bugs}


def report_on_tests(module: ModuleType) -> None:
    """For Run, once the entry file has run as `module`: pytest's report, if it holds tests."""
    if next(iter(learner_files.modules())) in sys.modules:  # It has called pytest.main() itself.
        return
    if any(_is_test(name, value) for name, value in vars(module).items()) and is_test_file():
        from .pytests import report

        report.run_tests()


def is_test_file() -> bool:
    """Whether the entry file is tests that the learner wrote. Other labs may have a bugs.py too."""
    with suppress(OSError):
        return b"steplab.grader" in Path(BUGS).read_bytes()
    return False


def _is_test(name: str, value: object) -> bool:
    if isinstance(value, type) and value.__module__ == "__main__":
        return name.startswith("Test") or any(b.__name__ == "TestCase" for b in value.__mro__)
    return name.startswith("test") and isinstance(value, FunctionType)


def _catch_bugs(program: Program, module: str, criterion: str) -> None:
    from .pytests import catching  # Only some labs have pytest.

    catching.judge(program, module, criterion)
