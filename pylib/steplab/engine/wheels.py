"""Finds a wheel for each of a course's packages and their dependencies, pinned by hash."""

import tomllib
import zipfile
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

from ..course.faults import CourseError, Fault, InputError
from ..course.model import Course, Request
from ..course.settings import PackageLock, read_settings
from ..progress import warn
from . import distribution, pypi, target
from .wheel_file import Wheel, sha256_of

Pins = dict[str, dict[str, Any]]

KNOWN: Pins = tomllib.loads(Path(__file__).with_name("packages.toml").read_text(encoding="utf-8"))
LOCK_FILE = "packages.lock"
IN_EVERY_SITE = ("micropip", "tzdata")


def resolve(course: Course) -> dict[str, Wheel]:
    """The course's own wheels come first, then its lock file, then Steplab's pins, then PyPI.

    If only Pyodide's distribution has one of the packages, then every compiled package that it has
    comes from there, since those were built against one another.
    """
    lock_file = course.folder / LOCK_FILE
    locked: Pins = {}
    if lock_file.exists():
        locked = read_settings(lock_file, PackageLock).model_dump(exclude_none=True)["packages"]
    resolver = _Resolver(course, locked, distribution.Fetcher(distribution.place_for(course)))
    found, faults = resolver.attempt(course.requirements)
    if faults:
        found = _without_faulty_options(resolver, course.requirements)
    pins = dict(locked)
    for name, wheel in found.items():
        if wheel.is_new:
            pins[name] = {"version": wheel.version, "sha256": wheel.sha256}
        elif wheel.from_pyodide and name in resolver.not_on_pypi:
            pins[name] = {"version": wheel.version, "sha256": wheel.sha256, "source": "pyodide"}
    if pins != locked:
        _write_lock(lock_file, pins)
    return found


def pinned(name: str) -> Path:
    """The wheel of one of the packages that Steplab pins."""
    return pypi.download(Requirement(name), KNOWN[name])


class _OnlyPyodideHasIt(Exception):
    pass


@dataclass
class _Resolver:
    course: Course
    locked: Pins
    fetcher: distribution.Fetcher
    not_on_pypi: set[str] = field(default_factory=set)
    _asked: dict[str, Wheel | InputError] = field(default_factory=dict)

    def attempt(self, requests: list[Request]) -> tuple[dict[str, Wheel], list[Fault]]:
        try:
            return self._walk(requests, use_pyodide=False)
        except _OnlyPyodideHasIt:
            return self._walk(requests, use_pyodide=True)

    def _walk(
        self, requests: list[Request], use_pyodide: bool
    ) -> tuple[dict[str, Wheel], list[Fault]]:
        found: dict[str, Wheel] = {}
        faults: list[Fault] = []
        pending = [(Requirement(request.package), request.asked_in) for request in requests]
        pending += [(Requirement(name), self.course.folder) for name in IN_EVERY_SITE]
        seen: set[str] = set()
        paired: set[str] = set()  # What the packages from Pyodide's distribution depend on.
        for wanted, asked_in in pending:
            if str(wanted) in seen:
                continue
            seen.add(str(wanted))
            name = canonicalize_name(wanted.name)
            try:
                wheel = found.get(name) or self._find(wanted, use_pyodide, name in paired)
            except InputError as error:
                faults.append(Fault(asked_in, str(error)))
                continue
            wheel = found.setdefault(name, replace(wheel, dependencies=[]))
            if not _suits(wanted, wheel.version):
                faults.append(Fault(asked_in, _clash(wanted, wheel)))
            for dependency in _dependencies(wheel, wanted.extras):
                wheel.dependencies.append(canonicalize_name(dependency.name))
                pending.append((dependency, asked_in))
            paired.update(wheel.dependencies if wheel.from_pyodide else ())
        return found, faults

    def _find(self, wanted: Requirement, use_pyodide: bool, is_paired: bool) -> Wheel:
        name = canonicalize_name(wanted.name)
        if own := _own_wheel(self.course.wheels, wanted):
            return _wheel_in(own)
        entry = distribution.release().packages.get(name)
        pin = self.locked.get(name) or KNOWN.get(name, {})
        is_pinned = "sha256" in pin and "source" not in pin
        goes_with_others = entry and (entry.is_compiled or (is_paired and not is_pinned))
        if entry and "source" in pin and _suits(wanted, entry.version):
            self.not_on_pypi.add(name)
        elif not (use_pyodide and goes_with_others):
            usable = is_pinned and _suits(wanted, pin["version"])
            try:
                return self._from_pypi(wanted, pin if usable else None)
            except pypi.NoWheel as error:
                if not entry or usable:
                    raise
                if not _suits(wanted, entry.version):
                    offer = f"Pyodide's distribution has {name} {entry.version}: list that version."
                    raise InputError(f"{error} {offer}") from None
                self.not_on_pypi.add(name)
        if not use_pyodide:
            raise _OnlyPyodideHasIt
        assert entry
        file = self.fetcher.fetch(entry)
        return Wheel(name, entry.version, file, entry.sha256, from_pyodide=True)

    def _from_pypi(self, wanted: Requirement, pin: dict[str, Any] | None) -> Wheel:
        if str(wanted) not in self._asked:
            try:
                self._asked[str(wanted)] = _wheel_in(pypi.download(wanted, pin), is_new=not pin)
            except InputError as error:
                self._asked[str(wanted)] = error
        if isinstance(answer := self._asked[str(wanted)], InputError):
            raise answer
        return answer


def _suits(wanted: Requirement, version: str) -> bool:
    return not wanted.specifier or wanted.specifier.contains(version, prereleases=True)


def _wheel_in(file: Path, is_new: bool = False) -> Wheel:
    name, version, _, _ = parse_wheel_filename(file.name)
    return Wheel(name, str(version), file, sha256_of(file), is_new=is_new)


def _clash(wanted: Requirement, wheel: Wheel) -> str:
    clash = f"{wanted} conflicts with {wheel.name} {wheel.version}"
    if wheel.from_pyodide:
        return (
            f"{clash}, the only one in Pyodide's distribution, which this course's compiled "
            "packages come from. List versions that suit it."
        )
    return f"{clash}, which the site already has. List a version that suits both, first."


def _dependencies(wheel: Wheel, extras: set[str]) -> list[Requirement]:
    """Pyodide's lock file overrules a wheel's own list, which lacks the shared libraries."""
    if not wheel.from_pyodide:
        return wheel.requirements(extras)
    usual = wheel.requirements()
    of_extras = [needed for needed in wheel.requirements(extras) if needed not in usual]
    return [*map(Requirement, distribution.release().packages[wheel.name].depends), *of_extras]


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
            runs = not tags.isdisjoint(target.python().tags) and zipfile.is_zipfile(file)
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


def _write_lock(file: Path, pins: Pins) -> None:
    lines = ["# Written by Steplab. Keep it with the course; delete an entry to upgrade it."]
    lines.append("format = 1")
    for name, pin in sorted(pins.items()):
        lines += ["", f"[packages.{name}]", *(f'{key} = "{value}"' for key, value in pin.items())]
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")
