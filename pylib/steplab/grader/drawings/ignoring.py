"""Takes colours or pen widths out of a drawing, for a check that leaves them to the learner."""

from collections.abc import Iterator

from .areas import edges_of
from .geometry import ring
from .marks import BLACK, WHITE, Dot, Drawing, Line, Mark, Polygon

_FILLED = "#808080"


def without_widths(drawing: Drawing) -> Drawing:
    marks = [m._replace(width=1) if isinstance(m, Line | Polygon) else m for m in drawing.marks]
    return Drawing(marks, drawing.background)


def without_colors(drawing: Drawing, *, keeps_blanks: bool = False) -> Drawing:
    """Black lines and grey fills. A fill gets an outline, so that one on another still shows.

    A mark in the background's colour is like any other, unless all are, or `keeps_blanks` is set.
    """
    keeps_blanks = keeps_blanks or all(_is_blank(m, drawing) for m in drawing.marks)

    def plain(mark: Mark) -> Iterator[Mark]:
        if keeps_blanks and _is_blank(mark, drawing):
            yield mark._replace(color=WHITE)
        elif isinstance(mark, Polygon) and mark.is_stamp:
            yield mark._replace(color=_FILLED, outline=BLACK)
        elif isinstance(mark, Polygon):
            yield mark._replace(color=_FILLED)
            yield from (Line(*start, *end, BLACK, 1) for start, end in edges_of(mark.points))
        elif isinstance(mark, Dot):
            yield mark._replace(color=_FILLED)
            rim = edges_of(tuple(ring(mark.x, mark.y, mark.size / 2, 32))) if mark.size > 8 else ()
            yield from (Line(*start, *end, BLACK, 1, mark.size / 400) for start, end in rim)
        else:
            yield mark._replace(color=BLACK)

    return Drawing([each for mark in drawing.marks for each in plain(mark)], WHITE)


def has_blanks(drawing: Drawing) -> bool:
    return any(_is_blank(mark, drawing) for mark in drawing.marks)


def _is_blank(mark: Mark, drawing: Drawing) -> bool:
    return mark.color == drawing.background and not (isinstance(mark, Polygon) and mark.is_stamp)
