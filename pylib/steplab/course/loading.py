"""Reads a course folder into the model."""

from contextlib import suppress
from pathlib import Path

from .. import cache
from ..progress import warn
from . import labs
from .faults import CourseError, Fault, InputError
from .lab_files import OWN_FILES
from .language import catalogue
from .language.catalogue import Catalogue
from .model import Course, Exercise, Request
from .settings import ID, CourseSettings, line_of_item, read_settings, read_toml

RESERVED_IDS = {"assets", "glossary", "playground"}


def is_lab(folder: Path) -> bool:
    """Or an exercise in a lab."""
    is_one = labs.has_exercise(folder) or any((folder / name).exists() for name in OWN_FILES)
    return is_one and not (folder / "course.toml").exists()


def load_exercise(name: str) -> tuple[Course, Exercise]:
    """From the path of its folder, or from a bundled lab's id."""
    folder = next(filter(is_lab, (Path(name), cache.BUNDLED_COURSE / name)), None)
    if folder is None:
        bundled = read_settings(cache.BUNDLED_COURSE / "course.toml", CourseSettings).labs
        raise InputError(f"{name} is neither a lab's folder nor one of: {', '.join(bundled)}.")
    course = load(folder)
    if not course.labs:
        raise CourseError(course.faults)
    for exercise in course.exercises:
        if exercise.folder.samefile(folder):
            return course, exercise
    if not (folder / "lesson.md").exists():
        fix = f"Write there: ::: exercise {folder.resolve().name}"
        raise InputError(f"No box in its lab's lesson.md names {name}. {fix}")
    if inside := ", ".join(str(folder / exercise.name) for exercise in course.exercises):
        raise InputError(f"{name} has its exercises in its text. Name one of: {inside}.")
    raise InputError(f"{name} is a reading, so it has no exercise to check.")


def load(path: Path) -> Course:
    """Reads the course, and shows its warnings."""
    course = read(path)
    for warning in course.warnings:
        warn(warning)
    return course


def read(path: Path) -> Course:
    """Given a lab's folder, the course holds that lab alone, with all its course's packages."""
    path = path.resolve()
    if is_lab(path) and not (path / "lesson.md").exists() and (path.parent / "lesson.md").exists():
        path = path.parent  # An exercise in the text is read with its lab.
    folder, only = (path.parent, path.name) if is_lab(path) else (path, None)
    file = folder / "course.toml"
    if only and not file.exists():
        settings = CourseSettings.model_construct(title=only, labs=[only])
    elif not file.exists():
        raise InputError(f"{path} has no course.toml. Start a course with: steplab new PATH")
    else:
        settings = _course_settings(file)
    faults: list[Fault] = []
    warnings: list[Fault] = []
    words = catalogue.load(folder, settings.language, faults, warnings) if file.exists() else None
    requests = [Request(wanted, file) for wanted in settings.packages]
    course = Course(folder, settings, [], requests, faults, warnings, words or Catalogue())
    if course.wheels and not course.wheels.is_dir():
        course.faults.append(Fault(file, f"wheels: {course.wheels} is not a folder. Create it."))
    for lab_id in dict.fromkeys([*settings.labs, *([only] if only else [])]):
        if only in (None, lab_id):
            _add_lab(course, lab_id)
        else:
            course.requirements.extend(labs.requests_of(folder / lab_id))
    return course


def _course_settings(file: Path) -> CourseSettings:
    """If they are faulty, the error also has the faults of the labs that they seem to list."""
    try:
        return read_settings(file, CourseSettings)
    except CourseError as error:
        faults = error.faults
    with suppress(CourseError):
        for name in _seeming_labs(read_toml(file)):
            if isinstance(name, str) and ID.fullmatch(name) and (file.parent / name).is_dir():
                labs.load(file.parent / name, faults, [])
    raise CourseError(faults)


def _seeming_labs(table: object) -> list[object]:
    if isinstance(table, dict):
        return [*_seeming_labs(table.get("labs")), *_seeming_labs(table.get("unit"))]
    items = table if isinstance(table, list) else []
    return [*items, *(name for item in items for name in _seeming_labs(item))]


def _add_lab(course: Course, lab_id: str) -> None:
    file, folder = course.folder / "course.toml", course.folder / lab_id
    if lab_id.lower() in RESERVED_IDS:
        problem = "is the name of one of the site's own folders. Rename the lab."
    elif [other.lower() for other in course.settings.labs].count(lab_id.lower()) > 1:
        problem = "is listed twice. Remove one."
    elif not folder.is_dir():
        problem = f"has no folder. Correct the name, or start it with: steplab new {folder}"
    else:
        if lab := labs.load(folder, course.faults, course.warnings):
            course.labs.append(lab)
            asked = [Request(wanted, folder / "lab.toml") for wanted in lab.settings.packages]
            asked += [Request(p, e.folder / "lab.toml") for e in lab.exercises for p in e.packages]
            course.requirements.extend(asked)
        return
    line = line_of_item(file, "labs", lab_id) if file.exists() else None
    course.faults.append(Fault(file, f"labs: {lab_id} {problem}", line))
