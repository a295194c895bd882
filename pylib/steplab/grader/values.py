"""Turns whatever a learner's code gives into plain data, and stores such data as JSON.

Plain data is None, bool, int, float, complex, str, bytes, list, tuple, dict, frozenset, `Table`,
`Instance` and `Opaque`. Only that is compared, so a learner's `__eq__` has no say in a verdict.
"""

import numbers
from collections.abc import Collection, Iterator, Mapping, Set
from typing import Any

from . import objects, tables
from .messages import say
from .objects import Huge, Instance, Opaque
from .tables import Table

MAX_ITEMS = 200_000
MAX_DEPTH = 100

_PLAIN = frozenset({type(None), bool, int, float, str, bytes, Table, Instance, Opaque, Huge})


class _TooBig(Exception):
    pass


def plain(value: object) -> Any:
    """`plain(np.array([1, 2]))` is `[1, 2]`. Iterators are drawn, up to `MAX_ITEMS`."""
    room = MAX_ITEMS
    inside: list[int] = []

    def convert(item: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if room < 0 or depth > MAX_DEPTH:
            raise _TooBig
        if type(item) in _PLAIN:
            return item
        if isinstance(item, type):
            return instance(item, depth)
        if hasattr(type(item), "iloc") and tables.is_table(item):
            if item.size > room:
                raise _TooBig
            return tables.read(item, lambda part: convert(part, depth + 1))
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
        return instance(item, depth)

    def instance(item: object, depth: int) -> Instance | Opaque:
        name = type(item).__name__
        if id(item) in inside:  # A link back, as from a node to its parent.
            return Instance(name, {}, f"<{name}, {len(inside) - inside.index(id(item))} up>", item)
        attributes, shown = objects.read(item)
        if not attributes and not shown:
            return objects.opaque(item)
        inside.append(id(item))
        converted = {
            # Drawing from an object's own iterator would change the object.
            key: objects.opaque(held) if isinstance(held, Iterator) else convert(held, depth + 1)
            for key, held in attributes.items()
        }
        inside.pop()
        return Instance(name, converted, shown, item)

    try:
        return convert(value, 0)
    except _TooBig:
        return Huge(str(say("huge-value", type=type(value).__name__)), value)


def with_objects(data: Any) -> Any:
    """Plain data with each object put back whole, so that a lab's own code can take it apart."""
    match data:
        case Table() | Instance() | Opaque():
            return data.original
        case dict():
            return {with_objects(key): with_objects(item) for key, item in data.items()}
        case list() | tuple() | frozenset():
            return type(data)(map(with_objects, data))
    return data


def _number(item: Any) -> int | float | complex:
    if isinstance(item, numbers.Integral):
        return int(item)
    return complex(item) if isinstance(item, complex) else float(item)


def _key(item: Any) -> Any:
    if isinstance(item, dict):
        item = list(item.items())
    return tuple(_key(member) for member in item) if isinstance(item, list | tuple) else item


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
        case Table():
            return {"table": encode(value.parts())}
        case Instance():
            return {"instance": [value.name, encode(value.attributes), value.shown]}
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
        case {"table": parts}:
            return Table(*decode(parts))
        case {"instance": parts}:
            return Instance(*decode(parts))
        case {"opaque": description}:
            return Opaque(description)
    return data
