"""The solid parts of a finished picture: fills, stamps and dots."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from .geometry import Box, box_of, curve_slack, ring
from .marks import Dot, Point, Polygon
from .strokes import Stroke

Edge = tuple[Point, Point]
_APART = 6
_MOST_PER_EDGE = 60


def edges_of(points: tuple[Point, ...]) -> list[Edge]:
    return [(a, b) for a, b in zip(points, points[1:] + points[:1], strict=True) if a != b]


class Disc:
    kind = "dot"
    slack = 0.0

    def __init__(self, dot: Dot, depth: int) -> None:
        self.x, self.y, self.size, self.color = self.key = dot
        self.depth, self.radius = depth, dot.size / 2
        r = self.radius
        self.box: Box = (dot.x - r, dot.y - r, dot.x + r, dot.y + r)

    def contains(self, x: float, y: float) -> bool:
        return math.hypot(x - self.x, y - self.y) < self.radius

    def crossings(self, stroke: Stroke) -> list[float]:
        """How far along the stroke's line this is entered and left."""
        along, aside = stroke.place_of(self.x, self.y)
        if abs(aside) >= self.radius:
            return []
        half = math.sqrt(self.radius**2 - aside**2)
        return [along - half, along + half]

    def rim(self, offset: float) -> Iterator[Point]:
        """Points all round it, on both sides of its edge."""
        count = min(8 + int(math.pi * self.size / _APART), 4 * _MOST_PER_EDGE)
        for radius in (max(0, self.radius - offset), self.radius + offset):
            yield from ring(self.x, self.y, radius, count)


class Region:
    """Where an outline crosses itself, it is filled by the even-odd rule, as Tk fills it."""

    def __init__(self, polygon: Polygon, depth: int) -> None:
        self.kind = "stamp" if polygon.is_stamp else "fill"
        self.color, self.depth = polygon.color, depth
        self.edges = edges_of(polygon.points)
        self.box = box_of(polygon.points)
        self._row_height = max(1, (self.box[3] - self.box[1]) / (1 + len(self.edges) // 8))

    @cached_property
    def key(self) -> object:
        """The same wherever the outline starts, and whichever way it goes round."""
        counts = Counter((a, b) if a < b else (b, a) for a, b in self.edges)
        return self.color, frozenset(edge for edge, count in counts.items() if count % 2)

    @cached_property
    def slack(self) -> float:
        moves = [(b[0] - a[0], b[1] - a[1]) for a, b in self.edges]
        return max((curve_slack(*a, *b) for a, b in pairwise(moves)), default=0)

    @cached_property
    def _rows(self) -> dict[int, list[Edge]]:
        rows: dict[int, list[Edge]] = {}
        for edge in self.edges:
            for row in self._rows_between(*sorted((edge[0][1], edge[1][1]))):
                rows.setdefault(row, []).append(edge)
        return rows

    def _rows_between(self, low: float, high: float) -> range:
        low, high = max(low, self.box[1]), min(high, self.box[3])
        return range(int(low // self._row_height), int(high // self._row_height) + 1)

    def contains(self, x: float, y: float) -> bool:
        inside = False
        for (x1, y1), (x2, y2) in self._rows.get(int(y // self._row_height), ()):
            if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
                inside = not inside
        return inside

    def crossings(self, stroke: Stroke) -> list[float]:
        rows = self._rows_between(stroke.box[1], stroke.box[3])
        found = []
        for start, end in {edge for row in rows for edge in self._rows.get(row, ())}:
            (along1, aside1), (along2, aside2) = stroke.place_of(*start), stroke.place_of(*end)
            if aside1 * aside2 <= 0 and aside1 != aside2:
                found.append(along1 + (along2 - along1) * aside1 / (aside1 - aside2))
        return found

    def rim(self, offset: float) -> Iterator[Point]:
        walked = 0.0
        for (x1, y1), (x2, y2) in self.edges:
            length = math.hypot(x2 - x1, y2 - y1)
            count = min(int((walked + length) // _APART - walked // _APART), _MOST_PER_EDGE)
            walked += length
            across, up = offset * (y1 - y2) / length, offset * (x2 - x1) / length
            for index in range(count):
                part = (index + 0.5) / count
                x, y = x1 + part * (x2 - x1), y1 + part * (y2 - y1)
                yield from ((x + across, y + up), (x - across, y - up))


Area = Disc | Region
