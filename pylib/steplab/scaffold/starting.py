"""Starts a course, a lab inside one, or an exercise inside a lab. Nothing is overwritten."""

import json
import re
import secrets
import unicodedata
from pathlib import Path
from string import Template

from ..builder.publishing import is_empty
from ..course.faults import InputError, read_text
from ..course.lesson import exercise_boxes
from ..course.loading import RESERVED_IDS, is_lab
from ..course.settings import ID
from . import listing
from .shapes import Shape

_TEMPLATES = Path(__file__).parent
_FIRST_LABS = {
    Shape.LAB: "average",
    Shape.READING: "about",
    Shape.EXERCISES: "whole-numbers",
    Shape.FILES: "rain",
}


def start(path: Path, shape: Shape = Shape.LAB, unit: str | None = None) -> Path:
    """Gives the new lab's folder. That is `path` itself inside a course, or inside a lab."""
    folder = path.resolve()
    _require_empty(path)
    if unit is not None and not (unit := unit.strip()):
        raise InputError("--unit needs the unit's title.")
    if (settings := folder.parent / "course.toml").exists():
        _require_id(folder.name, RESERVED_IDS)
        listed = listing.with_lab(settings, folder.name, unit)
        _copy(_TEMPLATES / shape, folder)
        listing.replace(settings, listed)
    elif (folder.parent / "lesson.md").exists():
        _start_exercise(folder, shape, unit)
    elif course := _mistyped_in(folder):
        raise InputError(f"{path} is inside the course {course}, but {path.parent} is not a lab.")
    else:
        _start_course(folder, shape, unit)
        return path / _FIRST_LABS[shape]
    return path


def _mistyped_in(folder: Path) -> Path | None:
    """The course around a path that can hardly be meant for a new one."""
    if folder.parent.exists() and not is_lab(folder.parent):
        return None
    return next((parent for parent in folder.parents if (parent / "course.toml").exists()), None)


def _start_exercise(folder: Path, shape: Shape, unit: str | None) -> None:
    if unit or shape not in (Shape.LAB, Shape.FILES):
        raise InputError("Inside a lab this starts an exercise, which takes only --shape files.")
    _require_id(folder.name, {"starter", "solution"})
    lesson = folder.parent / "lesson.md"
    is_named = folder.name in dict(exercise_boxes(read_text(lesson)))
    _copy(
        _TEMPLATES / ("files" if shape is Shape.FILES else "exercises/boxes"), folder, "lesson.md"
    )
    if not is_named:
        box = f"::: exercise {folder.name}\nSay here what to do.\n:::\n"
        listing.replace(lesson, listing.appended(lesson.read_bytes(), box))


def _start_course(folder: Path, shape: Shape, unit: str | None) -> None:
    _copy(_TEMPLATES / shape, folder / _FIRST_LABS[shape])
    words = re.sub(r"[-_\s]+", " ", folder.name).strip() or "My course"
    unaccented = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    text = Template(read_text(_TEMPLATES / "course" / "course.toml")).substitute(
        title=json.dumps(words[0].upper() + words[1:], ensure_ascii=False),
        id=f"{_as_id(unaccented) or 'course'}-{secrets.token_hex(4)}",
        unit=listing.unit_heading(unit) if unit else "",
        lab=_FIRST_LABS[shape],
    )
    with (folder / "course.toml").open("x", encoding="utf-8") as file:
        file.write(text)


def _require_empty(path: Path) -> None:
    if not is_empty(path):
        fix = "Name a new or an empty folder."
        if (path / "course.toml").exists():
            fix = f"To add a lab to this course, name a new folder in it: {path / 'my-lab'}"
        raise InputError(f"{path} exists already, and nothing was changed. {fix}")


def _require_id(name: str, reserved: set[str]) -> None:
    if name.lower() in reserved:
        raise InputError(f"{name} is one of Steplab's own folders. Try {name}-lab.")
    if not ID.fullmatch(name):
        raise InputError(
            f"{name!r} cannot name a lab, because the name is part of its address. "
            f"Use letters, digits and dashes, as in {_as_id(name) or 'my-lab'}. "
            "The title is the first line of lesson.md, and can be anything."
        )


def _as_id(name: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower()))


def _copy(template: Path, folder: Path, *leaving_out: str) -> None:
    for source in template.rglob("*"):
        # An installer may have left __pycache__ here.
        name = source.relative_to(template)
        if source.is_file() and not {"__pycache__", *leaving_out} & {*name.parts}:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(source.read_bytes())
