"""Quick ways to see that a line is also in another picture, which spare most lines a search."""

import math
from collections.abc import Iterator
from functools import cached_property

from .geometry import middle
from .scene import Scene
from .strokes import Stroke


class Twins:
    def __init__(self, scene: Scene, tolerance: float) -> None:
        self._scene, self._tolerance = scene, tolerance
        self._exact = {stroke.line[:6]: stroke for stroke in scene.strokes}

    def exactly(self, stroke: Stroke) -> Stroke | None:
        """A line with the same ends and pen."""
        x1, y1, x2, y2, color, width, _ = stroke.line
        return self._exact.get(stroke.line[:6]) or self._exact.get((x2, y2, x1, y1, color, width))

    def nearly(self, stroke: Stroke) -> Stroke | None:
        x, y = middle(stroke.box)
        column, row = int(x // 2), int(y // 2)
        start, end, pen = stroke.line[:2], stroke.line[2:4], stroke.line[4:6]
        for cell in ((column, row), (column + 1, row), (column, row + 1), (column + 1, row + 1)):
            for twin in self._by_middle.get(cell, ()):
                a, b = twin.line[:2], twin.line[2:4]
                if twin.line[4:6] == pen and (
                    math.dist(start, a) <= self._tolerance >= math.dist(end, b)
                    or math.dist(start, b) <= self._tolerance >= math.dist(end, a)
                ):
                    return twin
        return None

    def parallel(self, stroke: Stroke) -> Iterator[Stroke]:
        """The lines with about its slope."""
        for change in (0, 1, -1):
            yield from self._by_slope.get((stroke.slope() + change) % 180, ())

    @cached_property
    def _by_middle(self) -> dict[tuple[int, int], list[Stroke]]:
        found: dict[tuple[int, int], list[Stroke]] = {}
        for stroke in self._scene.strokes:
            x, y = middle(stroke.box)
            found.setdefault((round(x / 2), round(y / 2)), []).append(stroke)
        return found

    @cached_property
    def _by_slope(self) -> dict[int, list[Stroke]]:
        found: dict[int, list[Stroke]] = {}
        for stroke in self._scene.strokes:
            found.setdefault(stroke.slope(), []).append(stroke)
        return found
