"""A course, its labs and their exercises."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from .. import cache
from .faults import Fault
from .language.catalogue import Catalogue
from .settings import CourseSettings, LabSettings, Question

Files = dict[str, str]
"""The text of each file that a learner edits, by its path. The entry file is first."""


@dataclass(frozen=True)
class Exercise:
    id: str
    """The lab's id for the lab's own exercise, and `<lab>/<name>` for one in its text."""
    folder: Path
    settings: LabSettings
    starter: Files
    solution: Files
    has_folders: bool
    """Whether those two are folders, and not starter.py and solution.py."""
    checks: str
    hidden_checks: str
    tests: dict[str, str]
    mistakes: str
    alternatives: str
    files: dict[str, bytes]
    """Images, data, helper modules and tests, by their path in the folder. All of them ship."""
    lesson_files: dict[str, bytes]
    """For an exercise in the text, those of its lab. Its own files come before them."""
    hidden_files: dict[str, bytes]
    """Further files, for the hidden checks alone. They never ship."""
    packages: list[str]

    @property
    def name(self) -> str:
        """Empty for a lab's own exercise."""
        return self.id.partition("/")[2]

    @property
    def entry(self) -> str:
        return f"{self.settings.module}.py"

    @property
    def all_files(self) -> dict[str, bytes]:
        return self.lesson_files | self.files

    def path_of(self, version: str, file: str | None = None) -> Path:
        """Where the author keeps a file of the "starter" or the "solution"."""
        if self.has_folders:
            return self.folder / version / (file or self.entry)
        return self.folder / f"{version}.py"

    def solved_in(self, file: str | None = None) -> Path:
        """The same for the solution, or the starter's file if that stands in for it."""
        solved = self.path_of("solution", file)
        return solved if solved.exists() else self.path_of("starter", file)


@dataclass(frozen=True)
class Lab:
    """A lesson's folder, which makes one page."""

    id: str
    folder: Path
    settings: LabSettings
    lesson: str
    quiz: list[Question]
    exercises: list[Exercise]
    """Those in the text, in order, and then the lab's own. A reading has none."""
    files: dict[str, bytes]
    """What ships from the lab's folder, apart from the folders of its exercises."""
    left_out: list[str]
    """The paths that do not ship, because they look like answers."""

    @property
    def own_exercise(self) -> Exercise | None:
        """The one in the workbench beside the lesson."""
        return next((exercise for exercise in self.exercises if not exercise.name), None)

    @property
    def every_file(self) -> dict[str, bytes]:
        """With those in its exercises' folders."""
        inside = [exercise for exercise in self.exercises if exercise.name]
        return self.files | {f"{e.name}/{n}": data for e in inside for n, data in e.files.items()}

    @property
    def packages(self) -> list[str]:
        return [*self.settings.packages, *(p for each in self.exercises for p in each.packages)]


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
    catalogue: Catalogue = field(default_factory=Catalogue)

    @property
    def id(self) -> str:
        """Learners' work is stored under it."""
        return self.settings.id or f"course-{cache.digest(self.settings.title)}"

    @property
    def wheels(self) -> Path | None:
        return self.folder / self.settings.wheels if self.settings.wheels else None

    @property
    def exercises(self) -> list[Exercise]:
        return [exercise for lab in self.labs for exercise in lab.exercises]


def package_names(packages: list[str]) -> list[str]:
    return list(dict.fromkeys(canonicalize_name(Requirement(wanted).name) for wanted in packages))
