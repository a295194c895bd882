"""Answers a program's `input()` with a case's typed lines, and keeps what both sides said."""

import builtins
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from typing import NoReturn

from .failure import Failure
from .keyboard import Keyboard
from .messages import say
from .printing import MAX_CAPTURED, Printed
from .transcript import Transcript, Turn

_PATIENCE = 100
"""How often a program may read after the input's end, before it is taken to be stuck."""


class Dialogue(Printed):
    def __init__(self, lines: Sequence[str], subject: str, halt: Callable[[Failure], None]) -> None:
        """`halt` is told of a failure that a bare `except` in a loop would swallow forever."""
        super().__init__()
        self._lines, self._subject, self._halt = lines, subject, halt
        self._turns: list[Turn] = []
        self._prompt: str | None = None
        """Of the `input()` that is reading, if one is."""
        self._read = 0

    @property
    def transcript(self) -> Transcript:
        return Transcript(self.getvalue(), self._turns)

    @property
    def turns(self) -> Sequence[Turn]:
        return self._turns

    @property
    def has_read(self) -> bool:
        return self._read > 0

    def write(self, text: str) -> int:
        if self.tell() >= MAX_CAPTURED:
            self._give_up(say("prints-forever", call=self._subject, count=MAX_CAPTURED))
        return super().write(text)

    @contextmanager
    def held(self) -> Iterator[None]:
        """Nobody is watching, so a pause takes no time."""
        before = sys.stdin, builtins.input, time.sleep
        sys.stdin, builtins.input = Keyboard(self._answer), self._input
        time.sleep = lambda seconds: None
        try:
            with redirect_stdout(self):
                yield
        except EOFError as error:
            if self._read <= len(self._lines):
                raise
            failure = Failure(self._ran_out(), cause="error").marked({"": "input ran out"})
            raise failure.with_traceback(error.__traceback__) from None
        finally:
            sys.stdin, builtins.input, time.sleep = before

    def _input(self, prompt: object = "", /) -> str:
        self._prompt = str(prompt)
        line = sys.stdin.readline()
        self._prompt = None
        if not line:
            raise EOFError("EOF when reading a line")
        return line.removesuffix("\n")

    def _answer(self) -> str | None:
        over = self._read - len(self._lines)
        answer = self._lines[self._read] if over < 0 else None
        self._read += 1
        if over < 0 or (over == 0 and self._prompt is not None):
            self._turns.append(Turn(self.tell(), self._prompt or "", answer))
        elif over > _PATIENCE:
            self._give_up(self._ran_out())
        return answer

    def _ran_out(self) -> str:
        name = "too-much-input" if self._lines else "no-input"
        return say(name, call=self._subject, count=len(self._lines))

    def _give_up(self, message: str) -> NoReturn:
        failure = Failure(message, symptom="endless loop", cause="endless-loop")
        self._halt(failure)
        raise failure
