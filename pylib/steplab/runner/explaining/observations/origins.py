"""Which line made the wrong result, output or change."""

import ast
from collections.abc import Iterator

from ....grader.messages import say
from ..cases import agreement
from ..looks import Look
from ..runs import Run, Step
from ..source import Source, return_at
from ..trials import Watched
from .observation import Observation, at_line


def origin(source: Source, file: str, shown: Watched) -> Iterator[Observation]:
    run, failure = shown.run, shown.outcome.failure
    ends = [each for each in run.returns if each.is_outermost]
    if failure and failure.cause == "wrong-output":
        yield from _printed(source, file, shown)
    elif failure and failure.symptom == "changed argument":
        for step, name in _changes_to_arguments(file, run)[:1]:
            yield at_line("changed-given", step.line, name=name)
    elif ends and all(each.value is None for each in ends):
        for step, name in _changes_to_arguments(file, run)[-1:]:
            yield at_line("last-changed", step.line, name=name)
    elif len(ends) == 1:  # After several calls, any of them may have given what was wrong.
        function = source.function(ends[0].function, ends[0].line)
        if function and (statement := return_at(function, ends[0].line)):
            yield _returned(statement, run, run.calls(file).get(ends[0].call, []))


def _returned(statement: ast.Return, run: Run, steps: list[Step]) -> Observation:
    line, name = statement.lineno, getattr(statement.value, "id", "")
    if changed := steps and _last_change(run, steps[-1], name):
        message = say("returned-variable", line=line, name=name, changed=changed)
        return Observation(message, (changed, line))
    return at_line("returned-here", line)


def _printed(source: Source, file: str, shown: Watched) -> Iterator[Observation]:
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
        yield from _only_variable(source, run, earlier[-1])


def _only_variable(source: Source, run: Run, step: Step) -> Iterator[Observation]:
    uses = (each for each in ast.walk(source.tree) if isinstance(each, ast.Name))
    names = {each.id for each in uses if each.lineno == step.line} & step.variables.keys()
    if len(names) == 1 and (line := _last_change(run, step, min(names))):
        yield at_line("last-changed", line, name=min(names))


def _last_change(run: Run, until: Step, name: str) -> int | None:
    """None also where a change could have gone unseen."""
    value, absent, line = until.variables.get(name), object(), None
    if not run.is_whole or (isinstance(value, Look) and value.contents is None):
        return None
    for step, after in run.effects(until.file):
        if step is until:
            break
        if step.call == until.call and step.variables.get(name, absent) != after.get(name, absent):
            line = step.line
    return line


def _changes_to_arguments(file: str, run: Run) -> list[tuple[Step, str]]:
    """In the calls that the criterion made. Empty where a change could have gone unseen."""
    calls = run.calls(file)
    given = {
        (end.call, name): value
        for end in run.returns
        if end.is_outermost and end.call in calls
        for name, value in calls[end.call][0].variables.items()
        if isinstance(value, Look)
    }
    if not run.is_whole or any(each.contents is None for each in given.values()):
        return []
    return [
        (step, name)
        for step, after in run.effects(file)
        for name, value in step.variables.items()
        if (argument := given.get((step.call, name)))
        and getattr(value, "identity", None) == argument.identity
        and value.is_changed_into(after.get(name))
    ]
