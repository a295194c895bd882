"""Controls. The page runs the picture's code again, from the top, whenever one changes."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar, overload

from steplab.grader.messages import say
from steplab.show import screen
from steplab.show.reading import OMITTED, number, text, whole

MAX_OPTIONS = 12

Option = TypeVar("Option")


@overload
def slider(
    label: str, low: int, high: int, value: int | None = None, step: int | None = None
) -> int: ...
@overload
def slider(
    label: str, low: float, high: float, value: float | None = None, step: float | None = None
) -> float: ...
def slider(
    label: str, low: float, high: float, value: float | None = None, step: float | None = None
) -> float:
    """The slider's current value: an int if all the numbers given are ints, or else a float.

    gamma = show.slider("gamma", 0, 1, value=0.9, step=0.05)
    """
    given = [amount for amount in (low, high, value, step) if amount is not None]
    if None in map(number, given) or not low < high or (step is not None and step <= 0):
        raise ValueError(say("slider-wrong-numbers"))
    kind = int if all(hasattr(amount, "__index__") for amount in given) else float
    if step is None:
        step = 1 if kind is int else (high - low) / 100
    label = text(label, 60)
    chosen = number(screen.current_value(label))
    if chosen is None:
        chosen = low if value is None else value
    current: float = kind(min(max(chosen, low), high))
    ends = {"low": kind(low), "high": kind(high), "step": kind(step)}
    screen.declare({"kind": "slider", "label": label, **ends, "value": current})
    return current


def choice(label: str, options: Iterable[Option], value: object = OMITTED) -> Option:
    """The chosen option itself. The page knows an option by its text."""
    given = list(islice(options, MAX_OPTIONS + 1))
    named = {text(option, 60): option for option in given}
    if not 0 < len(named) == len(given) <= MAX_OPTIONS:
        raise ValueError(say("choice-wrong-options", count=MAX_OPTIONS))
    default = next(iter(named)) if value is OMITTED else text(value, 60)
    if default not in named:
        raise ValueError(say("choice-wrong-default", value=default, options=", ".join(named)))
    label = text(label, 60)
    chosen = screen.current_value(label)
    current = text(chosen, 60) if chosen is not None and text(chosen, 60) in named else default
    screen.declare({"kind": "choice", "label": label, "options": list(named), "value": current})
    return named[current]


def clicked_cell(default: int = 0) -> int:
    """The cell last clicked in a picture made with `clickable=True`, or `default` before then."""
    cell = whole(screen.current_value("cell"))
    if cell is None or cell < 0:
        cell = int(default)
    screen.declare({"kind": "cell", "label": "cell", "value": cell})
    return cell
