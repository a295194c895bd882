"""A turtle's moves and turns, and what it can say of its place."""

import itertools
import math
from typing import Any

from steplab.grader.drawings import canvas
from steplab.grader.messages import say

from . import display
from .errors import number
from .state import Look, State
from .vector import Vec2D

_keys = itertools.count()


class Moving:
    def __init__(self, look: Look, undoable: int | None) -> None:
        self.__key, self.__born = next(_keys), (look, undoable)

    @property
    def _state(self) -> State:
        """On a new canvas, such as each case of a check has, a turtle starts again from home."""
        here = canvas.current
        state: State | None = here.turtles.get(self.__key)
        if state is None:
            look, undoable = self.__born
            look, full_circle = here.habits.get(self.__key, (look, 360.0))
            state = here.turtles[self.__key] = State(here, self, look, undoable)
            state.full_circle = full_circle
        return state

    def _acting(self) -> State:
        state = self._state
        state.remember()
        return state

    def _degrees(self, angle: Any) -> float:
        full = self._state.full_circle
        return number(angle, "turtle-subject-angle") * (1 if full == 360 else 360 / full)

    def _as_heading(self, degrees: float) -> float:
        if canvas.current.settings.mode == "logo":
            degrees = 90 - degrees
        return round(degrees, 10) % 360 / (360 / self._state.full_circle)

    def forward(self, distance: float) -> None:
        """Moves the way that it faces."""
        self._acting().advance(number(distance, "turtle-subject-distance"))
        display.changed()

    def back(self, distance: float) -> None:
        """Moves backwards, without turning."""
        self._acting().advance(-number(distance, "turtle-subject-distance"))
        display.changed()

    def left(self, angle: float) -> None:
        """Turns anticlockwise."""
        self._acting().turn(self._degrees(angle))

    def right(self, angle: float) -> None:
        """Turns clockwise."""
        self._acting().turn(-self._degrees(angle))

    def goto(self, x: Any, y: float | None = None) -> None:
        """Moves straight to a point, without turning."""
        self._acting().go(*_point(x, y))
        display.changed()

    def setx(self, x: float) -> None:
        self._acting().go(*_point(x, self._state.y))
        display.changed()

    def sety(self, y: float) -> None:
        self._acting().go(*_point(self._state.x, y))
        display.changed()

    def setheading(self, to_angle: float) -> None:
        """Turns to face a direction: 0 is east, and 90 is north."""
        degrees, state = self._degrees(to_angle), self._acting()
        target = 90 - degrees if canvas.current.settings.mode == "logo" else degrees
        state.turn((target - state.angle + 180) % 360 - 180)
        state.angle = target % 360

    def home(self) -> None:
        """Moves to (0, 0), and faces the way that it did at first."""
        Moving.goto(self, 0, 0)
        Moving.setheading(self, 0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """Goes round a centre that is `radius` to its left, in `steps` straight lines."""
        radius = number(radius, "turtle-subject-radius")
        sweep = 360 if extent is None else self._degrees(extent)
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6, 59) * abs(sweep) / 360)
        half = sweep / steps / 2
        side = 2 * abs(radius) * math.sin(math.radians(half))
        state = self._acting()
        pixels = abs(radius) * max(map(abs, state.canvas.settings.scale))
        slack = pixels * (1 - math.cos(math.radians(half)))
        if abs(half) > 15.01:  # A polygon on purpose.
            slack = 0
        if radius < 0:
            half, sweep = -half, -sweep
        end = (state.angle + sweep) % 360
        for _ in range(steps):
            state.turn(half)
            state.advance(side, slack)
            state.turn(half)
        state.angle = end
        display.changed()

    def position(self) -> Vec2D:
        return Vec2D(self._state.x, self._state.y)

    def xcor(self) -> float:
        return self._state.x

    def ycor(self) -> float:
        return self._state.y

    def heading(self) -> float:
        return self._as_heading(self._state.angle)

    def towards(self, x: Any, y: float | None = None) -> float:
        """The heading that would face a point, or another turtle."""
        across, up = _point(x, y) - Moving.position(self)
        return self._as_heading(math.degrees(math.atan2(up, across)))

    def distance(self, x: Any, y: float | None = None) -> float:
        """To a point, or to another turtle."""
        return abs(_point(x, y) - Moving.position(self))

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._state.full_circle = number(fullcircle, "turtle-subject-angle")

    def radians(self) -> None:
        self._state.full_circle = math.tau

    def undo(self) -> None:
        """Takes back its last action."""
        self._state.undo()
        display.changed()

    def undobufferentries(self) -> int:
        return len(self._state.history)

    def setundobuffer(self, size: int | None) -> None:
        self._state.history = type(self._state.history)(maxlen=max(size or 0, 0))

    fd = forward
    bk = backward = back
    lt = left
    rt = right
    setpos = setposition = goto
    seth = setheading
    pos = position


def _point(x: Any, y: Any) -> Vec2D:
    if isinstance(x, Moving):
        return Moving.position(x)
    if y is None:
        try:
            x, y = x
        except (TypeError, ValueError):
            raise TypeError(say("turtle-wrong-point", value=repr(x))) from None
    return Vec2D(number(x, "turtle-subject-coordinate"), number(y, "turtle-subject-coordinate"))
