"""What the build asks about a lab's checks, and how their faults reach the author."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from types import CodeType, FunctionType
from typing import Any

from ..grader.compare import Incomparable
from ..grader.criteria import Criterion
from ..grader.failure import Failure
from ..grader.learner import Program
from ..grader.matching import matches_solution
from ..grader.tracebacks import links
from . import channel, learner_files, problems

_FILES = {learner_files.VARIANT_FILE: "variants"}
_FILES |= {name: name for name in ("checks.py", "hidden_checks.py")}


def description(criterion: Criterion, solution: Program) -> dict[str, Any]:
    return {
        "id": criterion.id,
        "title": criterion.title,
        "hints": criterion.hints,
        "points": criterion.points,
        "tolerance": criterion.tolerance,
        "judges": sorted({*criterion.judges, *["program"] * solution.has_run}),
        "reaches": None if solution.has_run else _reachable(solution),
    }


@contextmanager
def reporting(
    criterion: Criterion | None = None, solution: Program | None = None
) -> Iterator[None]:
    """Sends whatever the block raises as a fault in the last of the author's files it touched."""
    try:
        yield
    except BaseException as error:
        file, line = _place(error)
        message = problems.explain(error)
        call = solution.last_call if solution else None
        if criterion and isinstance(error, Failure | AssertionError):
            file, line = f"solution/{learner_files.entry()}", None
            message = f"The solution fails the criterion {criterion.id}. {error}"
        elif criterion and isinstance(error, Incomparable):
            message = f"In the criterion {criterion.id}, {error}."
        elif criterion and call and call.error is error:
            message = f"{call}, in the criterion {criterion.id}, raised {message}"
            if isinstance(criterion, matches_solution):
                message += " If it should raise, pass raises= to matches_solution."
        elif criterion:
            message = f"The criterion {criterion.id} crashed. {message}"
        name = criterion.id if criterion else None
        channel.send("fault", file=file, line=line, message=message, criterion=name)


def lab_file(path: str) -> str | None:
    """The name in the lab's folder of a test file or a helper module, given its code's path."""
    inside = path.startswith("/labs/")  # See `workspace` in engine/workspaces.py.
    return path.split("/", 3)[3] if inside and not learner_files.name_of(path) else None


def _authors(path: str) -> str | None:
    if name := learner_files.name_of(path):
        return f"solution/{name}"
    return _FILES.get(path) or lab_file(path)


def _place(error: BaseException) -> tuple[str, int | None]:
    if isinstance(error, SyntaxError) and (file := _authors(error.filename or "")):
        return file, error.lineno
    place: tuple[str, int | None] = ("checks.py", None)
    for link in links(error):
        if file := _authors(link.tb_frame.f_code.co_filename):
            place = (file, link.tb_lineno)
    return place


def _reachable(solution: Program) -> list[str] | None:
    """The names that the criterion can look up as it runs, or None if that cannot be told."""
    if len(solution.modules) > 1:
        return None
    reached: set[str] = set()
    seen: set[int] = set()
    values: list[Any] = []

    def reach(names: Iterable[str]) -> None:
        for name in {*names} - reached:
            if name in solution.names:
                reached.add(name)
                values.append(solution.names[name])

    reach(name.rpartition(".")[2] for name in solution.used)
    while values:
        value = values.pop()
        if type(value) in (int, float, str) or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, FunctionType) and not value.__closure__:
            if not {"globals", "eval", "exec"}.isdisjoint(names_in(value.__code__)):
                return None
            reach(names_in(value.__code__))
            values += [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        elif getattr(value, "__module__", "") == solution.names["__name__"]:
            return None  # A class, an object or a closure of the solution's own.
        elif isinstance(value, dict | list | tuple | set | frozenset):
            values += [*value, *(value.values() if isinstance(value, dict) else ())]
        elif isinstance(value, partial):
            values += [value.func, *value.args, *value.keywords.values()]
    return sorted(reached) or None


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)
