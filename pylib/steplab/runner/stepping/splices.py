"""The few edits that turn one list into another. Items are compared by identity alone."""

from itertools import compress
from operator import is_, is_not
from typing import Any

Splice = tuple[int, int, list[Any]]
"""Where, how many items go, and those that come. Each applies after the one before it."""

_SHIFTS = (1, 2)
"""By one item, or by one key and its value."""


def between(old: list[Any], new: list[Any]) -> list[Splice]:
    start = _common(old, new)
    old, new = old[start:], new[start:]
    if end := _common(old[::-1], new[::-1]):
        old, new = old[:-end], new[:-end]
    if min(len(old), len(new)) <= 2:
        return [(start, len(old), new)]
    if len(old) == len(new):
        differing = [*compress(range(len(old)), map(is_not, old, new))]
        if len(differing) <= len(old) // 2:
            return [(start + at, 1, [new[at]]) for at in differing]
    # The end of a long list slides along as the list grows or shrinks.
    for shift in _SHIFTS:
        if (count := _common(old[shift:], new)) == len(old) - shift:
            return [(start, shift, []), (start + count, 0, new[count:])]
        if (count := _common(old, new[shift:])) == len(new) - shift:
            return [(start, 0, new[:shift]), (start + len(new), len(old) - count, [])]
    return [(start, len(old), new)]


def _common(first: list[Any], second: list[Any]) -> int:
    """How many items at their starts are the same."""
    return [*map(is_, first, second), False].index(False)
