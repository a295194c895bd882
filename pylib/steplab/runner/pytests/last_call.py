"""Finds what a test last asked of a module, which a bare `assertTrue(...)` does not say."""

import inspect
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from ...grader.messages import say
from .differences import shown


class LastCall:
    def __init__(self, path: str) -> None:
        self.path = path
        self.described = ""
        """Empty unless the last call was of a plain function, and it returned a value."""
        self._frame: FrameType | None = None
        self._call = ""

    @contextmanager
    def watched(self) -> Iterator[None]:
        self.described, self._frame = "", None
        sys.setprofile(self._hear)
        try:
            yield
        finally:
            sys.setprofile(None)

    def _hear(self, frame: FrameType, event: str, value: Any) -> None:
        code = frame.f_code
        if event == "call" and self._frame is None and code.co_filename == self.path:
            self._frame, self._call, self.described = frame, "", ""
            is_plain = code.co_qualname.isidentifier() and not code.co_flags & _UNUSUAL
            if is_plain and not code.co_kwonlyargcount:
                given = (frame.f_locals[name] for name in code.co_varnames[: code.co_argcount])
                self._call = f"{code.co_name}({', '.join(map(shown, given))})"
        elif event == "return" and frame is self._frame:
            self._frame = None
            if self._call and value is not None:
                self.described = say("correct-call", call=self._call, value=shown(value))


_UNUSUAL = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_VARARGS | inspect.CO_VARKEYWORDS
