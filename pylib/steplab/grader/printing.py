"""Captures what a case prints, and compares it with what the solution printed."""

import io
from typing import Any

from .cases import Case
from .compare import Incomparable
from .failure import Failure
from .messages import joined, say
from .wording import text

MAX_EXPECTED = 50_000
MAX_CAPTURED = 4 * MAX_EXPECTED


class Printed(io.StringIO):
    """Keeps the first `MAX_CAPTURED` characters, so that a print loop cannot fill the memory."""

    def write(self, text: str) -> int:
        if (room := MAX_CAPTURED - self.tell()) > 0:
            super().write(text[:room])
        return len(text)

    def close(self) -> None:
        pass


def expected(printed: str, name: str) -> str:
    """The solution's output, as it is recorded."""
    if len(printed) > MAX_EXPECTED:
        raise Incomparable(
            f"{name} prints over {MAX_EXPECTED:,} characters, which cannot be compared. "
            "Use a smaller case"
        )
    return "\n".join(_lines(printed))


def mismatch(case: Case, name: str, printed: str, due: str, result: Any) -> Failure | None:
    """Spaces at the ends of lines, and blank lines at the end, make no difference."""
    theirs, ours = _lines(printed), _lines(due)
    if len(printed) >= MAX_CAPTURED:
        theirs.append("...")
    if theirs == ours:
        return None
    call = case.written(name)
    same = next(n for n in range(len(theirs) + 1) if theirs[n : n + 1] != ours[n : n + 1])
    if not theirs:
        message = joined(
            say("printed-nothing", call=call, expected=text(ours[0])),
            "" if result is None else say("returns-instead"),
        )
    elif not ours:
        message = say("should-be-silent", call=call, actual=text(next(filter(None, theirs))))
    elif same == len(theirs):
        message = say("printed-too-little", call=call, count=same, expected=text(ours[same]))
    elif same == len(ours):
        extra = next(filter(None, theirs[same:]))
        message = say("printed-too-much", call=call, count=same, actual=text(extra))
    else:
        values = {"actual": text(theirs[same]), "expected": text(ours[same])}
        message = say("printed-other", call=call, number=same + 1, **values)
    return Failure(message, cause="wrong-output").marked({"": "\n".join(theirs)[:2000]})


def _lines(printed: str) -> list[str]:
    trimmed = printed.rstrip()
    return [line.rstrip() for line in trimmed.split("\n")] if trimmed else []
