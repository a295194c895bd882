"""A turtle's pen: its colours and width, and fills, dots and text."""

from typing import Any

from steplab.grader.drawings.marks import Dot, Polygon, Text
from steplab.grader.messages import say

from . import colors, display
from .errors import TurtleGraphicsError, number
from .moving import Moving

MAX_TEXT = 2000
_SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
_ALIGNMENTS = {"left": 1, "center": 0.5, "right": 0}
"""How much of the text is to the right of the turtle."""


class Inking(Moving):
    def _set_pen(self, **changes: Any) -> None:
        state = self._acting()
        state.pen = state.pen._replace(**changes)

    def penup(self) -> None:
        """Its moves draw nothing until `pendown()`."""
        self._set_pen(is_down=False)

    def pendown(self) -> None:
        self._set_pen(is_down=True)

    def isdown(self) -> bool:
        return self._state.pen.is_down

    def pensize(self, width: float | None = None) -> Any:
        """Sets the width of its lines, or gives it."""
        if width is None:
            return self._state.pen.width
        return self._set_pen(width=max(0, _lenient(width, "turtle-subject-pen-size")))

    def speed(self, speed: float | str | None = None) -> Any:
        """From 1, which is slow, to 10. The fastest is 0."""
        if speed is None:
            return self._state.pen.speed
        if isinstance(speed, str) and speed not in _SPEEDS:
            raise TurtleGraphicsError(
                say("turtle-wrong-speed", names=", ".join(_SPEEDS), value=repr(speed))
            )
        value = _SPEEDS[speed] if isinstance(speed, str) else number(speed, "turtle-subject-speed")
        return self._set_pen(speed=round(value) if 0.5 < value < 10.5 else 0)

    def pencolor(self, *args: Any) -> Any:
        """Sets the colour of its lines, or gives it."""
        return self._set_pen(color=colors.read(*args)) if args else self._state.pen.color.reported()

    def fillcolor(self, *args: Any) -> Any:
        """Sets the colour of its fills, or gives it."""
        return self._set_pen(fill=colors.read(*args)) if args else self._state.pen.fill.reported()

    def color(self, *args: Any) -> Any:
        """One colour is for both lines and fills. Of two, the first is for lines."""
        if not args:
            return self._state.pen.color.reported(), self._state.pen.fill.reported()
        if len(args) == 2:
            return self._set_pen(color=colors.read(args[0]), fill=colors.read(args[1]))
        both = colors.read(*args)
        return self._set_pen(color=both, fill=both)

    def begin_fill(self) -> None:
        """`end_fill()` fills the shape that it walks from here on."""
        state = self._acting()
        state.fill = (state.fill[0] if state.fill else len(state.canvas.steps), [state.pixel])

    def end_fill(self) -> None:
        state = self._acting()
        if state.fill:
            (depth, corners), state.fill = state.fill, None
            if len(corners) > 2 and state.pen.fill.code:
                fill = Polygon(tuple(corners), state.pen.fill.code)
                state.leave(fill, fill.step(depth), depth - 0.5)
                display.changed()

    def filling(self) -> bool:
        return self._state.fill is not None

    def teleport(
        self, x: float | None = None, y: float | None = None, *, fill_gap: bool = False
    ) -> None:
        """Jumps to a point without drawing. An open fill ends there, unless `fill_gap` is set."""
        state = self._state
        breaks_fill = state.fill and not fill_gap
        if breaks_fill:
            Inking.end_fill(self)
        pen, state.pen = state.pen, state.pen._replace(is_down=False, speed=0)
        try:
            Moving.goto(self, state.x if x is None else x, state.y if y is None else y)
        finally:
            state.pen = pen
        if breaks_fill:
            Inking.begin_fill(self)

    def dot(self, size: Any = None, *color: Any) -> None:
        """Draws a disc that is `size` across."""
        if not color and isinstance(size, str | tuple):
            size, color = None, (size,)
        state = self._acting()
        width = state.pen.width
        size = _lenient(size, "turtle-subject-dot-size") if size else max(width + 4, 2 * width)
        code = (colors.read(*color) if color else state.pen.color).code
        if code and size > 0:
            dot = Dot(*state.pixel, size, code)
            state.leave(dot, dot.step())
            display.changed()

    def write(
        self, arg: object, move: bool = False, align: str = "left", font: Any = ("Arial", 8)
    ) -> None:
        """Writes text above its place. `font` is a family, a size and a style."""
        align = str(align).lower()
        if align not in _ALIGNMENTS:
            raise TurtleGraphicsError(say("turtle-wrong-align", value=repr(align)))
        state, words = self._acting(), str(arg)[:MAX_TEXT]
        (x, y), (family, size, style) = state.pixel, _font(font)
        text = Text(x, y, words, state.pen.color.code, align, family, size, style)
        if text.color and words.strip():
            state.leave(text, text.step())
        if move:
            # Python cannot measure the page's fonts, so every letter counts the same.
            width = 0.75 * text.size * max(map(len, words.split("\n"))) * _ALIGNMENTS[align]
            state.go(state.x + width / state.canvas.settings.scale[0], state.y)
        display.changed()

    def clear(self) -> None:
        """Rubs out what this turtle has drawn. It stays where it is."""
        state = self._state
        state.erase(state.made)
        state.made, state.stamps, state.fill = [], [], None
        state.history.clear()
        display.changed()

    pu = up = penup
    pd = down = pendown
    width = pensize


def _lenient(value: Any, what: str) -> float:
    """Tk reads a size from text too, so programs pass on what `input()` gave."""
    is_numeral = isinstance(value, str) and value.strip().replace(".", "", 1).isdecimal()
    return number(float(value) if is_numeral else value, what)


def _font(font: Any) -> tuple[str, float, str]:
    """The family, the size in points and the style, from ("Arial", 12, "bold") or "Arial 12"."""
    parts = font.split() if isinstance(font, str) else font
    family, *rest = parts if isinstance(parts, tuple | list) and parts else ["Arial"]
    words = " ".join(map(str, rest)).lower().split()
    sizes = [
        float(word) for word in words if word.removeprefix("-").replace(".", "", 1).isdecimal()
    ]
    size = number(sizes[0], "turtle-subject-font-size") if sizes and sizes[0] else 10
    style = " ".join(word for word in ("italic", "bold") if word in words)
    return str(family)[:60], size if size > 0 else -0.75 * size, style  # Below 0, it is in pixels.
