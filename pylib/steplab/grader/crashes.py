"""A check that works on the solution, and crashes on what a learner's code did."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePath

from .expectations import no_return
from .failure import Failure
from .learner import Output, Program
from .messages import joined, say
from .tracebacks import links
from .wording import text

_GRADER = PurePath(__file__).parent


def failure_of(
    error: BaseException, program: Program, explain: Callable[[BaseException], str]
) -> Failure:
    call = program.last_call
    opening = say("unusable-work")
    if call and not isinstance(error, OSError):
        with suppress(Exception):  # A result may be too odd even to write out.
            name = "unusable-output" if isinstance(call.result, Output) else "unusable-result"
            opening = say(name, call=str(call), value=text(call.result))
    if isinstance(error, FileNotFoundError) and error.filename:
        detail: str = say("wanted-file", name=str(error.filename))
    elif isinstance(error, KeyError) and error.args:
        detail = say("wanted-key", key=text(error.args[0]))
    elif isinstance(error, IndexError):
        detail = say("wanted-item")
    elif call and call.result is None and isinstance(error, TypeError | AttributeError):
        detail = no_return()
    elif not call and program.has_given_class:
        detail = explain(error)  # The check was using their class, so Python's words are about it.
    else:
        detail = say("check-said", error=_summary(error).rstrip("."))
    failure = Failure(joined(opening, detail), cause="unusable-result")
    failure.note = note_on(error)
    return failure.marked({"": f"the check raised {type(error).__name__}"})


def note_on(error: BaseException) -> str:
    """The error, after its last place in the first of the lab's files that it passed through."""
    places = [(PurePath(link.tb_frame.f_code.co_filename), link.tb_lineno) for link in links(error)]
    own = [place for place in places if not place[0].is_relative_to(_GRADER.parent)]
    if not own:
        return _summary(error)
    file, line = [place for place in own if place[0] == own[0][0]][-1]
    return f"{file.name}, line {line}: {_summary(error)}"


def _summary(error: BaseException) -> str:
    said = ""
    with suppress(Exception):
        said = str(error)[:300]
    return f"{type(error).__name__}: {said}" if said else type(error).__name__
