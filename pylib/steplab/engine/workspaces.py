"""The working folder that a job runs in, with the files that ship and the packages to load."""

import re
from collections.abc import Mapping, Sequence
from typing import TypedDict

from .. import cache
from ..course.model import Exercise, Lab, package_names
from . import archives, wheels

HOME = "/home/pyodide"


class Workspace(TypedDict):
    """site/protocol/worker.ts reads it."""

    folder: str
    archives: list[str]
    needs: list[str]
    """It only saves time: a job asks for whatever else it lacks."""


def of_exercise(exercise: Exercise, *, hidden: bool = False) -> Workspace:
    code = "\n".join([exercise.checks, *exercise.starter.values(), *exercise.tests.values()])
    layers = [exercise.lesson_files, exercise.files, exercise.hidden_files if hidden else {}]
    return _workspace(layers, exercise.packages, code)


def of_lesson(lab: Lab) -> Workspace:
    """For its examples and pictures."""
    if lab.own_exercise:
        return of_exercise(lab.own_exercise)
    return _workspace([lab.files], lab.settings.packages, lab.lesson)


def _workspace(layers: Sequence[Mapping[str, bytes]], packages: list[str], code: str) -> Workspace:
    """Each layer is an archive of its own, so a lesson's exercises share the one of its files."""
    names = package_names(packages)
    parts = [part for name in names for part in wheels.KNOWN.get(name, {}).get("parts", [])]
    needs = names + [part for part in parts if re.search(rf"\.{part.split('.')[-1]}\b", code)]
    stored = [_archive(files) for files in layers if files]
    folder = f"/labs/{cache.digest(stored)}" if stored else HOME
    return {"folder": folder, "archives": stored, "needs": needs}


def _archive(files: Mapping[str, bytes]) -> str:
    content = archives.zipped(files)
    key = cache.digest(content)
    return cache.remembered("gzipped", key, lambda: archives.store_gzipped("lab", content))
