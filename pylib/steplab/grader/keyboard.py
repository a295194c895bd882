"""Standard input that gets its lines one at a time, and has an end."""

import io
from collections.abc import Callable
from typing import Any

Ask = Callable[[], str | None]
"""Gives the next line without its line break, or None at the end of the input."""


class _Lines(io.RawIOBase):
    def __init__(self, ask: Ask) -> None:
        self._ask = ask
        self._waiting = b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any, /) -> int:
        if not self._waiting and (line := self._ask()) is not None:
            self._waiting = f"{line}\n".encode(errors="replace")
        given, self._waiting = self._waiting[: len(buffer)], self._waiting[len(buffer) :]
        buffer[: len(given)] = given
        return len(given)


class Keyboard(io.TextIOWrapper):
    def __init__(self, ask: Ask) -> None:
        super().__init__(io.BufferedReader(_Lines(ask)), encoding="utf-8")

    def close(self) -> None:
        """`exit()` closes standard input, which a later case may still need."""
