"""A finished picture, which can say what is to be seen at any place."""

import math
from functools import cached_property
from itertools import pairwise

from .areas import Area, Disc, Region, edges_of
from .geometry import Box, Index, Span, gaps, ring
from .marks import Dot, Drawing, Line, Polygon, Text
from .strokes import Stroke


class Scene:
    def __init__(self, drawing: Drawing) -> None:
        self.background = drawing.background
        self.strokes: list[Stroke] = []
        self.areas: list[Area] = []
        self._texts: list[tuple[int, Text]] = []
        self._exposed: dict[Stroke, list[Span]] = {}
        for depth, mark in enumerate(drawing.marks):
            if isinstance(mark, Line):
                if (stroke := Stroke(mark, depth)).length:
                    self.strokes.append(stroke)
                elif mark.width > 2:
                    self.areas.append(Disc(Dot(mark.x1, mark.y1, mark.width, mark.color), depth))
            elif isinstance(mark, Dot):
                self.areas.append(Disc(mark, depth))
            elif isinstance(mark, Text):
                self._texts.append((depth, mark))
            else:
                self._add_polygon(mark, depth)

    def _add_polygon(self, polygon: Polygon, depth: int) -> None:
        if polygon.color and polygon.points:
            self.areas.append(Region(polygon, depth))
        for start, end in edges_of(polygon.points) if polygon.outline else ():
            line = Line(*start, *end, polygon.outline, max(1, polygon.width))
            self.strokes.append(Stroke(line, depth, polygon))

    @cached_property
    def stroke_index(self) -> Index[Stroke]:
        return Index(self.strokes)

    @cached_property
    def area_index(self) -> Index[Area]:
        return Index(self.areas)

    def area_at(self, x: float, y: float) -> Area | None:
        """The uppermost."""
        for area in reversed(self.area_index.near((x, y, x, y))):
            if area.contains(x, y):
                return area
        return None

    def ground_at(self, x: float, y: float) -> str:
        """The colour there, if lines are left out."""
        area = self.area_at(x, y)
        return area.color if area else self.background

    @cached_property
    def texts(self) -> list[Text]:
        """Those that are neither under a fill nor in the colour of what is behind them."""
        seen = []
        for depth, text in self._texts:
            half = 0.3 * text.size * len(text.text)
            x = text.x + {"left": half, "center": 0, "right": -half}[text.align]
            grounds = [self.area_at(x + side * half, text.y + text.size) for side in (-0.9, 0, 0.9)]
            if any(
                area.depth < depth and area.color != text.color
                if area
                else self.background != text.color
                for area in grounds
            ):
                seen.append(text)
        return seen

    def exposed(self, stroke: Stroke) -> list[Span]:
        """The parts that nothing later hides. A line that only crosses it hides none of it."""
        if stroke not in self._exposed:
            hidden = self._under_areas(stroke) + self._under_lines(stroke)
            whole = (0, stroke.length)
            self._exposed[stroke] = list(gaps(hidden, *whole)) if hidden else [whole]
        return self._exposed[stroke]

    def peeps_out(self, stroke: Stroke, x: float, y: float, margin: float) -> bool:
        """Whether its part nearest a point is uncovered, or within `margin` of being so."""
        along = min(max(stroke.place_of(x, y)[0], 0), stroke.length)
        if any(start <= along <= end for start, end in self._under_lines(stroke)):
            return False
        around = (self.area_at(*p) for p in ring(*stroke.at(along), stroke.width / 2 + margin, 12))
        return any(not area or area.depth <= stroke.depth for area in around)

    def _under_areas(self, stroke: Stroke) -> list[Span]:
        if not self.areas or self.areas[-1].depth <= stroke.depth:
            return []
        later = [area for area in self.area_index.near(stroke.box) if area.depth > stroke.depth]
        if not later:
            return []
        cuts = {cut for area in later for cut in area.crossings(stroke) if 0 < cut < stroke.length}
        edge = stroke.width / 2 + stroke.slack

        def is_under(along: float, aside: float) -> bool:
            point = stroke.at(along, aside)
            return any(area.contains(*point) for area in later)

        return [
            (start, end)
            for start, end in pairwise([0, *sorted(cuts), stroke.length])
            if all(is_under((start + end) / 2, aside) for aside in (edge, -edge, 0.01))
        ]

    def _under_lines(self, stroke: Stroke) -> list[Span]:
        if not self._parallels:
            return []
        slope, box = _upright(stroke)
        spans = []
        for over in self._parallels[slope].near(box):
            if over.depth <= stroke.depth or over.color == stroke.color:
                continue
            spare = over.width - stroke.width
            # Two circles that touch run together for a moment, and neither hides the other.
            touches = stroke.slack and spare < 2 and abs(over.length - stroke.length) > 0.03
            if spare >= 0 and stroke.slant_to(over) < 0.01 and not touches:
                spans.append(stroke.beside(over, (0, over.length), spare / 2 + 0.1))
        return [span for span in spans if span]

    @cached_property
    def _parallels(self) -> dict[int, Index[Stroke]]:
        """The strokes of each slope. It is empty if all have one colour."""
        if len({stroke.color for stroke in self.strokes}) < 2:
            return {}
        groups: dict[int, tuple[list[Stroke], list[Box]]] = {}
        for stroke in self.strokes:
            slope, box = _upright(stroke)
            strokes, boxes = groups.setdefault(slope, ([], []))
            strokes.append(stroke)
            boxes.append(box)
        return {slope: Index(*group) for slope, group in groups.items()}


def _upright(stroke: Stroke) -> tuple[int, Box]:
    """Its slope in whole degrees, and its box once that is turned level."""
    slope = stroke.slope()
    cos, sin = _TURNS[slope]
    x1, y1, x2, y2 = stroke.line[:4]
    left, right = sorted((x1 * cos + y1 * sin, x2 * cos + y2 * sin))
    low, high = sorted((y1 * cos - x1 * sin, y2 * cos - x2 * sin))
    return slope, (left, low - stroke.width / 2, right, high + stroke.width / 2)


_TURNS = [(math.cos(math.radians(slope)), math.sin(math.radians(slope))) for slope in range(180)]
