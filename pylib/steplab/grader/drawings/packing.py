"""A tidied drawing as short text, for a recording."""

import binascii
import json
import zlib
from typing import Any

from .marks import Dot, Drawing, Line, Mark, Polygon, Text, new_line


def pack(drawing: Drawing) -> str:
    """A line is stored as moves from the end of the last, since those repeat and places do not."""
    rows: list[Any] = []
    x = y = 0
    for mark in drawing.marks:
        if isinstance(mark, Line):
            x1, y1, x2, y2 = (round(100 * value) for value in mark[:4])
            rows.append([x1 - x, y1 - y, x2 - x1, y2 - y1, *mark[4:]])
            x, y = x2, y2
        else:
            rows.append([type(mark).__name__, *mark])
    data = json.dumps([drawing.background, rows], separators=(",", ":")).encode()
    return binascii.b2a_base64(zlib.compress(data), newline=False).decode()


def unpack(packed: str) -> Drawing:
    background, rows = json.loads(zlib.decompress(binascii.a2b_base64(packed)))
    marks: list[Mark] = []
    x = y = 0
    for first, *rest in rows:
        if first == "Polygon":
            marks.append(Polygon(tuple(map(tuple, rest[0])), *rest[1:]))
        elif first in ("Dot", "Text"):
            marks.append(Dot(*rest) if first == "Dot" else Text(*rest))
        else:
            x1, y1 = x + first, y + rest[0]
            x, y = x1 + rest[1], y1 + rest[2]
            marks.append(new_line((x1 / 100, y1 / 100, x / 100, y / 100, *rest[3:])))
    return Drawing(marks, background)
