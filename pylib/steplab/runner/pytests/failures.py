"""Puts a test's error into a learner's words, with none of pytest's frames."""

import re
from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import NamedTuple
from unittest import SkipTest

import pytest

from ...grader.expectations import no_return
from ...grader.failure import Failure, TimeUp, cause_of
from ...grader.learner import Program
from ...grader.messages import joined, say, say_at
from .. import problems
from . import assertions, inputs, methods, missing, origins, statements
from .assertions import Compared
from .commands import Unsupported
from .processes import Run
from .statements import Statement

SKIPS = (pytest.skip.Exception, pytest.xfail.Exception, pytest.exit.Exception, SkipTest)
_GOT_NONE = re.compile(r"where None = [\w.]+\(|^None != |^None is not ")


class Circumstances(NamedTuple):
    """What else is known of the test."""

    subtest: str = ""
    compared: Sequence[Compared] = ()
    parameters: Collection[str] = ()
    runs: Sequence[Run] = ()


def failure_of(
    error: BaseException, program: Program, test: Circumstances | None = None
) -> Failure:
    """The solution passes this test, so whatever went wrong is a failure."""
    if isinstance(error, Failure):
        return error
    test = test or Circumstances()
    for each in filter(None, [error, *(run.error for run in test.runs)]):
        origins.restore(each)
    statement = statements.teachers(error)
    is_theirs = problems.locate(error) is not None
    crashes = [run for run in test.runs if run.error and problems.locate(run.error)]
    lines = None
    if not is_theirs and crashes and crashes[-1] is test.runs[-1]:
        error, lines, is_theirs = crashes[-1].error or error, crashes.pop().lines, True
        crashes = []
    if not is_theirs and (name := missing.named_by(error, statements.said_by(error), program)):
        missing.require(name, program)
    is_check = isinstance(error, statements.FAILED_CHECKS)
    if is_check and not is_theirs and not isinstance(error, SKIPS):
        failure = _failed_check(error, statement, test)
    else:
        failure = _stopped(error, program, statement, lines)
    case = test.subtest or (assertions.loop_values(statement) if statement else "")
    failure.message = joined(
        failure.message,
        case and say("test-case", case=statements.clipped(case)),
        *(say("earlier-run", message=_crash(r.error, r.lines)) for r in crashes[-1:] if r.error),
        by="\n",
    )
    failure.location = problems.locate(error)
    return failure


def _failed_check(
    error: BaseException, statement: Statement | None, test: Circumstances
) -> Failure:
    said, written = statements.said_by(error), statement.text if statement else ""
    found = statement and assertions.explain(error, statement, test.compared, test.parameters)
    gave_none = _GOT_NONE.search(said) or (found and found.gave_none)
    parts = [written and say("test-failed", statement=written), found.words if found else said]
    failure = Failure(joined(*parts, no_return() if gave_none else "", by="\n"))
    failure.comparison = found.comparison if found else None
    # The error's own words shorten long values, which would make two mistakes look the same.
    values = sha256(found.values.encode(errors="replace")).hexdigest() if found else said
    return failure.marked({"": f"{written} {values} {test.subtest}"})


def _stopped(
    error: BaseException, program: Program, statement: Statement | None, lines: int | None
) -> Failure:
    location, cause = problems.locate(error), cause_of(error)
    signature = f"raised {type(error).__name__}"
    place = say("test-place", statement=statement.text) if statement else ""
    message: str
    if isinstance(error, SKIPS):
        message, place = say_at("test-skipped", location), ""
        if program.is_solution:
            place = "To leave a test out, mark it with @pytest.mark.skip."
    elif isinstance(error, pytest.FixtureLookupError):
        message, place = (
            f"There is no fixture called {error.argname}. Define it in conftest.py.",
            "",
        )
    elif isinstance(error, Unsupported):
        message = error.args[0]
    elif not location and (lacking := methods.lacking(error, statement)):
        message, signature, cause = lacking, str(error), "missing-name"
    elif location or not statement:
        message = _crash(error, lines)
    else:
        outcome = "unfinished" if isinstance(error, TimeUp) else "stopped"
        message = say(outcome, subject=say("the-test"), explanation=problems.explain(error))
    return Failure(joined(message, place, by="\n"), cause=cause).marked({"": signature})


def _crash(error: BaseException, lines: int | None) -> str:
    outcome = "unfinished" if isinstance(error, TimeUp) else "stopped"
    return inputs.explain(error, lines) or say_at(
        outcome,
        problems.locate(error),
        subject=say("your-code"),
        explanation=problems.explain(error),
    )
