"""Files are written aside and then moved into place, so that nobody meets half of one."""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """A hidden folder in `parent` that is removed afterwards, unless it was moved.

    A folder from `tempfile` is private to its owner. On Windows the files made in it are too, and
    stay so when they are moved out, which keeps a web server or a colleague from reading them.
    """
    folder = parent / f".draft-{secrets.token_hex(6)}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def write_whole(file: Path, content: bytes) -> None:
    with draft_folder(file.parent) as folder:
        (folder / "file").write_bytes(content)
        (folder / "file").replace(file)
