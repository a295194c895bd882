"""The files in a folder or a zip of hand-ins, read one at a time and never unpacked to disk."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..course.faults import InputError
from . import lms

MAX_FILE_BYTES = 20_000_000
MAX_FILES = 10_000
MAX_UNPACKED_BYTES = 500_000_000
MAX_ZIP_DEPTH = 3

_UNREAD = re.compile(
    r"(^|/)(__MACOSX|__pycache__|site-packages|venv"
    r"|\.(git|hg|svn|venv|ipynb_checkpoints|Trash[^/_]*))(/|$)|/$",
)
"""The folders of programs, which can be vast or hold old copies, and a zip's entry for a folder."""
_HIDDEN = re.compile(r"(?!\.\.?$)\.|~\$|(Thumbs\.db|desktop\.ini)$")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


class Upload(NamedTuple):
    path: str
    content: bytes


class Refusal(NamedTuple):
    path: str
    cause: str


class Unusable(Exception):
    """One file cannot be graded. The message gives the cause and the fix."""

    def __init__(self, cause: str, path: str = "") -> None:
        """`path` says which, where the caller gave several."""
        super().__init__(cause)
        self.path = path


def read(source: Path, ignored: Collection[Path] = ()) -> Iterator[Upload | Refusal]:
    """Every file under `source`, by its path there. A zip counts as a folder."""
    if not source.exists():
        raise InputError(f"{source} does not exist. Give a folder or a zip of hand-ins.")
    reader = _Reader()
    try:
        if source.is_dir():
            yield from _without_litter(reader.folder(source, ignored))
        elif _is_zip(source.name) or zipfile.is_zipfile(source):
            yield from reader.archive(source.open("rb", buffering=0), "", 1)
        else:
            yield from reader.file(source, source.name)
    except Unusable as error:
        raise InputError(f"{source}: {error}") from None


def _without_litter(files: Iterable[Upload | Refusal]) -> Iterator[Upload | Refusal]:
    """A learner's name may start with a dot too, so a hidden file is read before it is dropped."""
    for file in files:
        hidden = any(_HIDDEN.match(n) and not lms.is_moodles(n) for n in file.path.split("/"))
        if not hidden or (isinstance(file, Upload) and b'"steplab-hand-in"' in file.content):
            yield file


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES // 10**6} MB"
        raise Unusable(f"It is over the limit of {limit} for one file. Ask for the hand-in alone.")


class _Capped(io.BufferedReader):
    """zipfile reads a zip's whole list of files at once, however long the header says it is."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size and size > MAX_FILE_BYTES + 1:
            raise Unusable(f"It lists far more than the limit of {MAX_FILES:,} files.")
        return super().read(size)


class _Reader:
    def __init__(self) -> None:
        self.files = self.unpacked = 0

    def reserve(self, files: int, unpacked: int) -> None:
        if self.files + files > MAX_FILES:
            limit = f"{MAX_FILES:,} files"
        elif self.unpacked + unpacked > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES // 10**6} MB unpacked"
        else:
            self.files += files
            self.unpacked += unpacked
            return
        raise Unusable(f"It goes over the limit of {limit} for one run. Grade it in parts.")

    def folder(self, root: Path, ignored: Collection[Path]) -> Iterator[Upload | Refusal]:
        found: list[Path] = []
        closed: list[OSError] = []
        root = root.resolve()
        for parent, folders, names in os.walk(root, onerror=closed.append):
            folders[:] = [name for name in folders if not _UNREAD.search(name)]
            links = [name for name in folders if Path(parent, name).is_symlink()]
            files = [Path(parent, name) for name in names + links if not _UNREAD.search(name)]
            self.reserve(len(files), 0)
            found += [file for file in files if file not in ignored]
        for file in sorted([*found, *(Path(error.filename) for error in closed)]):
            yield from self.file(file, file.relative_to(root).as_posix())

    def file(self, file: Path, path: str) -> Iterator[Upload | Refusal]:
        try:
            if not file.is_file():
                raise Unusable("It cannot be opened as a file. Copy the hand-in here.")
            if _is_zip(path):
                yield from self.archive(file.open("rb", buffering=0), f"{path}/", 1)
            else:
                _check_size(file.stat().st_size)
                yield Upload(path, file.read_bytes())
        except Unusable as error:
            yield Refusal(path, str(error))
        except OSError as error:
            yield Refusal(path, f"It cannot be read: {error.strerror}.")

    def archive(
        self, stream: io.FileIO | io.BytesIO, prefix: str, depth: int
    ) -> Iterator[Upload | Refusal]:
        with _Capped(stream) as capped, _open_zip(capped) as archive:
            named = [(_name(info), info) for info in archive.infolist()]
            members = [(name, info) for name, info in named if not _UNREAD.search(name)]
            sizes = [_size(info) for _, info in members]
            self.reserve(len(sizes), sum(size for size in sizes if size <= MAX_FILE_BYTES))
            empty = True
            for name, info in sorted(members, key=lambda member: member[0]):
                for file in _without_litter(self.member(archive, info, prefix + name, depth)):
                    empty = False
                    yield file
            if empty:
                raise Unusable("This zip is empty. Ask for the hand-in again.")

    def member(
        self, archive: zipfile.ZipFile, info: zipfile.ZipInfo, path: str, depth: int
    ) -> Iterator[Upload | Refusal]:
        try:
            if not _is_zip(path):
                yield Upload(path, _unpack(archive, info))
            elif depth < MAX_ZIP_DEPTH:
                yield from self.archive(io.BytesIO(_unpack(archive, info)), f"{path}/", depth + 1)
            else:
                raise Unusable(f"Zips are opened only {MAX_ZIP_DEPTH} deep. Unpack it.")
        except Unusable as error:
            yield Refusal(path, str(error))


def _open_zip(stream: _Capped) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(stream)
    except _DAMAGE:
        raise Unusable("This zip is damaged or cut short. Download it again.") from None


def _name(info: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and zipfile then takes them for cp437."""
    name = info.filename
    if not info.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _size(info: zipfile.ZipInfo) -> int:
    return max(info.file_size, info.compress_size)


def _unpack(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    """Stops at the size that the header claims, so a header that lies fails its checksum."""
    if info.flag_bits & 1:
        raise Unusable("It is encrypted. Unpack it with its password, and grade that folder.")
    # zipfile would unpack a piece of bzip2 or LZMA whole, whatever its size.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unusable("It is compressed in an unusual way. Unpack it, and grade that folder.")
    _check_size(_size(info))
    try:
        with archive.open(info) as member:
            return member.read(info.file_size + 1)
    except _DAMAGE:
        raise Unusable("It is damaged inside its zip. Download the zip again.") from None
