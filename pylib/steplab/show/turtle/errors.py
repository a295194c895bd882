"""The errors of the `turtle` module, and its checks of arguments."""

from typing import Any

from steplab.grader.messages import say

FARTHEST = 1e12


class TurtleGraphicsError(Exception):
    """A turtle was asked for something that it cannot do."""

    __module__ = "turtle"


class Terminator(Exception):
    """On a desktop, the window was closed. Here it is never raised."""

    __module__ = "turtle"


def number(value: Any, what: str) -> float:
    """`what` is the id of a subject, such as "A distance"."""
    if type(value) not in (int, float):
        if isinstance(value, str):
            raise TypeError(say("turtle-text-for-number", subject=say(what), value=repr(value)))
        if not hasattr(value, "__float__"):
            raise TypeError(say("turtle-not-a-number", subject=say(what), value=repr(value)))
        value = float(value)
    if not -FARTHEST <= value <= FARTHEST:
        raise TurtleGraphicsError(say("turtle-number-too-large", subject=say(what), value=value))
    return value  # type: ignore[no-any-return]
