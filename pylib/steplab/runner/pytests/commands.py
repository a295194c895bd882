"""Reads the command that a test gives to `subprocess`."""

import os
import re
import shlex
import sys
from pathlib import PurePath
from typing import Any, Literal, NamedTuple

from ...grader.messages import say

_PYTHON = re.compile(r"(python[\d.]*|py)(\.exe)?")
_HARMLESS_OPTION = re.compile(r"-[BEIqsu3]+|-[WX].+")


class Unsupported(BaseException):
    """No `Exception`, so that a test that expects any error does not pass on it."""


class Command(NamedTuple):
    kind: Literal["file", "-m", "-c"]
    target: str
    arguments: list[str]


def read(given: Any, *, shell: bool) -> Command:
    """Raises `Unsupported` unless it starts Python on one program."""
    is_one = isinstance(given, str | bytes | os.PathLike)
    words = [os.fsdecode(word) for word in ([given] if is_one else given)]
    refusal = Unsupported(say("other-command", command=" ".join(words)))
    if shell and words:
        written = words[0]
        lexer = shlex.shlex(written, posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        words = list(lexer)
        if any(word and set(word) <= set(lexer.punctuation_chars) for word in words):
            raise refusal
    program, *rest = words or ["?"]
    if program != sys.executable and not _PYTHON.fullmatch(PurePath(program).name):
        raise refusal
    while rest and (rest[0] in ("-W", "-X") or _HARMLESS_OPTION.fullmatch(rest[0])):
        rest = rest[2 if rest[0] in ("-W", "-X") else 1 :]
    match rest:
        case ["-m", module, *arguments]:
            return Command("-m", module, arguments)
        case ["-c", code, *arguments]:
            return Command("-c", code, arguments)
        case [file, *arguments] if not file.startswith("-"):
            return Command("file", file, arguments)
    raise refusal
