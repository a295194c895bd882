"""Limits on time and recursion. The worker holds the clock, and limits memory and output."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from ..grader.failure import TimeUp
from . import channel
from .learner_files import is_learners, locate

USUAL_RECURSION = 3000  # Each cached call takes two frames; see __init__.py.
MAX_RECURSION = 20_000
_CLOCK_ERROR = 0.1


class Deadline:
    def __init__(self, seconds: float, stage: str) -> None:
        self.seconds, self.stage, self.end = seconds, stage, _now() + seconds

    @property
    def remaining(self) -> float:
        return max(self.end - _now(), 0)


_now = time.monotonic  # Bound now, since a test may patch the clock.
_deadlines: list[Deadline] = []


def current() -> Deadline | None:
    return _deadlines[-1] if _deadlines else None


@contextmanager
def deadline(seconds: float, stage: str) -> Iterator[None]:
    """Raises `TimeUp` in the block after `seconds`. The host ends a block that ignores it.

    Inside another deadline, it stops that one's clock, and takes its stage if it has none.
    """
    outer, depth = current(), len(_deadlines)
    left = outer.remaining if outer else None
    stage = stage or (outer.stage if outer else "")
    try:
        _deadlines.append(Deadline(seconds, stage))
        signal.signal(signal.SIGINT, _interrupt)
        channel.send("deadline", seconds=seconds, stage=stage)
        yield
    finally:
        del _deadlines[depth:]
        if outer and left is not None:
            outer.end = _now() + left
        channel.send("deadline", seconds=left, stage=outer.stage if outer else stage)
        if outer:
            signal.signal(signal.SIGINT, _interrupt)


def _interrupt(number: int, frame: FrameType | None) -> None:
    limit = current()
    # The host repeats an interrupt, so one for an inner deadline may come just after its block.
    if limit is None or limit.remaining > _CLOCK_ERROR:
        return
    while frame and not is_learners(frame.f_code):
        frame = frame.f_back
    if frame:
        code = frame.f_code
        file, line, _ = locate(code.co_filename, frame.f_lineno or code.co_firstlineno)
        channel.send("line", file=file, line=line, topLevel=False)
    raise TimeUp(limit.seconds)


def install() -> None:
    time.sleep = _sleep  # type: ignore[assignment]
    sys.setrecursionlimit(USUAL_RECURSION)
    sys.setrecursionlimit = _capped(sys.setrecursionlimit)


def _sleep(seconds: float) -> None:
    """A worker cannot sleep, and the built-in busy wait can be neither interrupted nor heard."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def _capped(set_limit: Callable[[int], None]) -> Callable[[int], None]:
    return lambda limit: set_limit(min(limit, MAX_RECURSION))
