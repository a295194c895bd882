"""Finds a wheel for each of a course's packages and their dependencies, pinned by hash."""

import hashlib
import sys
import tomllib
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import Any, cast

from packaging.metadata import parse_email
from packaging.requirements import Requirement
from packaging.tags import Tag, compatible_tags, cpython_tags
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

from .. import cache
from ..atomic import draft_folder
from ..course.faults import CourseError, Fault, InputError
from ..course.model import Course, Request
from ..course.settings import PackageLock, read_settings
from ..progress import announce, warn
from . import target, toolchain

KNOWN: dict[str, dict[str, Any]] = tomllib.loads(
    Path(__file__).with_name("packages.toml").read_text(encoding="utf-8")
)
LOCK_FILE = "packages.lock"
ADVICE_GROUP = "steplab.advice"
_ENVIRONMENT = {
    "implementation_name": "cpython",
    "os_name": "posix",
    "platform_python_implementation": "CPython",
    "platform_system": "Emscripten",
    "sys_platform": "emscripten",
}


@dataclass
class Wheel:
    name: str
    file: Path
    sha256: str
    dependencies: list[str] = field(default_factory=list)
    is_new: bool = False
    """Whether it came from PyPI with no pin, and so belongs in the lock file."""

    @property
    def version(self) -> str:
        return str(parse_wheel_filename(self.file.name)[1])

    def advice(self) -> list[str]:
        """Its entry points that hold rules for explaining errors."""
        with zipfile.ZipFile(self.file) as wheel:
            folders = [p for p in zipfile.Path(wheel).iterdir() if p.name.endswith(".dist-info")]
            found = [PathDistribution(cast(Path, folder)).entry_points for folder in folders]
            return [point.value for points in found for point in points.select(group=ADVICE_GROUP)]


def resolve(course: Course) -> dict[str, Wheel]:
    """The course's own wheels come first, then its lock file, then Steplab's pins, then PyPI."""
    lock_file = course.folder / LOCK_FILE
    locked = read_settings(lock_file, PackageLock).model_dump() if lock_file.exists() else {}
    resolver = _Resolver(course, {**KNOWN, **locked.get("packages", {})})
    found, faults = resolver.attempt(course.requirements)
    if faults:
        found = _without_faulty_options(resolver, course.requirements)
    if new := [wheel for wheel in found.values() if wheel.is_new]:
        added = {wheel.name: {"version": wheel.version, "sha256": wheel.sha256} for wheel in new}
        _write_lock(lock_file, {**locked.get("packages", {}), **added})
    return found


def pinned(name: str) -> Path:
    """The wheel of one of the packages that Steplab pins."""
    return _download(Requirement(name), KNOWN[name])


@dataclass
class _Resolver:
    course: Course
    pins: dict[str, dict[str, Any]]
    _found: dict[str, Wheel | InputError] = field(default_factory=dict)

    def attempt(self, requests: list[Request]) -> tuple[dict[str, Wheel], list[Fault]]:
        found: dict[str, Wheel] = {}
        faults: list[Fault] = []
        pending = [(Requirement(request.package), request.asked_in) for request in requests]
        pending.append((Requirement("micropip"), self.course.folder))
        seen: set[str] = set()
        for wanted, asked_in in pending:
            if str(wanted) in seen:
                continue
            seen.add(str(wanted))
            name = canonicalize_name(wanted.name)
            wheel = found.get(name) or self._find_once(wanted)
            if isinstance(wheel, InputError):
                faults.append(Fault(asked_in, str(wheel)))
                continue
            wheel = found.setdefault(name, replace(wheel, dependencies=[]))
            if not wanted.specifier.contains(wheel.version, prereleases=True):
                clash = f"{wanted} conflicts with {name} {wheel.version}"
                fix = "List a version that suits both, first."
                faults.append(Fault(asked_in, f"{clash}, which the site already has. {fix}"))
            for dependency in _dependencies(wheel.file, wanted.extras):
                wheel.dependencies.append(canonicalize_name(dependency.name))
                pending.append((dependency, asked_in))
        return found, faults

    def _find_once(self, wanted: Requirement) -> Wheel | InputError:
        if str(wanted) not in self._found:
            try:
                self._found[str(wanted)] = self._find(wanted)
            except InputError as error:
                self._found[str(wanted)] = error
        return self._found[str(wanted)]

    def _find(self, wanted: Requirement) -> Wheel:
        name = canonicalize_name(wanted.name)
        if own := _own_wheel(self.course.wheels, wanted):
            return Wheel(name, own, _sha256(own))
        pin = self.pins.get(name)
        if pin and wanted.specifier.contains(pin["version"], prereleases=True):
            return Wheel(name, _download(wanted, pin), pin["sha256"])
        file = _download(wanted, None)
        return Wheel(name, file, _sha256(file), is_new=True)


