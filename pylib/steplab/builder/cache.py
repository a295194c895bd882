"""Where Steplab's own files are, and the folder that keeps what was downloaded or computed."""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar, cast

import platformdirs
from filelock import FileLock

PACKAGE = Path(__file__).resolve().parent.parent
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent.parent
"""Holds `site/` and `labs/`: inside the package once installed, else the checkout."""
BUNDLED_COURSE = DATA / "labs"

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


def made_once(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """A folder that `make` fills the first time. No other process sees it half made."""
    target = folder(kind) / key
    if not target.is_dir():
        with FileLock(target.parent / f"{key}.lock"):
            if not target.is_dir():
                draft = Path(tempfile.mkdtemp(dir=target.parent))
                try:
                    make(draft)
                    draft.rename(target)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
    return target


def remembered(kind: str, key: str, compute: Callable[[], T]) -> T:
    """JSON data that `compute` gives the first time."""

    def make(draft: Path) -> None:
        (draft / "value.json").write_text(json.dumps(compute()), encoding="utf-8")

    return cast(T, json.loads((made_once(kind, key, make) / "value.json").read_bytes()))


def store(stem: str, suffix: str, content: bytes) -> str:
    """Keeps a file for sites to use, and gives its name, which changes with its content."""
    name = f"{stem}-{digest(content)}{suffix}"
    target = folder("files") / name
    if not target.exists():
        with tempfile.NamedTemporaryFile(dir=target.parent, delete=False) as draft:
            draft.write(content)
        Path(draft.name).replace(target)
    return name
