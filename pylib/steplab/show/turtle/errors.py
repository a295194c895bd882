"""The errors of the `turtle` module, and its checks of arguments."""

from typing import Any

FARTHEST = 1e12


class TurtleGraphicsError(Exception):
    """A turtle was asked for something that it cannot do."""

    __module__ = "turtle"


class Terminator(Exception):
    """On a desktop, the window was closed. Here it is never raised."""

    __module__ = "turtle"


def number(value: Any, what: str) -> float:
    """`what` starts a sentence, as "A distance" does."""
    if type(value) not in (int, float):
        if isinstance(value, str):
            raise TypeError(
                f"{what} must be a number, but {value!r} is text. Convert it with int() or float()"
            )
        if not hasattr(value, "__float__"):
            raise TypeError(f"{what} must be a number, and not {value!r}")
        value = float(value)
    if not -FARTHEST <= value <= FARTHEST:
        raise TurtleGraphicsError(f"{what} of {value} is more than a turtle can manage")
    return value  # type: ignore[no-any-return]
