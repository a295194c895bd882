"""Takes colours or pen widths out of a drawing, for a check that leaves them to the learner."""

from collections.abc import Iterator

from .areas import edges_of
from .geometry import box_of, middle, ring
from .marks import BLACK, WHITE, Dot, Drawing, Line, Mark, Point, Polygon
from .scene import Scene

_FILLED = "#808080"


def without_widths(drawing: Drawing) -> Drawing:
    marks = [m._replace(width=1) if isinstance(m, Line | Polygon) else m for m in drawing.marks]
    return Drawing(marks, drawing.background)


def without_colors(drawing: Drawing) -> Drawing:
    """Black lines and grey fills. A fill gets an outline, so that one on another still shows."""
    background = drawing.background
    painted = Scene(Drawing([m for m in drawing.marks if m.color != background], background))

    def is_blank(mark: Mark) -> bool:
        """In the background's colour, and on no fill. A line like that still rubs others out."""
        if mark.color != background or (isinstance(mark, Polygon) and mark.is_stamp):
            return False
        points = _points(mark)
        return not any(painted.area_at(*point) for point in (middle(box_of(points)), *points))

    def plain(mark: Mark) -> Iterator[Mark]:
        if is_blank(mark):
            yield mark._replace(color=WHITE)
        elif isinstance(mark, Polygon) and mark.is_stamp:
            yield mark._replace(color=_FILLED, outline=BLACK)
        elif isinstance(mark, Polygon):
            yield mark._replace(color=_FILLED)
            yield from (Line(*start, *end, BLACK, 1) for start, end in edges_of(mark.points))
        elif isinstance(mark, Dot):
            yield mark._replace(color=_FILLED)
            rim = edges_of(_points(mark)) if mark.size > 8 else ()
            yield from (Line(*start, *end, BLACK, 1, mark.size / 400) for start, end in rim)
        else:
            yield mark._replace(color=BLACK)

    return Drawing([each for mark in drawing.marks for each in plain(mark)], WHITE)


def _points(mark: Mark) -> tuple[Point, ...]:
    if isinstance(mark, Line):
        return mark[:2], mark[2:4]
    if isinstance(mark, Dot):
        return tuple(ring(mark.x, mark.y, mark.size / 2, 32))
    return mark.points if isinstance(mark, Polygon) else (mark[:2],)
