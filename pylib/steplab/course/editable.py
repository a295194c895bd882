"""Reads the files that a learner edits: starter.py and solution.py, or folders of those names."""

import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from .faults import CourseError, Fault, read_text
from .lab_files import is_litter
from .model import Files

MAX_CODE_BYTES = 200_000
"""The most that is graded, in all of an exercise's files. So says site/storage/limits.ts too."""

_TAKEN = {*sys.stdlib_module_names, "steplab", "checks", "hidden_checks", "conftest", "variants"}


def has_folders(folder: Path) -> bool:
    """Beside starter.py, a folder called starter is data like any other."""
    if (folder / "solution").is_dir() and not (folder / "solution.py").exists():
        return True
    return (folder / "starter").is_dir() and not (folder / "starter.py").exists()


def read(folder: Path, entry: str) -> tuple[Files, Files]:
    """The starter and the solution. A file that the solution lacks is as in the starter."""
    faults: list[Fault] = []

    def texts(paths: dict[str, Path]) -> Files:
        found = {}
        for name, path in paths.items():
            try:
                found[name] = read_text(path)
            except CourseError as error:
                faults.extend(error.faults)
        return found

    if has_folders(folder):
        given, solved = _listed(folder / "starter"), _listed(folder / "solution")
        faults += _folder_faults(folder, entry, given, solved)
    else:
        given, solved = {entry: folder / "starter.py"}, {entry: folder / "solution.py"}
    if not faults:
        starter, solution = texts({entry: given[entry], **given}), texts(solved)
    if faults:
        raise CourseError(faults)
    return starter, starter | solution


def size_of(files: Files) -> int:
    return sum(len(text.encode(errors="replace")) for text in files.values())


def _listed(folder: Path) -> dict[str, Path]:
    files = (file for file in sorted(folder.rglob("*")) if file.is_file())
    named = {unicodedata.normalize("NFC", f.relative_to(folder).as_posix()): f for f in files}
    return {name: file for name, file in named.items() if not is_litter(name)}


def _folder_faults(
    folder: Path, entry: str, starter: dict[str, Path], solution: dict[str, Path]
) -> Iterator[Fault]:
    for version, files in (("starter", starter), ("solution", solution)):
        if not files:
            moved = (folder / f"{version}.py").exists()
            fix = f"Move {version}.py to {version}/{entry}." if moved else "Put its files there."
            yield Fault(folder / version, f"This folder is missing or empty. {fix}")
        elif sum(file.stat().st_size for file in files.values()) > MAX_CODE_BYTES:
            message = f"Files to edit may be {MAX_CODE_BYTES // 1000} kB in all."
            yield Fault(folder / version, f"{message} Move data to the folder above.")
    if not starter:
        return
    if entry not in starter:
        example = next((n[:-3] for n in starter if n.endswith(".py") and "/" not in n), "bank")
        fix = f'Create it, or name another in lab.toml, as in: module = "{example}"'
        yield Fault(folder / "starter" / entry, f"The entry file is missing. {fix}")
    for name in solution.keys() - starter.keys():
        message = f"Learners cannot add files, and the starter lacks this one. Add starter/{name}."
        yield Fault(solution[name], message)
    for name, file in starter.items():
        module = name.partition("/")[0].removesuffix(".py")
        if name.endswith(".py") and module in _TAKEN:
            yield Fault(file, f"Python or Steplab has a module called {module}. Rename this one.")
        elif b"\0" in file.read_bytes()[:1000] and not name.endswith(".py"):
            yield Fault(file, "Only text can be edited. Move this file to the folder above.")
