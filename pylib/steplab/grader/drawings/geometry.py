"""Boxes, spans and curves."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, Protocol, TypeVar

from .marks import Point

Box = tuple[float, float, float, float]
"""Left, bottom, right and top."""
Span = tuple[float, float]
"""A part of a line, as two distances from its start."""

_MAX_CELLS = 100
_WORTH_A_GRID = 20
"""Building one takes as long as this many searches without it."""


def box_of(points: Iterable[Point], margin: float = 0) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin


def middle(box: Box) -> Point:
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def are_alike(one: Sequence[float], other: Sequence[float], within: float) -> bool:
    return all(abs(a - b) <= within for a, b in zip(one, other, strict=True))


def ring(x: float, y: float, radius: float, count: int = 8) -> list[Point]:
    angles = (math.tau * index / count for index in range(count))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def gaps(spans: Iterable[Span], start: float, end: float) -> Iterator[Span]:
    """What the spans leave uncovered between `start` and `end`."""
    for low, high in sorted(spans):
        if low >= end:
            break
        if low > start + 1e-6:
            yield start, low
        start = max(start, high)
    if end > start + 1e-6:
        yield start, end


def curve_slack(x1: float, y1: float, x2: float, y2: float) -> float:
    """How far two moves in a row may be from a curve that they stand for. At a corner it is 0."""
    bend = abs(math.atan2(x1 * y2 - y1 * x2, x1 * x2 + y1 * y2))
    if not 1e-4 < bend < 0.53:  # Up to 30 degrees.
        return 0
    side = max(math.hypot(x1, y1), math.hypot(x2, y2))
    bulge = side * bend / 8
    # A loop of forward() and left() puts its circle half a side from where circle() does.
    return 0 if bulge > 1 else bulge + (side / 2 if side <= 5 else 0)


class _Boxed(Protocol):
    @property
    def box(self) -> Box: ...


Item = TypeVar("Item", bound=_Boxed)


class Index(Generic[Item]):
    """Finds the items near a place, by a grid whose cells are about the size of an item."""

    def __init__(self, items: Sequence[Item], boxes: Sequence[Box] | None = None) -> None:
        self._items = items
        self._boxes = boxes or [item.box for item in items]
        self._cells: dict[tuple[int, int], list[int]] = {}
        self._large: list[int] = []
        self._searches = 0

    def _build(self) -> None:
        some = self._boxes[:: len(self._boxes) // 100 + 1]
        self._width = max(6, sorted(box[2] - box[0] for box in some)[len(some) // 2])
        self._height = max(6, sorted(box[3] - box[1] for box in some)[len(some) // 2])
        for number, box in enumerate(self._boxes):
            cells = self._cells_of(box)
            for cell in cells:
                self._cells.setdefault(cell, []).append(number)
            if not cells:
                self._large.append(number)

    def _cells_of(self, box: Box) -> list[tuple[int, int]]:
        """None at all, for a box that is too large."""
        left, right = int(box[0] // self._width), int(box[2] // self._width) + 1
        low, high = int(box[1] // self._height), int(box[3] // self._height) + 1
        if (right - left) * (high - low) > _MAX_CELLS:
            return []
        return [(column, row) for column in range(left, right) for row in range(low, high)]

    def near(self, box: Box) -> list[Item]:
        """Those whose boxes touch this one, in their own order."""
        found: Iterable[int] = range(len(self._items))
        if len(self._items) > 16:
            self._searches += 1
            if self._searches == _WORTH_A_GRID:
                self._build()
            if self._searches >= _WORTH_A_GRID and (cells := self._cells_of(box)):
                lists = [self._cells.get(cell, ()) for cell in cells]
                found = sorted(set(self._large).union(*lists))
        (left, low, right, high), boxes = box, self._boxes
        return [
            self._items[number]
            for number in found
            if (b := boxes[number])[0] <= right and b[2] >= left and b[1] <= high and b[3] >= low
        ]
