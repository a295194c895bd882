"""Gives a desktop's recursion limit to a test that asks what the limit is.

Such a test goes that deep, and what it builds on the way fits in memory only at a desktop's depth.
"""

import functools
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import CodeType

from ..authoring import lab_file
from ..limits import USUAL_RECURSION

DESKTOP_RECURSION = 1000

_get_limit = sys.getrecursionlimit
_running_test: ExitStack | None = None
_was_asked_on_import = False
"""If so, any test may use the answer."""


@contextmanager
def answering() -> Iterator[None]:
    before, sys.getrecursionlimit = sys.getrecursionlimit, _answer
    try:
        yield
    finally:
        sys.getrecursionlimit = before


@contextmanager
def for_one_test() -> Iterator[None]:
    global _running_test
    before = _running_test
    try:
        with ExitStack() as _running_test:
            if _was_asked_on_import and _get_limit() == USUAL_RECURSION:
                _running_test.enter_context(_as_on_a_desktop())
            yield
    finally:
        _running_test = before


def _answer() -> int:
    global _was_asked_on_import
    if _get_limit() != USUAL_RECURSION or not lab_file(sys._getframe(1).f_code.co_filename):
        return _get_limit()
    if _running_test:
        _running_test.enter_context(_as_on_a_desktop())
    else:
        _was_asked_on_import = True
    return DESKTOP_RECURSION


@contextmanager
def _as_on_a_desktop() -> Iterator[None]:
    """There a call through `@cache` takes one frame, so the second that it takes here is free."""
    monitoring, tool = vars(sys)["monitoring"], 3
    events = monitoring.events
    maker = vars(functools)["_lru_cache_wrapper"].__code__
    wrappers = [code for code in maker.co_consts if getattr(code, "co_name", "") == "wrapper"]

    def moving(step: int) -> Callable[..., None]:
        def move(code: CodeType, *_: object) -> None:
            if code.co_name == "wrapper" and code in wrappers:
                with suppress(RecursionError):
                    sys.setrecursionlimit(_get_limit() + step)

        return move

    sys.setrecursionlimit(DESKTOP_RECURSION)
    if monitoring.get_tool(tool) is None:
        monitoring.use_tool_id(tool, "recursion")
    for event, step in ((events.PY_START, 1), (events.PY_RETURN, -1), (events.PY_UNWIND, -1)):
        monitoring.register_callback(tool, event, moving(step))
    monitoring.set_events(tool, events.PY_UNWIND)
    for code in wrappers:
        monitoring.set_local_events(tool, code, events.PY_START | events.PY_RETURN)
    try:
        yield
    finally:
        monitoring.clear_tool_id(tool)
        sys.setrecursionlimit(USUAL_RECURSION)
