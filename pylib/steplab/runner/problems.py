"""Describes an error with the learner's own lines only."""

import linecache
from typing import TypedDict

from ..grader.failure import Cause, TimeUp, cause_of
from ..grader.location import Location
from ..grader.messages import Message, as_sentence, joined, say
from ..grader.tracebacks import links
from . import learner_files
from .advice import advise
from .streams import CannotAnswer
from .syntax_advice import advise_on_syntax

MAX_STEPS = 6
MAX_TEXT = 2000


class Step(TypedDict):
    file: str
    line: int
    function: str
    source: str


class Problem(TypedDict):
    cause: Cause
    summary: str
    advice: str
    file: str | None
    line: int | None
    trace: list[Step]


def describe(error: BaseException) -> Problem:
    trace, cause = _trace(error), cause_of(error)
    if isinstance(error, SyntaxError) and (file := learner_files.name_of(error.filename or "")):
        cause = "syntax"
        advice = advise_on_syntax(error, linecache.getlines(learner_files.path_of(file)))
    else:
        advice = advise(error)
    return {
        "cause": cause,
        "summary": _summary(error),
        "advice": _cut(advice),
        "file": trace[-1]["file"] if trace else None,
        "line": trace[-1]["line"] if trace else None,
        "trace": trace,
    }


def explain(error: BaseException) -> str:
    """The summary and the advice, as running text."""
    problem = describe(error)
    return joined(as_sentence(problem["summary"]), problem["advice"])


def locate(error: BaseException) -> Location | None:
    """The last of the learner's lines that the error passed through."""
    trace = _trace(error)
    return learner_files.locate(trace[-1]["file"], trace[-1]["line"]) if trace else None


def _summary(error: BaseException) -> str:
    if isinstance(error, TimeUp):
        seconds = error.args[0]
        count = 2 if seconds % 1 else int(seconds)  # A fraction takes a plural.
        return say("time-ran-out", seconds=seconds, count=count)
    name = next(
        kind.__name__ for kind in type(error).__mro__ if not kind.__module__.startswith("steplab")
    )
    if isinstance(error, CannotAnswer):
        return joined(name, say("input-unanswered"), by=": ")
    try:
        said = str(error.msg if isinstance(error, SyntaxError) else error)
        if error.args and isinstance(own := error.args[0], Message) and own == said:
            return _cut(joined(name, own, by=": "))
    except Exception:
        said = ""
    return f"{name}: {said}"[:MAX_TEXT] if said else name


def _cut(words: str) -> str:
    """A message that is short enough keeps its id."""
    return words if len(words) <= MAX_TEXT else words[:MAX_TEXT]


def _trace(error: BaseException) -> list[Step]:
    if isinstance(error, SyntaxError) and learner_files.name_of(path := error.filename or ""):
        return [_step(learner_files.locate(path, error.lineno), "")] if error.lineno else []
    places: dict[tuple[Location, str], None] = {}
    for link in links(error):
        code = link.tb_frame.f_code
        if learner_files.is_learners(code):
            line = link.tb_lineno or code.co_firstlineno
            place = (learner_files.locate(code.co_filename, line), code.co_name)
            places.pop(place, None)  # A recursion shows each of its lines once.
            places[place] = None
    return [_step(*place) for place in list(places)[-MAX_STEPS:]]


def _step(location: Location, function: str) -> Step:
    file, line, _ = location
    return {
        "file": file,
        "line": line,
        "function": "" if function == "<module>" else function[:200],
        "source": linecache.getline(learner_files.path_of(file), line).strip()[:200],
    }
