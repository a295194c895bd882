"""Finds a line that can be seen in one picture and not in another."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from .geometry import Span, box_of, gaps, middle, ring
from .marks import Point
from .scene import Scene
from .strokes import Stroke
from .twins import Twins

_MANY = 300
_MOST_SAMPLES = 24
_HAIR = 0.05
_SAME_WIDTH = 0.25
_LONG = 100
_CROWD = 1000
_MOST_CROWDS = 2
"""It is slow to tell if a line shows in a crowd of others. After so many, it is taken to."""


class Unmatched(NamedTuple):
    stroke: Stroke
    span: Span
    spot: Point
    instead: Stroke | None
    """A line that the other picture has there, of another colour or thinner."""


def first_unmatched(one: Scene, other: Scene, tolerance: float) -> Unmatched | None:
    search = _Search(one, other, tolerance)
    pairs = [(stroke, search.twins.exactly(stroke)) for stroke in one.strokes]
    lonely = [stroke for stroke, twin in pairs if not twin]
    if len(lonely) > _MANY:  # The middle of a dense drawing is solid ink, so the edge comes first.
        centre = middle(box_of(stroke.line[:2] for stroke in lonely))
        outermost = max(lonely, key=lambda stroke: math.dist(stroke.line[:2], centre))
        lonely = [outermost, *sorted(lonely, key=lambda stroke: stroke.length <= _LONG)]
    for count, stroke in enumerate(lonely):
        twin = search.twins.nearly(stroke) if count > 2 else None
        if not (twin and search.is_as_exposed(twin, stroke)) and (found := search.run(stroke)):
            return found
    for stroke, twin in pairs:
        if twin and not search.is_as_exposed(twin, stroke) and (found := search.run(stroke)):
            return found
    return None


class _Search:
    """For a part of a stroke of one picture that the other does not show."""

    def __init__(self, one: Scene, other: Scene, tolerance: float) -> None:
        self.one, self.other, self.tolerance = one, other, tolerance
        self.twins = Twins(other, tolerance)
        self._last_match: Stroke | None = None
        self._crowds = 0

    def is_as_exposed(self, twin: Stroke, stroke: Stroke) -> bool:
        exposed = self.other.exposed(twin)
        return exposed == [(0, twin.length)] or (
            twin.line == stroke.line and exposed == self.one.exposed(stroke)
        )

    def run(self, stroke: Stroke) -> Unmatched | None:
        if self._last_match and not self._left_by([self._last_match], stroke, [(0, stroke.length)]):
            return None  # The many sides of a fine curve lie along few of a coarse one.
        left = self.one.exposed(stroke)
        if is_long := stroke.length > _LONG:
            left = self._left_by(self.twins.parallel(stroke), stroke, left)
        if not left:
            return None
        box = box_of((stroke.box[:2], stroke.box[2:]), self.tolerance + stroke.slack)
        nearby = self.other.stroke_index.near(box)
        if not is_long or len(nearby) < _CROWD:
            left = self._left_by(nearby, stroke, left)
        for span in left:
            if (along := self._seen_in(stroke, span, nearby)) is not None:
                instead = self._instead(stroke, along, nearby)
                return Unmatched(stroke, span, stroke.at(along), instead)
        return None

    def _left_by(
        self, candidates: Iterable[Stroke], stroke: Stroke, spans: list[Span]
    ) -> list[Span]:
        """What remains of these spans when those that a candidate matches are taken out."""
        matched: list[Span] = []
        for near in candidates:
            is_alike = near.color == stroke.color and near.width > stroke.width - _SAME_WIDTH
            if is_alike and (shared := self._shared(stroke, near)):
                matched += shared
                if shared == [(0, stroke.length)]:
                    self._last_match = near
                    return []
        return [gap for span in spans for gap in gaps(matched, *span)]

    def _reach(self, stroke: Stroke, near: Stroke) -> float:
        """How far apart the two may be and still match. For lines that only cross it is 0."""
        if stroke.slant_to(near) > 0.6 and stroke.length > 3 and near.length > 3:
            return 0
        return self.tolerance + math.hypot(stroke.slack, near.slack)

    def _shared(self, stroke: Stroke, near: Stroke) -> list[Span]:
        reach = self._reach(stroke, near)
        if not reach or not (whole := stroke.beside(near, (0, near.length), reach)):
            return []
        if (parts := self.other.exposed(near)) == [(0, near.length)]:
            return [whole]
        return [span for part in parts if (span := stroke.beside(near, part, reach))]

    def _seen_in(self, stroke: Stroke, span: Span, nearby: list[Stroke]) -> float | None:
        """A place along an unmatched span where the two pictures differ to the eye."""
        (start, end), edge = span, stroke.width / 2 - _HAIR
        count = min(1 + int(end - start), _MOST_SAMPLES)
        places = [start + (end - start) * (index + 0.5) / count for index in range(count)]
        alike = [near for near in nearby if near.color == stroke.color]
        is_crowded = len(alike) > _CROWD
        covered = [] if is_crowded or not self.other.areas else self._covered(stroke, alike)
        for along in sorted(places, key=lambda place: abs(2 * place - start - end)):
            if any(
                low <= along <= high and self.other.peeps_out(near, *stroke.at(along), reach)
                for near, reach, (low, high) in covered
            ):
                continue
            for x, y in (stroke.at(along, aside) for aside in (0, edge, -edge)):
                if self._has_ground(stroke, x, y):
                    continue
                if is_crowded and self._crowds >= _MOST_CROWDS:
                    return along
                self._crowds += is_crowded
                is_crowded = False
                if not self._has_ink(alike, x, y) and self._is_on_top(stroke, x, y):
                    return along
        return None

    def _covered(self, stroke: Stroke, alike: list[Stroke]) -> list[tuple[Stroke, float, Span]]:
        """Where lines would match it if no fill lay over them, each with its reach."""
        return [
            (near, reach, span)
            for near in alike
            if near.width > stroke.width - _SAME_WIDTH
            and (reach := self._reach(stroke, near))
            and (span := stroke.beside(near, (0, near.length), reach))
        ]

    def _has_ground(self, stroke: Stroke, x: float, y: float) -> bool:
        """A line needs no match where the other picture has its colour anyway."""
        other, reach = self.other, self.tolerance + stroke.slack
        if other.ground_at(x, y) == stroke.color:
            return True
        areas = other.area_index.near(box_of([(x, y)], reach + 3))
        around = ring(x, y, reach + max(area.slack for area in areas), 16) if areas else ()
        return any(other.ground_at(*point) == stroke.color for point in around)

    def _has_ink(self, strokes: list[Stroke], x: float, y: float) -> bool:
        return any(
            near.covers(x, y, _HAIR) and near.covers(x, y, _HAIR, self.other.exposed(near))
            for near in strokes
        )

    def _is_on_top(self, stroke: Stroke, x: float, y: float) -> bool:
        area = self.one.area_at(x, y)
        if area and area.depth > stroke.depth:
            return False
        return not any(
            over.depth > stroke.depth
            and over.color != stroke.color
            and over.covers(x, y, _HAIR + stroke.slack * (over.width >= stroke.width))
            for over in self.one.stroke_index.near(box_of([(x, y)], stroke.slack))
        )

    def _instead(self, stroke: Stroke, along: float, nearby: list[Stroke]) -> Stroke | None:
        for near in reversed(nearby):
            is_beside = stroke.slant_to(near) < (0.3 if near.slack else 0.02)
            if is_beside and any(
                start <= along <= end for start, end in self._shared(stroke, near)
            ):
                return near
        return None
