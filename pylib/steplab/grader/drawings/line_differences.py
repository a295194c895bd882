"""Finds a line that can be seen in one picture and not in another."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from .geometry import Span, box_of, gaps, middle, ring
from .marks import Point
from .scene import Scene
from .strokes import Stroke

_MANY = 300
_MOST_SAMPLES = 24
_HAIR = 0.05


class Unmatched(NamedTuple):
    stroke: Stroke
    span: Span
    spot: Point
    instead: Stroke | None
    """A line that the other picture has there, of another colour or thinner."""


def first_unmatched(one: Scene, other: Scene, tolerance: float) -> Unmatched | None:
    lonely = list(_without_twins(one, other, tolerance))
    if len(lonely) > _MANY:  # The middle of a dense drawing is solid ink, and slow to search.
        centre = middle(box_of(stroke.line[:2] for stroke in lonely))
        lonely.sort(key=lambda stroke: -math.dist(stroke.line[:2], centre))
    for stroke in lonely:
        if unmatched := _Search(stroke, one, other, tolerance).run():
            return unmatched
    return None


def _without_twins(one: Scene, other: Scene, tolerance: float) -> Iterator[Stroke]:
    """Most lines have one with the same ends in the other picture, and need no search."""
    exact = {stroke.line[:6]: stroke for stroke in other.strokes}
    by_middle: dict[tuple[int, int], list[Stroke]] = {}

    def nearly(stroke: Stroke) -> Stroke | None:
        if not by_middle:
            for each in other.strokes:
                x, y = middle(each.box)
                by_middle.setdefault((round(x / 2), round(y / 2)), []).append(each)
        x, y = (value / 2 for value in middle(stroke.box))
        start, end = stroke.line[:2], stroke.line[2:4]
        for column in (math.floor(x), math.floor(x) + 1):
            for row in (math.floor(y), math.floor(y) + 1):
                for twin in by_middle.get((column, row), ()):
                    a, b = twin.line[:2], twin.line[2:4]
                    if twin.line[4:6] == stroke.line[4:6] and (
                        math.dist(start, a) <= tolerance >= math.dist(end, b)
                        or math.dist(start, b) <= tolerance >= math.dist(end, a)
                    ):
                        return twin
        return None

    for stroke in one.strokes:
        x1, y1, x2, y2, color, width, _ = stroke.line
        twin = exact.get(stroke.line[:6]) or exact.get((x2, y2, x1, y1, color, width))
        twin = twin or nearly(stroke)
        if not twin or (
            (exposed := other.exposed(twin)) != [(0, twin.length)]
            and (twin.line != stroke.line or exposed != one.exposed(stroke))
        ):
            yield stroke


class _Search:
    """For a part of one stroke that the other picture does not show."""

    def __init__(self, stroke: Stroke, one: Scene, other: Scene, tolerance: float) -> None:
        self.stroke, self.one, self.other = stroke, one, other
        self.tolerance, self.reach = tolerance, tolerance + stroke.slack
        self.nearby: list[Stroke] = []

    def run(self) -> Unmatched | None:
        stroke = self.stroke
        if not (exposed := self.one.exposed(stroke)):
            return None
        box = box_of((stroke.box[:2], stroke.box[2:]), self.reach)
        self.nearby = self.other.stroke_index.near(box)
        matched = [
            span
            for near in self.nearby
            if near.color == stroke.color and near.width > stroke.width - 0.25
            for span in self._shared_with(near)
        ]
        for start, end in (gap for span in exposed for gap in gaps(matched, *span)):
            count = min(1 + int(end - start), _MOST_SAMPLES)
            places = [start + (end - start) * (index + 0.5) / count for index in range(count)]
            for along in sorted(places, key=lambda place: abs(2 * place - start - end)):
                if self._differs_at(along):
                    return Unmatched(stroke, (start, end), stroke.at(along), self._instead(along))
        return None

    def _shared_with(self, near: Stroke) -> list[Span]:
        stroke = self.stroke
        reach = self.tolerance + math.hypot(stroke.slack, near.slack)
        if stroke.slant_to(near) > 0.6 and min(stroke.length, near.length) > 3:
            return []
        if not stroke.beside(near, (0, near.length), reach):
            return []
        spans = (stroke.beside(near, part, reach) for part in self.other.exposed(near))
        return [span for span in spans if span]

    def _differs_at(self, along: float) -> bool:
        edge = self.stroke.width / 2 - _HAIR
        points = (self.stroke.at(along, aside) for aside in (0, edge, -edge))
        return any(not self._other_shows(*point) and self._is_on_top(*point) for point in points)

    def _other_shows(self, x: float, y: float) -> bool:
        """A line needs no match where the other picture has its colour anyway."""
        color, other = self.stroke.color, self.other
        if other.ground_at(x, y) == color:
            return True
        areas = other.area_index.near(box_of([(x, y)], self.reach + 3))
        reach = self.reach + max((area.slack for area in areas), default=0)
        if areas and any(other.ground_at(*point) == color for point in ring(x, y, reach, 16)):
            return True
        return any(
            near.color == color
            and near.covers(x, y, _HAIR)
            and near.covers(x, y, _HAIR, other.exposed(near))
            for near in self.nearby
        )

    def _is_on_top(self, x: float, y: float) -> bool:
        stroke, area = self.stroke, self.one.area_at(x, y)
        if area and area.depth > stroke.depth:
            return False
        return not any(
            over.depth > stroke.depth
            and over.color != stroke.color
            and over.covers(x, y, _HAIR + stroke.slack * (over.width >= stroke.width))
            for over in self.one.stroke_index.near(box_of([(x, y)], stroke.slack))
        )

    def _instead(self, along: float) -> Stroke | None:
        for near in reversed(self.nearby):
            is_beside = self.stroke.slant_to(near) < (0.3 if near.slack else 0.02)
            if is_beside and any(start <= along <= end for start, end in self._shared_with(near)):
                return near
        return None
