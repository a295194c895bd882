"""Makes a long, noisy curve small and readable. A point whose y is `None` is a gap."""

import math

Point = tuple[float, float | None]

MAX_POINTS = 500


def moving_average(points: list[Point], window: int) -> list[Point]:
    """Each y replaced by the mean of the last `window`, or of all so far near the start."""
    smoothed: list[Point] = []
    total, count = 0.0, 0
    for index, (x, y) in enumerate(points):
        if index >= window and (leaving := points[index - window][1]) is not None:
            total, count = total - leaving, count - 1
        if y is not None:
            total, count = total + y, count + 1
        smoothed.append((x, None if y is None else total / count))
    return smoothed


def thin(points: list[Point]) -> list[list[float | None]]:
    """At most `MAX_POINTS` points, keeping both ends and each stretch's lowest and highest."""
    if len(points) > MAX_POINTS:
        stretch = math.ceil(len(points) / (MAX_POINTS // 2 - 1))
        kept = {0, len(points) - 1}
        for first in range(0, len(points), stretch):
            part = enumerate(points[first : first + stretch], first)
            known = [(y, index) for index, (_, y) in part if y is not None]
            kept.update((min(known)[1], max(known)[1]) if known else (first,))
        points = [points[index] for index in sorted(kept)]
    return [[x, None if y is None else float(f"{y:.7g}")] for x, y in points]
