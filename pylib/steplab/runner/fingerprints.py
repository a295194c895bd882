"""Sums up how a criterion failed, in a few bytes, so that `steplab grade` can group a class."""

import re
from binascii import crc32
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..grader.criteria import Criterion
from ..grader.failure import Failure
from ..grader.messages import Message, say, translated
from ..grader.values import encode
from . import channel

HEADLINES = 3
MAX_HEADLINE = 300

_ERROR = re.compile(r"\b([A-Z]\w*Error)\b(: .{0,200}?(\.\s|$))?", re.MULTILINE)


def send(criterion: Criterion, failures: Mapping[int, Failure]) -> None:
    with suppress(Exception):  # Without one, the learner is only grouped more loosely.
        channel.send("data", data=fingerprint(criterion, failures))


def fingerprint(criterion: Criterion, failures: Mapping[int, Failure]) -> dict[str, Any]:
    """`FingerprintSchema` in site/grading/fingerprints.ts has these fields."""
    cases = sorted(failures)
    ways = [[case, encode(failures[case].signature), _error(failures[case])] for case in cases]
    digests = [_digest(way) for way in ways]
    last = failures[cases[-1]]
    return {
        "id": criterion.id,
        "first": digests[0],
        "every": _digest(digests),
        "failed": len(cases),
        "cases": None if last.is_slow or last.cause == "time" else len(criterion.cases),
        "headlines": [_headline(failures[case])[:MAX_HEADLINE] for case in cases[:HEADLINES]],
    }


def _error(failure: Failure) -> str:
    """The error, without words that vary with the learner's own names and values."""
    found = _ERROR.search(failure.message) if failure.cause == "error" else None
    if not found:
        return ""
    # Each of these two classes covers many mistakes, and only its words tell them apart.
    return found[0].rstrip(". \n") if found[1] in ("TypeError", "AttributeError") else found[1]


def _headline(failure: Failure) -> str:
    """The message, without the line and the advice, which are one learner's own."""
    message: str = translated(failure.message)
    while isinstance(message, Message) and message.id == "joined":
        first, *others = message.params["parts"]
        is_an_error = isinstance(first, Message) and "explanation" in first.params
        if message.params["by"] != " " and not is_an_error:
            return "\n".join([first, *others[:1]])  # A test's statement, and what it found.
        message = first
    if isinstance(message, Message) and {"subject", "explanation"} <= message.params.keys():
        name = "unfinished" if failure.cause == "time" else "stopped"
        return say(name, subject=message.params["subject"], explanation=_error(failure)).strip()
    return message


def _digest(data: Any) -> int:
    return crc32(_written(data).encode(errors="replace"))


def _written(data: Any) -> str:
    """Alike for values that the grader takes to be the same, such as 0.1 + 0.2 and 0.3."""
    match data:
        case {"set": members}:
            return f"{{{','.join(sorted(map(_written, members)))}}}"
        case {"dict": pairs}:
            return f"<{','.join(sorted(map(_written, pairs)))}>"
        case {"tuple": items} | ([*_] as items):
            return f"[{','.join(map(_written, items))}]"
        case dict():
            return _written([*data.items()])
        case float() if not data.is_integer():
            return f"{data:.6g}"
        case int() | float() if not isinstance(data, bool):
            return hex(int(data))  # Python refuses to write a huge number in decimal.
    return repr(data)
