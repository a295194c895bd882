"""Writes the results into a folder, replacing only what Steplab itself wrote there."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..atomic import draft_folder
from ..course.faults import InputError

NAMES = ("grades.csv", "canvas.csv", "report.html")
MARKER = ".steplab-grades.json"
"""Lists the hashes of what was written, so a sheet that the teacher has edited is kept too."""


def check(out: Path) -> list[str]:
    """Raises unless the results can go in `out`. Gives the hashes of the earlier ones."""
    if any(folder.exists() and not folder.is_dir() for folder in (out, *out.parents)):
        raise InputError(f"{out} is not a folder. Choose another --out.")
    try:
        ours = list(json.loads((out / MARKER).read_bytes())["sha256"])
    except (OSError, ValueError, LookupError, TypeError):
        ours = []
    earlier = [file for name in NAMES if (file := out / name).exists() or file.is_symlink()]
    for file in earlier:
        if not file.is_file() or _hash(file) not in ours:
            raise InputError(
                f"{file} was not written by Steplab, or has been edited since, so it was left "
                "alone. Move it, or choose another --out."
            )
        try:
            file.open("r+b").close()
        except PermissionError:
            raise InputError(f"{file} is read-only, or open in a program. Close it.") from None
    return [_hash(file) for file in earlier]


def write(out: Path, contents: Mapping[str, Iterable[bytes]]) -> None:
    """Writes all files aside first, and then moves them in."""
    out.mkdir(parents=True, exist_ok=True)
    with draft_folder(out) as scratch:
        drafts = [scratch / name for name in contents]
        for draft in drafts:
            with draft.open("wb") as file:
                file.writelines(contents[draft.name])
        marker = scratch / MARKER
        hashes = [*check(out), *map(_hash, drafts)]
        marker.write_text(json.dumps({"format": 1, "sha256": hashes}), encoding="utf-8")
        for draft in [marker, *drafts]:
            draft.replace(out / draft.name)


def _hash(file: Path) -> str:
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
