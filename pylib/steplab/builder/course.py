"""Reads a course folder into a validated model. Nothing here runs any of the course's code."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from . import cache
from .faults import CourseError, Fault, InputError, read_text
from .settings import ID, CourseSettings, LabSettings, Question, Quiz, read_settings, read_toml

MAX_FILES_BYTES = 20 * 2**20
RESERVED_IDS = {"assets", "glossary", "playground"}
_OWN_FILES = {
    *("lesson.md", "starter.py", "solution.py", "checks.py", "hidden_checks.py"),
    *("mistakes.py", "alternatives.py", "quiz.toml", "lab.toml"),
}
_LITTER = re.compile(r"(^|/)(\.|__pycache__|__MACOSX|#|~\$)|~$|(^|/)(Thumbs\.db|desktop\.ini)$")
_PRIVATE_COPY = re.compile(r"solution|mistakes|alternatives|hidden.?checks", re.IGNORECASE)
_TEXT_SUFFIXES = {".py", ".txt", ".csv", ".tsv", ".json", ".toml", ".md"}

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

    @property
    def packages(self) -> list[str]:
        return self.settings.packages + (["pytest"] if self.tests else [])

    @property
    def package_names(self) -> list[str]:
        return [canonicalize_name(Requirement(wanted).name) for wanted in self.packages]


@dataclass(frozen=True)
class Course:
    folder: Path
    settings: CourseSettings
    labs: list[Lab]
    requirements: list[tuple[str, Path]]
    """Every package that the course's site has, with the file that asks for it."""
    faults: list[Fault] = field(default_factory=list)
    """Why some labs are not in `labs`."""

    @property
    def id(self) -> str:
        """Learners' work is stored under it."""
        return self.settings.id or f"course-{cache.digest(self.settings.title)}"

    @property
    def wheels(self) -> Path | None:
        return self.folder / self.settings.wheels if self.settings.wheels else None


def is_lab(folder: Path) -> bool:
    return not (folder / "course.toml").exists() and any((folder / n).exists() for n in _OWN_FILES)


def find_lab(name: str) -> Path:
    """A lab's folder, from its path or from a bundled lab's id."""
    for folder in (Path(name), cache.BUNDLED_COURSE / name):
        if is_lab(folder):
            return folder
    bundled = read_settings(cache.BUNDLED_COURSE / "course.toml", CourseSettings).labs
    raise InputError(f"{name} is neither a lab's folder nor one of: {', '.join(bundled)}.")


def load(path: Path) -> Course:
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
    course = Course(folder, settings, [], [(wanted, file) for wanted in settings.packages])
    if course.wheels and not course.wheels.is_dir():
        course.faults.append(Fault(file, f"wheels: {course.wheels} is not a folder. Create it."))
    for lab_id in dict.fromkeys([*settings.labs, *([only] if only else [])]):
        if only in (None, lab_id):
            _add_lab(course, lab_id)
        else:
            with suppress(CourseError):
                other = folder / lab_id / "lab.toml"
                course.requirements.extend((p, other) for p in _lab_settings(other).packages)
                if _test_files(other.parent):
                    course.requirements.append(("pytest", other))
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
                _load_lab(file.parent / name, faults)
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
        if lab := _load_lab(folder, course.faults):
            course.labs.append(lab)
            course.requirements.extend((wanted, folder / "lab.toml") for wanted in lab.packages)
        return
    lines = read_text(file).split("\n") if file.exists() else []
    line = next((n for n, text in enumerate(lines, 1) if f'"{lab_id}"' in text), None)
    course.faults.append(Fault(file, f"labs: {lab_id} {problem}", line))


def _lab_settings(file: Path) -> LabSettings:
    return read_settings(file, LabSettings) if file.exists() else LabSettings()


def _load_lab(folder: Path, faults: list[Fault]) -> Lab | None:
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

    tests = _test_files(folder)
    if tests and (folder / "checks.py").exists():
        faults.append(Fault(folder / tests[0], "A lab has checks.py or test files. Keep one kind."))
    lab = Lab(
        id=folder.name,
        folder=folder,
        settings=read("lab.toml", _lab_settings, LabSettings()),
        lesson=read("lesson.md", read_text, "", needed=True),
        starter=read("starter.py", read_text, "", needed=True),
        solution=read("solution.py", read_text, "", needed=True),
        checks=read("checks.py", read_text, "", needed=not tests),
        hidden_checks=read("hidden_checks.py", read_text, ""),
        tests={name: read(name, read_text, "") for name in tests},
        mistakes=read("mistakes.py", read_text, ""),
        alternatives=read("alternatives.py", read_text, ""),
        quiz=read("quiz.toml", lambda file: read_settings(file, Quiz).question, []),
        files=read(".", _shipped_files, {}),
    )
    if (own := f"{lab.settings.module}.py") in lab.files:
        message = "The learner's file goes by this name, and this one would ship. Remove it."
        faults.append(Fault(folder / own, message))
    return None if unusable else lab


def _test_files(folder: Path) -> list[str]:
    """Beside checks.py, a name such as t_test.py is more likely a helper module."""
    patterns = ["test_*.py"] if (folder / "checks.py").exists() else ["test_*.py", "*_test.py"]
    names = {file.name for pattern in patterns for file in folder.glob(pattern)}
    return sorted(name for name in names if not _LITTER.search(name))


def _shipped_files(folder: Path) -> dict[str, bytes]:
    found = {file.relative_to(folder).as_posix(): file for file in sorted(folder.rglob("*"))}
    found = {
        name: file
        for name, file in found.items()
        if file.is_file() and name not in _OWN_FILES and not _LITTER.search(name)
    }
    faults = [
        Fault(file, "This would ship to learners, but its name looks private. Move or rename it.")
        for name, file in found.items()
        if _PRIVATE_COPY.search(name) and ".py" in name and name not in _test_files(folder)
    ]
    if sum(file.stat().st_size for file in found.values()) > MAX_FILES_BYTES:
        limit = f"{MAX_FILES_BYTES // 2**20} MB"
        faults.append(Fault(folder, f"This lab's files are over {limit}. Remove or shrink some."))
        raise CourseError(faults)
    contents = {}
    for name, file in found.items():
        try:
            is_text = file.suffix.lower() in _TEXT_SUFFIXES
            contents[name] = read_text(file).encode() if is_text else file.read_bytes()
        except CourseError as error:
            faults += error.faults
    if faults:
        raise CourseError(faults)
    return contents
