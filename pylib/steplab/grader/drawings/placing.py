"""Whether a drawing would be right if it were moved, mirrored, turned or scaled."""

import math
from collections.abc import Callable, Iterator

from ..messages import Message, say
from .differences import Comparison
from .geometry import Box, are_alike, box_of, middle, ring
from .marks import Dot, Drawing, Line, Mark, Point, Polygon
from .scene import Scene
from .tidying import moved, rounded

Place = Callable[[float, float], Point]

_MOST_POINTS = 4000
_MOST_TURNS = 12
_ROUGHLY = 3


def points_of(drawing: Drawing) -> list[Point]:
    """Its corners, without those of marks in the background's colour."""
    points: list[Point] = []
    for mark in drawing.marks:
        if isinstance(mark, Polygon):
            points += mark.points if {mark.color, mark.outline} - {"", drawing.background} else ()
        elif mark.color == drawing.background:
            continue
        elif isinstance(mark, Line):
            points += (mark[:2], mark[2:4])
        else:
            points += ring(mark.x, mark.y, mark.size / 2, 4) if type(mark) is Dot else [mark[:2]]
    return points


def shifts(yours: Drawing, expected: Drawing) -> list[Point]:
    """The moves that may bring `expected` onto `yours`, with the likeliest first."""
    own, due = points_of(yours), points_of(expected)
    if not own or not due:
        return [(0, 0)]
    a, b = box_of(own), box_of(due)
    centred = _between(b, a)
    if are_alike(_size(a), _size(b), 0.02):
        return [centred]
    corners = [(a[i] - b[i], a[j] - b[j]) for i in (0, 2) for j in (1, 3)]
    taken, some = {(round(x), round(y)) for x, y in own}, due[:: len(due) // 500 + 1]
    best = max(
        [(0, 0), centred, *corners],
        key=lambda by: sum((round(x + by[0]), round(y + by[1])) in taken for x, y in some),
    )
    # Curves may be a little off, so the straight lines alone may place it better.
    own, due = points_of(_straight(yours)), points_of(_straight(expected))
    by_lines = _between(box_of(due), box_of(own)) if own and due else centred
    return list(dict.fromkeys(rounded(*by) for by in (best, centred, by_lines)))


def _straight(drawing: Drawing) -> Drawing:
    lines: list[Mark] = [m for m in drawing.marks if isinstance(m, Line) and not m.slack]
    return Drawing(lines, drawing.background)


def misplacement(
    yours: Drawing, expected: Drawing, tolerance: float, scale: Point, *, anywhere: bool
) -> Message | None:
    own, due = points_of(yours), points_of(expected)
    if not own or not due or len(own) + len(due) > _MOST_POINTS:
        return None
    scene, goal = Scene(expected), box_of(due)
    for how, place, may_move in _guesses(own, due, scale):
        box = box_of(place(*point) for point in own)
        across, up = _between(box, goal)
        is_moved = math.hypot(across, up) > (_ROUGHLY if how else tolerance)
        if not are_alike(_size(box), _size(goal), _ROUGHLY) or (is_moved and not may_move):
            continue
        if not how and not is_moved:
            continue
        tried = shifted(moved(yours, place), *((across, up) if may_move else (0, 0)))
        if next(Comparison(Scene(tried), scene, tolerance, scale).differences(), None):
            continue
        if not how:
            return say("drawing-moved", way=_way(across / scale[0], up / scale[1]))
        return say("drawing-also-moved", message=how) if is_moved and not anywhere else how
    return None


def shifted(drawing: Drawing, across: float, up: float) -> Drawing:
    return moved(drawing, lambda x, y: rounded(x + across, y + up)) if across or up else drawing


def _guesses(
    own: list[Point], due: list[Point], scale: Point
) -> Iterator[tuple[Message | None, Place, bool]]:
    """What may be wrong, what would mend it, and whether a move may be needed too."""
    mirrors: list[tuple[Message, Place]] = [
        (say("drawing-upside-down"), lambda x, y: (x, -y)),
        (say("drawing-mirrored"), lambda x, y: (-x, y)),
    ]
    scalings = list(_scalings(_size(box_of(own)), _size(box_of(due)), scale))
    yield from ((how, place, False) for how, place in scalings + mirrors)
    yield None, lambda x, y: (x, y), True
    yield from ((*_turn(angle), False) for angle in _angles(own, due))
    yield from ((how, place, True) for how, place in scalings + mirrors)
    yield from ((*_turn(angle), True) for angle in (90, -90, 180))


def _scalings(size: Point, goal: Point, scale: Point) -> Iterator[tuple[Message, Place]]:
    if min(max(size), max(goal)) > 1 and abs(max(size) - max(goal)) > 0.9:
        factor, side = max(goal) / max(size), int(goal[1] > goal[0] + 2)
        actual, expected = (_roughly(each[side] / scale[side]) for each in (size, goal))
        name = "drawing-scaled-high" if side else "drawing-scaled-wide"
        yield say(name, actual=actual, expected=expected), lambda x, y: (x * factor, y * factor)


def _roughly(distance: float) -> str:
    return f"{abs(distance):.0f}" if abs(distance) >= 20 else f"{abs(distance):.2g}"


def _angles(own: list[Point], due: list[Point]) -> list[float]:
    """The turns about (0, 0) that take the farthest point of one to a point of the other."""
    x, y = max(own, key=lambda point: math.hypot(*point))
    angles = {
        round((math.degrees(math.atan2(b, a) - math.atan2(y, x)) + 180) % 360 - 180, 1)
        for a, b in due
        if abs(math.hypot(a, b) - math.hypot(x, y)) < 0.1
    }
    return sorted(angles - {0}, key=lambda angle: (abs(angle), angle))[:_MOST_TURNS]


def _turn(degrees: float) -> tuple[Message, Place]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    name = "drawing-turned-right" if degrees > 0 else "drawing-turned-left"
    how = say(name, degrees=f"{abs(degrees):g}")
    return how, lambda x, y: (x * cos - y * sin, x * sin + y * cos)


def _way(across: float, up: float) -> str:
    parts = [
        say(f"drawing-{names[value > 0]}", distance=_roughly(value))
        for value, names in ((across, ("left", "right")), (up, ("down", "up")))
        if abs(value) > 0.03 * math.hypot(across, up)
    ]
    return say("drawing-both-ways", first=parts[0], second=parts[1]) if parts[1:] else parts[0]


def _size(box: Box) -> Point:
    return box[2] - box[0], box[3] - box[1]


def _between(one: Box, other: Box) -> Point:
    (x1, y1), (x2, y2) = middle(one), middle(other)
    return x2 - x1, y2 - y1
