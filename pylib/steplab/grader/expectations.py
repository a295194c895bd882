"""Assertions for hand-written criteria, with the messages that `matches_solution` gives."""

from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any, NamedTuple

from .compare import as_sequence, differ, incomparable, incomparable_part, is_truth
from .failure import Failure, Signature, signature_of
from .learner import Output, Program
from .lines import Leniency
from .messages import Message, joined, say
from .objects import Opaque
from .outputs import printed_mismatch
from .returns import why_none
from .transcript import Transcript
from .values import plain
from .wording import text

graded_program: ContextVar[Program] = ContextVar("graded_program")


class Subject(NamedTuple):
    """Where a value came from: the id of the message that introduces it, and its parameters."""

    id: str
    params: dict[str, Any]

    def being(self, value: Any) -> str:
        return say(self.id, **self.params, value=text(value))

    def why_none(self, value: Any) -> str:
        return no_return() if value is None and self.id == "returned" else ""


def no_return() -> str:
    """What to think about when a function has given None."""
    return why_none(graded_program.get(None))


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
    if isinstance(actual, Output) and isinstance(expected, str):
        leniency = Leniency(numbers_by_value=tolerance is not None, tolerance=tolerance)
        due = Transcript(expected)
        if wrong := printed_mismatch(what or actual.call, actual.transcript, due, leniency):
            wrong.symptom = symptom
            raise wrong
        return
    theirs, ours = plain(actual), plain(expected)
    if (difference := differ(theirs, ours, tolerance)) is None:
        return
    part = incomparable_part(difference.expected)
    if isinstance(part, Opaque) and text(difference.actual) == text(difference.expected):
        fix = "give expect() numbers, text, lists or dicts that you take from it"
        raise incomparable(part, "expect() was given", fix)
    failure = mismatch(_subject(actual, what), theirs, ours, tolerance)
    raise Failure(failure.message, symptom=symptom) if symptom else failure


def mismatch(
    subject: Subject,
    actual: Any,
    expected: Any,
    tolerance: float | None = None,
    parts: Sequence[str] = (),
    shown: tuple[Any, Any] | None = None,
) -> Failure:
    """For plain values that differ. `parts` names a tuple's items; `shown` is the pair to print."""
    difference = differ(actual, expected, tolerance)
    assert difference is not None
    signature: Signature = {"": actual}
    items = as_sequence(actual)
    if reason := subject.why_none(actual):
        details = [reason]
    elif not parts or not isinstance(expected, list | tuple) or len(expected) != len(parts):
        details = [difference.sentence()]
    elif items is None or len(items) != len(parts):
        details = [say("parts", count=len(parts), parts=", ".join(parts))]
    else:
        signature, details = {}, []
        for part, theirs, ours in zip(parts, items, expected, strict=True):
            if wrong := differ(theirs, ours, tolerance):
                signature[part] = theirs
                details.append(wrong.sentence(part))
    theirs, ours = shown or (actual, expected)
    values = {"found": subject.being(theirs), "expected": text(ours)}
    if tolerance is None:
        headline = say("expected", **values)
    else:
        headline = say("expected-within", **values, tolerance=text(tolerance))
    return Failure(joined(headline, *details)).marked(signature)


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
        subject = _subject(value, what)
        headline = say("wrong-shape", found=subject.being(data), shape=_describe(shape))
        failure = Failure(joined(headline, subject.why_none(data)))
        raise failure.marked({"": signature_of(headline)}) from None


def _subject(value: object, what: str | None) -> Subject:
    if what is not None:
        return Subject("named-is", {"what": what if isinstance(what, Message) else f"{what}"})
    program = graded_program.get(None)
    call = program.last_call if program else None
    if call and call.result is value:
        name = "output-is" if isinstance(value, Output) else "returned"
        return Subject(name, {"call": str(call)})
    return Subject("result-is", {})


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
        return say("tuple-of", count=len(shape), items=joined(*map(_describe, shape), by="; "))
    if isinstance(shape, list):
        return say("sequence-of", item=_describe(shape[0]))
    if isinstance(shape, dict):
        [(key, item)] = shape.items()
        return say("dict-of", key=_describe(key), item=_describe(item))
    return say({bool: "truth", int: "whole-number", float: "number", str: "string"}[shape])
