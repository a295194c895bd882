"""What a turtle leaves behind. Places are in pixels, with y upwards, and colours are `#rrggbb`."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

Point = tuple[float, float]
Step = tuple[Any, ...]
"""One entry of a replay. `step` in site/figures/turtle/schema.ts lists them."""

WHITE, BLACK = "#ffffff", "#000000"


class Line(NamedTuple):
    x1: float
    y1: float
    x2: float
    y2: float
    color: str
    width: float
    slack: float | None = None
    """How far it may be from the curve that it stands for, if that is known."""


new_line: Callable[[tuple[Any, ...]], Line] = partial(tuple.__new__, Line)
"""From all seven fields. It takes half the time of `Line(...)`."""


class Dot(NamedTuple):
    x: float
    y: float
    size: float
    color: str

    def step(self) -> Step:
        return ("dot", tenths(self.x), tenths(self.y), self.size, self.color)


class Polygon(NamedTuple):
    """A fill, or a stamp, which also has an outline. An empty colour is transparent."""

    points: tuple[Point, ...]
    color: str
    outline: str = ""
    width: float = 0
    is_stamp: bool = False

    def step(self, depth: int) -> Step:
        """It lies under what was drawn from step `depth` on."""
        return ("polygon", depth, self.color, self.outline, self.width, flat(self.points))


class Text(NamedTuple):
    x: float
    y: float
    text: str
    color: str
    align: str
    family: str
    size: float
    style: str

    def step(self) -> Step:
        return ("text", tenths(self.x), tenths(self.y), *self[2:])


Mark = Line | Dot | Polygon | Text


class Drawing(NamedTuple):
    marks: list[Mark]
    """From the bottom up."""
    background: str

    def steps(self) -> list[Step]:
        """A replay that draws it at once, with no turtle in sight."""
        steps: list[Step] = [("background", self.background)]
        pen, place = None, None
        for mark in self.marks:
            if isinstance(mark, Line):
                if pen != (mark.color, mark.width):
                    pen = (mark.color, mark.width)
                    steps.append(("pen", 0, mark.color, "", mark.width, None))
                if place != (mark.x1, mark.y1):
                    steps.append(("jump", 0, tenths(mark.x1), tenths(mark.y1), 0))
                place = (mark.x2, mark.y2)
                steps.append(("line", 0, tenths(mark.x2), tenths(mark.y2), 0))
            else:
                steps.append(mark.step(len(steps)) if isinstance(mark, Polygon) else mark.step())
        return steps


def tenths(value: float) -> float:
    return (value * 10 + 0.5) // 1 / 10  # Several times quicker than round(value, 1).


def flat(points: Iterable[Point]) -> list[float]:
    return [tenths(value) for point in points for value in point]
