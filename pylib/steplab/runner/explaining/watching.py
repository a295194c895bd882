"""Follows the learner's code as it runs: counts its steps, and on request notes what it does."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType
from typing import Any, NamedTuple

from .. import learner_files
from .runs import Run

_monitoring: Any = vars(sys).get("monitoring")  # The type checker's Python is older than Pyodide's.
_TOOL = 4
_now = time.monotonic


class Exhausted(BaseException):
    """Raised in code that has used up its turns or its time."""


class Allowance(NamedTuple):
    turns: int
    """A turn is a call or a jump in the learner's code."""
    seconds: float


class Watcher:
    def __init__(self) -> None:
        self.turns_left = sys.maxsize
        self.until = float("inf")
        self._run: Run | None = None
        self._followed: list[CodeType] = []

    @contextmanager
    def installed(self) -> Iterator[None]:
        events = _monitoring.events
        _monitoring.use_tool_id(_TOOL, "explaining")
        for event, callback in {
            events.PY_START: self._on_start,
            events.JUMP: self._on_turn,
            events.LINE: self._on_line,
            events.PY_RETURN: self._on_return,
            events.RAISE: self._on_raise,
        }.items():
            _monitoring.register_callback(_TOOL, event, callback)
        _monitoring.set_events(_TOOL, events.PY_START | events.JUMP | events.RAISE)
        try:
            yield
        finally:
            _monitoring.free_tool_id(_TOOL)

    def allow(self, allowance: Allowance) -> None:
        self.turns_left, self.until = allowance.turns, _now() + allowance.seconds

    @contextmanager
    def noting(self, run: Run) -> Iterator[None]:
        self._run = run
        try:
            yield
        finally:
            self._run = None
            while self._followed:
                _monitoring.set_local_events(_TOOL, self._followed.pop(), 0)

    def _on_start(self, code: CodeType, offset: int) -> object:
        if self._run and _file(code) and not _monitoring.get_local_events(_TOOL, code):
            self._followed.append(code)
            events = _monitoring.events.LINE | _monitoring.events.PY_RETURN
            _monitoring.set_local_events(_TOOL, code, events)
        return self._on_turn(code, offset, offset)

    def _on_turn(self, code: CodeType, origin: int, destination: int) -> object:
        if not _file(code):
            return _monitoring.DISABLE
        self.turns_left -= 1
        # A list that doubles at each turn fills the memory long before the turns run out.
        if self.turns_left < 0 or (not self.turns_left & 3 and _now() > self.until):
            self.turns_left = -1
            raise Exhausted
        return None

    def _on_line(self, code: CodeType, line: int) -> None:
        if self._run:
            self._run.on_line(sys._getframe(1), _file(code), line)

    def _on_return(self, code: CodeType, offset: int, value: Any) -> None:
        if self._run:
            self._run.on_return(sys._getframe(1), _file(code), value)

    def _on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        if self._run and (file := _file(code)):
            self._run.on_raise(sys._getframe(1), file, error)


_files: dict[str, str] = {}


def _file(code: CodeType) -> str:
    """Empty for anyone else's code."""
    path = code.co_filename
    if path not in _files:
        _files[path] = learner_files.name_of(path) or ""
    return _files[path]
