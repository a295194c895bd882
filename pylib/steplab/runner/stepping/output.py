"""Adds to a recording what the program prints and draws, at the step where it does."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any

from ...grader.dialogue import Dialogue
from ...grader.drawings import canvas
from ...grader.messages import translated
from .calls import Call
from .stack import Stack

MAX_CHARACTERS = 100_000


class Output:
    def __init__(self, stack: Stack) -> None:
        self._stack, self._chunks = stack, stack.chunks
        self._characters = 0
        self._canvas, self._drawn = canvas.current, 0
        self._captures: dict[int, _Capture] = {}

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
            self._chunks.output.append((self._chunks.count, "figure", translated(figure)))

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
        stream: object = sys.stdout
        if isinstance(stream, io.TextIOWrapper) and not stream.closed:
            stream.flush()
            stream = stream.buffer
        if isinstance(stream, io.StringIO | io.BytesIO) and not stream.closed:
            capture = self._captures.get(id(stream)) or _Capture(stream)
            self._captures[id(stream)] = capture
            for kind, text in capture.unread():
                self.write(kind, text)


class _Capture:
    def __init__(self, stream: io.StringIO | io.BytesIO) -> None:
        self._stream = stream
        self._read = self._turns = 0

    def unread(self) -> Iterator[tuple[str, str]]:
        stream = self._stream
        end = stream.tell()
        start = self._read if end >= self._read else 0  # pytest empties it when a test reads it.
        self._read = end
        stream.seek(start)
        content = stream.read(end - start)
        text = content if isinstance(content, str) else content.decode(errors="replace")
        turns = stream.turns[self._turns :] if isinstance(stream, Dialogue) else ()
        self._turns += len(turns)
        for at, prompt, answer in turns:
            yield "out", text[: at - start] + prompt
            yield "typed", "" if answer is None else f"{answer}\n"
            text, start = text[at - start :], at
        yield "out", text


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
