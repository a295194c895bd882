"""Adds to a recording what the program prints and draws, at the step where it does."""

import io
import json
import sys
from collections.abc import Callable
from typing import Any

from ...grader.dialogue import Dialogue
from ...grader.drawings import canvas
from .calls import Call
from .stack import Stack

MAX_CHARACTERS = 100_000


class Output:
    def __init__(self, stack: Stack) -> None:
        self._stack, self._chunks = stack, stack.chunks
        self._characters = 0
        self._canvas, self._drawn = canvas.current, 0
        self._capture: Any = None
        self._read = self._turns = 0

    def write(self, kind: str, text: str) -> None:
        if text and self._characters <= MAX_CHARACTERS:
            kept = text[: MAX_CHARACTERS - self._characters]
            self._chunks.output.append((self._chunks.count, kind, kept))
            self._characters += len(text)
            if self._characters > MAX_CHARACTERS:
                self._stack.limit = "output"

    def draw(self, figure: dict[str, Any]) -> None:
        """A turtle's figure is its whole drawing so far, so `watch` sends only the new strokes."""
        if figure["kind"] != "turtle":
            self._chunks.size += len(json.dumps(figure))
            self._chunks.output.append((self._chunks.count, "figure", figure))

    def watch(self, _: Call | None = None) -> None:
        current, chunks = canvas.current, self._chunks
        if current is not self._canvas:
            self._canvas, self._drawn = current, 0
        if len(current.steps) > self._drawn:
            kind = "strokes" if self._drawn else "drawing"
            chunks.output.append((chunks.count, kind, current.steps[self._drawn :]))
            self._drawn = len(current.steps)

    def watch_capture(self, _: Call | None = None) -> None:
        """For a case, whose output the grader or pytest keeps in memory."""
        capture = sys.stdout
        if capture is not self._capture:
            self._capture, self._read, self._turns = capture, 0, 0
        if isinstance(capture, io.StringIO):
            self._read_text(capture)
        elif isinstance(capture, io.TextIOWrapper) and not capture.closed:
            buffer: object = capture.buffer
            if isinstance(buffer, io.BytesIO):
                capture.flush()
                self.write("out", self._unread(buffer).decode(errors="replace"))

    def _read_text(self, capture: io.StringIO) -> None:
        start = self._read
        text = self._unread(capture) or ""
        for at, prompt, answer in capture.turns[self._turns :] if type(capture) is Dialogue else ():
            self.write("out", text[: at - start] + prompt)
            self.write("typed", "" if answer is None else f"{answer}\n")
            text, start = text[at - start :], at
            self._turns += 1
        self.write("out", text)

    def _unread(self, stream: Any) -> Any:
        end = stream.tell()
        if end == self._read:
            return stream.read(0)
        stream.seek(self._read if end > self._read else 0)  # pytest empties it when a test reads.
        self._read = end
        return stream.read(end - stream.tell())


class Tapped(io.TextIOWrapper):
    """Standard output or error, for a Run."""

    def __init__(self, descriptor: int, listen: Callable[[str], None]) -> None:
        raw = io.FileIO(descriptor, "w", closefd=False)
        super().__init__(raw, encoding="utf-8", errors="backslashreplace", write_through=True)
        self._listen = listen

    def write(self, text: str, /) -> int:
        count = super().write(text)
        self._listen(text)
        return count
