"""Starts a course, or a lab inside one. Nothing that exists is overwritten."""

import json
import re
import secrets
import unicodedata
from pathlib import Path
from string import Template

from ..builder.publishing import is_empty
from ..course.faults import InputError, read_text
from ..course.loading import RESERVED_IDS
from ..course.settings import ID
from . import listing

_TEMPLATES = Path(__file__).parent
FIRST_LAB = "average"
"""The one that course/course.toml lists."""


def start(path: Path) -> Path:
    """Gives the folder of the new lab, which is `path` itself if that is inside a course."""
    folder = path.resolve()
    _require_empty(path)
    if (settings := folder.parent / "course.toml").exists():
        _require_id(folder.name)
        listed = listing.with_lab(settings, folder.name)
        _copy_lab(folder)
        listing.replace(settings, listed)
        return path
    _copy_lab(folder / FIRST_LAB)
    words = re.sub(r"[-_\s]+", " ", folder.name).strip() or "My course"
    unaccented = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    text = Template(read_text(_TEMPLATES / "course" / "course.toml")).substitute(
        title=json.dumps(words[0].upper() + words[1:], ensure_ascii=False),
        id=f"{_as_id(unaccented) or 'course'}-{secrets.token_hex(4)}",
    )
    with (folder / "course.toml").open("x", encoding="utf-8") as file:
        file.write(text)
    return path / FIRST_LAB


def _require_empty(path: Path) -> None:
    if not is_empty(path):
        fix = "Name a new or an empty folder."
        if (path / "course.toml").exists():
            fix = f"To add a lab to this course, name a new folder in it: {path / 'my-lab'}"
        raise InputError(f"{path} exists already, and nothing was changed. {fix}")


def _require_id(name: str) -> None:
    if name.lower() in RESERVED_IDS:
        raise InputError(f"{name} is one of the site's own folders. Try {name}-lab.")
    if not ID.fullmatch(name):
        raise InputError(
            f"{name!r} cannot name a lab, because the name is part of its address. "
            f"Use letters, digits and dashes, as in {_as_id(name) or 'my-lab'}. "
            "The title is the first line of lesson.md, and can be anything."
        )


def _as_id(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower()))


def _copy_lab(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for template in (_TEMPLATES / "lab").iterdir():
        if template.is_file():  # An installer may have left __pycache__ here.
            with (folder / template.name).open("xb") as file:
                file.write(template.read_bytes())
