"""Sends a recording as it grows. `ChunkSchema` in site/protocol/steps.ts explains its fields."""

import time
from typing import Any, Literal

from .. import channel

LINE, ITEM, RETURN, YIELD, RAISE = range(5)
"""The kinds of step, in the order of `STEP_KINDS` there."""

Value = str | int
"""A value's text, or an object's number."""
Limit = Literal["steps", "turns", "depth", "time", "size", "output", "fault"]

_LARGEST = 2000
_LONGEST_WAIT = 0.1
_FIELDS = ("steps", "calls", "variables", "objects", "edits", "output", "loops", "breakpoints")

now = time.monotonic  # Bound now, since a test may patch the clock.


class Chunks:
    def __init__(self) -> None:
        self.steps: list[int] = []
        self.calls: list[tuple[int, int, int, str, str]] = []
        self.variables: list[tuple[int, int, str, Value | None]] = []
        self.objects: list[tuple[int, str, str, int, tuple[int, ...], int]] = []
        self.edits: list[tuple[int, int, int, int, int, list[Value]]] = []
        self.output: list[tuple[int, str, Any]] = []
        self.loops: list[tuple[str, int, int | None]] = []
        self.breakpoints: list[int] = []
        self.count = 0
        """Of the steps so far, and so the index of the next."""
        self.size = 0
        """Roughly, the characters of all the values so far."""
        self.due_count, self.due_time = 1, 0.0
        self._numbers = 0
        self._is_first = True

    def new_number(self) -> int:
        """For a call, a file's variables or an object."""
        self._numbers += 1
        return self._numbers

    def send(self, limit: Limit | None = None) -> None:
        """The first steps go singly, since the next line may never end."""
        fields = {name: vars(self)[name] for name in _FIELDS}
        channel.send("steps", chunk={"first": self._is_first, "limit": limit, **fields})
        for sent in fields.values():
            sent.clear()
        self._is_first = False
        self.due_count = self.count + min(max(1, self.count // 8), _LARGEST)
        self.due_time = now() + _LONGEST_WAIT
