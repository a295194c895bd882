"""Runs a Python program as if in a process of its own, though it is in this interpreter."""

import builtins
import io
import os
import random
import runpy
import sys
import time
import traceback
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...grader import files
from ...grader.failure import Failure, TimeUp
from ...grader.messages import say
from ...grader.seeds import new_seed
from .. import learner_files, limits, sources
from . import fresh
from .commands import Command, Unsupported

MAX_OUTPUT = 5 * 2**20

# What a test has patched in its own process does not reach another.
_UNPATCHED = [(module, vars(module).copy()) for module in (builtins, random, time)]


@dataclass
class Ending:
    code: int = 0
    error: BaseException | None = None
    """What the program did not catch. It is `TimeUp` if the test's own timeout ran out."""


class Input(io.BytesIO):
    def __init__(self, content: bytes, *, is_whole: bool) -> None:
        """Unless it `is_whole`, the test means to write more once it has read an answer."""
        super().__init__(content)
        self.is_whole = is_whole

    def read1(self, size: int | None = -1, /) -> bytes:
        content = super().read1(size)
        if not content and not self.is_whole:
            raise Unsupported(say("no-conversation"))
        return content


class Output(io.BytesIO):
    """Keeps the first `MAX_OUTPUT` bytes, so that a print loop cannot fill the memory."""

    def write(self, content: Any, /) -> int:
        if self.tell() < MAX_OUTPUT:
            super().write(content)
        return len(content)

    def close(self) -> None:
        pass


def run(
    command: Command,
    streams: tuple[Input, Output, Output],
    folder: Path,
    environment: Mapping[str, str] | None,
    timeout: float | None,
) -> Ending:
    limit = limits.current()
    if timeout is not None and limit and timeout >= limit.remaining:
        timeout = None
    with _own_state(folder, environment), _own_streams(*streams), fresh.imports("__main__"):
        try:
            with nullcontext() if timeout is None else limits.deadline(timeout, ""):
                return Ending(_start(command))
        except SystemExit as stop:
            if stop.code is None or isinstance(stop.code, int):
                return Ending((stop.code or 0) % 256)
            _complain(f"{stop.code}\n")
            return Ending(1)
        except (Failure, Unsupported):
            raise
        except TimeUp as error:
            if timeout is None:
                raise
            return Ending(-9, error)
        except BaseException as error:
            link = error.__traceback__
            while link and "/steplab/runner/" in link.tb_frame.f_code.co_filename:
                link = link.tb_next
            _complain("".join(traceback.format_exception(type(error), error, link)))
            return Ending(1, error)
        finally:
            if any("open" in text for text in learner_files.texts().values()):
                files.flush_open()


def _start(command: Command) -> int:
    kind, target, arguments = command
    sys.argv = [target if kind == "file" else kind, *arguments]
    path = str(Path(target).resolve()) if kind == "file" else "<string>"
    sys.path.insert(0, str(Path(path).parent if kind == "file" else Path.cwd()))
    module = sources.new_module("__main__", path)
    if kind == "-m":
        runpy.run_module(target, run_name="__main__", alter_sys=True)
    elif kind == "-c" or Path(path).is_file():
        source = target if kind == "-c" else Path(path).read_bytes()
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    else:
        _complain(f"python: there is no file called {path}\n")
        return 2
    return 0


def _complain(text: str) -> None:
    with suppress(Exception):  # The program may have closed or replaced its streams.
        sys.stdout.flush()
    with suppress(Exception):
        sys.stderr.write(text)


@contextmanager
def _own_streams(given: Input, out: Output, errors: Output) -> Iterator[None]:
    before = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = io.TextIOWrapper(given, "utf-8", "surrogateescape")
    written = sys.stdout, sys.stderr = (
        io.TextIOWrapper(out, "utf-8"),
        io.TextIOWrapper(errors, "utf-8", "backslashreplace", line_buffering=True),
    )
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = before
        for stream in written:
            with suppress(ValueError):
                stream.flush()


@contextmanager
def _own_state(folder: Path, environment: Mapping[str, str] | None) -> Iterator[None]:
    with ExitStack() as undoing:
        for module, names in _UNPATCHED:
            undoing.callback(vars(module).update, vars(module).copy())
            vars(module).update({k: v for k, v in names.items() if k != "_urandom"})
        undoing.callback(setattr, sys, "argv", sys.argv)
        undoing.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        undoing.callback(random.setstate, random.getstate())
        random.seed(new_seed())
        undoing.callback(os.chdir, Path.cwd())
        os.chdir(folder)
        undoing.callback(_set_environment, dict(os.environ))
        if environment is not None:
            _set_environment(dict(environment))
        yield


def _set_environment(variables: dict[str, str]) -> None:
    if variables != os.environ:
        os.environ.clear()
        os.environ.update(variables)
