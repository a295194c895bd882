"""Tells whether a file looks like an answer, by its name or by the code in it."""

import codecs
import gzip
import html
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

Pair = tuple[str, str]
"""Two lines of code, one after the other. A single line is too common to tell a copy by."""

_ANSWER_WORDS = re.compile(
    r"(?<!re)(?<!dis)(?<!ab)solution|\b(solns?|solved|answer(s|keys?)?|mark(ing)? ?schemes?)\b"
    r"|(mistakes|alternatives).*\b(py[co]?|ipynb)\b"
)
_HIDDEN_WORDS = re.compile(
    r"hidden ?(test|check)|\b(hidden|private|secret) ?(tests?|checks?|cases)\b"
    r"|\btests? (hidden|private)( py)?$"
)
_PRIVATE_FOLDERS = {"hidden", "private"}

_MOST = 2 / 3
_FEW_PAIRS = 3
"""A copy has most of a part's pairs. Fewer than this many count only with the part's first line."""

_MAX_UNPACKED_BYTES = 20 * 2**20
_MAX_NESTING = 2
_UNREADABLE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError)

_DOCSTRING = re.compile(r"""^[ \t]*r?(\"\"\"|''').*?\1[ \t]*$""", re.MULTILINE | re.DOTALL)
_ONE_LINE_DEFINITION = re.compile(r"^([ \t]*def \w+\(.*?\)[^:\n]*:)", re.MULTILINE)
_DEFINITION = re.compile(r"^(?=(?:async def|def|class) )", re.MULTILINE)
_NOT_CODE = re.compile(r"^\s*(import|from\s+\S+\s+import)\s.*|#.*")
_LINE_END_TAG = re.compile(r"<br\b[^<>]*>|</(p|div|w:p|text:p)>|<(w:br|text:line-break)/>")


def is_named_like_one(path: str) -> bool:
    """`path` has forward slashes. A folder's name counts for everything in it."""
    parts = path.split("/")
    return any(_words(folder) in _PRIVATE_FOLDERS for folder in parts[:-1]) or any(
        _ANSWER_WORDS.search(_words(part)) or is_named_as_hidden(part) for part in parts
    )


def is_named_as_hidden(name: str) -> bool:
    return bool(_HIDDEN_WORDS.search(_words(name)))


def is_steplab_page(content: bytes) -> bool:
    return b'<meta name="generator" content="Steplab">' in content[:2000]


class PrivateCode:
    """What a file such as the solution has beyond `given`, the code that learners get anyway."""

    def __init__(self, source: str, given: str) -> None:
        source = _DOCSTRING.sub("", source)
        public = _lines(_DOCSTRING.sub("", given))
        definitions = map(_first_statement, _DEFINITION.split(source)[1:])
        self._lines = _lines(source)
        self._parts = [
            _Part(lines[0], own)
            for lines in [self._lines, *map(_lines, definitions)]
            if (own := set(pairwise(lines)) - set(pairwise(public)))
        ]
        # A file of one assignment or call, such as `ANSWER = 42`, has no pairs.
        self._is_one_liner = not self._parts and any(
            line not in public and re.search("[=(]", line) for line in self._lines
        )

    def is_in(self, texts: Iterable[str]) -> bool:
        return any(self._may_be_in(text) and self._is_in(text) for text in texts)

    def _may_be_in(self, text: str) -> bool:
        """Saves splitting a large table of data into lines."""
        if self._is_one_liner:
            return self._lines[0] in _squeeze(text)
        squeezed = _squeeze(text) if self._parts else ""
        return any(max(pair, key=len) in squeezed for part in self._parts for pair in part.pairs)

    def _is_in(self, text: str) -> bool:
        # Docstrings may differ in a copy, but what looks like one may also be quoted code.
        for lines in (_lines(_DOCSTRING.sub("", text)), _lines(text)):
            pairs = set(pairwise(lines))
            if lines == self._lines or any(part.is_in(lines, pairs) for part in self._parts):
                return True
        return False


class _Part(NamedTuple):
    """A function, a class or a whole file."""

    first_line: str
    pairs: set[Pair]

    def is_in(self, lines: list[str], pairs: set[Pair]) -> bool:
        shared = len(pairs & self.pairs)
        if len(self.pairs) < _FEW_PAIRS:
            return shared == len(self.pairs) and self.first_line in lines
        return shared >= max(_FEW_PAIRS, _MOST * len(self.pairs))


def texts_in(content: bytes, nesting: int = 0) -> Iterator[str]:
    """The text of a file, and of any notebook, page, document or archive that it is."""
    if content.startswith((b"PK", b"\x1f\x8b")) and nesting < _MAX_NESTING:
        for member in _unpacked(content):
            yield from texts_in(member, nesting + 1)
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = content.decode("utf-16" if wide else "utf-8-sig", errors="replace")
    yield text.replace("\0", "\n")  # A tar file pads its members with zeros.
    if text.lstrip().startswith("<"):
        yield html.unescape(re.sub(r"<[^<>]*>", "", _LINE_END_TAG.sub("\n", text)))
    if text.lstrip().startswith("{"):
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            yield "\n".join("".join(cell["source"]) for cell in json.loads(text)["cells"])


def names_in(content: bytes) -> list[str]:
    """The paths in a zip file."""
    with suppress(*_UNREADABLE), zipfile.ZipFile(io.BytesIO(content)) as archive:
        return archive.namelist()
    return []


def _unpacked(content: bytes) -> Iterator[bytes]:
    room = _MAX_UNPACKED_BYTES
    with suppress(*_UNREADABLE):
        if not content.startswith(b"PK"):
            yield gzip.GzipFile(fileobj=io.BytesIO(content)).read(room)
            return
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for member in sorted(archive.infolist(), key=lambda member: member.file_size):
                if (room := room - member.file_size) >= 0:
                    yield archive.read(member)


def _words(name: str) -> str:
    """`Lab1_AnswerKey.PDF` gives `lab answer key pdf`."""
    return " ".join(re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def _first_statement(source: str) -> str:
    """Up to the next line that starts a statement at the margin."""
    return re.split(r"\n(?=[\w@])", source, maxsplit=1)[0]


def _lines(text: str) -> list[str]:
    """The lines of code, whatever their spacing, quotes and comments."""
    lines = _ONE_LINE_DEFINITION.sub("\\1\n", text).splitlines()
    return [code for line in lines if (code := _squeeze(_NOT_CODE.sub("", line)))]


def _squeeze(text: str) -> str:
    return "".join(text.split()).replace("'", '"')
