"""The types in a result, for a criterion that takes no tuple for a list."""

from typing import Any

from .compare import Difference
from .details import detail
from .values import MAX_DEPTH

Types = tuple[str, dict[Any, "Types"]]
"""A type's name, and the types of its items by position or key."""

_KEYS = (int, str, float, bool, type(None))


def of(value: object, depth: int = 0) -> Types:
    items: Any = ()
    if depth < MAX_DEPTH and isinstance(value, list | tuple):
        items = enumerate(value)
    elif depth < MAX_DEPTH and isinstance(value, dict):
        items = (item for item in value.items() if type(item[0]) in _KEYS)
    return type(value).__name__, {key: of(item, depth + 1) for key, item in items}


def differ(actual: Types, expected: Types, path: tuple[Any, ...] = ()) -> Difference | None:
    """Of two values that are otherwise alike."""
    if actual[0] != expected[0]:
        how = detail("other-type", expected=expected[0], actual=actual[0])
        return Difference(path, actual[0], expected[0], how)
    shared = (key for key in expected[1] if key in actual[1])
    inside = (differ(actual[1][key], expected[1][key], (*path, key)) for key in shared)
    return next(filter(None, inside), None)
