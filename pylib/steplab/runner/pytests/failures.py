"""Puts a test's error into a learner's words, with none of pytest's frames."""

import ast
import linecache
import re
import textwrap
from unittest import SkipTest

import pytest

from ...grader.expectations import no_return
from ...grader.failure import Failure, TimeUp, cause_of
from ...grader.learner import Program
from ...grader.messages import joined, say, say_at
from .. import problems
from ..authoring import lab_file
from ..learner_files import is_learners
from . import missing

MAX_LINES = 14
MAX_WIDTH = 240

_SKIPS = (pytest.skip.Exception, pytest.xfail.Exception, pytest.exit.Exception, SkipTest)
_NOISE = re.compile(r" at 0x[0-9a-f]+|\n\s*Use -v+ to get more diff|, use '-vv' to show")
_FUNCTION = re.compile(r"\n\s*\+\s+where <function [^\n]*|<function ([\w.]+)>")
_GOT_NONE = re.compile(r"where None = [\w.]+\(|^None != |^None is not ")


def failure_of(error: BaseException, program: Program, subtest: str = "") -> Failure:
    """The solution passes this test, so whatever went wrong is a failure."""
    if isinstance(error, Failure):
        return error
    location, said = problems.locate(error), _said(error)
    if not location and (name := missing.named_by(error, said, program)):
        program.value(name)
    statement = _statement(error)
    signature, cause = f"raised {type(error).__name__}", cause_of(error)
    parts: list[str]
    if isinstance(error, _SKIPS):
        parts = [say_at("test-skipped", location)]
        if program.is_solution:
            parts.append("To leave a test out, mark it with @pytest.mark.skip.")
    elif isinstance(error, pytest.FixtureLookupError):
        parts = [f"There is no fixture called {error.argname}. Define it in conftest.py."]
    elif not location and isinstance(error, AssertionError | pytest.fail.Exception):
        parts = [statement and say("test-failed", statement=statement), said]
        parts += [no_return()] if _GOT_NONE.search(said) else []
        signature, cause = f"{statement} {said} {subtest}", "wrong-value"
    else:
        subject = say("your-code" if location or not statement else "the-test")
        outcome = "unfinished" if isinstance(error, TimeUp) else "stopped"
        parts = [say_at(outcome, location, subject=subject, explanation=problems.explain(error))]
        parts += [statement and say("test-place", statement=statement)]
    parts += [subtest and say("test-case", case=_clipped(subtest))]
    failure = Failure(joined(*parts, by="\n"), cause=cause).marked({"": signature})
    return failure.with_traceback(error.__traceback__)


def _said(error: BaseException) -> str:
    try:
        said = str(error)[:10_000]
    except Exception:
        return ""
    return _clipped(_FUNCTION.sub(r"\1", _NOISE.sub("", said)).strip())


def _statement(error: BaseException) -> str:
    """The source of the last statement of the lab's own files that the error passed through."""
    file, line = "", 0
    link = error.__traceback__
    while link and not is_learners(link.tb_frame.f_code):
        if lab_file(link.tb_frame.f_code.co_filename):
            file, line = link.tb_frame.f_code.co_filename, link.tb_lineno
        link = link.tb_next
    lines = linecache.getlines(file)
    around = [
        node
        for node in ast.walk(ast.parse("".join(lines)))
        if isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    if not around:
        return ""
    node = around[-1]
    last = node.end_lineno if isinstance(node, ast.With) or not hasattr(node, "body") else line
    first = node.lineno if last == node.end_lineno else line
    return _clipped(textwrap.dedent("".join(lines[first - 1 : last])).strip())


def _clipped(text: str) -> str:
    lines = [line.rstrip() for line in text.split("\n") if line.strip()]
    kept = [line if len(line) <= MAX_WIDTH else f"{line[:MAX_WIDTH]}..." for line in lines]
    return "\n".join(kept[:MAX_LINES] + ["..."] * (len(kept) > MAX_LINES))
