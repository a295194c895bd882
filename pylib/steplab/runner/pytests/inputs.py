"""Explains the errors that come from a test's stand-in for the keyboard."""

import ast
import linecache
from itertools import islice
from types import TracebackType

from ...grader.messages import joined, say, say_at
from ...grader.tracebacks import links
from .. import learner_files, problems
from ..learner_files import is_learners
from ..streams import CannotAnswer

_RAN_OUT = (StopIteration, IndexError, EOFError)


def explain(error: BaseException, lines: int | None = None) -> str:
    """Empty for any other error. `lines` is how many the test gave, if that is known."""
    if isinstance(error, RuntimeError) and isinstance(error.__cause__, StopIteration):
        error = error.__cause__ if _own_links(error.__cause__) else error
    is_generators = isinstance(error, RuntimeError) and "raised StopIteration" in str(error)
    own = _own_links(error)
    if not own or isinstance(error, CannotAnswer) or not (call := _reading_call(own[-1])):
        return ""
    location = problems.locate(error)
    if isinstance(error, _RAN_OUT) or is_generators:
        given = "" if lines is None else say("lines-given", count=lines)
        return joined(say_at("input-ran-out", location), given, say("count-the-inputs"))
    if isinstance(error, TypeError) and "positional argument" in str(error):
        if not call.args and "missing" in str(error):
            return say_at("prompt-wanted", location)
        if len(call.args) == 1 and "takes 0" in str(error):
            return say_at("prompt-unwanted", location)
    return ""


def _own_links(error: BaseException) -> list[TracebackType]:
    return [link for link in links(error) if is_learners(link.tb_frame.f_code)]


def _reading_call(link: TracebackType) -> ast.Call | None:
    """The call that the frame was making, if it reads a line. `words[3]` beside it does not."""
    code = link.tb_frame.f_code
    position = next(islice(code.co_positions(), link.tb_lasti // 2, None))
    file = learner_files.path_of(learner_files.name_of(code.co_filename) or "")
    for node in ast.walk(ast.parse("".join(linecache.getlines(file)))):
        if isinstance(node, ast.Call):
            place = (node.lineno, node.end_lineno, node.col_offset, node.end_col_offset)
            name = ast.unparse(node.func)
            if place == position and name.endswith(("input", "stdin.readline", "getpass")):
                return node
    return None
