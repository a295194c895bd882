"""One call of pytest: it collects the tests, and then leaves the running of them to its caller."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import Any

import pytest
from _pytest.config import ConftestImportFailure

from ...grader.seeds import seeded
from .. import limits
from . import processes, recursion
from .runner import Runner

START_UP_SECONDS = 10
"""Added to the lab's time limit while pytest imports the tests."""

_UNUSED = "cacheprovider doctest faulthandler junitxml pastebin stepwise"
_UNUSED += " threadexception unraisableexception"


def options_without(*plugins: str) -> list[str]:
    return [
        *(f"-pno:{plugin}" for plugin in [*_UNUSED.split(), *plugins]),
        *("--disable-plugin-autoload", "--capture=no", f"--config-file={os.devnull}"),
        "--rootdir=.",
    ]


class _Abandoned(BaseException):
    """Leaves pytest, which has no tests to run, before it prints its own account of why."""


class Session:
    def __init__(
        self, files: list[str], seconds: float, importing: Callable[[], AbstractContextManager[Any]]
    ) -> None:
        """The author's files are imported within `importing()`, and within `seconds`."""
        self.files, self.seconds, self.importing = files, seconds, importing
        self.runner = Runner()
        self.items: list[pytest.Function] = []
        self.unimported: dict[str, BaseException] = {}
        """The error that stopped each test file. One that stopped them all is under ""."""

    def open(self, use: Callable[["Session"], bool]) -> bool:
        """Calls `use` once the tests are collected, or have failed to be, and gives its result."""
        outcomes: list[bool | BaseException] = []

        class Loop:
            @staticmethod
            def pytest_runtestloop() -> bool:
                try:
                    outcomes.append(use(self))
                except BaseException as error:  # pytest would swallow it.
                    outcomes.append(error)
                return True

        paths = [f"./{file}" for file in self.files]
        with suppress(_Abandoned), processes.served(), recursion.answering():
            pytest.main([*options_without("terminal"), *paths], plugins=[self, self.runner, Loop])
        if not outcomes:
            self.unimported.setdefault("", RuntimeError("pytest stopped before it ran any test"))
        outcome = outcomes[0] if outcomes else use(self)
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with limits.deadline(self.seconds, ""), seeded("collect"), self.importing():
                yield
        except BaseException as error:
            self.unimported[""] = _unwrapped(error)

    def pytest_configure(self, config: pytest.Config) -> None:
        # pytest opens a log file even when it has none. Opening it to write costs a new worker.
        config.option.log_file_mode = "r"
        config.addinivalue_line("markers", "points(number): what the test is worth")

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None, Any, Any]:
        with self._guarded():
            return (yield)
        raise _Abandoned

    @pytest.hookimpl(wrapper=True)
    def pytest_collection(self, session: pytest.Session) -> Generator[None, Any, bool]:
        with self._guarded():
            yield
        self.items = [item for item in session.items if isinstance(item, pytest.Function)]
        return True

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        report = yield
        if raised := report.call.excinfo:
            self.unimported.setdefault(collector.path.name, _unwrapped(raised.value))
        return report


def _unwrapped(error: BaseException) -> BaseException:
    wrapped = isinstance(error, ConftestImportFailure | pytest.Collector.CollectError)
    return (wrapped and error.__cause__) or error
