"""Runs one test at a time, and keeps its first error in place of pytest's verdict.

So a skip, an expected failure or an exit is an error like any other, and never a pass.
"""

import signal
from collections.abc import Generator
from contextlib import suppress
from typing import Any, Literal

import pytest

from ...grader.failure import TimeUp
from . import processes, recursion
from .assertions import Compared


class _Enough(BaseException):
    """Ends a test at its first failed subtest, so that an endless loop is met only once."""


class Runner:
    def __init__(self) -> None:
        self.error: BaseException | None = None
        self.subtest = ""
        """The subtest that `error` came from, in words."""
        self.compared: list[Compared] = []
        """The comparisons in the `assert` that raised `error`."""

    def run(self, item: pytest.Function) -> BaseException | None:
        self.error, self.subtest, self.compared = None, "", []
        processes.runs.clear()
        items = item.session.items
        following = next(iter(items[items.index(item) + 1 :]), None)
        # The last test may have been cut short, or have kept fixtures for one that was not run.
        with suppress(Exception):
            item.session._setupstate.teardown_exact(item)
        try:
            with recursion.for_one_test():
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
        except BaseException as error:
            self._note(error)
            with suppress(Exception):
                item.session._setupstate.teardown_exact(following)
        return self.error

    def _note(self, error: BaseException) -> None:
        if isinstance(error, TimeUp):
            # The interrupt repeats, and would also stop the fixtures from undoing their work.
            signal.signal(signal.SIGINT, lambda number, frame: None)
        if self.error is None:
            self.error = error

    @pytest.hookimpl(wrapper=True)
    def pytest_assertrepr_compare(
        self, op: str, left: Any, right: Any
    ) -> Generator[None, Any, Any]:
        if self.error is None:
            self.compared.append((op, left, right))
        return (yield)

    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport:
        """Takes the place of pytest's own, which is slow to write a traceback that nobody sees."""
        if call.excinfo:
            self._note(call.excinfo.value)
        assert call.when != "collect"
        outcome: Literal["failed", "passed"] = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, None, call.when)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if isinstance(report, pytest.SubtestReport) and self.error is not None:
            given = [f"{name}={value}" for name, value in report.context.kwargs.items()]
            self.subtest = self.subtest or ", ".join(filter(None, [report.context.msg, *given]))
            raise _Enough

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(
        self, fixturedef: pytest.FixtureDef[object], request: Any
    ) -> Generator[None, object, object]:
        """pytest leaves a fixture unusable after an error that is no `Exception`."""
        try:
            return (yield)
        except BaseException as error:
            key = fixturedef.cache_key(request)
            fixturedef.cached_result = (None, key, (error, error.__traceback__))
            raise
