"""Compiles and runs the files whose lines a learner may be shown."""

import ast
import linecache
import sys
from types import CodeType, ModuleType

from ..grader.loops import LoopCounter, report_line
from ..grader.results import LEARNER_FILE as LEARNER_FILE
from . import channel, imports

VARIANT_FILE = "<variant>"
_REACHED = "<reached>"
_COROUTINE = 0x80


def is_learners(code: CodeType) -> bool:
    return code.co_filename in (LEARNER_FILE, VARIANT_FILE)


def new_module(name: str, filename: str = LEARNER_FILE) -> ModuleType:
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = filename
    return module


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
    filename = module.__file__ or LEARNER_FILE
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    lines = [line + "\n" for line in source.split("\n")]
    linecache.cache[filename] = (len(source), None, lines, filename)
    tree = ast.parse(source, filename)
    imports.request_needed(tree, source)
    if stop_at is not None:
        tree.body = [s for s in tree.body if (s.end_lineno or s.lineno) < stop_at]
    if traced:
        vars(module)[_REACHED] = lambda line: channel.send("line", line=line)
        tree.body = [step for statement in tree.body for step in _traced(statement)]
    if loops:
        loops.instrument(tree, vars(module))
    code = compile(tree, filename, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    if code.co_flags & _COROUTINE:
        imports.require(imports.BRIDGE)
        await eval(code, vars(module))
    else:
        exec(code, vars(module))


def _traced(statement: ast.stmt) -> list[ast.stmt]:
    match statement:
        # A docstring and `from __future__` must stay first, and a plain def cannot hang.
        case ast.Expr(ast.Constant()) | ast.ImportFrom("__future__") | ast.FunctionDef():
            return [statement]
    return [report_line(_REACHED, statement), statement]
