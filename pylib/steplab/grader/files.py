"""The files that a case writes: finishing them, and undoing them before the next case."""

import gc
import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

_BUFFERED = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)

_originals: dict[Path, bytes | None] | None = None
"""What each changed file held before. None while changes are not being noted."""
_is_listening = False


def note_changes() -> None:
    """From now until `undo_changes`."""
    global _originals, _is_listening
    if _originals is None:
        _originals = {}
    if not _is_listening:
        sys.addaudithook(_hear)
        _is_listening = True


def undo_changes() -> None:
    global _originals
    if _originals:
        flush_open()  # A file that was left open would otherwise write when it is collected.
    originals, _originals = _originals or {}, None
    _put_back(originals)


@contextmanager
def kept(names: Iterable[str]) -> Iterator[None]:
    """Puts these files back, so that a learner's own trial of their function writes no result."""
    before = {path: _content(path) for path in map(Path, names)}
    try:
        yield
    finally:
        if any(_content(path) != content for path, content in before.items()):
            flush_open()
            _put_back(before)


def finish_writing() -> None:
    if _originals:
        flush_open()


def flush_open() -> None:
    """As Python does when it exits, so that a file that was never closed has its text."""
    for thing in gc.get_objects():
        if type(thing) in _BUFFERED:
            with suppress(OSError, ValueError):
                thing.flush()


def new_names() -> list[str]:
    return [path.name for path, content in (_originals or {}).items() if content is None]


def has_changed(name: str) -> bool:
    path = Path(name).absolute()
    return path in (originals := _originals or {}) and originals[path] != _content(path)


def read(name: str) -> str | None:
    finish_writing()
    path = Path(name)
    return path.read_text("utf-8-sig", "replace") if path.is_file() else None


def _hear(event: str, values: tuple[Any, ...]) -> None:
    if _originals is None or event not in ("open", "os.remove", "os.rename"):
        return
    if event == "open" and not values[2] & (os.O_WRONLY | os.O_RDWR):
        return
    for name in values[: 2 if event == "os.rename" else 1]:
        if isinstance(name, int):
            continue
        path = Path(os.fsdecode(name)).absolute()
        if path not in _originals and path.is_relative_to(Path.cwd()):
            _originals[path] = _content(path)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _put_back(contents: dict[Path, bytes | None]) -> None:
    for path, content in contents.items():
        with suppress(OSError):
            if content is None:
                path.unlink()
            else:
                path.write_bytes(content)
