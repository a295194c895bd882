"""Loads a lab's mistakes or alternatives, and puts one into the solution."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from ..grader.loops import LoopCounter
from ..grader.variants import Variant, collect
from . import learner_files
from .sources import entry_module, entry_source, execute, new_module


async def load(source: str, loops: LoopCounter | None = None) -> dict[str, Variant]:
    """What `source` imports of the solution is a copy, which no variant changes."""
    with _own_copies():
        await execute(entry_source(), entry_module("solution"), loops=loops)
        module = new_module("variants", learner_files.VARIANT_FILE)
        await execute(source, module, loops=loops)
    return collect(vars(module))


def apply(variant: Variant) -> None:
    """Replaces each name in the file that has it, and in those that imported it from there."""
    for name, value in variant.replaces.items():
        module, _, member = name.rpartition(".")
        owner = vars(_owner(module, member))
        for names in [vars(sys.modules[m]) for m in learner_files.modules() if m in sys.modules]:
            if names is not owner and member in names and names[member] is owner.get(member):
                names[member] = value
        owner[member] = value


def _owner(module: str, member: str) -> ModuleType:
    modules = list(learner_files.modules())
    if module in modules:
        return importlib.import_module(module)
    having = (each for each in map(importlib.import_module, modules) if member in vars(each))
    return next(having, sys.modules[modules[0]])


@contextmanager
def _own_copies() -> Iterator[None]:
    tops = {name.partition(".")[0] for name in learner_files.modules()}

    def take_out() -> dict[str, ModuleType]:
        return {n: sys.modules.pop(n) for n in list(sys.modules) if n.partition(".")[0] in tops}

    originals = take_out()
    try:
        yield
    finally:
        take_out()
        sys.modules.update(originals)
