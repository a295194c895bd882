"""Turtle programs on CPython, with Steplab's turtle in place of Tk's."""

import textwrap

from steplab.grader.drawings import canvas
from steplab.show import turtle


def run(code):
    """The canvas that `code` drew on. It has every name of the module, and `math`."""
    with canvas.clean(keeps_settings=False) as drawn:
        names = {name: getattr(turtle, name) for name in turtle.__all__}
        exec("import math\n" + textwrap.dedent(code), names)
    return drawn
