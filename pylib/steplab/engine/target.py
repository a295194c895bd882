"""The Python that runs in the browser, as Pyodide's own lock file describes it."""

import json
from functools import cache as once
from typing import NamedTuple

from packaging.tags import Tag, compatible_tags, cpython_tags

from .. import cache
from . import toolchain


class Target(NamedTuple):
    full_version: str
    abi: str
    arch: str

    @property
    def version(self) -> str:
        """Such as 3.14."""
        return ".".join(self.full_version.split(".")[:2])

    @property
    def platforms(self) -> list[str]:
        """The tags of wheels with compiled code: the standard one, and Pyodide's own."""
        return [f"{name}_{self.abi}_{self.arch}" for name in ("pyemscripten", "pyodide")]

    @property
    def interpreter(self) -> str:
        """Such as cp314."""
        return "cp" + self.version.replace(".", "")

    @property
    def library(self) -> str:
        """The standard library's folder, from the root."""
        return f"lib/python{self.version}"

    @property
    def tags(self) -> set[Tag]:
        """Those of every wheel that it can run."""
        version = tuple(map(int, self.version.split(".")))
        return {
            *cpython_tags(version, [self.interpreter], self.platforms),
            *compatible_tags(version, self.interpreter, self.platforms),
        }

    @property
    def markers(self) -> dict[str, str]:
        """For the conditions on a wheel's dependencies."""
        return {
            "implementation_name": "cpython",
            "os_name": "posix",
            "platform_machine": self.arch,
            "platform_python_implementation": "CPython",
            "platform_system": "Emscripten",
            "python_full_version": self.full_version,
            "python_version": self.version,
            "sys_platform": "emscripten",
        }


@once
def python() -> Target:
    def read() -> dict[str, str]:
        return dict(json.loads((toolchain.pyodide() / "pyodide-lock.json").read_bytes())["info"])

    info = cache.remembered("target", toolchain.packages_key(), read)
    return Target(info["python"], info["abi_version"], info["arch"])
