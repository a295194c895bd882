"""Judges a learner's finished drawing against the solution's."""

import math
from itertools import islice
from typing import Any, NamedTuple

from ..failure import Failure
from ..messages import joined, say
from . import placing
from .differences import Comparison, Difference
from .geometry import box_of
from .ignoring import has_blanks, without_colors, without_widths
from .marks import Drawing, Line, Point, Text
from .scene import Scene
from .tidying import tidy


class Judge(NamedTuple):
    anywhere: bool
    colors: bool
    widths: bool
    tolerance: float

    def is_blank(self, drawing: Drawing) -> bool:
        """Whether a program that draws nothing would pass for it."""
        return self.failure(Drawing([], "#ffffff"), drawing, (1, 1)) is None

    def failure(self, yours: Drawing, expected: Drawing, scale: Point) -> Failure | None:
        """Both drawings are tidied. `scale` is the pixels to a unit of the learner's."""
        failure = self._failure(yours, expected, scale, keeps_blanks=False)
        # With free colours, the background's may be one that they chose, or a way to rub out.
        if failure and not self.colors and has_blanks(yours):
            return self._failure(yours, expected, scale, keeps_blanks=True) and failure
        return failure

    def _failure(
        self, yours: Drawing, expected: Drawing, scale: Point, *, keeps_blanks: bool
    ) -> Failure | None:
        own, due = self._relevant(yours, keeps_blanks), self._relevant(expected, False)
        if own == due:
            return None
        scene = Scene(own)
        tries = []
        for shift in placing.shifts(own, due) if self.anywhere else [(0, 0)]:
            placed = placing.shifted(due, *shift)
            if placed == own:
                return None
            found = Comparison(scene, Scene(placed), self.tolerance, scale).differences()
            if not (first := next(found, None)):
                return None
            tries.append((shift, first, found))
        shift, first, found = tries[0]
        if due.marks and not placing.points_of(own):
            shown = [Difference(say("drawing-nothing"))]
        elif how := placing.misplacement(own, due, self.tolerance, scale, anywhere=self.anywhere):
            shown = [Difference(how)]
        else:
            # A line in the wrong place is both missing and extra, and both halves help.
            second = islice(found, int(first.message.id.endswith("-missing")))
            shown = [first, *(d for d in second if d.message.id.endswith("-stray"))]
        message = joined(*(difference.message for difference in shown))
        failure = Failure(message, cause="wrong-output")
        failure.pictures = [lambda: _figure(yours, placing.shifted(expected, *shift), shown)]
        return failure.marked({"": self._summary(own)})

    def _relevant(self, drawing: Drawing, keeps_blanks: bool) -> Drawing:
        if self.colors and self.widths:
            return drawing
        drawing = drawing if self.widths else without_widths(drawing)
        return tidy(drawing if self.colors else without_colors(drawing, keeps_blanks=keeps_blanks))

    def _summary(self, drawing: Drawing) -> list[Any]:
        """About the same for any two ways of drawing one picture, so that a mistake is known."""
        points = placing.points_of(drawing) or [(0, 0)]
        left, low, right, high = box_of(points)
        lines = [mark for mark in drawing.marks if isinstance(mark, Line)]
        lengths = [math.dist(line[:2], line[2:4]) for line in lines]
        ink = sum(lengths) or 1
        weighed = list(zip(lines, lengths, strict=True))
        centre = (
            sum(((line.x1 + line.x2) / 2 - left) * length for line, length in weighed) / ink,
            sum(((line.y1 + line.y2) / 2 - low) * length for line, length in weighed) / ink,
        )
        corner = [] if self.anywhere else [left, low]
        measures = [*corner, right - left, high - low, *centre, 100 * math.log(ink)]
        kinds = sorted({_kind(mark) for mark in drawing.marks})
        return [[round(float(value), 1) for value in measures], drawing.background, kinds[:20]]


def _kind(mark: Any) -> str:
    if isinstance(mark, Text):
        return f"{mark.text[:40]} {mark.color} {mark.size:g} {mark.align}"
    size = mark.size if hasattr(mark, "size") else mark.width
    return f"{type(mark).__name__} {mark.color} {size:g}"


def _figure(yours: Drawing, expected: Drawing, shown: list[Difference]) -> dict[str, Any]:
    words = joined(*(difference.message for difference in shown))
    return {
        "kind": "drawings",
        "alt": say("drawing-picture", difference=words),
        "yours": yours.steps(),
        "expected": expected.steps(),
        "spots": [list(difference.spot) for difference in shown if difference.spot],
    }
