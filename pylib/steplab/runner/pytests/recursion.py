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
_asked_on_import: set[str] = set()
"""The files that asked outside any test, and may have kept the answer."""


@contextmanager
def while_importing() -> Iterator[None]:
    def asked(file: str) -> int:
        _asked_on_import.add(file)
        return DESKTOP_RECURSION

    with _answering(asked):
        yield


@contextmanager
def while_testing(file: str) -> Iterator[None]:
    """`file` is the test's own."""
    with ExitStack() as stack:

        def asked(_: str) -> int:
            stack.enter_context(_as_on_a_desktop())
            return DESKTOP_RECURSION

        shared = any("test" not in name.rpartition("/")[2][:4] for name in _asked_on_import)
        if (shared or file in _asked_on_import) and _get_limit() == USUAL_RECURSION:
            asked(file)
        stack.enter_context(_answering(asked))
        yield


@contextmanager
def _answering(asked: Callable[[str], int]) -> Iterator[None]:
    def get_limit() -> int:
        file = sys._getframe(1).f_code.co_filename
        is_untouched = _get_limit() == USUAL_RECURSION
        return asked(file) if is_untouched and lab_file(file) else _get_limit()

    before, sys.getrecursionlimit = sys.getrecursionlimit, get_limit
    try:
        yield
    finally:
        sys.getrecursionlimit = before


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
