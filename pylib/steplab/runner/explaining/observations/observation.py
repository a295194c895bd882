"""One thing that a failing run shows."""

from typing import Any, NamedTuple

from ....grader.messages import say


class Observation(NamedTuple):
    message: str
    lines: tuple[int, ...] = ()


def at_line(name: str, line: int, /, **params: Any) -> Observation:
    return Observation(say(name, line=line, **params), (line,))
