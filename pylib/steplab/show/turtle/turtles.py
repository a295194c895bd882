"""The turtle itself: its shape, its stamps, and the classes that programs make one from."""

from typing import Any, Self

from steplab.grader.drawings.marks import Polygon
from steplab.grader.messages import say

from . import display, window
from .errors import TurtleGraphicsError, number
from .inking import Inking
from .shapes import SHAPES
from .state import Look
from .vector import Vec2D, direction


class RawTurtle(Inking):
    def __init__(
        self,
        canvas: object = None,
        shape: str = "classic",
        undobuffersize: int | None = 1000,
        visible: bool = True,
    ) -> None:
        """There is only one screen, so `canvas` makes no difference."""
        self.screen = window.Screen()
        super().__init__(Look(_known(shape), visible), undobuffersize)
        self._state.catch_up()
        display.changed()

    @classmethod
    def _unseen(cls) -> Self:
        """One that comes onto the screen only when it is first used."""
        turtle = object.__new__(cls)
        turtle.screen = window.Screen()
        Inking.__init__(turtle, Look(), 1000)
        return turtle

    def _set_look(self, **changes: Any) -> None:
        state = self._acting()
        state.look = state.look._replace(**changes)

    def hideturtle(self) -> None:
        self._set_look(is_visible=False)

    def showturtle(self) -> None:
        self._set_look(is_visible=True)

    def isvisible(self) -> bool:
        return self._state.look.is_visible

    def shape(self, name: str | None = None) -> Any:
        """Sets its shape, such as "turtle", or gives it."""
        return self._state.look.shape if name is None else self._set_look(shape=_known(name))

    def shapesize(
        self,
        stretch_wid: float | None = None,
        stretch_len: float | None = None,
        outline: float | None = None,
    ) -> Any:
        """Stretches its shape. One number stretches it both ways."""
        look = self._state.look
        now = (*look.stretch, look.outline)
        given = (stretch_wid, stretch_wid if stretch_len is None else stretch_len, outline)
        if given == (None, None, None):
            return now
        across, along, width = (
            old if new is None else number(new, "turtle-subject-size")
            for old, new in zip(now, given, strict=True)
        )
        if not across or not along:
            raise TurtleGraphicsError(say("turtle-stretched-by-zero"))
        return self._set_look(resizemode="user", stretch=(across, along), outline=max(0, width))

    def resizemode(self, rmode: str | None = None) -> Any:
        if rmode is None:
            return self._state.look.resizemode
        is_known = rmode.lower() in ("auto", "user", "noresize")
        return self._set_look(resizemode=rmode.lower()) if is_known else None

    def tilt(self, angle: float) -> None:
        """Turns its shape, but not the way that it moves."""
        RawTurtle.tiltangle(self, RawTurtle.tiltangle(self) + angle)

    def tiltangle(self, angle: float | None = None) -> Any:
        sense = -1 if self.screen.mode() == "logo" else 1
        if angle is None:
            return sense * self._state.look.tilt % 360 * self._state.full_circle / 360
        return self._set_look(resizemode="user", tilt=sense * self._degrees(angle))

    def stamp(self) -> int:
        """Leaves a copy of its shape, and gives a number for `clearstamp`."""
        state = self._acting()
        (points, width), (x, y), (cos, sin) = state.outline(), state.pixel, direction(state.angle)
        placed = tuple((x + a * cos - b * sin, y + a * sin + b * cos) for a, b in points)
        stamp = Polygon(placed, state.pen.fill.code, state.pen.color.code, width, is_stamp=True)
        state.stamps.append(state.leave(stamp, stamp.step(len(state.canvas.steps))))
        display.changed()
        return state.stamps[-1]

    def clearstamp(self, stampid: int) -> None:
        state = self._state
        if stampid in state.stamps:
            state.stamps.remove(stampid)
            state.erase([stampid])
            display.changed()

    def clearstamps(self, n: int | None = None) -> None:
        """Rubs out all of its stamps, or the first `n`, or for a negative `n` the last."""
        state = self._state
        state.stamps = [stamp for stamp in state.stamps if stamp in state.canvas.marks]
        chosen = slice(n, None) if n is not None and n < 0 else slice(n)
        state.erase(state.stamps[chosen])
        del state.stamps[chosen]
        display.changed()

    def reset(self) -> None:
        """Rubs out what it has drawn, and starts again from home with a new pen."""
        state = self._state
        state.look = Look(state.look.shape, resizemode=state.look.resizemode)
        state.start()
        Inking.clear(self)

    def pen(self, pen: dict[str, Any] | None = None, **pendict: Any) -> Any:
        """Sets several things about its pen at once, or gives them all as a dict."""
        changes = {**(pen or {}), **pendict}
        if not changes:
            return {key: read(self) for key, (read, _) in _PEN.items()}
        for key in sorted(changes, key=lambda key: key == "resizemode"):
            _PEN[key][1](self, changes[key])
        return None

    def clone(self) -> Self:
        """Another turtle in the same place, with the same pen."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        RawTurtle.__init__(twin, visible=False)
        for name in ("x", "y", "angle", "turned", "pen", "look", "full_circle"):
            setattr(twin._state, name, getattr(self._state, name))
        twin._state.tell("jump")
        return twin

    def begin_poly(self) -> None:
        state = self._state
        state.poly, state.is_making_poly = [(state.x, state.y)], True

    def end_poly(self) -> None:
        self._state.is_making_poly = False

    def get_poly(self) -> tuple[Vec2D, ...]:
        return tuple(Vec2D(*point) for point in self._state.poly)

    def getscreen(self) -> window.TurtleScreen:
        return self.screen

    def getturtle(self) -> Self:
        return self

    ht = hideturtle
    st = showturtle
    turtlesize = shapesize
    settiltangle = tiltangle
    getpen = getturtle
    onclick = onrelease = ondrag = window.ignore_event


class Turtle(RawTurtle):
    """A turtle at (0, 0) that faces east, with its pen down."""

    __module__ = "turtle"

    def __init__(
        self, shape: str = "classic", undobuffersize: int | None = 1000, visible: bool = True
    ) -> None:
        super().__init__(None, shape, undobuffersize, visible)


_PEN: dict[str, tuple[Any, Any]] = {
    "shown": (RawTurtle.isvisible, lambda t, shown: t._set_look(is_visible=bool(shown))),
    "pendown": (Inking.isdown, lambda t, down: t._set_pen(is_down=bool(down))),
    "pencolor": (Inking.pencolor, Inking.pencolor),
    "fillcolor": (Inking.fillcolor, Inking.fillcolor),
    "pensize": (Inking.pensize, Inking.pensize),
    "speed": (Inking.speed, Inking.speed),
    "resizemode": (RawTurtle.resizemode, RawTurtle.resizemode),
    "stretchfactor": (lambda t: t._state.look.stretch, lambda t, by: t.shapesize(*by)),
    "outline": (lambda t: t._state.look.outline, lambda t, width: t.shapesize(outline=width)),
    "tilt": (RawTurtle.tiltangle, RawTurtle.tiltangle),
}


def _known(shape: str) -> str:
    if shape not in SHAPES:
        raise TurtleGraphicsError(say("turtle-no-such-shape", name=shape, shapes=", ".join(SHAPES)))
    return shape
