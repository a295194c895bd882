"""The outlines that a turtle can have. As in `register_shape`, a turtle faces up the y axis."""

from steplab.grader.drawings.marks import Point

from .vector import direction


def _mirrored(*right: Point) -> tuple[Point, ...]:
    return (*right, *((-x, y) for x, y in reversed(right) if x))


_HEAD = ((0, 16), (2.5, 14), (2, 9.5))
_FRONT_LEG = ((4.5, 7.5), (8, 10), (9.5, 7.5), (6.5, 4.5))
_HIND_LEG = ((7, 0), (6, -3), (8.5, -6), (6.5, -8), (4, -5.5))

SHAPES: dict[str, tuple[Point, ...]] = {
    "arrow": _mirrored((0, 10), (10, 0)),
    "blank": (),
    "circle": tuple((10 * x, 10 * y) for x, y in map(direction, range(0, 360, 15))),
    "classic": _mirrored((0, 0), (5, -9), (0, -7)),
    "square": _mirrored((10, 10), (10, -10)),
    "triangle": _mirrored((0, 11.55), (10, -5.77)),
    "turtle": _mirrored(*_HEAD, *_FRONT_LEG, *_HIND_LEG, (1, -7), (0, -9)),
}
