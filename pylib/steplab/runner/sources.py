"""Compiles and runs the files whose lines a learner may be shown."""

import ast
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from ..grader.loops import LoopCounter, report_line
from . import channel, imports, learner_files

_REACHED = "<reached>"
_COROUTINE = 0x80


def new_module(name: str, path: str) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = path
    return module


def entry_module(name: str | None = None) -> ModuleType:
    """An empty module for the learner's entry file: under its own name, as an import makes it."""
    path = learner_files.path_of(learner_files.entry())
    module = new_module(name or next(iter(learner_files.modules())), path)
    module.__loader__ = SourceFileLoader(module.__name__, path)
    if name is None:
        module.__spec__ = ModuleSpec(module.__name__, module.__loader__, origin=path)
        module.__spec__.has_location, module.__package__ = True, ""
    return module


def entry_source() -> str:
    return learner_files.text_of(learner_files.entry())


async def execute(
    source: str,
    module: ModuleType,
    *,
    loops: LoopCounter | None = None,
    stop_at: int | None = None,
    traced: bool = False,
) -> None:
    """Runs `source` in `module`, with `await` allowed at the top.

    `traced` reports each top-level line to the host, which can then name a line that kills the
    interpreter, and run the file again with that line as `stop_at`.
    """

    def trace(tree: ast.Module) -> None:
        if stop_at is not None:
            tree.body = [s for s in tree.body if (s.end_lineno or s.lineno) < stop_at]
        file = learner_files.entry()
        vars(module)[_REACHED] = lambda n: channel.send("line", file=file, line=n, topLevel=True)
        tree.body = [step for statement in tree.body for step in _traced(statement)]

    code = _compile(
        source, module, loops, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, trace if traced else None
    )
    if code.co_flags & _COROUTINE:
        imports.require(imports.BRIDGE)
        await eval(code, vars(module))
    else:
        exec(code, vars(module))


def run_imported(module: ModuleType, loops: LoopCounter | None) -> None:
    run(learner_files.text_of(learner_files.modules()[module.__name__]), module, loops)


def run(source: str, module: ModuleType, loops: LoopCounter | None) -> None:
    exec(_compile(source, module, loops), vars(module))


def run_statement(statement: ast.stmt, module: ModuleType, loops: LoopCounter) -> None:
    path, tree = str(module.__file__), ast.Module([statement], [])
    loops.instrument(tree, vars(module), partial(learner_files.locate, path))
    exec(compile(tree, path, "exec", dont_inherit=True), vars(module))


def read(name: str) -> None:
    """Raises the file's syntax error, and fetches what it imports, without running any of it."""
    module = ModuleType(name)
    module.__file__ = learner_files.path_of(name)
    _compile(learner_files.text_of(name), module, None)


@contextmanager
def importing_with(run: Callable[[ModuleType], None]) -> Iterator[None]:
    """Has `run` fill each of the learner's modules that the block imports."""

    class Loader(SourceFileLoader):
        def exec_module(self, module: ModuleType) -> None:
            run(module)

    class Finder:
        @staticmethod
        def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
            spec = PathFinder.find_spec(name, path) if name in learner_files.modules() else None
            if spec and spec.origin:
                spec.loader = Loader(name, spec.origin)
            return spec

    with _finding_first(Finder):
        yield


@contextmanager
def learner_withheld() -> Iterator[None]:
    """An error in code that the checks imported as they loaded would pass for their own fault."""

    class Finder:
        @staticmethod
        def find_spec(name: str, path: object, _: object = None) -> None:
            if name in learner_files.modules():
                raise ImportError(
                    f"{name} is one of the learner's files, so the checks cannot import it as they "
                    f'load. Name a function as in "{name}.its_name", use `learner`, or import '
                    "it inside a criterion"
                )

    with _finding_first(Finder):
        yield


@contextmanager
def _finding_first(finder: Any) -> Iterator[None]:
    sys.meta_path.insert(0, finder)
    try:
        yield
    finally:
        with suppress(ValueError):  # A program may have taken it out.
            sys.meta_path.remove(finder)


def _compile(
    source: str,
    module: ModuleType,
    loops: LoopCounter | None,
    flags: int = 0,
    rewrite: Callable[[ast.Module], None] | None = None,
) -> CodeType:
    path = str(module.__file__)
    source = learner_files.remember(path, source)
    program: str | ast.Module = source
    # Going through a syntax tree takes three times as long, so only a file to be changed does.
    if rewrite or (loops and "while" in source):
        program = ast.parse(source, path)
        if rewrite:
            rewrite(program)
        if loops and "while" in source:
            loops.instrument(program, vars(module), partial(learner_files.locate, path))
    code: CodeType = compile(program, path, "exec", flags, dont_inherit=True)
    imports.request_needed(source, code)
    return code


def _traced(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        # A docstring and `from __future__` must stay first, and a plain def cannot hang.
        case ast.Expr(ast.Constant()) | ast.ImportFrom("__future__") | ast.FunctionDef():
            return [statement]
    return [report_line(_REACHED, statement), statement]
