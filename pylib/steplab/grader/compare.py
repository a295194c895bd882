"""Finds the first place where one plain value differs from the expected one."""

import cmath
from functools import partial
from typing import Any, NamedTuple

from .details import Detail, detail
from .objects import Huge, Instance, Opaque
from .table_compare import as_table, series_like, table_difference
from .tables import Table
from .values import MAX_DEPTH, MAX_ITEMS, as_set
from .wording import in_order, kind, text

# Wide enough for another order of summing, or for float32; far below any slip in the logic.
CLOSE = 1e-6


class Attribute(str):
    """A step of a path that is written `.name`."""


class Difference(NamedTuple):
    path: tuple[Any, ...]
    actual: Any
    expected: Any
    detail: Detail | None = None

    def sentence(self, subject: str = "") -> str:
        """Names the wrong part. Empty where the two values speak for themselves."""
        steps = (f".{key}" if isinstance(key, Attribute) else f"[{text(key)}]" for key in self.path)
        place = subject + "".join(steps)
        if not place:
            return self.detail.about("whole") if self.detail else ""
        wrong = self.detail or detail(
            "other-value", expected=text(self.expected), actual=text(self.actual)
        )
        is_named = subject or isinstance(self.path[-1], Attribute)
        return wrong.about("part" if is_named else "item", place=place)


class Incomparable(TypeError):
    """A check would compare values that cannot be told apart. The message is for its author."""


def is_number(value: Any) -> bool:
    return type(value) in (int, float, complex)


def is_truth(value: Any) -> bool:
    """0 and 1 count, since an array that holds a truth value beside numbers turns it into one."""
    return type(value) in (bool, int, float) and value in (0, 1)


def as_sequence(value: Any) -> list[Any] | None:
    """The items of a list, a tuple, a Series, or a dict keyed 0 to n - 1."""
    if isinstance(value, Table):
        value = series_like(value, [])
    if isinstance(value, list | tuple):
        return list(value)
    if isinstance(value, dict) and value.keys() == set(range(len(value))):
        return [value[index] for index in range(len(value))]
    return None


def differ(
    actual: Any, expected: Any, tolerance: float | None = None, path: tuple[Any, ...] = ()
) -> Difference | None:
    """None if `actual` is as good as `expected`. A `tolerance` is absolute."""

    def wrong(how: Detail | None = None) -> Difference:
        return Difference(path, actual, expected, how)

    def wrong_kind() -> Difference:
        if isinstance(actual, Opaque):
            return wrong(detail("other-form"))
        return wrong(detail("other-kind", expected=kind(expected), actual=kind(actual)))

    if isinstance(expected, Table):
        if (table := as_table(actual, expected)) is None:
            return wrong_kind()
        how = table_difference(table, expected, partial(differ, tolerance=tolerance), differ)
        return wrong(how) if how else None
    if isinstance(actual, Table):
        actual = series_like(actual, expected)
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
        how = _membership(as_set(actual), expected, "member")
        return wrong(how) if how else None
    if isinstance(expected, list | tuple):
        items = as_sequence(actual)
        if items is None:
            return wrong_kind()
        if len(items) != len(expected):
            return wrong(detail("other-length", count=len(expected), actual=len(items)))
        pairs: list[tuple[Any, Any, Any]] = list(
            zip(range(len(items)), items, expected, strict=True)
        )
    elif isinstance(expected, dict):
        if not isinstance(actual, dict):
            return wrong_kind()
        if how := _membership(frozenset(actual), frozenset(expected), "key"):
            return wrong(how)
        pairs = [(key, actual[key], item) for key, item in expected.items()]
    elif isinstance(expected, Instance):
        if not isinstance(actual, Instance) or not (expected.shown or actual.name == expected.name):
            return wrong_kind()
        if expected.shown and actual.shown != expected.shown:
            return wrong()
        names = _telling_attributes(actual, expected)
        if lacking := [name for name in names if name not in actual.attributes]:
            return wrong(detail("lacks-attribute", name=lacking[0]))
        pairs = [(Attribute(n), actual.attributes[n], expected.attributes[n]) for n in names]
    elif type(actual) is not type(expected):
        return wrong_kind()
    else:
        return None if actual == expected else wrong()
    for key, theirs, ours in pairs:
        if difference := differ(theirs, ours, tolerance, (*path, key)):
            return difference
    return None


def _telling_attributes(actual: Instance, expected: Instance) -> list[str]:
    """With equal reprs, two classes may still keep their state under different names."""
    if not expected.shown:
        return list(expected.attributes)
    same_design = actual.attributes.keys() == expected.attributes.keys()
    return [
        name
        for name, value in expected.attributes.items()
        if name in actual.attributes
        and (same_design or not name.startswith("_"))
        and incomparable_part(value) is None
    ]


def incomparable_part(value: Any) -> Opaque | Instance | None:
    """The first part of an expected value that another program's value cannot be held against."""
    match value:
        case Opaque():
            return value
        case Instance(shown=None) if any(name.startswith("_") for name in value.attributes):
            return value  # A right answer may keep its private state in any way.
        case Instance(shown=None):
            parts = list(value.attributes.values())
        case Table():
            parts = value.parts()
        case dict():
            parts = [*value, *value.values()]
        case list() | tuple() | frozenset():
            parts = list(value)
        case _:
            return None
    return next(filter(None, map(incomparable_part, parts)), None)


def incomparable(part: Opaque | Instance, subject: str, fix: str) -> Incomparable:
    """`subject` is what has this part, and `fix` is how to compare plain data in its place."""
    if isinstance(part, Huge):
        why = (
            f"It has over {MAX_ITEMS:,} items, or is over {MAX_DEPTH} deep. Use a smaller case, or"
        )
    elif isinstance(part, Instance):
        why = "Its attributes are private, and it has no __repr__. Give it one, or"
    else:
        why = "Nothing shows what is in it, so"
    return Incomparable(f"{subject} {text(part)}, which cannot be compared. {why} {fix}")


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


def _membership(actual: frozenset[Any], expected: frozenset[Any], noun: str) -> Detail | None:
    if missing := expected - actual:
        return detail(f"lacks-{noun}", member=text(in_order(missing)[0]))
    if extra := actual - expected:
        return detail(f"extra-{noun}", member=text(in_order(extra)[0]))
    return None
