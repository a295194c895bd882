"""Finds the first place where one plain value differs from the expected one."""

import cmath
from typing import Any, NamedTuple

from .values import Opaque, as_set
from .wording import count, in_order, kind, text

# Wide enough for another order of summing, or for float32; far below any slip in the logic.
CLOSE = 1e-6


class Difference(NamedTuple):
    path: tuple[Any, ...]
    actual: Any
    expected: Any
    detail: str = ""

    def sentence(self, subject: str = "") -> str:
        """Names the wrong part. Empty where the two values speak for themselves."""
        place = subject + "".join(f"[{text(key)}]" for key in self.path)
        if not place:
            return f"It {self.detail}." if self.detail else ""
        place = f"The value of {place}" if subject else f"The item at {place}"
        if self.detail:
            return f"{place} {self.detail}."
        return f"{place} should be {text(self.expected)}, not {text(self.actual)}."


def is_number(value: Any) -> bool:
    return type(value) in (int, float, complex)


def is_truth(value: Any) -> bool:
    """0 and 1 count, since an array that holds a truth value beside numbers turns it into one."""
    return type(value) in (bool, int, float) and value in (0, 1)


def as_sequence(value: Any) -> list[Any] | None:
    """The items of a list, a tuple, or a dict keyed 0 to n - 1."""
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, dict) and value.keys() == set(range(len(value))):
        return [value[index] for index in range(len(value))]
    return None


def differ(
    actual: Any, expected: Any, tolerance: float | None = None, path: tuple[Any, ...] = ()
) -> Difference | None:
    """None if `actual` is as good as `expected`. A `tolerance` is absolute."""

    def wrong(detail: str = "") -> Difference:
        return Difference(path, actual, expected, detail)

    def wrong_kind() -> Difference:
        if isinstance(actual, Opaque):
            return wrong("does not have the expected form")
        return wrong(f"should be {kind(expected)}, but is {kind(actual)}")

    if isinstance(expected, bool):
        if not is_truth(actual):
            return wrong_kind()
        return None if actual == expected else wrong()
    if is_number(expected):
        if not is_number(actual):
            return wrong_kind()
        return None if _close(actual, expected, tolerance) else wrong()
    if isinstance(expected, frozenset):
        if not isinstance(actual, list | tuple | frozenset | dict):
            return wrong_kind()
        detail = _membership(as_set(actual), expected, "")
        return wrong(detail) if detail else None
    if isinstance(expected, list | tuple):
        items = as_sequence(actual)
        if items is None:
            return wrong_kind()
        if len(items) != len(expected):
            return wrong(f"should have {count(len(expected), 'item')}, but has {len(items):,}")
        pairs = list(zip(range(len(items)), items, expected, strict=True))
    elif isinstance(expected, dict):
        if not isinstance(actual, dict):
            return wrong_kind()
        if detail := _membership(frozenset(actual), frozenset(expected), "the key "):
            return wrong(detail)
        pairs = [(key, actual[key], item) for key, item in expected.items()]
    elif type(actual) is not type(expected):
        return wrong_kind()
    else:
        return None if actual == expected else wrong()
    for key, theirs, ours in pairs:
        if difference := differ(theirs, ours, tolerance, (*path, key)):
            return difference
    return None


def _close(actual: complex, expected: complex, tolerance: float | None) -> bool:
    if tolerance is None and type(actual) is int and type(expected) is int:
        return actual == expected
    try:
        if cmath.isnan(expected):
            return cmath.isnan(actual)
        if tolerance is None:
            return cmath.isclose(actual, expected, rel_tol=CLOSE, abs_tol=CLOSE / 10)
        return cmath.isclose(actual, expected, abs_tol=tolerance)
    except OverflowError:
        return actual == expected


def _membership(actual: frozenset[Any], expected: frozenset[Any], noun: str) -> str:
    if missing := expected - actual:
        return f"is missing {noun}{text(in_order(missing)[0])}"
    if extra := actual - expected:
        return f"should not have {noun}{text(in_order(extra)[0])}"
    return ""
