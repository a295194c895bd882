"""Puts another text in place of one of the learner's files, as quickly as possible."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from types import CodeType, FunctionType
from typing import Any

from ...grader.learner import Program
from .. import learner_files, scripts
from .watching import Exhausted

_TRIALS = ("print(", "assert ")
"""Top-level lines with which learners try their own code. They define nothing."""


class Swapper:
    def __init__(self, program: Program, spec: dict[str, Any]) -> None:
        assert isinstance(program.code, scripts.Script)
        self.program, self.script = program, program.code
        self.is_script = bool(spec.get("script"))
        self.is_read_from_disk = self.is_script and bool(spec.get("tests"))
        self.texts = dict(learner_files.texts())
        self.script.to_read = self.script.to_run = lambda: self.texts
        modules = {} if self.is_script else learner_files.modules()
        self._names = {f: vars(sys.modules[m]) for m, f in modules.items() if m in sys.modules}
        self._copies = {file: _copies_of(names) for file, names in self._names.items()}
        self._swapped = learner_files.entry()

    def swap(self, file: str, text: str, cuts: Sequence[int] = ()) -> None:
        """Between `cuts`, only the changed part is compiled again, and lines lose their numbers.

        Any other file goes back to what the learner wrote. Raises `SyntaxError`.
        """
        if file != self._swapped:
            self._load(self._swapped, learner_files.text_of(self._swapped), ())
        self._swapped = file
        self._load(file, text, cuts)

    def _load(self, file: str, text: str, cuts: Sequence[int]) -> None:
        self.texts[file], path = text, learner_files.path_of(file)
        if self.is_read_from_disk:
            Path(path).write_text(text, encoding="utf-8")
        if self.is_script:
            self.program.names = scripts.Definitions(self.script)
        if file not in self._names:
            return
        parts = [text[a:b] for a, b in zip([0, *cuts], [*cuts, len(text)], strict=True)]
        kept = [part for part in parts if part and not (cuts and part.startswith(_TRIALS))]
        codes = [_compiled(part, path) for part in kept]
        names = self._names[file]
        for name in [name for name in names if not name.startswith(("__", "<"))]:
            del names[name]
        with suppress(Exception, SystemExit, Exhausted), scripts.builtins_kept():
            for code in codes:
                exec(code, names)
        for holder, alias, name in self._copies[file]:
            holder[alias] = names.get(name)


@lru_cache(256)
def _compiled(text: str, path: str) -> CodeType:
    return compile(text, path, "exec", dont_inherit=True)


def _copies_of(names: dict[str, Any]) -> list[tuple[dict[str, Any], str, str]]:
    """Where the lab's tests and other files hold what they imported from a module."""
    own = {
        id(value): name
        for name, value in names.items()
        if isinstance(value, FunctionType | type) and value.__module__ == names["__name__"]
    }
    holders = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
    return [
        (holder, alias, own[id(value)])
        for holder in holders
        if holder is not names and str(holder.get("__file__")).startswith(learner_files.path_of(""))
        for alias, value in holder.items()
        if id(value) in own
    ]
