"""Pyodide's own distribution of packages: what its lock file lists, and fetching that by hash."""

import hashlib
import json
import os
import re
import shutil
from dataclasses import dataclass
from functools import cache as once
from http.client import HTTPException
from pathlib import Path
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

from packaging.utils import canonicalize_name

from .. import cache
from ..course.faults import InputError
from ..course.model import Course
from ..progress import announce
from . import toolchain

VARIABLE = "STEPLAB_PYODIDE_PACKAGES"
PATIENCE_SECONDS = 30
_ELSEWHERE = f"pyodide_packages in course.toml, or {VARIABLE}, can name a mirror or a folder"


class Entry(NamedTuple):
    name: str
    version: str
    file_name: str
    sha256: str
    depends: list[str]

    @property
    def is_compiled(self) -> bool:
        return not self.file_name.endswith("-any.whl")


class Release(NamedTuple):
    version: str
    address: str
    """Where Pyodide itself would fetch its packages."""
    packages: dict[str, Entry]


@once
def release() -> Release:
    def read() -> dict[str, Any]:
        folder = toolchain.pyodide()
        version = json.loads((folder / "package.json").read_bytes())["version"]
        loader = (folder / "pyodide.mjs").read_text(encoding="utf-8")
        found = re.search(r"`(https://[^`$]+)\$\{\w+\}(/full/)`", loader)
        lock = json.loads((folder / "pyodide-lock.json").read_bytes())
        address = f"{found[1]}{version}{found[2]}" if found else ""
        return {"version": version, "address": address, "lock": lock}

    about = cache.remembered("distribution", toolchain.packages_key(), read)
    return Release(about["version"], about["address"], entries(about["lock"]))


def entries(lock: dict[str, Any]) -> dict[str, Entry]:
    """The wheels and the shared libraries of a lock file. Its other zips hold packages' tests."""
    return {
        name: Entry(
            name,
            about["version"],
            about["file_name"],
            about["sha256"],
            [canonicalize_name(needed) for needed in about["depends"]],
        )
        for name, about in lock["packages"].items()
        if about["file_name"].endswith(".whl") or about["install_dir"] == "dynlib"
    }


def place_for(course: Course) -> str | Path:
    """The address or the folder that a course's files come from."""
    chosen, base = os.environ.get(VARIABLE), Path.cwd()
    if not chosen:
        chosen, base = course.settings.pyodide_packages, course.folder
    if not chosen:
        return release().address
    return chosen if "://" in chosen else base / chosen


@dataclass
class Fetcher:
    place: str | Path
    _unreachable: InputError | None = None
    """Kept, so that a dozen packages do not each wait for a host that is not there."""

    def fetch(self, entry: Entry) -> Path:
        def fill(folder: Path) -> None:
            file = folder / entry.file_name
            if isinstance(self.place, Path):
                _copy(self.place / entry.file_name, file)
            else:
                self._download(self.place, file)
            if hashlib.sha256(file.read_bytes()).hexdigest() != entry.sha256:
                raise InputError(
                    f"{entry.file_name} from {self.place} does not have the hash in Pyodide's lock "
                    "file, so it was not used. It is damaged, or a filter replaced it, or it is "
                    f"from another release than Pyodide {release().version}."
                )

        return next(cache.made_once("wheels", entry.sha256, fill).glob(f"*{entry.file_name[-4:]}"))

    def _download(self, base: str, file: Path) -> None:
        if self._unreachable:
            raise self._unreachable
        if not re.match(r"https?://", base):
            raise InputError(
                f'Pyodide\'s packages cannot be fetched from "{base}". {_ELSEWHERE}, '
                "and a mirror's address starts with https:// or http://."
            )
        announce(f"Fetching {file.name} from Pyodide's distribution")
        address = f"{base.rstrip('/')}/{quote(file.name)}"
        try:
            request = Request(address, headers={"User-Agent": "steplab"})
            response = urlopen(request, timeout=PATIENCE_SECONDS)
        except HTTPError as error:
            error.close()
            raise InputError(
                f"{address} could not be fetched: the server answered {error.code}. It should have "
                f"the packages of Pyodide {release().version}. {_ELSEWHERE}."
            ) from None
        except (OSError, HTTPException, ValueError) as error:
            self._unreachable = InputError(
                f"Pyodide's packages could not be fetched, as {base} cannot be reached "
                f"({getattr(error, 'reason', error)}). Check the connection. {_ELSEWHERE}."
            )
            raise self._unreachable from None
        try:
            with response:
                content = response.read()
        except (OSError, HTTPException):
            raise InputError(f"{address} was cut short, so it was not used. Try again.") from None
        file.write_bytes(content)


def _copy(source: Path, file: Path) -> None:
    try:
        shutil.copyfile(source, file)
    except OSError as error:
        raise InputError(
            f"{source} cannot be read: {error.strerror}. Put that file of Pyodide "
            f"{release().version} there. It is at {release().address}{quote(source.name)}"
        ) from None
