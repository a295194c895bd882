"""Shows pytest's own report on the learner's tests, for Run."""

import io
import os
from collections.abc import Generator
from contextlib import redirect_stdout
from typing import Any
from unittest import mock

import pytest

from ...grader.failure import TimeUp
from . import fresh
from .session import options_without
from .statements import OPTION_ADVICE
from .trials import test_files

WIDTH = 44
"""In characters. It fits a phone."""
LISTED_TESTS = 20
"""With more than this, each test is a dot and not a line."""
SHOWN_FAILURES = 5

_OPTIONS = [
    *("--quiet", "--tb=short", "-rN", "--color=no", f"--maxfail={SHOWN_FAILURES}"),
    *("-overbosity_test_cases=1", "-overbosity_subtests=0", "-oconsole_output_style=classic"),
    *("-otruncation_limit_lines=0", "-otruncation_limit_chars=0"),
]


class _Shortening:
    time_up: TimeUp | None = None

    def pytest_configure(self, config: pytest.Config) -> None:
        config.option.log_file_mode = "r"  # See session.py.

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self) -> Generator[None, Any, Any]:
        """The file has just run as a program, and what it prints has been shown."""
        with redirect_stdout(io.StringIO()):
            return (yield)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        if len(session.items) > LISTED_TESTS:
            session.config._inicache["verbosity_test_cases"] = "-1"

    @pytest.hookimpl(wrapper=True)
    def pytest_assertrepr_compare(self) -> Generator[None, Any, Any]:
        explanations = yield
        return [_shortened(lines) for lines in explanations]

    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if call.excinfo and isinstance(call.excinfo.value, TimeUp):
            self.time_up = call.excinfo.value
            raise KeyboardInterrupt


def _shortened(lines: list[str]) -> list[str]:
    kept = [line for line in (OPTION_ADVICE.sub("", line) for line in lines) if line.strip()]
    if len(kept) <= 12:
        return kept
    return [kept[0], *[line for line in kept[1:] if not line.startswith("  ")][:11]]


def run_tests() -> None:
    plugin = _Shortening()
    with fresh.imports(), mock.patch.dict(os.environ, COLUMNS=str(WIDTH)):
        paths = [f"./{file}" for file in test_files()]
        pytest.main([*options_without(), *_OPTIONS, *paths], plugins=[plugin])
    if plugin.time_up:
        raise plugin.time_up
