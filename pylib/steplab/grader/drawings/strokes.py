"""A line of a finished picture, with what is needed to measure it against others."""

import math

from .geometry import Span
from .marks import Line, Point, Polygon


class Stroke:
    __slots__ = ("box", "color", "cos", "depth", "length", "line", "sin", "slack", "stamp", "width")

    def __init__(self, line: Line, depth: int, stamp: Polygon | None = None) -> None:
        """`stamp` is what it is an edge of."""
        x1, y1, x2, y2, self.color, self.width, slack = self.line = line
        self.depth, self.stamp, self.slack = depth, stamp, slack or 0
        self.length = length = math.hypot(x2 - x1, y2 - y1)
        self.cos: float = (x2 - x1) / length if length else 1
        self.sin: float = (y2 - y1) / length if length else 0
        edge = self.width / 2 + self.slack
        left, right = (x1, x2) if x1 < x2 else (x2, x1)
        low, high = (y1, y2) if y1 < y2 else (y2, y1)
        self.box = (left - edge, low - edge, right + edge, high + edge)

    def at(self, along: float, aside: float = 0) -> Point:
        cos, sin = self.cos, self.sin
        return self.line.x1 + along * cos - aside * sin, self.line.y1 + along * sin + aside * cos

    def place_of(self, x: float, y: float) -> Point:
        """How far along it a point is, and how far to its left."""
        x, y = x - self.line.x1, y - self.line.y1
        return x * self.cos + y * self.sin, y * self.cos - x * self.sin

    def covers(self, x: float, y: float, margin: float, spans: list[Span] | None = None) -> bool:
        """Whether its ink, or the ink of these parts of it, comes within `margin` of a point."""
        along, aside = self.place_of(x, y)
        reach = self.width / 2 + margin
        return abs(aside) <= reach and any(
            math.hypot(max(start - along, along - end, 0), aside) <= reach
            for start, end in ([(0, self.length)] if spans is None else spans)
        )

    def slope(self) -> int:
        """In whole degrees, under 180. They are cut at no angle that a drawing is likely to use."""
        return round(math.degrees(math.atan2(self.sin, self.cos)) + 0.137) % 180

    def slant_to(self, other: "Stroke") -> float:
        """The sine of the angle between them."""
        return abs(self.cos * other.sin - self.sin * other.cos)

    def beside(self, other: "Stroke", span: Span, reach: float) -> Span | None:
        """The part of this one that is within `reach` of that part of the other."""
        along, aside = other.place_of(self.line.x1, self.line.y1)
        start, end = 0.0, self.length
        for value, rate, low, high in (
            (aside, self.sin * other.cos - self.cos * other.sin, -reach, reach),
            (along, self.cos * other.cos + self.sin * other.sin, span[0] - reach, span[1] + reach),
        ):
            if abs(rate) > 1e-9:
                first, second = (low - value) / rate, (high - value) / rate
                start, end = max(start, min(first, second)), min(end, max(first, second))
            elif not low <= value <= high:
                return None
            if start > end:
                return None
        return start, end
