"""Which files are the learner's. The worker has put them in the working folder."""

import linecache
import sys
from collections.abc import Mapping
from types import CodeType

from ..grader.location import Location

VARIANT_FILE = "<variant>"
"""A mistake or an alternative, which stands in for the learner's code."""

_folder = ""
_texts = {"main.py": ""}


def install(folder: str, files: Mapping[str, str], entry: str) -> None:
    global _folder, _texts
    _folder, _texts = f"{folder}/", {entry: "", **files}
    for name, text in _texts.items():
        _texts[name] = remember(path_of(name), text)
    sys.argv[:] = [entry]
    sys.path.insert(0, folder)
    sys.path_importer_cache.pop(folder, None)


def remember(path: str, source: str) -> str:
    """Gives the source as Python reads it, and has its lines ready for error messages."""
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    lines = [line + "\n" for line in source.split("\n")]
    linecache.cache[path] = (len(source), None, lines, path)
    return source


def entry() -> str:
    return next(iter(_texts))


def texts() -> dict[str, str]:
    return _texts


def text_of(name: str) -> str:
    return _texts[name]


def path_of(name: str) -> str:
    return _folder + name


def name_of(path: str) -> str | None:
    """None for anyone else's file. `runpy.run_path("main.py")` makes code with a relative path."""
    name = path.removeprefix(_folder).removeprefix("./")
    return name if name in _texts else None


def modules() -> dict[str, str]:
    """The file of each module, by its name in an import. The entry file is first."""
    return {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
        for name in _texts
        if name.endswith(".py")
    }


def is_learners(code: CodeType) -> bool:
    return code.co_filename == VARIANT_FILE or name_of(code.co_filename) is not None


def locate(path: str, line: int) -> Location:
    return Location(name_of(path) or entry(), line, is_only_file=len(_texts) == 1)
