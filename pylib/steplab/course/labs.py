"""Reads one lab's folder, with its exercises."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from . import editable, lab_files, testing
from .answers import PrivateCode
from .faults import CourseError, Fault, read_text
from .lab_files import LabFiles
from .model import Exercise, Lab, Request
from .settings import ID, LabSettings, Quiz, read_settings

T = TypeVar("T")

_CHECKING = ("checks.py", "hidden_checks.py", "mistakes.py", "alternatives.py")


def has_exercise(folder: Path) -> bool:
    """Also where only its starter is missing, so that it is not taken for a reading."""
    files = ("starter.py", "solution.py", "checks.py")
    return editable.has_folders(folder) or any((folder / name).exists() for name in files)


def requests_of(folder: Path) -> Iterator[Request]:
    """The packages of a lab that is not being loaded. Its faults are left for when it is."""
    for each in [folder, *filter(has_exercise, sorted(folder.glob("*/")))]:
        with suppress(CourseError):
            names = lab_files.find_tests(each) if has_exercise(each) else []
            tests = [read_text(each / name) for name in names]
            checks = [read_text(each / name) for name in _CHECKING[:2] if (each / name).exists()]
            for wanted in _settings(each / "lab.toml").packages + testing.packages(tests, checks):
                yield Request(wanted, each / "lab.toml", optional=True)


def load(folder: Path, faults: list[Fault], warnings: list[Fault]) -> Lab | None:
    """Gives a lab wherever its code is whole, so that later steps can find their faults too."""
    reader = _Reader(faults, warnings)
    settings = reader.read(folder / "lab.toml", _settings, LabSettings())
    lesson = reader.read(folder / "lesson.md", read_text, "")
    names = reader.exercise_names(folder, lesson)
    inside = [reader.exercise(f"{folder.name}/{name}", folder / name, settings) for name in names]
    if has_exercise(folder):
        own = reader.exercise(folder.name, folder, settings, inside, lesson)
        files, for_own = own.files, testing.grading_files(own)
    else:
        own, for_own = None, set()
        files = reader.files(folder, settings, {"lesson.md": lesson}, inside).shipped
    shared = {name: content for name, content in files.items() if name not in for_own}
    exercises = [replace(each, lesson_files=shared) for each in inside] + ([own] if own else [])
    warnings += _likely_slips(folder, names)
    is_whole = reader.is_whole
    quiz = folder / "quiz.toml"
    questions = reader.read(quiz, _quiz, None) if quiz.exists() else None
    left_out = sorted(path.relative_to(folder).as_posix() for path in reader.left_out)
    asked = questions.question if questions else []
    lab = Lab(folder.name, folder, settings, lesson, asked, exercises, files, left_out)
    return lab if is_whole else None


def _likely_slips(folder: Path, names: list[str]) -> Iterator[Fault]:
    """`names` are the exercises in the lab's text."""
    tests = [name for name in lab_files.find_tests(folder) if "/" not in name]
    if tests and not has_exercise(folder):
        fix = "To set an exercise, add starter.py and solution.py."
        yield Fault(folder / tests[0], f"This lab has no starter, so this test is data. {fix}")
    for other in sorted(folder.glob("*/")):
        if _composed(other.name) in map(_composed, names):
            for stray in filter(Path.exists, (other / "lesson.md", other / "quiz.toml")):
                yield Fault(stray, "An exercise has no use for this. Move it into the lab's own.")
        elif has_exercise(other) and (
            (other / "checks.py").exists() or lab_files.find_tests(other)
        ):
            fix = f"To set it, write in lesson.md: ::: exercise {other.name}"
            yield Fault(other, f"No box names this exercise, so it is data. {fix}")


