"""Fetches a wheel that runs in the browser from PyPI, through pip."""

import sys
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement

from .. import cache
from ..atomic import draft_folder
from ..course.faults import InputError
from ..progress import announce
from . import target, toolchain
from .wheel_file import sha256_of


class NoWheel(InputError):
    """PyPI answered, and has no such wheel."""


def download(wanted: Requirement, pin: dict[str, Any] | None) -> Path:
    spec = f"{wanted.name}=={pin['version']}" if pin else f"{wanted.name}{wanted.specifier}"

    def fetch(into: Path) -> Path:
        announce(f"Fetching {spec} for the browser")
        python = target.python()
        options = ["--quiet", "--no-deps", "--only-binary=:all:", "--no-input"]
        options += [f"--python-version={python.version}", "--implementation=cp"]
        options += [f"--abi={python.interpreter}"]
        options += [f"--platform={name}" for name in python.platforms]
        try:
            toolchain.run(
                [sys.executable, "-m", "pip", "download", *options, "--dest", into, spec],
                f"fetch {spec}",
            )
        except InputError as error:
            if "No matching distribution" not in str(error) or "Retrying" in str(error):
                raise
            raise NoWheel(
                f"PyPI has no wheel of {spec} that runs in the browser (pure Python, or "
                f"WebAssembly for {python.platforms[0]}). Check the name. Or put such a wheel in "
                'a folder of the course, and name the folder in course.toml: wheels = "wheels".'
            ) from None
        file = next(into.glob("*.whl"))
        if pin and sha256_of(file) != pin["sha256"]:
            raise InputError(
                f"{file.name} does not have its pinned hash, so it was not used. If "
                "packages.lock pins it and you trust the package index, delete its entry there."
            )
        return file

    if pin:
        return next(cache.made_once("wheels", pin["sha256"], fetch).glob("*.whl"))
    with draft_folder(cache.folder("wheels")) as scratch:
        file = fetch(scratch)
        kept = cache.made_once("wheels", sha256_of(file), lambda to: file.rename(to / file.name))
    return kept / file.name
