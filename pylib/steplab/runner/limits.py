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


@contextmanager
def deadline(seconds: float, stage: str) -> Iterator[None]:
    """Raises `TimeUp` in the block after `seconds`. The host ends a block that ignores it."""
    armed = True

    def interrupt(number: int, frame: FrameType | None) -> None:
        if not armed:
            return
        while frame and not is_learners(frame.f_code):
            frame = frame.f_back
        if frame:
            code = frame.f_code
            file, line, _ = locate(code.co_filename, frame.f_lineno or code.co_firstlineno)
            channel.send("line", file=file, line=line, topLevel=False)
        raise TimeUp(seconds)

    signal.signal(signal.SIGINT, interrupt)
    channel.send("deadline", seconds=seconds, stage=stage)
    try:
        yield
    finally:
        armed = False
        channel.send("deadline", seconds=None, stage=stage)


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
