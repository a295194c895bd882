"""A lesson's picture of the variables, which follows the steps."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ...grader.messages import in_course_language
from ...show import screen
from .. import channel
from .calls import Call
from .chunks import Chunks
from .contents import HEAD
from .scopes import MISSING
from .texts import PLAIN, error_text

FILE = "step picture"
_MOST = 2000


@contextmanager
def failure_reported() -> Iterator[None]:
    """Only the build listens. A learner's values may be anything, so the page draws nothing."""
    try:
        yield
    except Exception as error:
        channel.send("data", data=error_text(error))


class Illustration:
    """`source` defines `draw`, whose parameters are named after variables of the learner's."""

    def __init__(self, source: str, chunks: Chunks) -> None:
        names: dict[str, Any] = {}
        exec(compile(source, FILE, "exec"), names)
        if "draw" not in names:
            raise NameError("it must define a function called draw")
        self._draw, self._chunks = names["draw"], chunks
        code = self._draw.__code__
        self._parameters: tuple[str, ...] = code.co_varnames[: code.co_argcount]
        self._needed = self._parameters[: code.co_argcount - len(self._draw.__defaults__ or ())]
        self._numbers: dict[str, int] = {}
        self._shown = -1

    def watch(self, call: Call) -> None:
        """While the call lacks a variable that `draw` needs, the last picture stays."""
        values = call.file_scope.values if call.followed.is_top_level else call.scope.values
        for name in self._needed:
            if name not in values:
                return
        given = {n: _copy(values[n]) for n in self._parameters if _is_plain(values.get(n, MISSING))}
        key = repr(given)
        if key not in self._numbers:
            if len(self._numbers) >= _MOST:
                key, given = "", {}
            if key not in self._numbers:
                self._add(key, given)
        if self._shown != self._numbers[key]:
            self._shown = self._numbers[key]
            self._chunks.output.append((self._chunks.count, "illustrate", self._shown))

    def _add(self, key: str, given: dict[str, Any]) -> None:
        figures: list[dict[str, Any] | None] = [None]

        def take(figure: dict[str, Any]) -> bool:
            figures.append(figure)
            return True

        if key:
            screen.open_group(take)
            with in_course_language(), failure_reported():
                self._draw(**given)
            screen.close_group(take)
        self._numbers[key] = len(self._numbers)
        self._chunks.size += len(json.dumps(figures[-1]))
        self._chunks.output.append((self._chunks.count, "illustration", figures[-1]))


def _is_plain(value: Any, depth: int = 2) -> bool:
    """Drawing such a value can neither change it nor run the learner's code."""
    kind = type(value)
    if kind is list or kind is tuple:
        return depth > 0 and len(value) <= HEAD and all(_is_plain(v, depth - 1) for v in value)
    if kind is int:
        return bool(value.bit_length() <= 64)
    return len(value) <= HEAD if kind is str or kind is bytes else id(kind) in PLAIN


def _copy(value: Any) -> Any:
    kind = type(value)
    return kind(map(_copy, value)) if kind is list or kind is tuple else value
