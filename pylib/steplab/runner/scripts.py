"""The learner's files as a program, which Check runs afresh for each case."""

import ast
import builtins
import random
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from types import ModuleType
from typing import Any

from ..grader.dialogue import Dialogue
from ..grader.failure import Failure
from ..grader.loops import LoopCounter
from ..grader.messages import say
from . import learner_files, sources

_DEFINING = (
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef),
    *(ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign),
)


class Script:
    def __init__(self, loops: LoopCounter, *, counts_turns: bool) -> None:
        self.loops, self.counts_turns = loops, counts_turns
        self.unreadable = ""
        """Why Python cannot read the files, if it cannot."""
        self.to_read: Callable[[], Mapping[str, str]] = learner_files.texts
        self.to_run: Callable[[], Mapping[str, str]] = learner_files.texts
        """These two differ from the files where a variant replaces one of their names."""

    def sources(self) -> Mapping[str, str]:
        return self.to_read()

    def run(self) -> None:
        if self.unreadable:
            raise Failure(say("not-run", reason=self.unreadable), cause="error")
        with own_modules(), builtins_kept(), sources.importing_with(self._fill):
            self._fill(sources.entry_module("__main__"))

    def definitions(self) -> dict[str, Any]:
        module = sources.entry_module()
        with builtins_kept(), sources.importing_with(self._fill):
            if not self.unreadable:
                define(self.to_run()[learner_files.entry()], module, self.loops)
        return vars(module)

    def _fill(self, module: ModuleType) -> None:
        source = self.to_run()[str(learner_files.name_of(str(module.__file__)))]
        # Only a loop that catches errors has to be stopped from outside.
        sources.run(source, module, self.loops if self.counts_turns or "except" in source else None)


class Definitions(Mapping[str, Any]):
    """A script's names, which are made only if a criterion asks for one."""

    def __init__(self, script: Script) -> None:
        self._script = script

    @cached_property
    def _names(self) -> dict[str, Any]:
        return self._script.definitions()

    def __getitem__(self, name: str) -> Any:
        return self._names[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def define(source: str, module: ModuleType, loops: LoopCounter | None = None) -> None:
    """Runs a script until it wants input or stops, and after that only what defines a name."""
    loops = loops or LoopCounter()
    has_stopped, chance = False, random.getstate()
    for statement in ast.parse(source, str(module.__file__)).body:
        if has_stopped and not isinstance(statement, _DEFINING):
            continue
        stopped_before, has_stopped = has_stopped, True
        dialogue = Dialogue([], "", loops.halt)
        with suppress(Exception, Failure, SystemExit), dialogue.held():
            sources.run_statement(statement, module, loops)
            has_stopped = stopped_before or dialogue.has_read
        loops.halting = None
    random.setstate(chance)


@contextmanager
def own_modules() -> Iterator[None]:
    """The block imports the learner's files anew, and its copies are dropped after it."""
    tops = {"__main__", *(name.partition(".")[0] for name in learner_files.modules())}

    def take_out() -> dict[str, ModuleType]:
        names = [name for name in sys.modules if name.partition(".")[0] in tops]
        return {name: sys.modules.pop(name) for name in names if name != "__main__"}

    before = {**take_out(), "__main__": sys.modules["__main__"]}
    try:
        yield
    finally:
        take_out()
        sys.modules.update(before)


@contextmanager
def builtins_kept() -> Iterator[None]:
    """The grader shares the learner's built-ins, so those that a file replaced are put back."""
    names = vars(builtins)
    before = names.copy()
    try:
        yield
    finally:
        names.update(before)
