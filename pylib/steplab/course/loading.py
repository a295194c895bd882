"""Reads a course folder into a validated model. Nothing here runs any of the course's code."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .. import cache
from ..progress import warn
from . import lab_files
from .faults import CourseError, Fault, InputError, read_text
from .lab_files import OWN_FILES, LabFiles
from .settings import (
    ID,
    CourseSettings,
    LabSettings,
    Question,
    Quiz,
    line_of_item,
    read_settings,
    read_toml,
)

RESERVED_IDS = {"assets", "glossary", "playground"}
_NEEDED = ("lesson.md", "starter.py", "solution.py")
_OPTIONAL = ("checks.py", "hidden_checks.py", "mistakes.py", "alternatives.py")

T = TypeVar("T")


@dataclass(frozen=True)
class Lab:
    id: str
    folder: Path
    settings: LabSettings
    lesson: str
    starter: str
    solution: str
    checks: str
    hidden_checks: str
    tests: dict[str, str]
    mistakes: str
    alternatives: str
    quiz: list[Question]
    files: dict[str, bytes]
    """Images, data and helper modules, by their path in the folder. All of them ship."""
    hidden_files: dict[str, bytes]
    """Further files, for the hidden checks alone. They never ship."""
    left_out: list[str]
    """The paths that do not ship, because they look like answers."""

    @property
    def packages(self) -> list[str]:
        return self.settings.packages + (["pytest"] if self.tests else [])

    @property
    def package_names(self) -> list[str]:
        return [canonicalize_name(Requirement(wanted).name) for wanted in self.packages]


class Request(NamedTuple):
    package: str
    asked_in: Path
    optional: bool = False
    """Whether it is for a lab that was not loaded. The labs that were can do without it."""


@dataclass(frozen=True)
class Course:
    folder: Path
    settings: CourseSettings
    labs: list[Lab]
    requirements: list[Request]
    """Every package that the course's site has."""
    faults: list[Fault] = field(default_factory=list)
    """Why some labs are not in `labs`."""
    warnings: list[Fault] = field(default_factory=list)
    """What the author should know, though the course builds."""

    @property
    def id(self) -> str:
        """Learners' work is stored under it."""
        return self.settings.id or f"course-{cache.digest(self.settings.title)}"

    @property
    def wheels(self) -> Path | None:
        return self.folder / self.settings.wheels if self.settings.wheels else None


def is_lab(folder: Path) -> bool:
    return not (folder / "course.toml").exists() and any((folder / n).exists() for n in OWN_FILES)


def find_lab(name: str) -> Path:
    """A lab's folder, from its path or from a bundled lab's id."""
    for folder in (Path(name), cache.BUNDLED_COURSE / name):
        if is_lab(folder):
            return folder
    bundled = read_settings(cache.BUNDLED_COURSE / "course.toml", CourseSettings).labs
    raise InputError(f"{name} is neither a lab's folder nor one of: {', '.join(bundled)}.")


def load(path: Path) -> Course:
    """Reads the course, and shows its warnings."""
    course = read(path)
    for warning in course.warnings:
        warn(warning)
    return course


def read(path: Path) -> Course:
    """Given a lab's folder, the course holds that lab alone, with all its course's packages."""
    path = path.resolve()
    folder, only = (path.parent, path.name) if is_lab(path) else (path, None)
    file = folder / "course.toml"
    if only and not file.exists():
        settings = CourseSettings.model_construct(title=only, labs=[only])
    elif not file.exists():
        raise InputError(f"{path} has no course.toml. Start a course with: steplab new PATH")
    else:
        settings = _course_settings(file)
    course = Course(folder, settings, [], [Request(wanted, file) for wanted in settings.packages])
    if course.wheels and not course.wheels.is_dir():
        course.faults.append(Fault(file, f"wheels: {course.wheels} is not a folder. Create it."))
    for lab_id in dict.fromkeys([*settings.labs, *([only] if only else [])]):
        if only in (None, lab_id):
            _add_lab(course, lab_id)
        else:
            with suppress(CourseError):
                other = folder / lab_id / "lab.toml"
                tests = ["pytest"] if lab_files.find_tests(other.parent) else []
                for wanted in _lab_settings(other).packages + tests:
                    course.requirements.append(Request(wanted, other, optional=True))
    return course