@dataclass
class _Reader:
    """Notes each fault and goes on, so that one run reports them all."""

    faults: list[Fault]
    warnings: list[Fault]
    is_whole: bool = True
    left_out: list[Path] = field(default_factory=list)

    def read(self, path: Path, parse: Callable[[Path], T], otherwise: T) -> T:
        try:
            return parse(path)
        except CourseError as error:
            self.fail(*error.faults)
            return otherwise

    def fail(self, *faults: Fault) -> None:
        self.faults += faults
        self.is_whole = False

    def exercise_names(self, folder: Path, lesson: str) -> list[str]:
        if not re.search(r":::\s*exercise", lesson):
            return []
        from .lesson import exercise_boxes  # Markdown is slow to import, and `check` needs none.

        folders = {_composed(path.name) for path in folder.iterdir() if path.is_dir()}
        names: list[str] = []
        for name, line in exercise_boxes(lesson):
            if not ID.fullmatch(name) or name.lower() in ("starter", "solution"):
                problem = "An exercise needs the name of its folder, as in: ::: exercise sums"
            elif name in names:
                problem = f"The exercise {name} is in the lesson twice. Remove one."
            elif _composed(name) not in folders:
                fix = f"Correct the name, or start it with: steplab new {folder / name}"
                problem = f"The exercise {name} has no folder. {fix}"
            else:
                names.append(name)
                continue
            self.fail(Fault(folder / "lesson.md", problem, line))
        return names

    def exercise(
        self,
        exercise_id: str,
        folder: Path,
        settings: LabSettings,
        inside: list[Exercise] | None = None,
        lesson: str = "",
    ) -> Exercise:
        """`settings` are the lab's. With `inside`, its exercises in the text, this is its own."""
        if inside is None:
            settings = _inherit(self.read(folder / "lab.toml", _settings, LabSettings()), settings)
        entry = f"{settings.module}.py"
        blank = {entry: ""}
        starter, solution = self.read(
            folder, lambda _: editable.read(folder, entry), (blank, blank)
        )
        texts = {
            name: self.read(folder / name, read_text, "") if (folder / name).exists() else ""
            for name in _CHECKING
        }
        exercise = Exercise(
            id=exercise_id,
            folder=folder,
            settings=settings,
            starter=starter,
            solution=solution,
            has_folders=editable.has_folders(folder),
            checks=texts["checks.py"],
            hidden_checks=texts["hidden_checks.py"],
            tests={},
            mistakes=texts["mistakes.py"],
            alternatives=texts["alternatives.py"],
            files={},
            lesson_files={},
            hidden_files={},
            packages=[],
        )
        sources = {"lesson.md": lesson, **_versions(exercise, folder), **texts}
        files = self.files(folder, settings, sources, [*(inside or []), exercise])
        names = [name for name in lab_files.find_tests(folder) if name not in files.left_out]
        tests = {name: self.read(folder / name, read_text, "") for name in names}
        if not tests:
            self.read(folder / "checks.py", read_text, "")
        elif (folder / "checks.py").exists():
            message = "A lab has checks.py or test files. Keep one kind."
            self.faults.append(Fault(folder / names[0], message))
        for name in starter.keys() & files.shipped.keys():
            message = "The learner's file goes by this name, and this one would ship. Remove it."
            self.faults.append(Fault(folder / name, message))
        checks = [exercise.checks, exercise.hidden_checks]
        is_secret = list(map(testing.catches_bugs, checks)) == [False, True]
        if is_secret and testing.BUGS in files.shipped:
            files.hidden[testing.BUGS] = files.shipped.pop(testing.BUGS)
        packages = settings.packages + testing.packages(tests.values(), checks)
        return replace(
            exercise, tests=tests, files=files.shipped, hidden_files=files.hidden, packages=packages
        )

    def files(
        self,
        folder: Path,
        settings: LabSettings,
        sources: Mapping[str, str],
        exercises: list[Exercise],
    ) -> LabFiles:
        """What ships from `folder`, which holds `exercises`."""
        private = {name: code for e in exercises for name, code in _private(e, folder).items()}
        skipped = {_composed(each.folder.name) for each in exercises if each.folder != folder}
        skipped |= {"starter", "solution"} if editable.has_folders(folder) else set()

        def gather(folder: Path) -> LabFiles:
            return lab_files.gather(folder, settings.ships, sources, private, skipped)

        files = self.read(folder, gather, LabFiles())
        self.warnings += files.warnings
        self.left_out += [folder / name for name in files.left_out]
        return files


def _settings(file: Path) -> LabSettings:
    return read_settings(file, LabSettings) if file.exists() else LabSettings()


def _quiz(file: Path) -> Quiz | None:
    return read_settings(file, Quiz)


def _inherit(own: LabSettings, lab: LabSettings) -> LabSettings:
    time_limit = own.time_limit if "time_limit" in own.model_fields_set else lab.time_limit
    packages = [*own.packages, *lab.packages]
    return own.model_copy(update={"packages": packages, "time_limit": time_limit})


def _versions(exercise: Exercise, folder: Path) -> dict[str, str]:
    return {
        exercise.path_of(version, name).relative_to(folder).as_posix(): text
        for version, files in (("starter", exercise.starter), ("solution", exercise.solution))
        for name, text in files.items()
    }


def _private(exercise: Exercise, folder: Path) -> dict[str, PrivateCode]:
    """A mistake is no answer, and a helper module may well be as naive as one."""
    given = "\n".join(exercise.starter.values())
    private = {
        exercise.path_of("solution", name): PrivateCode(text, exercise.starter[name])
        for name, text in exercise.solution.items()
    }
    private[exercise.folder / "alternatives.py"] = PrivateCode(exercise.alternatives, given)
    hidden = PrivateCode(exercise.hidden_checks, exercise.checks)
    private[exercise.folder / "hidden_checks.py"] = hidden
    return {path.relative_to(folder).as_posix(): code for path, code in private.items()}


def _composed(name: str) -> str:
    """macOS may store a letter and its accent apart."""
    return unicodedata.normalize("NFC", name)
