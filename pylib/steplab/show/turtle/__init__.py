"""Turtle graphics, drawn as a replay in Output. `import turtle` gives these names.

    import turtle

    for side in range(4):
        turtle.forward(100)
        turtle.left(90)

Each method of `Turtle` and of `Screen()` is also a function of the module.
"""

from typing import Any

from .errors import Terminator, TurtleGraphicsError
from .turtles import RawTurtle, Turtle
from .vector import Vec2D
from .window import Screen, TurtleScreen

Pen, RawPen = Turtle, RawTurtle


def _methods(owner: object) -> dict[str, Any]:
    return {name: getattr(owner, name) for name in dir(type(owner)) if name[0] != "_"}


# Where both have a method, such as clear, the function is the turtle's.
_FUNCTIONS = _methods(Screen()) | _methods(Turtle._unseen())
globals().update(_FUNCTIONS)

__all__ = ["Pen", "RawPen", "RawTurtle", "Screen", "Terminator", "Turtle", "TurtleGraphicsError"]
__all__ += ["TurtleScreen", "Vec2D", *_FUNCTIONS]
