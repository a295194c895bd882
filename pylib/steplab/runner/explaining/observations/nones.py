"""Where a None came from."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from ....grader.returns import IN_PLACE
from ..source import Source, is_filler, return_at, returns_of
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
        function = source.function(end.function, end.line) if end.file == file else None
        if not function or end.value is not None or return_at(function, end.line):
            continue
        is_wanted = end.is_outermost and shown.outcome.result is None
        is_wanted &= _lacked_a_value(shown)
        if not is_wanted and not any(each.value for each in returns_of(function)):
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
