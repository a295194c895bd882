"""Puts a drawing in a standard form, in which most ways of drawing one picture are equal."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import cast

from .geometry import curve_slack
from .marks import Dot, Drawing, Line, Mark, Point, Polygon, Text, new_line

_Piece = tuple[float, float, Point, Point, float]
"""Of a straight line: where it starts and ends along that, its two ends, and its slack."""


def tidy(drawing: Drawing) -> Drawing:
    """Joins lines that continue each other, drops what is drawn again, and rounds every place."""
    last: dict[object, Mark] = {}
    for pen, run in groupby(_with_slack(drawing.marks), _pen):
        marks = list(run)
        if pen:
            marks = list(_joined(cast(list[Line], marks), *pen))
        else:
            marks = moved(Drawing(marks, ""), rounded).marks
        for mark in marks:
            key = _footprint(mark)
            last.pop(key, None)
            last[key] = mark
    return Drawing(list(last.values()), drawing.background)


def moved(drawing: Drawing, place: Callable[[float, float], Point]) -> Drawing:
    """With each of its points put where `place` says."""

    def move(mark: Mark) -> Mark:
        if isinstance(mark, Line):
            x1, y1, x2, y2, color, width, slack = mark
            return new_line((*place(x1, y1), *place(x2, y2), color, width, slack))
        if isinstance(mark, Polygon):
            return mark._replace(points=tuple(place(*point) for point in mark.points))
        x, y = place(mark.x, mark.y)
        return mark._replace(x=x, y=y)

    return Drawing([move(mark) for mark in drawing.marks], drawing.background)


def rounded(x: float, y: float) -> Point:
    """To hundredths. The extra nudge keeps float noise from deciding a half."""
    return (x * 100 + 0.5001) // 1 / 100, (y * 100 + 0.5001) // 1 / 100


def _pen(mark: Mark) -> tuple[str, float] | None:
    if type(mark) is Line and (mark.x1 != mark.x2 or mark.y1 != mark.y2):
        return mark.color, max(1, mark.width)
    return None


def _footprint(mark: Mark) -> object:
    """Of two marks with the same, the later hides the earlier."""
    if isinstance(mark, Line):
        start, end = mark[:2], mark[2:4]
        return (start, end, mark.width) if start < end else (end, start, mark.width)
    if isinstance(mark, Dot):
        return ("dot", *mark[:3])
    return mark._replace(color="") if isinstance(mark, Text) else mark


def _with_slack(marks: list[Mark]) -> Iterator[Mark]:
    """Lines that bend gently into each other stand for a curve. A thick one needs no length."""
    slacks = [0.0] * len(marks)
    ending: dict[Point, tuple[int, float, float]] = {}
    for index, mark in enumerate(marks):
        if type(mark) is Line and mark.slack is None:
            x1, y1, x2, y2 = mark[:4]
            if before := ending.get((x1, y1)):
                earlier, across, up = before
                if slack := curve_slack(across, up, x2 - x1, y2 - y1):
                    slacks[earlier] = slacks[index] = slack
            ending[x2, y2] = (index, x2 - x1, y2 - y1)
    for mark, slack in zip(marks, slacks, strict=True):
        if type(mark) is not Line:
            yield mark
        elif abs(mark.x2 - mark.x1) + abs(mark.y2 - mark.y1) > 1e-6:
            yield new_line((*mark[:6], slack)) if slack else mark
        elif mark.width > 2:
            yield mark._replace(x2=mark.x1, y2=mark.y1, slack=0)


def _joined(lines: list[Line], color: str, width: float) -> Iterator[Line]:
    """Lines that one pen drew with nothing between them, so that their order cannot matter."""
    straight: dict[tuple[int, int, int], list[_Piece]] = {}
    for x1, y1, x2, y2, _, _, slack in lines:
        length = math.hypot(x2 - x1, y2 - y1)
        cos, sin = (x2 - x1) / length, (y2 - y1) / length
        if cos < -1e-7 or (cos < 1e-7 and sin < 0):
            cos, sin = -cos, -sin
        key = (round(cos * 1e5), round(sin * 1e5), round((y1 * cos - x1 * sin) * 97))
        ends = (x1 * cos + y1 * sin, x2 * cos + y2 * sin, (x1, y1), (x2, y2))
        straight.setdefault(key, []).append((*ends, round(slack, 2) if slack else 0))
    for pieces in straight.values():
        for _, _, start, end, slack in _overlaps_joined(pieces) if len(pieces) > 1 else pieces:
            yield new_line((*rounded(*start), *rounded(*end), color, width, slack))


def _overlaps_joined(pieces: list[_Piece]) -> list[_Piece]:
    joined: list[_Piece] = []
    for piece in sorted(p if p[0] < p[1] else (p[1], p[0], p[3], p[2], p[4]) for p in pieces):
        if not joined or piece[0] > joined[-1][1] + 1e-3:
            joined.append(piece)
        elif piece[1] > (last := joined[-1])[1]:
            joined[-1] = (last[0], piece[1], last[2], piece[3], max(last[4], piece[4]))
    return joined