def _without_faulty_options(resolver: _Resolver, requests: list[Request]) -> dict[str, Wheel]:
    """One lab's bad package must not stop work on another lab."""
    kept = [request for request in requests if not request.optional]
    found, faults = resolver.attempt(kept)
    if faults:
        raise CourseError(faults)
    for request in (request for request in requests if request.optional):
        larger, faults = resolver.attempt([*kept, request])
        for fault in faults:
            warn(fault)
        if not faults:
            kept, found = [*kept, request], larger
    return found


def _own_wheel(folder: Path | None, wanted: Requirement) -> Path | None:
    """The newest that runs in the browser and suits `wanted`, or else the newest that runs."""
    ranked = []
    for file in folder.glob("*.whl") if folder else ():
        try:
            name, version, _, tags = parse_wheel_filename(file.name)
        except InvalidWheelFilename:
            raise InputError(f"{file.name} is not a wheel's name. Restore its name.") from None
        if name == canonicalize_name(wanted.name):
            runs = not tags.isdisjoint(_tags()) and zipfile.is_zipfile(file)
            suits = wanted.specifier.contains(version, prereleases=True)
            ranked.append((runs, suits, version, file))
    if not ranked:
        return None
    runs, _, _, file = max(ranked)
    if not runs:
        python = target.python()
        raise InputError(
            f"{file.name} cannot run in the browser. Replace it with a pure Python wheel, "
            f"or one for Python {python.version} on {python.platforms[0]}."
        )
    return file


def _download(wanted: Requirement, pin: dict[str, Any] | None) -> Path:
    spec = f"{wanted.name}=={pin['version']}" if pin else f"{wanted.name}{wanted.specifier}"

    def fetch(into: Path) -> Path:
        announce(f"Fetching {spec} for the browser")
        python = target.python()
        options = ["--quiet", "--no-deps", "--only-binary=:all:", "--no-input"]
        options += [f"--python-version={python.version}", "--implementation=cp", f"--abi={_abi()}"]
        options += [f"--platform={name}" for name in python.platforms]
        try:
            toolchain.run(
                [sys.executable, "-m", "pip", "download", *options, "--dest", into, spec],
                f"fetch {spec}",
            )
        except InputError as error:
            if "No matching distribution" not in str(error) or "Retrying" in str(error):
                raise
            raise InputError(
                f"PyPI has no wheel of {spec} that runs in the browser (pure Python, or "
                f"WebAssembly for {python.platforms[0]}). Check the name. Or put such a wheel in "
                'a folder of the course, and name the folder in course.toml: wheels = "wheels".'
            ) from None
        file = next(into.glob("*.whl"))
        if pin and _sha256(file) != pin["sha256"]:
            raise InputError(
                f"{file.name} does not have its pinned hash, so it was not used. If {LOCK_FILE} "
                "pins it and you trust the package index, delete its entry there."
            )
        return file

    if pin:
        return next(cache.made_once("wheels", pin["sha256"], fetch).glob("*.whl"))
    with draft_folder(cache.folder("wheels")) as scratch:
        file = fetch(scratch)
        kept = cache.made_once("wheels", _sha256(file), lambda to: file.rename(to / file.name))
    return kept / file.name


def _abi() -> str:
    return "cp" + target.python().version.replace(".", "")


def _tags() -> set[Tag]:
    python = target.python()
    version = tuple(map(int, python.version.split(".")))
    return {
        *cpython_tags(version, [_abi()], python.platforms),
        *compatible_tags(version, _abi(), python.platforms),
    }


def _environment() -> dict[str, str]:
    python = target.python()
    versions = {"python_full_version": python.full_version, "python_version": python.version}
    return {**_ENVIRONMENT, **versions, "platform_machine": python.arch}


def _sha256(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def _dependencies(file: Path, extras: Iterable[str]) -> list[Requirement]:
    with zipfile.ZipFile(file) as wheel:
        names = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA")]
        metadata, _ = parse_email(wheel.read(min(names, key=len)) if names else b"")
    listed = [Requirement(line) for line in metadata.get("requires_dist", [])]
    return [
        needed
        for needed in listed
        if not needed.marker
        or any(needed.marker.evaluate({**_environment(), "extra": e}) for e in ["", *extras])
    ]


def _write_lock(file: Path, pins: dict[str, dict[str, str]]) -> None:
    lines = ["# Written by Steplab. Keep it with the course; delete an entry to upgrade it."]
    lines.append("format = 1")
    for name, pin in sorted(pins.items()):
        lines += ["", f"[packages.{name}]", *(f'{key} = "{value}"' for key, value in pin.items())]
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")
