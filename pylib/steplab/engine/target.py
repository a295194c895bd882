"""The Python that runs in the browser, as Pyodide's own lock file describes it."""

import json
from functools import cache as once
from typing import NamedTuple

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


@once
def python() -> Target:
    def read() -> dict[str, str]:
        return dict(json.loads((toolchain.pyodide() / "pyodide-lock.json").read_bytes())["info"])

    info = cache.remembered("target", toolchain.packages_key(), read)
    return Target(info["python"], info["abi_version"], info["arch"])
