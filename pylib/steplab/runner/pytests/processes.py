"""Stands in for `subprocess.Popen`, on which `run`, `check_output` and the rest are built."""

import errno
import io
import os
import subprocess
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import GenericAlias
from typing import IO, Any, NamedTuple, Self

from ...grader.failure import TimeUp
from ...grader.messages import say
from ..learner_files import is_learners
from . import child, commands


class Run(NamedTuple):
    error: BaseException | None
    lines: int
    """How many it was given as input."""


runs: list[Run] = []
"""Those of the test that is running."""


@contextmanager
def served() -> Iterator[None]:
    """The learner's own code fares as it does in Run, where `os.system("cls")` does no harm."""
    real_popen, real_system = subprocess.Popen, os.system

    def system(command: str) -> int:
        return (
            real_system(command) if _is_learner_asking() else Popen(command, shell=True).wait() << 8
        )

    vars(subprocess)["Popen"], vars(os)["system"] = Popen, system
    try:
        yield
    finally:
        vars(subprocess)["Popen"], vars(os)["system"] = real_popen, real_system


def _is_learner_asking() -> bool:
    return any(is_learners(frame.f_code) for frame, _ in traceback.walk_stack(sys._getframe()))


class _Typing(io.BytesIO):
    is_closed = False

    def close(self) -> None:
        self.is_closed = True


class _Pipe(io.RawIOBase):
    def __init__(self, wait: Callable[[], object], content: child.Output) -> None:
        self._wait, self._content = wait, content

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any, /) -> int:
        self._wait()
        return self._content.readinto(buffer)


class Popen:
    """The program runs, from start to end, when the test first waits for it or reads from it."""

    __class_getitem__ = classmethod(GenericAlias)  # type: ignore[var-annotated]
    pid = 2

    def __init__(self, args: Any, bufsize: int = -1, **options: Any) -> None:
        if _is_learner_asking():
            raise OSError(errno.ENOTSUP, "Python here does not support processes")
        self.args, self._options = args, options
        self._command = commands.read(args, shell=bool(options.get("shell")))
        self._folder = Path(options.get("cwd") or ".").resolve()
        if not self._folder.is_dir():
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), options["cwd"])
        texts = ("text", "universal_newlines", "encoding", "errors")
        self.text_mode = any(options.get(name) for name in texts)
        self.returncode: int | None = None
        self._typed, self._out = _Typing(), child.Output()
        is_merged = options.get("stderr") == subprocess.STDOUT
        self._errors = self._out if is_merged else child.Output()
        self.stdin = self._piped("stdin", self._typed)
        self.stdout = self._piped("stdout", io.BufferedReader(_Pipe(self.wait, self._out)))
        self.stderr = self._piped("stderr", io.BufferedReader(_Pipe(self.wait, self._errors)))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        self._typed.close()
        if kind is None:
            self.wait()

    def communicate(self, input: Any = None, timeout: float | None = None) -> tuple[Any, Any]:
        if self.stdin and input:
            self.stdin.write(input)
        self._typed.close()
        self.wait(timeout)
        return self.stdout and self.stdout.read(), self.stderr and self.stderr.read()

    def wait(self, timeout: float | None = None) -> int:
        if self.returncode is not None:
            return self.returncode
        self.returncode = -9  # It stays so if the lab's time limit ends the program.
        typed = self._input()
        given = child.Input(typed, is_whole=not self.stdin or self._typed.is_closed)
        streams = (given, self._out, self._errors)
        ending = child.run(self._command, streams, self._folder, self._options.get("env"), timeout)
        runs.append(Run(ending.error, len(typed.splitlines())))
        self.returncode = ending.code
        self._deliver("stdout", self._out, sys.stdout)
        if self._errors is not self._out:
            self._deliver("stderr", self._errors, sys.stderr)
        if isinstance(ending.error, TimeUp):
            printed = (each.getvalue() or None for each in (self._out, self._errors))
            raise subprocess.TimeoutExpired(self.args, timeout or 0, *printed)
        return self.returncode

    def poll(self) -> int:
        return self.wait()

    def send_signal(self, number: int) -> None:
        if self.returncode is None:
            raise commands.Unsupported(say("no-conversation"))

    def kill(self) -> None:
        if self.returncode is None:
            self.returncode = -9

    terminate = kill

    def _piped(self, name: str, stream: Any) -> IO[Any] | None:
        if self._options.get(name) != subprocess.PIPE:
            return None
        if not self.text_mode:
            return stream  # type: ignore[no-any-return]
        encoding, errors = self._options.get("encoding") or "utf-8", self._options.get("errors")
        return io.TextIOWrapper(stream, encoding, errors, write_through=True)

    def _input(self) -> bytes:
        source = self._options.get("stdin")
        if source is not None and hasattr(source, "read"):
            content = source.read()
            return content.encode() if isinstance(content, str) else bytes(content)
        return self._typed.getvalue()

    def _deliver(self, name: str, output: child.Output, inherited: IO[str]) -> None:
        output.seek(0)
        target = self._options.get(name)
        if target is None:
            inherited.write(output.getvalue().decode(errors="replace"))
        elif hasattr(target, "fileno"):
            target.flush()
            os.write(target.fileno(), output.getvalue())
