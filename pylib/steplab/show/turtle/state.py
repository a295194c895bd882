"""One turtle on one canvas: where it is, its pen, and the marks and steps that it adds."""

from collections import deque
from typing import Any, NamedTuple

from steplab.grader.drawings.canvas import Canvas
from steplab.grader.drawings.marks import BLACK, Mark, Point, Step, flat, new_line, tenths
from steplab.grader.messages import say

from .colors import Color
from .errors import FARTHEST, TurtleGraphicsError
from .shapes import SHAPES
from .vector import direction

MAX_STEPS = 200_000
MAX_TURTLES = 10_000


class Pen(NamedTuple):
    is_down: bool = True
    color: Color = Color(BLACK, "black")
    fill: Color = Color(BLACK, "black")
    width: float = 1
    speed: int = 3


class Look(NamedTuple):
    shape: str = "classic"
    is_visible: bool = True
    resizemode: str = "noresize"
    stretch: tuple[float, float] = (1.0, 1.0)
    """Across the turtle, and along it."""
    outline: float = 1
    tilt: float = 0.0


class State:
    def __init__(self, canvas: Canvas, owner: Any, look: Look, undoable: int | None) -> None:
        self.canvas, self.owner, self.look = canvas, owner, look
        self.number = len(canvas.turtles)
        if self.number >= MAX_TURTLES:
            raise TurtleGraphicsError(say("turtle-too-many-turtles", count=MAX_TURTLES))
        self.full_circle = 360.0
        self.history: deque[tuple[Any, ...]] = deque(maxlen=undoable or 0)
        self.made: list[int] = []
        """The steps that made its marks."""
        self.stamps: list[int] = []
        self.fill: tuple[int, list[Point]] | None = None
        """The step at which an open fill began, and its corners so far."""
        self.poly: list[Point] = []
        self.is_making_poly = False
        self._told_pen: tuple[Any, ...] = ()
        self._told_look: tuple[Any, ...] = ()
        self.start()

    def start(self) -> None:
        self.pen = Pen()
        self.x = self.y = 0.0
        self.angle = 90.0 if self.canvas.settings.mode == "logo" else 0.0
        """In degrees anticlockwise from east, under 360."""
        self.turned = self.angle
        """The same with its whole turns, so that a replay turns the right way round."""
        self.tell("jump")

    @property
    def pixel(self) -> Point:
        across, up = self.canvas.settings.scale
        return self.x * across, self.y * up

    def habits(self) -> tuple[Look, float]:
        return self.look, self.full_circle

    def remember(self) -> None:
        """Starts an action, which `undo` takes back whole."""
        corners = len(self.fill[1]) if self.fill else 0
        pose = (self.x, self.y, self.angle, self.turned)
        self.history.append((pose, self.pen, self.look, self.fill, corners, len(self.made)))

    def undo(self) -> None:
        if not self.history:
            return
        pose, self.pen, self.look, self.fill, corners, kept = self.history.pop()
        self.x, self.y, self.angle, self.turned = pose
        if self.fill:
            del self.fill[1][corners:]
        self.erase(self.made[kept:])
        del self.made[kept:]
        self.tell("move")

    def turn(self, degrees: float) -> None:
        self.angle = (self.angle + degrees) % 360
        self.turned += degrees

    def advance(self, distance: float, slack: float | None = None) -> None:
        cos, sin = direction(self.angle)
        self.go(self.x + distance * cos, self.y + distance * sin, slack)

    def go(self, x: float, y: float, slack: float | None = None) -> None:
        across, up = self.canvas.settings.scale
        pen, end = self.pen, (x * across, y * up)
        if abs(end[0]) + abs(end[1]) > FARTHEST:
            raise TurtleGraphicsError(say("turtle-too-far", x=float(x), y=float(y)))
        start = (self.x * across, self.y * up)
        self.x, self.y = x, y
        if pen.is_down and pen.color.code:
            step = self.tell("line")
            self.canvas.marks[step] = (
                step,
                new_line((*start, *end, pen.color.code, pen.width, slack)),
            )
            self.made.append(step)
        else:
            self.tell("move")
        if self.fill:
            self.fill[1].append(end)
        if self.is_making_poly:
            self.poly.append((x, y))

    def leave(self, mark: Mark, step: Step, depth: float | None = None) -> int:
        number = add_step(self.canvas, step)
        self.canvas.marks[number] = (number if depth is None else depth, mark)
        self.made.append(number)
        return number

    def erase(self, steps: list[int]) -> None:
        if gone := [step for step in steps if self.canvas.marks.pop(step, None)]:
            add_step(self.canvas, ("erase", gone))

    def outline(self) -> tuple[list[Point], float]:
        """Its shape when it faces east, and the width of the line round that."""
        look = self.look
        (across, along), width, tilt = look.stretch, look.outline, look.tilt
        if look.resizemode == "auto":
            across = along = max(1, self.pen.width / 5)
            width = self.pen.width
        elif look.resizemode == "noresize":
            across, along, width, tilt = 1, 1, 1, 0
        cos, sin = direction(tilt % 360)
        points = [(y * along, -x * across) for x, y in SHAPES[look.shape]]
        return [(x * cos - y * sin, x * sin + y * cos) for x, y in points], width

    def tell(self, kind: str) -> int:
        """Adds a step to where it is now."""
        self._tell_looks()
        x, y = self.pixel
        self._told_turned = self.turned
        return add_step(self.canvas, (kind, self.number, tenths(x), tenths(y), tenths(self.turned)))

    def catch_up(self) -> None:
        """Adds the turn and the changes of pen that no move has followed yet."""
        self._tell_looks()
        if self._told_turned != self.turned:
            self.tell("move")

    def _tell_looks(self) -> None:
        pen, settings = self.pen, self.canvas.settings
        is_paced = settings.tracer == 1 and settings.delay
        speed = pen.speed if is_paced else 0 if settings.tracer else None
        step = ("pen", self.number, pen.color.code, pen.fill.code, pen.width, speed)
        if step != self._told_pen:
            self._told_pen = step
            add_step(self.canvas, step)
        look = (self.look, self.look.resizemode == "auto" and pen.width)
        if look != self._told_look:
            self._told_look = look
            points, width = self.outline()
            shown = flat(points) if self.look.is_visible else []
            add_step(self.canvas, ("shape", self.number, width, shown))


def add_step(canvas: Canvas, step: Step) -> int:
    number = len(canvas.steps)
    if number >= MAX_STEPS:
        raise TurtleGraphicsError(say("turtle-too-many-steps", count=MAX_STEPS))
    canvas.steps.append(step)
    return number
