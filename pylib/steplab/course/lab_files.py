"""Chooses the files that ship with a lab: images, data, helper modules and tests. No answers."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from . import answers
from .answers import PrivateCode
from .faults import CourseError, Fault, read_text
from .settings import line_of_item

MAX_FILES_BYTES = 20 * 2**20
OWN_FILES = {
    *("lesson.md", "starter.py", "solution.py", "checks.py", "hidden_checks.py"),
    *("mistakes.py", "alternatives.py", "quiz.toml", "lab.toml"),
}
_LITTER = re.compile(r"(^|/)(\.|__pycache__|__MACOSX|#|~\$)|~$|(^|/)(Thumbs\.db|desktop\.ini)$")
_TEXT_SUFFIXES = {".py", ".txt", ".csv", ".tsv", ".json", ".toml", ".md"}


@dataclass
class LabFiles:
    shipped: dict[str, bytes] = field(default_factory=dict)
    left_out: dict[str, str] = field(default_factory=dict)
    """Why each of these paths does not ship."""
    hidden: dict[str, bytes] = field(default_factory=dict)
    """Those left out that only the hidden checks name. They have them in their working folder."""
    warnings: list[Fault] = field(default_factory=list)


def is_litter(path: str) -> bool:
    """Whether it is hidden, or was left by an editor or a file manager."""
    return bool(_LITTER.search(path))


def find_tests(folder: Path) -> list[str]:
    """Beside checks.py or other test files, a folder of tests is data."""
    if (folder / "checks.py").exists():
        return _matching(folder, ["test_*.py"])  # t_test.py is more likely a helper module.
    patterns = ["test_*.py", "*_test.py"]
    return _matching(folder, patterns) or _matching(folder, [f"tests/**/{p}" for p in patterns])


def _matching(folder: Path, patterns: list[str]) -> list[str]:
    names = {file.relative_to(folder).as_posix() for each in patterns for file in folder.glob(each)}
    return sorted(name for name in names if not is_litter(name))


def gather(
    folder: Path,
    ships: list[str],
    own: Mapping[str, str],
    private: Mapping[str, PrivateCode],
    skipped: Collection[str],
) -> LabFiles:
    """`ships` has the entries of lab.toml, and `own` the text of the lab's own files.

    No file may repeat `private` code. The `skipped` folders are not data.
    """
    found = dict(sorted(_walk(folder, "", ships, skipped)))
    faults = list(_idle_entries(folder, ships, list(found)))
    tests = find_tests(folder)
    listed = {name for name, file in found.items() if _is_listed(name, ships) and file.is_file()}
    left_out = {
        name: reason
        for name in found.keys() - listed
        if (reason := _suspect_link(folder, name) or _suspect_name(name, tests))
    }
    kept = {name: file for name, file in found.items() if name not in left_out and file.is_file()}
    if not _fits(kept.values()):
        limit = f"{MAX_FILES_BYTES // 2**20} MB"
        faults.append(Fault(folder, f"This lab's files are over {limit}. Remove or shrink some."))
        raise CourseError(faults)
    result = LabFiles(left_out=left_out)
    for name, file in kept.items():
        judged = name not in tests and name not in listed
        if judged and (reason := _suspect_content(file.read_bytes(), private)):
            left_out[name] = reason
            continue
        try:
            result.shipped[name] = _content(file)
        except CourseError as error:
            faults += error.faults
    if faults:
        raise CourseError(faults)
    sources = {**own, **_modules(result.shipped)}
    for name in sorted(left_out):
        users = [place.partition(":")[0] for place in _mentions(name, sources)]
        file = folder / name
        if users == ["hidden_checks.py"] and file.is_file() and _fits([*kept.values(), file]):
            result.hidden[name] = _content(file)
        else:
            result.warnings.append(_explain(folder, name, left_out[name], sources))
    # The lab cannot do without its checks, so these ship all the same.
    result.warnings += [
        Fault(folder / name, _CHECKS_REPEAT.format(name=name, solution=solution))
        for name in ("checks.py", *tests)
        for solution, code in private.items()
        if re.match(r"solution[./]", solution)
        and not _is_listed(name, ships)
        and code.is_in([sources.get(name, "")])
    ]
    return result


_CHECKS_REPEAT = (
    "This ships to learners, and it repeats the code of {solution}. Compare with "
    'matches_solution or with plain values instead, or add "{name}" to ships in lab.toml.'
)


def _fits(files: Iterable[Path]) -> bool:
    return sum(file.stat().st_size for file in {*files}) <= MAX_FILES_BYTES


def _content(file: Path) -> bytes:
    return read_text(file).encode() if file.suffix.lower() in _TEXT_SUFFIXES else file.read_bytes()


def _walk(
    folder: Path, prefix: str, ships: list[str], skipped: Collection[str] = ()
) -> Iterator[tuple[str, Path]]:
    """Gives files, and links to folders. It follows those only where `ships` names them."""
    for path in folder.iterdir():
        name = prefix + path.name
        if name in OWN_FILES or _plain(name) in skipped or is_litter(name):
            continue
        if path.is_dir() and (not _is_link(path) or _is_followed(path, name, ships)):
            yield from _walk(path, f"{name}/", ships)
        else:
            yield name, path


def _is_link(path: Path) -> bool:
    """Unlike `is_symlink`, this also knows Windows' junctions."""
    return _real(path) != _real(path.parent) / path.name


