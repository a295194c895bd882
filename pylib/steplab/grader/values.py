"""Turns whatever a learner's code gives into plain data, and stores such data as JSON.

Plain data is None, bool, int, float, complex, str, bytes, list, tuple, dict, frozenset and
`Opaque`. Only plain data is ever compared, so a learner's own `__eq__` has no say in a verdict.
"""

import numbers
import re
from collections.abc import Collection, Iterator, Mapping, Set
from typing import Any

MAX_ITEMS = 200_000
MAX_DEPTH = 100


class Opaque:
    """Something that is not data, known only by its description."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Opaque) and other.description == self.description

    def __hash__(self) -> int:
        return hash(self.description)

    def __repr__(self) -> str:
        return self.description


class _TooBig(Exception):
    pass


def plain(value: object) -> Any:
    """`plain(np.array([1, 2]))` is `[1, 2]`. Iterators are drawn, up to `MAX_ITEMS`."""
    room = MAX_ITEMS

    def convert(item: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if room < 0 or depth > MAX_DEPTH:
            raise _TooBig
        if item is None or type(item) in (bool, int, float, str, bytes, Opaque):
            return item
        if isinstance(item, type):
            return _opaque(item)
        if hasattr(type(item), "tolist"):
            if getattr(item, "size", 0) > room:
                raise _TooBig
            return convert(item.tolist(), depth + 1)
        if isinstance(item, str):
            return "".join(str.__iter__(item))
        if isinstance(item, numbers.Number):
            return _number(item)
        if isinstance(item, Mapping):
            return {_key(convert(key, depth + 1)): convert(item[key], depth + 1) for key in item}
        if isinstance(item, Set):
            return frozenset(_key(convert(member, depth + 1)) for member in item)
        if isinstance(item, Collection | Iterator):
            members = [convert(member, depth + 1) for member in item]
            return tuple(members) if isinstance(item, tuple) else members
        return _opaque(item)

    try:
        return convert(value, 0)
    except _TooBig:
        return Opaque(f"an endless or huge {type(value).__name__}")


def _number(item: Any) -> int | float | complex:
    if isinstance(item, numbers.Integral):
        return int(item)
    return complex(item) if isinstance(item, complex) else float(item)


def _key(item: Any) -> Any:
    if isinstance(item, dict):
        item = list(item.items())
    return tuple(_key(member) for member in item) if isinstance(item, list | tuple) else item


def _opaque(item: object) -> Opaque:
    if callable(item) and isinstance(name := getattr(item, "__name__", None), str):
        return Opaque(f"<function {name}>")
    try:
        described = repr(item)[:1000]
    except Exception:
        described = f"<{type(item).__name__} object>"
    return Opaque(re.sub(r" at 0x[0-9a-f]+|(?<=<)[\w.<>]+\.(?=\w+ object)", "", described))


def as_set(members: Collection[Any]) -> frozenset[Any]:
    """The members of any plain collection, without order or repeats."""
    return frozenset(_key(member) for member in members)


def encode(value: Any) -> Any:
    """Plain data as JSON data, with a tag on each type that JSON lacks."""
    match value:
        case list():
            return [encode(item) for item in value]
        case tuple():
            return {"tuple": [encode(item) for item in value]}
        case frozenset():
            return {"set": [encode(item) for item in value]}
        case dict():
            return {"dict": [[encode(key), encode(item)] for key, item in value.items()]}
        case bytes():
            return {"bytes": value.hex()}
        case complex():
            return {"complex": [value.real, value.imag]}
        case Opaque():
            return {"opaque": value.description}
    return value


def decode(data: Any) -> Any:
    """The inverse of `encode`."""
    match data:
        case list():
            return [decode(item) for item in data]
        case {"tuple": items}:
            return tuple(decode(items))
        case {"set": items}:
            return frozenset(decode(items))
        case {"dict": pairs}:
            return dict(decode(pairs))
        case {"bytes": digits}:
            return bytes.fromhex(digits)
        case {"complex": parts}:
            return complex(*parts)
        case {"opaque": description}:
            return Opaque(description)
    return data
