"""Standard input and output for a learner's program."""

import io
import sys

from ..grader.keyboard import Ask, Keyboard
from ..grader.messages import say
from ..grader.printing import Printed
from ..show import screen
from . import channel, imports

why_input_ended = "input-ended"
"""The id of what to tell a learner whose `input()` meets the end."""


class CannotAnswer(EOFError):
    """`input()` was called where nobody can type. The message says why."""


class _Capturable(io.TextIOWrapper):
    """Follows a case's capture, for a file that kept this stream: `from sys import stdout`."""

    def write(self, text: str, /) -> int:
        capture = sys.stdout
        return capture.write(text) if isinstance(capture, Printed) else super().write(text)


class _Redirectable(Keyboard):
    """The same for `from sys import stdin`."""

    def __init__(self, ask: Ask) -> None:
        def follow() -> str | None:
            if sys.stdin is self or not isinstance(sys.stdin, Keyboard):
                return ask()
            line = sys.stdin.readline()
            return line.removesuffix("\n") if line else None

        super().__init__(follow)


def install(ask: Ask, *, capturable: bool = False) -> None:
    """Output is unbuffered: the worker batches it, and a killed program loses none."""
    sys.stdout, sys.stderr = (
        (_Capturable if capturable and descriptor == 1 else io.TextIOWrapper)(
            io.FileIO(descriptor, "w", closefd=False),
            encoding="utf-8",
            errors="backslashreplace",
            write_through=True,
        )
        for descriptor in (1, 2)
    )
    sys.stdin = _Redirectable(_as_a_terminal(ask))


def _as_a_terminal(ask: Ask) -> Ask:
    """It shows each line that is typed, and asks no more once the input has ended."""
    has_ended = False

    def echoing() -> str | None:
        nonlocal has_ended
        line = None if has_ended else ask()
        has_ended = line is None
        if line is not None:
            sys.stdout.write(f"{line}\n")
        return line

    return echoing


def ask_the_page() -> str | None:
    imports.require(imports.BRIDGE)
    from pyodide.ffi import run_sync
    from steplab_host import next_line

    screen.flush()
    channel.send("ask")
    line = run_sync(next_line())
    return line if isinstance(line, str) else None


def answers_from(typed: str) -> Ask:
    """For a browser that cannot pause a program: the lines were typed beforehand."""
    global why_input_ended
    why_input_ended = "input-needs-answers"
    lines = iter(typed.splitlines())
    return lambda: next(lines, None)


def refuse() -> str:
    raise CannotAnswer(say("input-in-check"))
