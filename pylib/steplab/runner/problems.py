"""Describes an error with the learner's own lines only."""

import linecache
from typing import TypedDict

from ..grader.failure import Cause, TimeUp, cause_of
from .advice import advise
from .sources import LEARNER_FILE, is_learners
from .syntax_advice import advise_on_syntax

MAX_STEPS = 6
MAX_TEXT = 2000


class Step(TypedDict):
    line: int
    function: str
    source: str


class Problem(TypedDict):
    cause: Cause
    summary: str
    advice: str
    line: int | None
    trace: list[Step]


def describe(error: BaseException) -> Problem:
    trace, cause = _trace(error), cause_of(error)
    if isinstance(error, SyntaxError) and error.filename == LEARNER_FILE:
        cause = "syntax"
        trace = [_step(error.lineno, "")] if error.lineno else []
        advice = advise_on_syntax(error, linecache.getlines(LEARNER_FILE))
    else:
        advice = advise(error)
    return {
        "cause": cause,
        "summary": _summary(error),
        "advice": advice[:MAX_TEXT],
        "line": trace[-1]["line"] if trace else None,
        "trace": trace,
    }


def explain(error: BaseException) -> str:
    """The summary and the advice, as running text."""
    problem = describe(error)
    return f"{problem['summary'].rstrip('.')}. {problem['advice']}".strip().replace("?. ", "? ")


def last_line(error: BaseException) -> int | None:
    trace = _trace(error)
    return trace[-1]["line"] if trace else None


def _summary(error: BaseException) -> str:
    if isinstance(error, TimeUp):
        return f"The time limit of {error.args[0]:g} seconds ran out"
    name = next(
        kind.__name__ for kind in type(error).__mro__ if not kind.__module__.startswith("steplab")
    )
    if name == "EOFError":
        return "EOFError: input() got no answer"
    try:
        said = str(error.msg if isinstance(error, SyntaxError) else error)
    except Exception:
        said = ""
    return f"{name}: {said}"[:MAX_TEXT] if said else name


def _trace(error: BaseException) -> list[Step]:
    places: dict[tuple[int, str], None] = {}
    link = error.__traceback__
    while link:
        code = link.tb_frame.f_code
        if is_learners(code):
            place = (link.tb_lineno or code.co_firstlineno, code.co_name)
            places.pop(place, None)  # A recursion shows each of its lines once.
            places[place] = None
        link = link.tb_next
    return [_step(*place) for place in list(places)[-MAX_STEPS:]]


def _step(line: int, function: str) -> Step:
    return {
        "line": line,
        "function": "" if function == "<module>" else function[:200],
        "source": linecache.getline(LEARNER_FILE, line).strip()[:200],
    }
