"""Where a wrong result came from."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from ....grader.messages import say
from ....grader.returns import IN_PLACE
from ..cases import agreement
from ..runs import Return, Run
from ..source import Function, Source, is_filler, last_line
from ..trials import Watched
from .observation import Observation, at_line


def lost(source: Source, file: str, shown: Watched) -> Iterator[Observation]:
    """A variable that was given the None of a method such as `append`."""
    calls = shown.run.calls(file).values()
    for node in ast.walk(source.tree):
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(_, method))):
                after = (b for steps in calls for a, b in pairwise(steps) if a.line == node.lineno)
                if method in IN_PLACE and any(
                    step.variables.get(name, 0) is None for step in after
                ):
                    yield at_line("became-none", node.lineno, name=name, method=method)


def fell_off(source: Source, file: str, shown: Watched) -> Iterator[Observation]:
    for end in shown.run.returns:
        function = _function(source, end) if end.file == file and end.value is None else None
        if not function or _return_at(function, end.line):
            continue
        is_wanted = end.is_outermost and shown.outcome.result is None
        is_wanted &= _lacked_a_value(shown)
        if not is_wanted and not any(each.value for each in _returns(function)):
            continue
        if all(map(is_filler, function.body)):
            yield at_line("nothing-written", function.lineno, name=end.function)
        else:
            loops = (each for each in ast.walk(function) if isinstance(each, ast.For | ast.While))
            is_loop = any(loop.lineno == end.line for loop in loops)
            yield at_line("fell-off-loop" if is_loop else "fell-off", end.line, name=end.function)
        return


def _lacked_a_value(shown: Watched) -> bool:
    """A function that is there to print, or to change its argument, rightly gives None."""
    failure = shown.outcome.failure
    return bool(failure and any(value is None for value in failure.signature.values()))


def origin(source: Source, file: str, shown: Watched) -> Iterator[Observation]:
    run, failure = shown.run, shown.outcome.failure
    if failure and failure.cause == "wrong-output":
        yield from _printed(file, shown)
        return
    ends = [each for each in run.returns if each.is_outermost]
    # After several calls, any of them may have given what was wrong.
    if len(ends) != 1 or not (function := _function(source, end := ends[0])):
        return
    if not (statement := _return_at(function, end.line)):
        return
    if isinstance(statement.value, ast.Name) and (
        line := _last_change(run, end, statement.value.id)
    ):
        message = say("returned-variable", line=end.line, name=statement.value.id, changed=line)
        yield Observation(message, (line, end.line))
    else:
        yield at_line("returned-here", end.line)


def _printed(file: str, shown: Watched) -> Iterator[Observation]:
    failure, run = shown.outcome.failure, shown.run
    rows = failure.comparison["yours"] if failure and failure.comparison else []
    marked = next((row for row in rows if {"differs", "absent"} & {k for k, _ in row}), [])
    kinds = [kind for kind, _ in marked]
    if not run.is_whole or not marked:
        return
    at = kinds.index("differs" if "differs" in kinds else "absent")
    before = "".join(piece for kind, piece in marked[:at] if kind == "printed")
    if not (before or "differs" in kinds):
        if run.steps and run.steps[-1].file == file:
            yield at_line("ended-unprinted", run.steps[-1].line)
        return
    agreed = agreement(run.printed, str(shown.case.expected))
    start = run.printed.find(before, run.printed.rfind("\n", 0, agreed) + 1)
    place = start + len(before) - ("differs" not in kinds)
    earlier = [step for step in run.steps if step.printed <= place]
    if start >= 0 and isinstance(shown.case.expected, str) and earlier and earlier[-1].file == file:
        yield at_line("printed-here", earlier[-1].line)


def _last_change(run: Run, end: Return, name: str) -> int | None:
    steps = run.calls(end.file).get(end.call, []) if run.is_whole else []
    absent = object()
    changes = [
        step.line
        for step, following in pairwise(steps)
        if step.variables.get(name, absent) != following.variables.get(name, absent)
    ]
    return changes[-1] if changes else None


def _function(source: Source, end: Return) -> Function | None:
    functions = (each for each in ast.walk(source.tree) if isinstance(each, Function))
    around = (each for each in functions if each.lineno <= end.line <= last_line(each))
    return next((each for each in around if each.name == end.function), None)


def _returns(function: Function) -> list[ast.Return]:
    return [each for each in ast.walk(function) if isinstance(each, ast.Return)]


def _return_at(function: Function, line: int) -> ast.Return | None:
    return next(
        (each for each in _returns(function) if each.lineno <= line <= last_line(each)), None
    )