def _course_settings(file: Path) -> CourseSettings:
    """If they are faulty, the error also has the faults of the labs that they seem to list."""
    try:
        return read_settings(file, CourseSettings)
    except CourseError as error:
        faults = error.faults
    with suppress(CourseError):
        listed = read_toml(file).get("labs")
        for name in listed if isinstance(listed, list) else ():
            if isinstance(name, str) and ID.fullmatch(name) and (file.parent / name).is_dir():
                _load_lab(file.parent / name, faults, [])
    raise CourseError(faults)


def _add_lab(course: Course, lab_id: str) -> None:
    file, folder = course.folder / "course.toml", course.folder / lab_id
    if lab_id.lower() in RESERVED_IDS:
        problem = "is the name of one of the site's own folders. Rename the lab."
    elif [other.lower() for other in course.settings.labs].count(lab_id.lower()) > 1:
        problem = "is listed twice. Remove one."
    elif not folder.is_dir():
        problem = f"has no folder. Correct the name, or start it with: steplab new {folder}"
    else:
        if lab := _load_lab(folder, course.faults, course.warnings):
            course.labs.append(lab)
            course.requirements.extend(Request(p, folder / "lab.toml") for p in lab.packages)
        return
    line = line_of_item(file, "labs", lab_id) if file.exists() else None
    course.faults.append(Fault(file, f"labs: {lab_id} {problem}", line))


def _lab_settings(file: Path) -> LabSettings:
    return read_settings(file, LabSettings) if file.exists() else LabSettings()


def _load_lab(folder: Path, faults: list[Fault], warnings: list[Fault]) -> Lab | None:
    """Gives a lab wherever its code is whole, so that later steps can find their faults too."""
    unusable = False

    def read(name: str, parse: Callable[[Path], T], absent: T, *, needed: bool = False) -> T:
        nonlocal unusable
        try:
            return parse(folder / name) if needed or (folder / name).exists() else absent
        except CourseError as error:
            faults.extend(error.faults)
            unusable = unusable or name != "quiz.toml"
            return absent

    settings = read("lab.toml", _lab_settings, LabSettings())
    own = {name: read(name, read_text, "", needed=True) for name in _NEEDED}
    own |= {name: read(name, read_text, "") for name in _OPTIONAL}
    files = read(".", lambda _: lab_files.gather(folder, settings.ships, own), LabFiles())
    warnings += files.warnings
    tests = [name for name in lab_files.find_tests(folder) if name not in files.left_out]
    if not tests and not (folder / "checks.py").exists():
        read("checks.py", read_text, "", needed=True)
    elif tests and (folder / "checks.py").exists():
        faults.append(Fault(folder / tests[0], "A lab has checks.py or test files. Keep one kind."))
    lab = Lab(
        id=folder.name,
        folder=folder,
        settings=settings,
        lesson=own["lesson.md"],
        starter=own["starter.py"],
        solution=own["solution.py"],
        checks=own["checks.py"],
        hidden_checks=own["hidden_checks.py"],
        tests={name: read(name, read_text, "") for name in tests},
        mistakes=own["mistakes.py"],
        alternatives=own["alternatives.py"],
        quiz=read("quiz.toml", lambda file: read_settings(file, Quiz).question, []),
        files=files.shipped,
        hidden_files=files.hidden,
        left_out=sorted(files.left_out),
    )
    if (learners := f"{settings.module}.py") in lab.files:
        message = "The learner's file goes by this name, and this one would ship. Remove it."
        faults.append(Fault(folder / learners, message))
    return None if unusable else lab
