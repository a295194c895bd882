"""Runs the top-level code of a learner's files for Check.

An error there is reported, and ends only that file: what it had defined is still graded.
"""

import builtins
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from ..grader.failure import TimeUp
from ..grader.learner import Program
from ..grader.loops import LoopCounter
from ..grader.messages import say, say_at
from ..grader.seeds import seeded
from . import channel, learner_files, limits, problems, sources, variants


class Loading:
    def __init__(self, job: dict[str, Any], seconds: float, loops: LoopCounter | None) -> None:
        """`seconds` is the limit for each file, with what it imports."""
        self.job, self.seconds, self.loops = job, seconds, loops
        self.replacements: variants.Replacements = {}
        self.modules: dict[str, ModuleType] = {}
        self.stopped: dict[str, str] = {}
        self.first_reason = ""

    async def program(self) -> Program:
        entry, *others = learner_files.modules()
        if variant := self.job.get("variant"):
            with self._guarded(entry):
                source, name = variant["source"], variant["name"]
                self.replacements = await variants.replacements(source, name, self.loops)
        module, stop_at = sources.entry_module(), self.job.get("stopAt")
        if stop_at is not None:
            self.stopped[entry] = say("stopped-before", line=stop_at)
        with sources.importing_with(self._run_other):
            with self._guarded(entry):
                code = sources.entry_source()
                await sources.execute(code, module, loops=self.loops, stop_at=stop_at, traced=True)
                vars(module).update(self.replacements.get(entry, {}))
            for name in others:
                sys.modules.update(self.modules)  # Python forgets one that ran out of time.
                with self._guarded(name):
                    importlib.import_module(name)
        sys.modules.update(self.modules, **{entry: module})
        return Program(vars(module), self.stopped, learner_files.modules())

    def _run_other(self, module: ModuleType) -> None:
        """A variant goes in before another file can take the name, as for a base class."""
        self.modules[module.__name__] = module
        try:
            sources.run_imported(module, self.loops)
        except BaseException as error:
            self._note(module.__name__, error)
            if isinstance(error, TimeUp):
                raise
        vars(module).update(self.replacements.get(module.__name__, {}))

    @contextmanager
    def _guarded(self, module: str) -> Iterator[None]:
        try:
            with limits.deadline(self.seconds, ""), seeded("load"), _builtins_kept():
                yield
        except BaseException as error:
            self._note(module, error)

    def _note(self, module: str, error: BaseException) -> None:
        """Only the first error is reported, since it often causes the others."""
        if not self.first_reason:
            problem = problems.describe(error)
            channel.send("problem", problem=problem)
            outcome = "file-unreadable" if problem["cause"] == "syntax" else "file-stopped"
            self.first_reason = say_at(outcome, problems.locate(error))
        self.stopped[module] = self.first_reason


@contextmanager
def _builtins_kept() -> Iterator[None]:
    """The grader shares the learner's built-ins, so those that a file replaced are put back."""
    names = vars(builtins)
    before = names.copy()
    try:
        yield
    finally:
        names.update(before)
