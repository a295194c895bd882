"""Where Steplab's own files are, and the folder that keeps what was downloaded or computed.

Whatever comes from the cache is first compared with its checksum, and is made again if it differs.
"""

import hashlib
import json
import os
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeVar, cast

import platformdirs
from filelock import FileLock

from .atomic import draft_folder, write_whole

PACKAGE = Path(__file__).resolve().parent
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent.parent
"""Holds `site/` and `labs/`: inside the package once installed, else the checkout."""
BUNDLED_COURSE = DATA / "labs"

_LAYOUT = 2
"""Ends each entry's name, so that releases with other layouts can share the folder."""
_CHECKSUMS = "checksums.json"
_stored: ContextVar[set[str]] = ContextVar("stored")
"""The files that the value being computed for `remembered` relies on."""

T = TypeVar("T")


def folder(name: str) -> Path:
    root = os.environ.get("STEPLAB_CACHE") or platformdirs.user_cache_dir("steplab", False)
    path = Path(root).resolve() / name
    path.mkdir(parents=True, exist_ok=True)
    return path


def as_bytes(data: object) -> bytes:
    return json.dumps(data, sort_keys=True).encode()


def digest(*parts: object) -> str:
    """A short hash of bytes and JSON data."""
    hashed = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else as_bytes(part)
        hashed.update(hashlib.sha256(data).digest())
    return hashed.hexdigest()[:16]


def digest_files(files: Iterable[Path]) -> str:
    return digest(*(part for f in sorted(files) for part in (f.name, f.read_bytes())))


def made_once(
    kind: str,
    key: str,
    make: Callable[[Path], object],
    usable: Callable[[Path], bool] = lambda _: True,
) -> Path:
    """A folder that `make` fills the first time, and again if it is damaged or not `usable`.

    No other process sees it half made.
    """
    target = _entry(kind, key)
    if _is_whole(target) and usable(target):
        return target
    with FileLock(target.parent / f"{key}.lock"):
        if _is_whole(target) and usable(target):
            return target
        with draft_folder(target.parent) as scratch:
            (draft := scratch / "new").mkdir()
            make(draft)
            files = [file for file in draft.rglob("*") if file.is_file() and not file.is_symlink()]
            sums = {file.relative_to(draft).as_posix(): digest(file.read_bytes()) for file in files}
            (draft / _CHECKSUMS).write_bytes(as_bytes(sums))
            if target.exists():
                target.rename(scratch / "damaged")
            draft.rename(target)
    return target


def remembered(kind: str, key: str, compute: Callable[[], T]) -> T:
    """JSON data that `compute` gives the first time, and again if a file that it stored is lost."""

    def make(draft: Path) -> None:
        names: set[str] = set()
        outer = _stored.set(names)
        try:
            (draft / "value.json").write_text(json.dumps(compute()), encoding="utf-8")
        finally:
            _stored.reset(outer)
        (draft / "stored.json").write_bytes(as_bytes(sorted(names)))

    entry = made_once(kind, key, make, _has_its_files)
    _stored.get(set()).update(_read_json(entry / "stored.json"))
    return cast(T, _read_json(entry / "value.json"))


def is_remembered(kind: str, key: str) -> bool:
    entry = _entry(kind, key)
    return _is_whole(entry) and _has_its_files(entry)


def store(stem: str, suffix: str, content: bytes) -> str:
    """Keeps a file for sites to use, and gives its name, which changes with its content."""
    name = f"{stem}-{digest(content)}{suffix}"
    if not _is_stored(name):
        try:
            write_whole(folder("files") / name, content)
        except PermissionError:
            # Windows cannot replace a file that another build has just stored and is reading.
            if not _is_stored(name):
                raise
    _stored.get(set()).add(name)
    return name


def _entry(kind: str, key: str) -> Path:
    return folder(kind) / f"{key}.{_LAYOUT}"


def _is_whole(entry: Path) -> bool:
    try:
        sums = _read_json(entry / _CHECKSUMS)
        return all(digest((entry / name).read_bytes()) == sums[name] for name in sums)
    except (OSError, ValueError):
        return False


def _has_its_files(entry: Path) -> bool:
    return all(map(_is_stored, _read_json(entry / "stored.json")))


def _is_stored(name: str) -> bool:
    try:
        return f"-{digest((folder('files') / name).read_bytes())}" in name
    except OSError:
        return False


def _read_json(file: Path) -> Any:
    return json.loads(file.read_bytes())
