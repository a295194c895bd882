"""Runs the learner's own tests once, on one version of the module that they test."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from fnmatch import fnmatch
from types import CodeType
from typing import Any

import pytest

from ...grader.seeds import seeded
from .. import learner_files, limits, scripts
from . import fresh, naming
from .bugs import Bug, Subject
from .failures import SKIPS
from .session import START_UP_SECONDS, Session


class Endless(BaseException):
    """The loops have gone round far more often than they do on the correct module."""


@dataclass
class Trial:
    tests: int = 0
    passed: int = 0
    error: BaseException | None = None
    """What failed the first test that failed, or stopped a file from being imported."""
    test: str = ""
    """The name of that test."""
    subtest: str = ""
    turns: int = 0
    """How often loops went round."""
    skips: list[BaseException] = field(default_factory=list)


def test_files() -> list[str]:
    entry, *others = learner_files.modules().values()
    patterns = ("test_*.py", "*_test.py")
    return [entry, *(f for f in others if any(fnmatch(f.split("/")[-1], p) for p in patterns))]


def run(
    subject: Subject,
    bug: Bug | None,
    seconds: float,
    seed: int,
    *,
    most_turns: int | None = None,
    around: Callable[[], AbstractContextManager[Any]] = nullcontext,
) -> Trial:
    """It ends at the first failure. Each test runs within `around()`."""
    trial = Trial()

    def counting() -> AbstractContextManager[None]:
        return _counting_turns(trial, most_turns)

    def run_all(session: Session) -> bool:
        trial.tests = len(session.items)
        for error in session.unimported.values():
            _note(trial, error)
        try:
            with limits.deadline(seconds, ""), seeded(f"tests {seed}"), counting():
                for item in filter(naming.counts, session.items):
                    if trial.error:
                        break
                    run_one(session, item)
        except BaseException as error:  # Such as a skipif whose condition cannot be read.
            _note(trial, error)
        return True

    def run_one(session: Session, item: pytest.Function) -> None:
        with around():
            error = session.runner.run(item)
        if error is None:
            trial.passed += 1
        else:
            trial.test, trial.subtest = item.name, session.runner.subtest
            _note(trial, error)

    with (
        limits.deadline(seconds + START_UP_SECONDS, ""),
        fresh.imports("bugs"),
        scripts.builtins_kept(),
        subject.version(bug),
    ):
        Session(test_files(), seconds, counting).open(run_all)
    return trial


def _note(trial: Trial, error: BaseException) -> None:
    if isinstance(error, SKIPS) and not isinstance(error, pytest.exit.Exception):
        trial.skips.append(error)
    elif trial.error is None:
        trial.error = error


@contextmanager
def _counting_turns(trial: Trial, most: int | None) -> Iterator[None]:
    """A count, unlike the clock, is the same on a computer that is slow or busy."""
    monitoring, folder = vars(sys)["monitoring"], learner_files.path_of("")

    def jumped(code: CodeType, start: int, end: int) -> Any:
        if end > start or not code.co_filename.startswith((folder, "<bug ")):
            return monitoring.DISABLE
        trial.turns += 1
        if most is not None and trial.turns > most:
            raise Endless
        return None

    tool = 4  # Python keeps 0, 1, 2 and 5 for debuggers and the like.
    monitoring.use_tool_id(tool, "turns")
    monitoring.register_callback(tool, monitoring.events.JUMP, jumped)
    monitoring.set_events(tool, monitoring.events.JUMP)
    try:
        yield
    finally:
        monitoring.set_events(tool, 0)
        monitoring.free_tool_id(tool)
