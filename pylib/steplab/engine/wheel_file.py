"""One package's file: what it declares, and which of its contents ship."""

import hashlib
import re
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import cast

from packaging.metadata import parse_email
from packaging.requirements import Requirement

from . import target

ADVICE_GROUP = "steplab.advice"
LIBRARIES = "usr/lib"
"""Where Pyodide keeps shared libraries. site/runtime/boot.ts has the linker look there."""

_UNUSED = re.compile(r"/tests/|/__pycache__/|_tests\.cpython|\.(pyi|pxd|pyx|h|c|a)$|/RECORD$|/$")


@dataclass
class Wheel:
    """A wheel, or a zip of shared libraries from Pyodide's distribution."""

    name: str
    version: str
    file: Path
    sha256: str
    dependencies: list[str] = field(default_factory=list)
    is_new: bool = False
    """Whether it came from PyPI with no pin, and so belongs in the lock file."""
    from_pyodide: bool = False

    @property
    def is_library(self) -> bool:
        return self.file.suffix == ".zip"

    def advice(self) -> list[str]:
        """Its entry points that hold rules for explaining errors."""
        with zipfile.ZipFile(self.file) as wheel:
            folders = [p for p in zipfile.Path(wheel).iterdir() if p.name.endswith(".dist-info")]
            found = [PathDistribution(cast(Path, folder)).entry_points for folder in folders]
            return [point.value for points in found for point in points.select(group=ADVICE_GROUP)]

    def requirements(self, extras: Iterable[str] = ()) -> list[Requirement]:
        with zipfile.ZipFile(self.file) as wheel:
            names = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA")]
            metadata, _ = parse_email(wheel.read(min(names, key=len)) if names else b"")
        listed = [Requirement(line) for line in metadata.get("requires_dist", [])]
        environments = [{**target.python().markers, "extra": extra} for extra in ["", *extras]]
        return [r for r in listed if not r.marker or any(map(r.marker.evaluate, environments))]

    def shipped(self) -> dict[str, bytes]:
        """The files that a program can need, by their path from the browser's root."""
        folder = LIBRARIES if self.is_library else f"{target.python().library}/site-packages"
        with zipfile.ZipFile(self.file) as archive:
            files = {
                re.sub(r"^[^/]+\.data/(pure|plat)lib/", "", name): archive.read(name)
                for name in archive.namelist()
                if not _UNUSED.search(name) or _is_stub_in_use(name, archive)
            }
        if self.is_library:  # For the page of licences, since such a zip says nothing of itself.
            about = f"Name: {self.name}\nVersion: {self.version}\n"
            about += "Home-page: https://github.com/pyodide/pyodide-recipes\n"
            files[f"{self.name}.dist-info/METADATA"] = about.encode()
        return {f"{folder}/{name}": content for name, content in files.items()}


def sha256_of(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _is_stub_in_use(name: str, archive: zipfile.ZipFile) -> bool:
    """A module that uses lazy_loader, as scikit-image's do, reads its names from its .pyi file."""
    if not name.endswith(".pyi") or name[:-1] not in archive.namelist():
        return False
    return b"attach_stub" in archive.read(name[:-1])
