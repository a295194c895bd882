"""Every message that a learner can read, in English, gathered from the source."""

import ast
import re
from collections.abc import Iterator
from functools import cache as once
from pathlib import Path
from typing import NamedTuple

from ... import cache
from ...grader.english import ENGLISH


class Original(NamedTuple):
    context: str | None
    """For the feedback's messages, the id that `say` takes."""
    text: str
    plural: str | None
    file: str
    """Where it is written, which tells a translator what it is about."""

    @property
    def is_feedback(self) -> bool:
        """Whether Python says it, and not the page."""
        return self.file == _FEEDBACK


_FEEDBACK = "pylib/steplab/grader/english"
_BABEL_CALLS = {"t": None, "t_context": ((1, "c"), 2), "t_plural": (1, 2)}
_BABEL_EXTRACTORS = {".html": "jinja2.ext:babel_extract", ".py": "python"}
_TYPESCRIPT = (".ts", ".tsx")
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_CALL = re.compile(rf"(?<![\w$])(t|tContext|tPlural)\(\s*({_STRING})(?:,\s*({_STRING}))?")
_COMMENT = re.compile(r"^\s*(//[^\n]*|/\*.*?\*/)", re.MULTILINE | re.DOTALL)


@once
def originals() -> list[Original]:
    files = _files()
    key = cache.digest_files([*files, Path(__file__)])
    found = cache.remembered(
        "messages", key, lambda: [list(each) for file in files for each in _extracted(file)]
    )
    of_page: dict[tuple[str | None, str], Original] = {}
    for original in map(Original._make, found):
        of_page.setdefault(original[:2], original)
    of_feedback = [
        Original(name, said, None, _FEEDBACK)
        if isinstance(said, str)
        else Original(name, said[0], said[1], _FEEDBACK)
        for name, said in ENGLISH.items()
    ]
    return [*of_page.values(), *of_feedback]


def _files() -> list[Path]:
    folders = [cache.DATA / "site", cache.PACKAGE / "builder", cache.PACKAGE / "course"]
    every = (file for folder in folders for file in sorted(folder.rglob("*")))
    return [file for file in every if file.suffix in (*_TYPESCRIPT, *_BABEL_EXTRACTORS)]


def _extracted(file: Path) -> Iterator[Original]:
    if file.is_relative_to(cache.DATA / "site"):
        place = file.relative_to(cache.DATA)
    else:
        place = "pylib" / file.relative_to(cache.PACKAGE.parent)
    extract = _in_typescript if file.suffix in _TYPESCRIPT else _by_babel
    return extract(file, place.as_posix())


def _in_typescript(file: Path, place: str) -> Iterator[Original]:
    """Babel's lexer loses its place in TSX, and misses a call inside another's arguments."""
    source = _COMMENT.sub("", file.read_text(encoding="utf-8"))
    for call, *literals in _CALL.findall(source):
        first, second = (ast.literal_eval(literal or "None") for literal in literals)
        if call == "tContext":
            yield Original(first, second, None, place)
        else:
            yield Original(None, first, second, place)


def _by_babel(file: Path, place: str) -> Iterator[Original]:
    from babel.messages.extract import extract_from_file

    method = _BABEL_EXTRACTORS[file.suffix]
    found = extract_from_file(method, file, _BABEL_CALLS, options={"silent": "false"})
    for _, text, _, context in found:
        one, plural = (text, None) if isinstance(text, str) else text
        yield Original(context, one, plural, place)
