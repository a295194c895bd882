"""Standard input and output for a learner's program."""

import io
import sys
from collections.abc import Callable

from ..grader.printing import Printed
from ..show import screen
from . import channel, imports


class CannotAnswer(EOFError):
    """`input()` was called where nobody can type. The message says why."""


class _Keyboard(io.TextIOBase):
    def __init__(self, ask: Callable[[], str]) -> None:
        self._ask = ask

    def readable(self) -> bool:
        return True

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        line = self._ask() + "\n"
        sys.stdout.write(line)
        return line

    def read(self, size: int | None = -1, /) -> str:
        return self.readline()


class _Capturable(io.TextIOWrapper):
    """Follows a case's capture, for a file that kept this stream: `from sys import stdout`."""

    def write(self, text: str, /) -> int:
        capture = sys.stdout
        return capture.write(text) if isinstance(capture, Printed) else super().write(text)


def install(ask: Callable[[], str], *, capturable: bool = False) -> None:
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
    sys.stdin = _Keyboard(ask)


def ask_the_page() -> str:
    imports.require(imports.BRIDGE)
    from pyodide.ffi import run_sync
    from steplab_host import next_line

    screen.flush()
    channel.send("ask")
    return str(run_sync(next_line()))


def answers_from(typed: str) -> Callable[[], str]:
    """For a browser that cannot pause a program: the lines were typed beforehand."""
    lines = typed.splitlines()

    def ask() -> str:
        if not lines:
            raise CannotAnswer(
                "This browser cannot pause a program to ask. Type the answers in the box "
                '"Answers for input()", one on each line, and run it again.'
            )
        return lines.pop(0)

    return ask


def refuse() -> str:
    raise CannotAnswer(
        "Check cannot answer input(). Let the function take its values as parameters, "
        'or move the line under if __name__ == "__main__": so that only Run reaches it.'
    )
