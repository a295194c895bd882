"""What the loops of a run did."""

import ast
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from ....grader.messages import say
from ....grader.wording import text
from ..looks import Look
from ..runs import Run, Step
from ..source import Source, last_line
from ..survey import Survey
from ..trials import Watched
from .observation import Observation, at_line

Loop = ast.For | ast.While


class _Visit(NamedTuple):
    """One call's steps, from entering a loop to leaving it."""

    loop: Loop
    steps: list[Step]

    @property
    def turns(self) -> int:
        start = self.loop.body[0]
        lines = range(start.lineno, last_line(start) + 1)
        return sum(a.line not in lines and b.line in lines for a, b in pairwise(self.steps))


def _visits(source: Source, file: str, run: Run) -> Iterator[_Visit]:
    calls = run.calls(file).values()
    for loop in ast.walk(source.tree):
        if isinstance(loop, Loop) and loop.body[0].lineno > loop.lineno:
            lines = range(loop.lineno, last_line(loop.body[-1]) + 1)
            for steps in calls:
                inside: list[Step] = []
                for step in [*steps, None]:
                    if step and step.line in lines:
                        inside.append(step)
                    elif inside:
                        yield _Visit(loop, inside)
                        inside = []


def endless(source: Source, file: str, run: Run) -> Iterator[Observation]:
    ends = {id(steps[-1]) for steps in run.calls(file).values()}
    going = [visit for visit in _visits(source, file, run) if id(visit.steps[-1]) in ends]
    visit = max(going, key=lambda each: each.turns, default=None)
    if not visit or visit.turns < 20 or not isinstance(visit.loop, ast.While):
        yield from changed(source, file, run)
        return
    yield at_line("still-going", visit.loop.lineno)
    later = visit.steps[len(visit.steps) // 2 :]
    names = dict.fromkeys(n.id for n in ast.walk(visit.loop.test) if isinstance(n, ast.Name))
    held = {name: [step.variables.get(name) for step in later] for name in names}
    held = {name: values for name, values in held.items() if name in later[0].variables}
    if all(len({*values}) == 1 for values in held.values()):
        for name, (value, *_) in held.items():
            if not isinstance(value, Look):
                yield Observation(say("stuck-at", name=name, value=text(value)))


def changed(source: Source, file: str, run: Run) -> Iterator[Observation]:
    for loop, steps in _visits(source, file, run):
        if not isinstance(loop, ast.For) or not (name := _looped_over(loop.iter)):
            continue
        last_turn = max(at for at, step in enumerate(steps) if step.line == loop.lineno or not at)
        for step, following in pairwise(steps[: last_turn + 1]):
            old, new = step.variables.get(name), following.variables.get(name)
            if _is_resized(old, new) and step.line != loop.lineno:
                message = say("changed-in-loop", line=step.line, name=name, loop=loop.lineno)
                yield Observation(message, (step.line,))
                return


def _is_resized(old: Any, new: Any) -> bool:
    return isinstance(old, Look) and old.is_changed_into(new) and old.length != new.length


def _looped_over(node: ast.expr) -> str | None:
    match node:
        case ast.Name(name) | ast.Call(ast.Name("enumerate" | "zip"), [ast.Name(name), *_]):
            return name
        case ast.Call(ast.Name("range")):
            for inner in ast.walk(node):
                match inner:
                    case ast.Call(ast.Name("len"), [ast.Name(name)]):
                        return name
    return None


def cut_short(source: Source, file: str, runs: list[Watched]) -> Iterator[Observation]:
    """A loop that took no turn, or that no case gets past the first turn of."""
    visits = list(_visits(source, file, runs[0].run))
    others = [visit for each in runs[1:] for visit in _visits(source, file, each.run)]
    if not runs[0].run.is_whole:
        return
    for loop in dict.fromkeys(visit.loop for visit in visits):
        own = [visit for visit in visits if visit.loop is loop]
        if not any(visit.turns for visit in own):
            yield at_line("no-turns", loop.lineno)
        elif all(visit.turns < 2 for visit in [*own, *others] if visit.loop is loop):
            line = own[0].steps[-1].line
            for node in ast.walk(loop):
                if isinstance(node, ast.Return | ast.Break) and node.lineno == line:
                    yield at_line("left-at-once", line, word=type(node).__name__.lower())


def never_true(source: Source, file: str, survey: Survey) -> Iterator[Observation]:
    """Only in a loop, since a criterion may well leave some of a function's branches alone."""
    ran = {line for each in survey.own for name, line in each.run.lines if name == file}
    loops = [each for each in ast.walk(source.tree) if isinstance(each, Loop)]
    branches = {each for loop in loops for each in ast.walk(loop) if isinstance(each, ast.If)}
    for branch in sorted(branches, key=lambda each: each.lineno) if survey.is_complete else ():
        body = range(branch.body[0].lineno, last_line(branch.body[-1]) + 1)
        if (file, branch.lineno) in survey.own[0].run.lines and ran.isdisjoint(body):
            yield at_line("never-true", branch.lineno)
            return
