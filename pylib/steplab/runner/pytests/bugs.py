"""The versions of a helper module that a lab's bugs.py defines."""

import ast
import builtins
import linecache
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from ...grader.variants import Variant, collect
from .. import learner_files, sources, variant_texts
from ..authoring import names_in
from ..services import BUGS
from . import fresh


class Bug(NamedTuple):
    name: str
    message: str
    line: int | None
    replaces: list[str]
    """Names in the module, or its file's name."""


class Subject:
    """The module that the learner tests."""

    def __init__(self, module: str) -> None:
        self.module, self.file = module, module.replace(".", "/") + ".py"
        self.path, self.bugs_path = map(learner_files.path_of, (self.file, BUGS))
        self.was_imported = False
        """By the last block of `version`."""

    def bugs(self) -> tuple[list[Bug], list[str]]:
        """Those that are not for another module, and the names that this one defines."""
        with fresh.imports("bugs"), self.version(None):
            __import__(self.module)
            module = sys.modules[self.module]
            variants = self._variants(module)
        found = [
            Bug(name, variant.message, _line(self.bugs_path, name), [*self._targets(variant)])
            for name, variant in variants.items()
            if not variant.replaces or self._targets(variant)
        ]
        return found, [*vars(module)]

    @contextmanager
    def version(self, bug: Bug | None) -> Iterator[None]:
        """Each import of the module in the block has the bug, and so does a reload."""
        subject, self.was_imported = self, False

        class Loader(SourceFileLoader):
            def exec_module(self, module: ModuleType) -> None:
                subject._fill(module, bug)

        class Finder:
            @staticmethod
            def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> Any:
                spec: ModuleSpec | None = None
                if name == subject.module and (spec := PathFinder.find_spec(name, path)):
                    spec.loader = Loader(name, subject.path)
                return spec

        sys.meta_path.insert(0, Finder)
        try:
            yield
        finally:
            with suppress(ValueError):
                sys.meta_path.remove(Finder)

    def _fill(self, module: ModuleType, bug: Bug | None) -> None:
        self.was_imported = True
        if bug and self.file in bug.replaces:
            source = variant_texts.whole_file(_read(self.bugs_path), bug.name)
            exec(compile(source, f"<bug {bug.name}>", "exec", dont_inherit=True), vars(module))
            return
        sources.run(_read(self.path), module, None)
        if not bug:
            return
        variant = self._variants(_untouched(module, bug.replaces))[bug.name]
        for name, value in self._targets(variant).items():
            if isinstance(value, type | FunctionType) and value.__module__ == "bugs":
                # A repr that has its class's name would otherwise give the bug away.
                value.__name__ = value.__qualname__ = name
                vars(sys.modules["bugs"])[bug.name] = value
                vars(sys.modules["bugs"]).setdefault(name, value)  # It may call itself so.
                value.__module__ = self.module
            setattr(module, name, value)

    def _variants(self, untouched: ModuleType) -> dict[str, Variant]:
        def importing(name: str, *args: Any, **kwargs: Any) -> ModuleType:
            is_it = name == "solution" or (name == self.module and ("." not in name or args[2]))
            return untouched if is_it else __import__(name, *args, **kwargs)

        module = sources.new_module("bugs", self.bugs_path)
        vars(module)["__builtins__"] = {**vars(builtins), "__import__": importing}
        sources.run(_read(self.bugs_path), module, None)
        return collect(vars(module))

    def _targets(self, variant: Variant) -> dict[str, Any]:
        """One bugs.py may serve several modules, with names such as "leap.is_leap"."""
        found = {}
        for target, value in variant.replaces.items():
            owner, _, name = target.rpartition(".")
            other = Path(learner_files.path_of(owner.replace(".", "/") + ".py"))
            if owner == self.module and name != "py":
                found[name] = value
            elif target == self.file or not other.is_file():
                found[target] = value
        return found


def _untouched(module: ModuleType, replaced: Collection[str]) -> ModuleType:
    """A copy in which these names keep their values.

    It shares the module's classes and data, or else a test that expects the module's own kind of
    error would fail on any bug that calls the copy.
    """
    copy = ModuleType(module.__name__)
    names = vars(copy)
    names.update(vars(module))
    reached = list(replaced)
    for changed in reached:
        for name, old in vars(module).items():
            is_own = isinstance(old, FunctionType) and old.__globals__ is vars(module)
            if is_own and names[name] is old and changed in names_in(old.__code__):
                new = FunctionType(old.__code__, names, name, old.__defaults__, old.__closure__)
                new.__kwdefaults__, names[name] = old.__kwdefaults__, new
                reached.append(name)
    return copy


def _read(path: str) -> str:
    return Path(path).read_text(encoding="utf-8")


def _line(path: str, name: str) -> int | None:
    body = ast.parse("".join(linecache.getlines(path))).body
    return next((each.lineno for each in body if name in variant_texts.bound_by(each)), None)
