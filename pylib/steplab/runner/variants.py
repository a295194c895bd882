"""Loads a lab's mistakes or alternatives, and says where in the solution each belongs."""

import ast
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ..grader.loops import LoopCounter
from ..grader.variants import Variant, collect
from . import learner_files, scripts, sources, variant_texts

Replacements = dict[str, dict[str, Any]]
"""The new value of each name, by its module."""

chosen: Replacements = {}
"""Those of the variant that is being graded. The text that `to_run` gives looks here."""


async def described(source: str, *, script: bool) -> list[dict[str, Any]]:
    """Each variant's name, message and targets, with the text of any file that it replaces."""
    with _own_copies(None):
        found = await _defined(source, None, script)
    return [
        {
            "name": name,
            "message": variant.message,
            "replaces": list(variant.replaces),
            "files": _files(source, name, variant, script),
        }
        for name, variant in found.items()
    ]


async def choose(source: str, name: str, loops: LoopCounter | None, *, script: bool) -> None:
    """What `source` imports of the solution is a copy, which no variant changes."""
    chosen.clear()
    with _own_copies(loops):
        for target, value in (await _defined(source, loops, script))[name].replaces.items():
            module, _, member = target.rpartition(".")
            chosen.setdefault(module or _home_of(member), {})[member] = value
            vars(sys.modules["variants"]).setdefault(member, value)  # It may call itself so.


def to_read(source: str, name: str) -> dict[str, str]:
    texts, files = learner_files.texts(), learner_files.modules()
    return texts | {
        files[module]: variant_texts.as_written(texts[files[module]], source, name, names)
        for module, names in chosen.items()
        if module in files
    }


def to_run() -> dict[str, str]:
    texts, files = learner_files.texts(), learner_files.modules()
    return texts | {
        files[module]: variant_texts.with_replacements(texts[files[module]], module, names)
        for module, names in chosen.items()
        if module in files
    }


async def _defined(source: str, loops: LoopCounter | None, script: bool) -> dict[str, Variant]:
    solution = sys.modules[next(iter(learner_files.modules()))] = sources.entry_module("solution")
    if script:
        scripts.define(sources.entry_source(), solution, loops)
    else:
        await sources.execute(sources.entry_source(), solution, loops=loops)
    module = sources.new_module("variants", learner_files.VARIANT_FILE)
    await sources.execute(source, module, loops=loops)
    return collect(vars(module))


def _files(source: str, name: str, variant: Variant, script: bool) -> dict[str, str]:
    texts, files = learner_files.texts(), {}
    for target in variant.replaces:
        if target.endswith(".py") and target not in texts:
            raise ValueError(f"{name} replaces {target}, but the files are: {', '.join(texts)}")
        if target.endswith(".py"):
            files[target] = variant_texts.whole_file(source, name)
        elif script and target.rpartition(".")[2] not in _top_level_names():
            raise ValueError(
                f"{name} replaces {target}, which the solution does not define. "
                f'To replace the whole program, write "{learner_files.entry()}"'
            )
    return files


def _top_level_names() -> set[str]:
    trees = [ast.parse(learner_files.text_of(file)) for file in learner_files.modules().values()]
    return {name for tree in trees for each in tree.body for name in variant_texts.bound_by(each)}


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
    with scripts.own_modules(), sources.importing_with(lambda m: sources.run_imported(m, loops)):
        yield
