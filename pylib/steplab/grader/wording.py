"""Writes values the way a learner would type them: short, and without float noise."""

import json
from collections.abc import Iterable
from typing import Any

from .messages import say
from .objects import Instance
from .tables import Table
from .values import plain

WIDTH = 160


def text(value: object) -> str:
    """`text(np.float64(6.199999999999999))` is `"6.2"`. Long values end in `...`."""
    return _write(plain(value), WIDTH)


def _write(value: Any, room: int) -> str:
    match value:
        case bool() | None:
            return repr(value)
        case int():
            return str(value) if value.bit_length() < 400 else say("huge-number")
        case float():
            return _write_float(value)
        case str():
            return json.dumps(_clip(value, WIDTH), ensure_ascii=False)
        case list():
            return f"[{_join((_write(item, room // 2) for item in value), room)}]"
        case tuple():
            inner = _join((_write(item, room // 2) for item in value), room)
            return f"({inner},)" if len(value) == 1 else f"({inner})"
        case frozenset():
            inner = _join((_write(item, room // 2) for item in in_order(value)), room)
            return f"{{{inner}}}" if value else "set()"
        case dict():
            pairs = (f"{_write(k, room // 2)}: {_write(v, room // 2)}" for k, v in value.items())
            return f"{{{_join(pairs, room)}}}"
        case Table():
            return _write_table(value, room)
        case Instance(shown=None):
            pairs = (f"{k}={_write(v, room // 2)}" for k, v in value.attributes.items())
            return f"{value.name}({_join(pairs, room)})"
    return _clip(repr(value), WIDTH)


def _write_table(table: Table, room: int) -> str:
    """As the call that would make it."""
    if table.columns is None:
        name, content = "Series", _write(table.cells[0], room // 4)
    else:
        columns = zip(table.columns, table.cells, strict=True)
        pairs = (f"{_write(key, room // 4)}: {_write(cells, room // 8)}" for key, cells in columns)
        name, content = "DataFrame", f"{{{_join(pairs, room // 2)}}}"
    index = "" if table.is_numbered else f", index={_write(table.labels, room // 6)}"
    return f"{name}({content}{index})"


def _write_float(value: float) -> str:
    if abs(value) < 1e-13:
        return "0"
    return f"{value:.7g}" if abs(value) < 1e5 else f"{value:.13g}"


def _clip(written: str, room: int) -> str:
    return written if len(written) <= room else written[:room] + "..."


def _join(items: Iterable[str], room: int) -> str:
    kept: list[str] = []
    for item in items:
        room -= len(item) + 2
        if room < 0 and kept:
            kept.append("...")
            break
        kept.append(item)
    return ", ".join(kept)


def in_order(members: frozenset[Any]) -> list[Any]:
    """Whole numbers first, by size, and then the rest by how they are written."""
    return sorted(members, key=lambda m: (0, m, "") if type(m) is int else (1, 0, repr(m)))


def kind(value: Any) -> str:
    """What sort of plain value this is, in a beginner's words."""
    match value:
        case None:
            return say("none")
        case bool():
            return say("truth")
        case int() | float() | complex():
            return say("number")
        case str():
            return say("string")
        case list() | tuple():
            return say("sequence", count=len(value))
        case dict():
            return say("dict")
        case frozenset():
            return say("set")
        case Table():
            return say("series" if value.is_series else "data-frame")
        case Instance():
            return say("object-of", name=value.name)
    return say("bytes" if isinstance(value, bytes) else "object")


def count(number: int, noun: str) -> str:
    """`count(2, "item")` is `"2 items"`. It is English, so only for the teacher."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
