"""Loads a lab's mistakes or alternatives, and says where in the solution each belongs."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..grader.loops import LoopCounter
from ..grader.variants import Variant, collect
from . import learner_files, sources

Replacements = dict[str, dict[str, Any]]
"""The new value of each name, by its module."""


async def load(source: str, loops: LoopCounter | None = None) -> dict[str, Variant]:
    """What `source` imports of the solution is a copy, which no variant changes."""
    with _own_copies(loops):
        return await _defined(source, loops)


async def replacements(source: str, name: str, loops: LoopCounter | None) -> Replacements:
    """Those that the variant called `name` makes."""
    found: Replacements = {}
    with _own_copies(loops):
        for target, value in (await _defined(source, loops))[name].replaces.items():
            module, _, member = target.rpartition(".")
            found.setdefault(module or _home_of(member), {})[member] = value
    return found


async def _defined(source: str, loops: LoopCounter | None) -> dict[str, Variant]:
    solution = sys.modules[next(iter(learner_files.modules()))] = sources.entry_module("solution")
    await sources.execute(sources.entry_source(), solution, loops=loops)
    module = sources.new_module("variants", learner_files.VARIANT_FILE)
    await sources.execute(source, module, loops=loops)
    return collect(vars(module))


def _home_of(member: str) -> str:
    """The module that defines a name, which is not always the first that has it."""
    modules = list(learner_files.modules())
    for module in modules:
        if member in (names := vars(importlib.import_module(module))):
            home = getattr(names[member], "__module__", None)
            is_there = home in modules and vars(sys.modules[home]).get(member) is names[member]
            return str(home) if is_there else module
    return modules[0]


@contextmanager
def _own_copies(loops: LoopCounter | None) -> Iterator[None]:
    try:
        with sources.importing_with(lambda module: sources.run_imported(module, loops)):
            yield
    finally:
        tops = {name.partition(".")[0] for name in learner_files.modules()}
        for name in [name for name in sys.modules if name.partition(".")[0] in tops]:
            del sys.modules[name]
