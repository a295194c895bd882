"""Finds a place where the fills, stamps and dots of two pictures give different colours.

Any patch that differs is bounded by their edges, so it is looked for on both sides of those.
"""

from collections.abc import Iterator

from .areas import Area, Disc
from .geometry import box_of, middle, ring
from .marks import Point
from .scene import Scene

_DEEPER = 5
"""Past an outline of a usual width."""
_FOR_A_DOTS_SIZE = 0.2


def first_patch(one: Scene, other: Scene, tolerance: float) -> Point | None:
    """A point where `one` has a colour that `other` lacks."""
    centres = {(area.x, area.y) for area in other.areas if isinstance(area, Disc)}
    for area in _without_twins(one, other):
        margin = tolerance
        if isinstance(area, Disc):
            is_in_place = (area.x, area.y) in centres
            margin = min(tolerance * (_FOR_A_DOTS_SIZE if is_in_place else 1), area.radius * 0.9)
        for x, y in _probes(area, margin):
            if _differs_at(x, y, one, other, margin):
                return x, y
    return None


def _without_twins(one: Scene, other: Scene) -> Iterator[Area]:
    """Those that the other picture lacks, or has on the other side of one that they overlap."""
    if [area.key for area in one.areas] == [area.key for area in other.areas]:
        return
    depths = {area.key: area.depth for area in other.areas}
    shared = [area for area in one.areas if area.key in depths]
    yield from (area for area in one.areas if area.key not in depths)
    order = [depths[area.key] for area in shared]
    if order == sorted(order) or len({area.color for area in shared}) < 2:
        return
    for area in shared:
        left, low, right, high = area.box
        depth = depths[area.key]
        if any(
            near.color != area.color
            and (near.depth > area.depth) != (depths.get(near.key, depth) > depth)
            for near in one.area_index.near((left + 0.1, low + 0.1, right - 0.1, high - 0.1))
        ):
            yield area


def _probes(area: Area, margin: float) -> Iterator[Point]:
    left, low, right, high = area.box
    yield middle(area.box)
    if is_large := min(right - left, high - low) > 2 * _DEEPER:
        parts = (0.41, 0.62, 0.17, 0.86)
        yield from (
            (left + a * (right - left), low + b * (high - low)) for a in parts for b in parts
        )
    yield from area.rim(margin + 0.1)
    if is_large:
        yield from area.rim(margin + _DEEPER)


def _differs_at(x: float, y: float, one: Scene, other: Scene, margin: float) -> bool:
    area = one.area_at(x, y)
    color = area.color if area else one.background
    if other.ground_at(x, y) == color:
        return False
    if any(one.ground_at(*point) != color for point in ring(x, y, margin)):
        return False  # It is too near an edge to tell.
    box = box_of([(x, y)], 4)
    slack = sum(
        max((near.slack for near in scene.area_index.near(box)), default=0)
        for scene in (one, other)
    )
    if slack and any(
        other.ground_at(*point) == color
        for part in (0.5, 1)
        for point in ring(x, y, slack * part, 16)
    ):
        return False
    is_under_a_line = any(
        over.color != color and over.depth >= (area.depth if area else 0) and over.covers(x, y, 0)
        for over in one.stroke_index.near(box)
    )
    return not is_under_a_line and not any(
        near.color == color and near.covers(x, y, margin + slack, other.exposed(near))
        for near in other.stroke_index.near(box)
    )
