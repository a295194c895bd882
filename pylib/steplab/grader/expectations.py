"""Assertions for hand-written criteria, with the messages that `matches_solution` gives."""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

from .compare import as_sequence, differ, is_truth
from .failure import Failure, Marks
from .learner import Program
from .values import plain
from .wording import count, text

graded_program: ContextVar[Program] = ContextVar("graded_program")

NO_RETURN = "A function gives None when it ends without reaching a return."


def expect(
    actual: object,
    expected: object,
    what: str | None = None,
    *,
    tolerance: float | None = None,
    symptom: str | None = None,
) -> None:
    """Fails unless the two agree: `expect(total, 6.2, "The score of always right")`.

    Without `what`, the message names the call that returned `actual`.
    """
    if failure := mismatch(_opening(actual, what), plain(actual), plain(expected), tolerance):
        raise Failure(failure.message, symptom=symptom) if symptom else failure


def mismatch(
    opening: str,
    actual: Any,
    expected: Any,
    tolerance: float | None = None,
    parts: Sequence[str] = (),
    shown: tuple[Any, Any] | None = None,
) -> Failure | None:
    """Compares plain values. `parts` names a tuple's items; `shown` is the pair to print."""
    difference = differ(actual, expected, tolerance)
    if difference is None:
        return None
    marks: Marks = {"": actual}
    items = as_sequence(actual)
    if actual is None and opening.endswith("returned"):
        details = [NO_RETURN]
    elif not parts or not isinstance(expected, list | tuple) or len(expected) != len(parts):
        details = [difference.sentence()]
    elif items is None or len(items) != len(parts):
        details = [f"It should give {count(len(parts), 'value')}: {', '.join(parts)}."]
    else:
        marks, details = {}, []
        for part, theirs, ours in zip(parts, items, expected, strict=True):
            if wrong := differ(theirs, ours, tolerance):
                marks[part] = theirs
                details.append(wrong.sentence(part))
    theirs, ours = shown or (actual, expected)
    within = "" if tolerance is None else f" (within {text(tolerance)})"
    headline = f"{opening} {text(theirs)}, expected {text(ours)}{within}."
    return Failure(" ".join([headline, *details]).strip()).marked(marks)


def shaped(value: object, shape: Any, what: str | None = None) -> Any:
    """Gives `value` as plain data of this shape, or fails with a message about its shape.

        total, finished = shaped(learner.sample(...), (float, bool))

    A shape is `float` (finite), `int`, `bool`, `str`, a tuple of shapes, `[shape]` for a sequence
    of any length, or `{shape: shape}` for a mapping.
    """
    data = plain(value)
    try:
        return _conform(data, shape)
    except (TypeError, ValueError, OverflowError):
        opening = _opening(value, what)
        extra = f" {NO_RETURN}" if data is None and opening.endswith("returned") else ""
        message = f"{opening} {text(data)}, but it should be {_describe(shape)}.{extra}"
        raise Failure(message) from None


def _opening(value: object, what: str | None) -> str:
    if what is not None:
        return f"{what} is"
    program = graded_program.get(None)
    call = program.last_call if program else None
    return f"{call} returned" if call and call.result is value else "The result is"


def _conform(data: Any, shape: Any) -> Any:
    if isinstance(shape, list | tuple) and (items := as_sequence(data)) is not None:
        if isinstance(shape, list):
            return [_conform(item, shape[0]) for item in items]
        return tuple(_conform(item, part) for item, part in zip(items, shape, strict=True))
    if isinstance(shape, dict) and isinstance(data, dict):
        [(key_shape, item_shape)] = shape.items()
        return {_conform(key, key_shape): _conform(item, item_shape) for key, item in data.items()}
    finite = type(data) in (int, float) and data - data == 0
    if (
        (shape is bool and is_truth(data))
        or (shape is str and type(data) is str)
        or (shape is float and finite)
        or (shape is int and finite and data == int(data))
    ):
        return shape(data)
    raise TypeError


def _describe(shape: Any) -> str:
    if isinstance(shape, tuple):
        return f"{count(len(shape), 'value')} ({'; '.join(map(_describe, shape))})"
    if isinstance(shape, list):
        return f"a sequence in which each item is {_describe(shape[0])}"
    if isinstance(shape, dict):
        [(key, item)] = shape.items()
        return f"a dict from {_describe(key)} to {_describe(item)}"
    return {bool: "True or False", int: "a whole number", float: "a number", str: "text"}[shape]
