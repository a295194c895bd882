"""The statement that an error came from, and what the error says."""

import ast
import linecache
import re
import textwrap
from types import FrameType, TracebackType
from typing import NamedTuple

import pytest

from ...grader.tracebacks import links
from ..authoring import lab_file
from ..learner_files import is_learners

MAX_LINES = 14
MAX_WIDTH = 240
FAILED_CHECKS = (AssertionError, pytest.fail.Exception)

OPTION_ADVICE = re.compile(
    r"\s*Use -v+ to get (more|the full) diff|,? use '?-v+'? to show"
    r"|\s*\.*Full output truncated.*|\s*Diff is \d+ characters long\. Set self\.maxDiff.*"
)
"""A learner can give pytest no options."""
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")
_PLUMBING = re.compile(
    r"\n\s*\+\s+(where|and)\s+(<function |CaptureResult|readouterr =|.*CompletedProcess\().*"
)
_FUNCTION = re.compile(r"<(?:function|built-in method) ([\w.]+)[^<>]*>|\bCaptureResult\(.*\)\.")


class Statement(NamedTuple):
    text: str
    node: ast.stmt
    tree: ast.Module
    """Of its whole file."""
    link: TracebackType

    @property
    def frame(self) -> FrameType:
        return self.link.tb_frame


def teachers(error: BaseException) -> Statement | None:
    """The last in the lab's own files that the error passed through, before the learner's code."""
    last = None
    for link in links(error):
        if is_learners(link.tb_frame.f_code):
            break
        last = link if lab_file(link.tb_frame.f_code.co_filename) else last
    return _at(last) if last else None


def learners(error: BaseException) -> Statement | None:
    own = [link for link in links(error) if is_learners(link.tb_frame.f_code)]
    return _at(own[-1]) if own else None


def _at(link: TracebackType) -> Statement | None:
    line, lines = link.tb_lineno or 0, linecache.getlines(link.tb_frame.f_code.co_filename)
    tree = ast.parse("".join(lines))
    around = [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or 0)
    ]
    if not around:
        return None
    node = around[-1]
    last = node.end_lineno if isinstance(node, ast.With) or not hasattr(node, "body") else line
    first = node.lineno if last == node.end_lineno else line
    text = clipped(textwrap.dedent("".join(lines[first - 1 : last])).strip())
    return Statement(text, node, tree, link)


def said_by(error: BaseException) -> str:
    try:
        said = str(error)[:10_000]
    except Exception:
        return ""
    for noise in (_ADDRESS, OPTION_ADVICE, _PLUMBING):
        said = noise.sub("", said)
    return clipped(_FUNCTION.sub(r"\1", said).strip())


def clipped(text: str) -> str:
    lines = [line.rstrip() for line in text.split("\n") if line.strip()]
    kept = [line if len(line) <= MAX_WIDTH else f"{line[:MAX_WIDTH]}..." for line in lines]
    return "\n".join(kept[:MAX_LINES] + ["..."] * (len(kept) > MAX_LINES))
