"""The screen that all turtles share."""

from typing import Any

from steplab.grader.drawings import canvas
from steplab.grader.drawings.marks import WHITE
from steplab.grader.messages import say

from . import colors, display
from .errors import TurtleGraphicsError, number
from .shapes import SHAPES
from .state import add_step

WINDOW = (800, 600)
"""Until a program calls `setup`."""
_MONITOR = (1600, 800)
_MARGIN = 20
_MAX_CORNERS = 1000


def ignore_event(self: object, *args: object, **kwargs: object) -> None:
    """Events are not available here."""
    display.note(say("turtle-no-events"))


def _ignore_image() -> None:
    display.note(say("turtle-no-images"))


class TurtleScreen:
    def bgcolor(self, *args: Any) -> Any:
        """Sets the colour of the background, or gives it."""
        here = canvas.current
        if not args:
            return colors.Color(here.background, here.background_name).reported()
        color = colors.read(*args)
        here.background, here.background_name = color.code or WHITE, color.name
        add_step(here, ("background", here.background))
        return display.changed()

    def colormode(self, cmode: float | None = None) -> Any:
        """Whether the three numbers of a colour run up to 1.0 or to 255."""
        settings = canvas.current.settings
        if cmode in (1, 255):
            settings.colormode = 255 if cmode == 255 else 1.0
        return settings.colormode if cmode is None else None

    def mode(self, mode: str | None = None) -> Any:
        """In "logo" mode, heading 0 is north and headings run clockwise."""
        settings = canvas.current.settings
        if mode is None:
            return settings.mode
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(say("turtle-wrong-mode", value=repr(mode)))
        settings.mode = mode.lower()
        if settings.mode != "world":
            settings.scale, settings.centre = (1.0, 1.0), (0.0, 0.0)
        return self.reset()

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        """Gives the window's lower left and upper right corners these coordinates."""
        left, low, right, high = (
            number(value, "turtle-subject-coordinate") for value in (llx, lly, urx, ury)
        )
        if left == right or low == high:
            raise TurtleGraphicsError(say("turtle-wrong-corners"))
        settings = canvas.current.settings
        if settings.mode != "world":
            self.mode("world")
        width, height = settings.window = settings.window or WINDOW
        across, up = (width - _MARGIN) / (right - left), (height - _MARGIN) / (high - low)
        settings.scale = (across, up)
        settings.centre = (across * (left + right) / 2, up * (low + high) / 2)
        for state in canvas.current.turtles.values():
            state.tell("jump")

    def setup(
        self, width: float = 0.5, height: float = 0.75, startx: Any = None, starty: Any = None
    ) -> None:
        """The window's size in pixels, or as fractions of a monitor."""
        across, up = (
            max(1, round(size * whole if isinstance(size, float) and size <= 1 else size))
            for size, whole in zip(
                (number(width, "turtle-subject-width"), number(height, "turtle-subject-height")),
                _MONITOR,
                strict=True,
            )
        )
        canvas.current.settings.window = (across, up)

    def screensize(
        self, canvwidth: int | None = None, canvheight: int | None = None, bg: Any = None
    ) -> Any:
        settings = canvas.current.settings
        if canvwidth is canvheight is bg is None:
            return settings.size
        settings.size = (canvwidth or settings.size[0], canvheight or settings.size[1])
        return None if bg is None else self.bgcolor(bg)

    def window_width(self) -> int:
        return (canvas.current.settings.window or WINDOW)[0]

    def window_height(self) -> int:
        return (canvas.current.settings.window or WINDOW)[1]

    def title(self, titlestring: str) -> None:
        canvas.current.settings.title = str(titlestring)

    def tracer(self, n: int | None = None, delay: int | None = None) -> Any:
        """After `tracer(0)`, moves take no time, and each `update()` is a frame of the replay."""
        if n is None:
            return canvas.current.settings.tracer
        canvas.current.settings.tracer = int(n)
        return None if delay is None else self.delay(delay)

    def delay(self, delay: int | None = None) -> Any:
        if delay is None:
            return canvas.current.settings.delay
        canvas.current.settings.delay = int(delay)
        return None

    def update(self) -> None:
        here = canvas.current
        for state in here.turtles.values():
            state.catch_up()
        if here.steps and here.steps[-1] != ("frame",):
            add_step(here, ("frame",))
        display.changed()

    def turtles(self) -> list[Any]:
        return [state.owner for state in canvas.current.turtles.values()]

    def reset(self) -> None:
        """Resets every turtle."""
        for turtle in self.turtles():
            turtle.reset()

    def clear(self) -> None:
        """Back to a white screen, with every turtle reset."""
        here = canvas.current
        self.reset()
        here.settings.colormode, here.settings.tracer = 1.0, 1
        self.bgcolor("white")

    def register_shape(self, name: str, shape: Any = None) -> None:
        """Adds a shape, as the corners of a turtle that faces up."""
        if shape is None or isinstance(shape, str):
            SHAPES[name] = SHAPES["classic"]
            _ignore_image()
        elif len(shape) > _MAX_CORNERS:
            raise TurtleGraphicsError(say("turtle-too-many-corners", count=_MAX_CORNERS))
        else:
            SHAPES[name] = tuple(
                (number(x, "turtle-subject-corner"), number(y, "turtle-subject-corner"))
                for x, y in shape
            )

    def getshapes(self) -> list[str]:
        return sorted(SHAPES)

    def bgpic(self, picname: str | None = None) -> str | None:
        if picname not in (None, "nopic"):
            _ignore_image()
        return "nopic" if picname is None else None

    def textinput(self, title: str, prompt: str) -> str:
        """Asks with `input()`."""
        return input(f"{prompt} ")

    def numinput(
        self,
        title: str,
        prompt: str,
        default: float | None = None,
        minval: float | None = None,
        maxval: float | None = None,
    ) -> float | None:
        """Asks with `input()` until it gets a number in range. No answer gives `default`."""
        while answer := input(f"{prompt} ").strip():
            try:
                value = float(answer)
            except ValueError:
                print(say("turtle-answer-not-a-number"))
                continue
            if minval is not None and value < minval:
                print(say("turtle-answer-too-low", minimum=minval))
            elif maxval is not None and value > maxval:
                print(say("turtle-answer-too-high", maximum=maxval))
            else:
                return value
        return None if default is None else float(default)

    def mainloop(self) -> None:
        """Shows the drawing. There is no window to wait for, so the program goes on."""
        display.flush()

    done = exitonclick = bye = mainloop
    clearscreen = clear
    resetscreen = reset
    addshape = register_shape
    listen = onkey = onkeypress = onkeyrelease = onclick = onscreenclick = ontimer = ignore_event


_screen = TurtleScreen()


def Screen() -> TurtleScreen:
    """The one screen."""
    return _screen
