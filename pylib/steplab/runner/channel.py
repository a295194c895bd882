"""The only way out of the interpreter: JSON written to a file descriptor that the worker reads."""

import json
import os
from typing import Any, NoReturn

from ..grader.messages import translated

DESCRIPTOR = 3  # Opened by site/runtime/interpreter.ts before anything else.

# Bound now, so that a learner who patches `json` or `os` still gets an answer.
_encode = json.JSONEncoder(allow_nan=False).encode
_write = os.write

_WORDED = ("problem", "figure", "output")
"""These may be sent in the midst of grading, which is done in English."""


def send(kind: str, **fields: Any) -> None:
    if kind in _WORDED:
        fields = translated(fields)
    _write(DESCRIPTOR, _encode({"type": kind, **fields}).encode())


def need(bundle: str) -> NoReturn:
    """Abandons the job. The host starts it again once `bundle` is installed."""
    send("need", bundle=bundle)
    raise AssertionError("the worker does not return from a need")
