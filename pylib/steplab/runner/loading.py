"""Runs the top-level code of a learner's files for Check.

An error there is reported, and ends only that file: what it had defined is still graded.
A script is only read here, since its criteria run it.
"""

import importlib
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from ..grader.failure import TimeUp
from ..grader.learner import Program
from ..grader.loops import LoopCounter
from ..grader.messages import say, say_at
from ..grader.seeds import seeded
from . import channel, learner_files, limits, problems, scripts, sources, variants


class Loading:
    def __init__(
        self, job: dict[str, Any], seconds: float, loops: LoopCounter, *, counts_turns: bool
    ) -> None:
        """`seconds` is the limit for each file, with what it imports."""
        self.job, self.seconds = job, seconds
        self.loops = loops if counts_turns else None
        self.script = scripts.Script(loops, counts_turns=counts_turns)
        self.is_script = bool(job["spec"].get("script"))
        self.modules: dict[str, ModuleType] = {}
        self.stopped: dict[str, str] = {}
        self.first_reason = ""

    async def program(self) -> Program:
        if variant := self.job.get("variant"):
            await self._choose(variant["source"], variant["name"])
        names = self._read() if self.is_script else await self._imported()
        return Program(names, self.stopped, learner_files.modules(), self.script)

    async def _choose(self, source: str, name: str) -> None:
        with self._guarded(next(iter(learner_files.modules()))):
            await variants.choose(source, name, self.loops, script=self.is_script)
        self.script.to_read = cache(partial(variants.to_read, source, name))
        self.script.to_run = cache(variants.to_run)
        if self.is_script and self.job["spec"].get("tests"):  # They run the files on disk.
            for file, text in self.script.to_run().items():
                Path(learner_files.path_of(file)).write_text(text, encoding="utf-8")

    def _read(self) -> Mapping[str, Any]:
        for module, file in learner_files.modules().items():
            with self._guarded(module):
                sources.read(file)
        self.script.unreadable = self.first_reason
        return scripts.Definitions(self.script)

    async def _imported(self) -> Mapping[str, Any]:
        entry, *others = learner_files.modules()
        module, stop_at = sources.entry_module(), self.job.get("stopAt")
        if stop_at is not None:
            self.stopped[entry] = say("stopped-before", line=stop_at)
        with sources.importing_with(self._run_other):
            with self._guarded(entry):
                code = sources.entry_source()
                await sources.execute(code, module, loops=self.loops, stop_at=stop_at, traced=True)
                vars(module).update(variants.chosen.get(entry, {}))
            for name in others:
                sys.modules.update(self.modules)  # Python forgets one that ran out of time.
                with self._guarded(name):
                    importlib.import_module(name)
        sys.modules.update(self.modules, **{entry: module})
        return vars(module)

    def _run_other(self, module: ModuleType) -> None:
        """A variant goes in before another file can take the name, as for a base class."""
        self.modules[module.__name__] = module
        try:
            sources.run_imported(module, self.loops)
        except BaseException as error:
            self._note(module.__name__, error)
            if isinstance(error, TimeUp):
                raise
        vars(module).update(variants.chosen.get(module.__name__, {}))

    @contextmanager
    def _guarded(self, module: str) -> Iterator[None]:
        try:
            with limits.deadline(self.seconds, ""), seeded("load"), scripts.builtins_kept():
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
