"""What the build asks about a lab's checks, and how their faults reach the author."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FunctionType
from typing import Any

from ..grader.criteria import Criterion
from ..grader.failure import Failure
from ..grader.learner import Program
from . import channel, problems
from .sources import LEARNER_FILE, VARIANT_FILE

_FILES = {LEARNER_FILE: "solution.py", VARIANT_FILE: "variants"}
_FILES |= {name: name for name in ("checks.py", "hidden_checks.py")}


def description(criterion: Criterion, solution: Program) -> dict[str, Any]:
    return {
        "id": criterion.id,
        "title": criterion.title,
        "hints": criterion.hints,
        "reaches": _reachable(solution),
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
            file, line = "solution.py", None
            message = f"The solution fails the criterion {criterion.id}. {error}"
        elif criterion and call and call.error is error:
            message = f"{call}, in the criterion {criterion.id}, raised {message}"
            message += " If it should raise, pass raises= to matches_solution."
        elif criterion:
            message = f"The criterion {criterion.id} crashed. {message}"
        channel.send("fault", file=file, line=line, message=message)


def lab_file(path: str) -> str | None:
    """The name in the lab's folder of a test file or a helper module, given its code's path."""
    inside = path.startswith("/labs/")  # See `place` in builder/catalog.py.
    return path.split("/", 3)[3] if inside else None


def _authors(path: str) -> str | None:
    return _FILES.get(path) or lab_file(path)


def _place(error: BaseException) -> tuple[str, int | None]:
    if isinstance(error, SyntaxError) and (file := _authors(error.filename or "")):
        return file, error.lineno
    place: tuple[str, int | None] = ("checks.py", None)
    link = error.__traceback__
    while link:
        if file := _authors(link.tb_frame.f_code.co_filename):
            place = (file, link.tb_lineno)
        link = link.tb_next
    return place


def _reachable(solution: Program) -> list[str] | None:
    """The names whose replacement could change the criterion's verdict, or None for any."""
    reached: set[str] = set()
    pending = list(solution.used)
    while pending:
        name = pending.pop()
        if name in reached or name not in solution.names:
            continue
        reached.add(name)
        value = solution.names[name]
        if isinstance(value, FunctionType) and not value.__closure__:
            pending.extend(names_in(value.__code__))
        elif callable(value) and getattr(value, "__module__", "") == solution.names["__name__"]:
            return None
    return sorted(reached) or None


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)
