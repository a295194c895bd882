"""Adds a lab to `labs` in course.toml, and leaves every other byte as it was."""

import re
import shutil
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..course.faults import CourseError, Fault
from ..course.settings import read_toml

_KEY = re.compile(r"""^\ufeff?[ \t]*["']?labs["']?[ \t]*=[ \t]*\[""", re.MULTILINE)
_TOKEN = re.compile(r"""#[^\r\n]*|"[^"]*"|'[^']*'|[,\]]""")


def with_lab(file: Path, name: str) -> bytes:
    """The content of `file` with `name` listed last, if it is not listed yet."""
    before = read_toml(file)
    labs, content = before.get("labs"), file.read_bytes()
    if isinstance(labs, list):
        if name in labs:
            return content
        if name.lower() in [str(lab).lower() for lab in labs]:
            raise CourseError([Fault(file, f"{name} is listed with other capitals. Use those.")])
        if re.search(rb"\r(?!\n)", content):
            raise CourseError([Fault(file, "Its lines end in CR alone. Save it with LF or CRLF.")])
        # A description could quote a line that looks like the list, so each edit is read back.
        for text in _edits(content.decode(), f'"{name}"'):
            with suppress(tomllib.TOMLDecodeError):
                if tomllib.loads(text.removeprefix("\ufeff")) == {**before, "labs": [*labs, name]}:
                    return text.encode()
    raise CourseError([Fault(file, "There is no list of labs to add to. Write: labs = []")])


def replace(file: Path, content: bytes) -> None:
    """In one step, so that a full disk cannot leave half a file."""
    file = file.resolve()
    draft = file.with_name(f".{file.name}.new")
    draft.write_bytes(content)
    shutil.copymode(file, draft)
    draft.replace(file)


def _edits(text: str, entry: str) -> Iterator[str]:
    for key in _KEY.finditer(text):
        last = key
        for token in _TOKEN.finditer(text, key.end()):
            if token[0] == "]":
                yield _inserted(text, last.end(), token.start(), entry)
                break
            if not token[0].startswith("#"):
                last = token


def _inserted(text: str, end: int, close: int, entry: str) -> str:
    """`end` follows the list's last entry, comma or opening bracket. `close` is at its `]`."""
    comma = "" if text[end - 1] in "[," else ","
    newline = re.search(r"\r?\n(?=[ \t]*\Z)", text[end:close])
    if not newline:
        space, trailing = " " * (text[end - 1] != "["), "," * (text[end - 1] == ",")
        return f"{text[:end]}{comma}{space}{entry}{trailing}{text[end:]}"
    above = text[text.rfind("\n", 0, end) + 1 : end]
    indent = above[: len(above) - len(above.lstrip(" \t"))] or "  "
    at = end + newline.end()
    line = f"{indent}{entry}{'' if comma else ','}{newline[0]}"
    return f"{text[:end]}{comma}{text[end:at]}{line}{text[at:]}"
