"""Starts a course, a lab inside one, or an exercise inside a lab. Nothing is overwritten."""

import json
import re
import secrets
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from string import Template

from ..builder.publishing import is_empty
from ..course.faults import InputError, read_text
from ..course.lesson import exercise_boxes
from ..course.loading import RESERVED_IDS, is_lab
from ..course.settings import ID, read_toml
from . import listing
from .shapes import Shape

_TEMPLATES = Path(__file__).parent
_FIRST_LABS = {
    Shape.LAB: "average",
    Shape.READING: "about",
    Shape.EXERCISES: "whole-numbers",
    Shape.FILES: "rain",
}
_NO_SOLUTIONS = "\n# Remove this line to offer learners the worked solutions.\nsolutions = false\n"
_OFFERS_SOLUTIONS = (
    "This course offers worked solutions, so learners can read this one. "
    "To keep it secret, write in course.toml: solutions = false"
)

Files = dict[str, bytes]


def start(path: Path, shape: Shape = Shape.LAB, unit: str | None = None) -> Path:
    """Gives the new lab's folder. That is `path` itself inside a course, or inside a lab."""
    _require_empty(path)
    if _is_in_a_lab(path):
        _start_exercise(path.resolve(), shape, unit)
        return path
    return _start_lab(path, _template(shape), _FIRST_LABS[shape], unit)


def start_from(path: Path, notebook: Path, unit: str | None = None) -> tuple[Path, list[str]]:
    """Gives the new lab's folder, and the lines that say what became of the notebook."""
    from .from_notebook.conversion import convert

    _require_empty(path)
    if _is_in_a_lab(path):
        raise InputError(f"A notebook makes a whole lab, and {path} is inside one. Name another.")
    files, summary, notes = convert(notebook)
    settings = path.resolve().parent / "course.toml"
    if "solution.py" in files and settings.exists() and read_toml(settings).get("solutions", True):
        notes.insert(0, _OFFERS_SOLUTIONS)
    name = _as_id(notebook.stem) or "notebook"
    name += "-lab" * (name in RESERVED_IDS)
    lab = _start_lab(path, files, name, unit, _NO_SOLUTIONS)
    heading = ["Left out or changed:"] if notes else []
    return lab, [summary, *heading, *(f"  {note}" for note in notes)]


def _is_in_a_lab(path: Path) -> bool:
    parent = path.resolve().parent
    return (parent / "lesson.md").exists() and not (parent / "course.toml").exists()


def _start_lab(path: Path, files: Files, name: str, unit: str | None, options: str = "") -> Path:
    """Outside a course this starts one, with these `options`, and the lab in it is `name`."""
    folder = path.resolve()
    if unit is not None and not (unit := unit.strip()):
        raise InputError("--unit needs the unit's title.")
    if (settings := folder.parent / "course.toml").exists():
        _require_id(folder.name, RESERVED_IDS)
        listed = listing.with_lab(settings, folder.name, unit)
        with _writing(folder, files):
            listing.replace(settings, listed)
        return path
    if course := _mistyped_in(folder):
        raise InputError(f"{path} is inside the course {course}, but {path.parent} is not a lab.")
    in_course = {f"{name}/{file}": content for file, content in files.items()}
    with _writing(folder, in_course | {"course.toml": _course(folder, name, unit, options)}):
        return path / name


def _mistyped_in(folder: Path) -> Path | None:
    """The course around a path that can hardly be meant for a new one."""
    if folder.parent.exists() and not is_lab(folder.parent):
        return None
    return next((parent for parent in folder.parents if (parent / "course.toml").exists()), None)


def _start_exercise(folder: Path, shape: Shape, unit: str | None) -> None:
    if unit is not None or shape not in (Shape.LAB, Shape.FILES):
        raise InputError("Inside a lab this starts an exercise, which takes only --shape files.")
    _require_id(folder.name, {"starter", "solution"})
    lesson = folder.parent / "lesson.md"
    is_named = folder.name in dict(exercise_boxes(read_text(lesson)))
    files = _template("files" if shape is Shape.FILES else "exercises/boxes", "lesson.md")
    with _writing(folder, files):
        if not is_named:
            box = f"::: exercise {folder.name}\nSay here what to do.\n:::\n"
            listing.replace(lesson, listing.appended(lesson.read_bytes(), box))


def _course(folder: Path, lab: str, unit: str | None, options: str) -> bytes:
    words = re.sub(r"[-_\s]+", " ", folder.name).strip() or "My course"
    unaccented = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    text = Template(read_text(_TEMPLATES / "course" / "course.toml")).substitute(
        title=json.dumps(words[0].upper() + words[1:], ensure_ascii=False),
        id=f"{_as_id(unaccented) or 'course'}-{secrets.token_hex(4)}",
        unit=listing.unit_heading(unit) if unit else "",
        lab=lab,
        options=options,
    )
    return text.encode()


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


def _template(name: str, *leaving_out: str) -> Files:
    found = {file.relative_to(_TEMPLATES / name): file for file in (_TEMPLATES / name).rglob("*")}
    return {
        path.as_posix(): file.read_bytes()
        for path, file in found.items()
        # An installer may have left __pycache__ here.
        if file.is_file() and not {"__pycache__", *leaving_out} & {*path.parts}
    }


@contextmanager
def _writing(folder: Path, files: Files) -> Iterator[None]:
    """Writes new files. If that or the block fails, it removes all that it made."""
    with ExitStack() as undo:
        for name, content in files.items():
            path = folder / name
            for parent in reversed([parent for parent in path.parents if not parent.exists()]):
                parent.mkdir()
                undo.callback(parent.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(content)
        yield
        undo.pop_all()
