"""Reads the two ends of a collection, or an object's attributes, and runs none of its own code."""

import sys
from collections import OrderedDict, deque
from collections.abc import Callable
from functools import partial
from itertools import chain, islice
from math import prod
from types import GetSetDescriptorType, MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any, Literal, NamedTuple

from .. import learner_files
from .texts import PLAIN, bases_of, label, library_class, members_of, name_of

HEAD, TAIL = 100, 20
"""How many items are read at each end of a collection. What lies between is never looked at."""
ARRAY_ITEMS, ARRAY_COLUMNS = 400, 20

Form = Literal["list", "tuple", "set", "dict", "object", "array", "opaque"]
Contents = tuple[int, list[Any]]
"""The length, and the items that were read. A key or a name is followed by its value."""


class Reader(NamedTuple):
    form: Form
    name: str
    read: Callable[[Any], Contents] | None = None
    head: int = HEAD
    """How many of the items come before any that were left out."""
    shape: tuple[int, ...] = ()
    columns: int = 0
    """Of an array's shape, how many were read."""


_readers: dict[int, tuple[type, Reader]] = {}


def reader_of(value: Any) -> Reader:
    kind = type(value)
    if known := _readers.get(id(kind)):
        return known[1]
    if kind is library_class("numpy", "ndarray"):
        return _array_reader(value)
    if issubclass(kind, type):
        name = label("a-class", name=name_of(value))
        return Reader("object", name, class_data) if is_local(value) else Reader("opaque", name)
    _readers[id(kind)] = kind, _reader_for(kind)
    return _readers[id(kind)][1]


def is_local(kind: type) -> bool:
    """Whether the learner's files or the lab's define the class."""
    name = members_of(kind).get("__module__")
    module = sys.modules.get(name) if type(name) is str else None
    file = vars(module).get("__file__") if type(module) is ModuleType else None
    return type(file) is str and file.startswith(learner_files.path_of(""))


def class_data(kind: type) -> Contents:
    """Its class variables, and not its methods."""
    return _flat(
        [
            (name, value)
            for name, value in members_of(kind).items()
            if not name.startswith("_")
            and not any("__get__" in members_of(base) for base in bases_of(type(value)))
        ]
    )


def _reader_for(kind: type) -> Reader:
    name = name_of(kind)
    fields = next((m["_fields"] for m in map(members_of, bases_of(kind)) if "_fields" in m), None)
    if issubclass(kind, tuple) and type(fields) is tuple:
        return Reader("object", name, lambda v: _flat([*zip(fields, tuple.__iter__(v))]))  # noqa: B905
    bases: list[tuple[type, Form, Callable[[Any], Contents]]] = [
        (list, "list", partial(_sequence, list)),
        (tuple, "tuple", partial(_sequence, tuple)),
        (deque, "list", _deque),
        (OrderedDict, "dict", _ordered),
        (dict, "dict", partial(_mapping, dict)),
        (set, "set", partial(_set, set)),
        (frozenset, "set", partial(_set, frozenset)),
    ]
    for base, form, read in bases:
        if issubclass(kind, base):
            return Reader(form, name, read)
    if kind is SimpleNamespace or is_local(kind):
        return Reader("object", name, partial(_attributes, _storage(kind)))
    return Reader("opaque", name)


def _sequence(base: Any, value: Any) -> Contents:
    size = base.__len__(value)
    if size <= HEAD + TAIL:
        return size, [*base.__iter__(value)]
    cut = base.__getitem__
    return size, [*cut(value, slice(HEAD)), *cut(value, slice(-TAIL, None))]


def _ends(size: int, forwards: Any, backwards: Any) -> list[Any]:
    if size <= HEAD + TAIL:
        return [*forwards]
    return [*islice(forwards, HEAD), *reversed([*islice(backwards, TAIL)])]


def _deque(value: Any) -> Contents:
    size = deque.__len__(value)
    return size, _ends(size, deque.__iter__(value), deque.__reversed__(value))


def _mapping(base: Any, value: Any) -> Contents:
    size, pairs = dict.__len__(value), base.items(value)
    return size, [*chain.from_iterable(_ends(size, pairs, reversed(pairs)))]


def _ordered(value: Any) -> Contents:
    """Its own order is found by hashing each key, and a subclass has its `__getitem__` called."""
    contents = _mapping(dict, value)
    is_safe = all(id(type(key)) in PLAIN for key in contents[1][::2])
    if type(value) is OrderedDict and is_safe and contents[0] <= HEAD + TAIL:
        return _mapping(OrderedDict, value)
    return contents


def _set(base: Any, value: Any) -> Contents:
    return base.__len__(value), [*islice(base.__iter__(value), HEAD)]


def _storage(kind: type) -> list[tuple[str, Any]]:
    """Python's own descriptors for an instance's `__dict__` and its slots."""
    return [
        (name, member)
        for base in reversed(bases_of(kind)[:-1])
        for name, member in members_of(base).items()
        if type(member) is MemberDescriptorType
        or (name == "__dict__" and type(member) is GetSetDescriptorType)
    ]


def _attributes(storage: list[tuple[str, Any]], value: Any) -> Contents:
    pairs: list[tuple[str, Any]] = []
    for name, member in storage:
        try:
            stored = member.__get__(value)
        except AttributeError:  # An empty slot.
            continue
        pairs += islice(dict.items(stored), HEAD) if name == "__dict__" else [(name, stored)]
    return _flat(pairs)


def _flat(pairs: list[tuple[str, Any]]) -> Contents:
    return len(pairs), [*chain.from_iterable(pairs[:HEAD])]


def _array_reader(array: Any) -> Reader:
    """It reads the array's first corner, and gives the same objects for the items that stay."""
    name, shape = label("an-array", type=array.dtype.name), array.shape
    if array.dtype.kind not in "biufcU":
        return Reader("opaque", name)
    columns = min(shape[1], ARRAY_COLUMNS) if len(shape) == 2 else 0
    rows = ARRAY_ITEMS // (columns or 1)
    known: Any = None
    items: list[Any] = []

    def read(array: Any) -> Contents:
        nonlocal known, items
        part = array[:rows, :columns] if columns and array.ndim == 2 else array.flat[:rows]
        part = part.flatten()
        if known is None or (known.shape, known.dtype) != (part.shape, part.dtype):
            items = part.tolist()
        elif known.tobytes() != part.tobytes():
            items = items.copy()
            for index in (known != part).nonzero()[0].tolist():
                items[index] = part.item(index)
        known = part
        return prod(shape), items

    return Reader("array", name, read, ARRAY_ITEMS, shape, columns)