def _is_followed(link: Path, name: str, ships: list[str]) -> bool:
    loops = any(_real(parent).is_relative_to(_real(link)) for parent in link.parents)
    named = any(_plain(entry).startswith(_plain(name) + "/") for entry in ships)
    return not loops and (named or _is_listed(name, ships))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # `resolve` raises on a link to itself.


def _plain(path: str) -> str:
    """macOS may store a letter and its accent apart, and Windows users write backslashes."""
    return posixpath.normpath(unicodedata.normalize("NFC", path).replace("\\", "/"))


def _is_listed(name: str, ships: list[str]) -> bool:
    """An entry is a file, a folder, or a pattern for either."""
    path = PurePosixPath(_plain(name))
    return any(
        str(place) == _plain(entry) or fnmatchcase(str(place), _plain(entry))
        for entry in ships
        for place in (path, *path.parents[:-1])
    )


def _idle_entries(folder: Path, ships: list[str], names: list[str]) -> Iterator[Fault]:
    for entry in ships:
        if any(_is_listed(name, [entry]) for name in [*names, "checks.py"]):
            continue
        if _plain(entry) in OWN_FILES or (folder / entry).is_file():
            problem = "cannot ship under that name. Copy it to another name in this lab's folder"
        else:
            problem = "matches no file in this lab's folder. Correct the path"
        file = folder / "lab.toml"
        message = f"ships: {entry} {problem}, or remove the entry."
        yield Fault(file, message, line_of_item(file, "ships", entry))


def _suspect_name(name: str, tests: list[str]) -> str | None:
    # test_solution.py tests a solution, but test_hidden.py was meant to be hidden.
    suspect = answers.is_named_as_hidden if name in tests else answers.is_named_like_one
    return "its name looks like an answer's or a hidden test's" if suspect(name) else None


def _suspect_link(folder: Path, name: str) -> str | None:
    target, lab = _real(folder / name), _real(folder)
    if not target.exists():
        return "it is a link that leads nowhere"
    if target == lab / name:
        return None
    course = [_real(folder.parent)] if (folder.parent / "course.toml").exists() else []
    root = next((root for root in [lab, *course] if target.is_relative_to(root)), None)
    if root is None:
        return "it is a link to somewhere outside the course"
    if target.is_dir():
        return "it is a link to a folder"
    inside = target.relative_to(root).as_posix()
    # Another lab's id is no sign of an answer: it may be about saline solutions.
    in_a_lab = root != lab and (root / inside.partition("/")[0] / "lesson.md").exists()
    private = answers.is_named_like_one(inside.partition("/")[2] if in_a_lab else inside)
    return f"it is a link to {inside}" if private or is_litter(inside) else None


def _suspect_content(content: bytes, private: Mapping[str, PrivateCode]) -> str | None:
    if answers.is_steplab_page(content):
        return "it is a page that Steplab made, which may hold the worked solution"
    if member := next(filter(answers.is_named_like_one, answers.names_in(content)), None):
        return f"it holds {member}"
    texts = list(answers.texts_in(content))
    copied = (name for name, code in private.items() if code.is_in(texts))
    return next((f"it repeats the code of {name}" for name in copied), None)


def _modules(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: content.decode() for name, content in files.items() if name.endswith(".py")}


def _explain(folder: Path, name: str, reason: str, sources: Mapping[str, str]) -> Fault:
    users = ", ".join(_mentions(name, sources))
    needed = f" The lab seems to need it: see {users}." if users else ""
    fix = f'If learners may have it, write in lab.toml: ships = ["{name}"]'
    if not (folder / name).exists():
        fix = "Mend the link, or remove it."
    return Fault(folder / name, f"This was left out, because {reason}.{needed} {fix}")


def _mentions(name: str, sources: Mapping[str, str]) -> Iterator[str]:
    """The first place in each source that names the file, or imports it."""
    path = PurePosixPath(name)
    pattern = rf"(?<![\w-])({re.escape(path.name)}|{re.escape(quote(path.name))})(?!\w)"
    if path.suffix == ".py" and path.stem != "solution":
        module = path.parent.name if path.stem == "__init__" else path.stem
        pattern += rf"|^[ \t]*(from|import)\b.*\b{re.escape(module)}\b"
    for file, source in sources.items():
        if found := re.search(pattern, source, re.MULTILINE):
            line = source.count("\n", 0, found.start()) + 1
            yield f"{file}:{line}"
