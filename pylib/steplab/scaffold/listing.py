"""Adds a lab to course.toml, or an exercise to lesson.md, and leaves every other byte alone."""

import json
import re
import shutil
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..course.faults import CourseError, Fault
from ..course.settings import read_toml

_NO_LIST = "There is no list of labs to add to. Write: labs = []"
_KEY = re.compile(r"""^\ufeff?[ \t]*["']?labs["']?[ \t]*=[ \t]*\[""", re.MULTILINE)
_TOKEN = re.compile(r"""#[^\r\n]*|"[^"]*"|'[^']*'|[,\]]""")


def with_lab(file: Path, name: str, unit: str | None = None) -> bytes:
    """The content of `file` with `name` listed: at the end of `unit`, or else of the course."""
    wanted, content = read_toml(file), file.read_bytes()
    units = wanted.get("unit")
    tables: list[Any] = units if isinstance(units, list) and units else [wanted]
    if not all(isinstance(table, dict) and isinstance(table.get("labs"), list) for table in tables):
        raise CourseError([Fault(file, _NO_LIST)])
    listed = [str(lab) for table in tables for lab in table["labs"]]
    if name in listed:
        return content
    if name.lower() in map(str.lower, listed):
        raise CourseError([Fault(file, f"{name} is listed with other capitals. Use those.")])
    if re.search(rb"\r(?!\n)", content):
        raise CourseError([Fault(file, "Its lines end in CR alone. Save it with LF or CRLF.")])
    if unit and not units:
        content = _with_first_unit(file, content.decode(), wanted).encode()
        wanted = tomllib.loads(content.decode("utf-8-sig"))
        tables = wanted["unit"]
    chosen = [table for table in tables if unit in (None, table.get("title"))]
    if not chosen:
        return appended(content, f'{unit_heading(str(unit))}labs = ["{name}"]\n')
    chosen[-1]["labs"].append(name)
    # A description could quote a line that looks like the list, so each edit is read back.
    for text in _edits(content.decode(), f'"{name}"'):
        with suppress(tomllib.TOMLDecodeError):
            if tomllib.loads(text.removeprefix("\ufeff")) == wanted:
                return text.encode()
    raise CourseError([Fault(file, _NO_LIST)])


def _with_first_unit(file: Path, text: str, settings: dict[str, Any]) -> str:
    """The labs so far become a unit, under the course's title. Their list must end the file."""
    rest = {key: value for key, value in settings.items() if key != "labs"}
    title = str(settings.get("title", "Start"))
    heading = unit_heading(title).replace("\n", "\r\n" if "\r\n" in text else "\n")
    for key in _KEY.finditer(text):
        edited = text[: key.start()] + heading + text[key.start() :]
        with suppress(tomllib.TOMLDecodeError):
            wanted = {**rest, "unit": [{"title": title, "labs": settings["labs"]}]}
            if tomllib.loads(edited.removeprefix("\ufeff")) == wanted:
                return edited
    raise CourseError([Fault(file, "Units come last. Move labs to the end, and try again.")])


def unit_heading(title: str) -> str:
    return f"[[unit]]\ntitle = {json.dumps(title, ensure_ascii=False)}\n"


def appended(content: bytes, paragraph: str) -> bytes:
    """After an empty line, and with the file's own line ends."""
    text = "\n" * (1 if content.endswith(b"\n") else 2) + paragraph
    return content + text.replace("\n", "\r\n" if b"\r\n" in content else "\n").encode()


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
