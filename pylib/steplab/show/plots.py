"""A matplotlib backend that draws in Output. runner/plot_support.py selects it."""

import base64
import io
import math
import struct
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.backend_bases import FigureManagerBase
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from . import plot_words, screen

SHARPNESS = 2
"""Pixels of the image for each of the page's, as on a phone's screen."""
MAX_PIXELS = 4_000_000
MAX_SIDE = 10_000  # This and the next are in site/figures/schema.ts.
MAX_CHARACTERS = 3_000_000


class FigureManager(FigureManagerBase):
    _last_shown = ""

    def show(self) -> None:
        """A figure that has not changed is not shown twice."""
        if not screen.wants_plots() or plot_words.is_blank(self.canvas.figure):
            return
        picture = image_of(self.canvas.figure)
        if picture["png"] != self._last_shown:
            self._last_shown = picture["png"]
            screen.send(picture)

    @classmethod
    def pyplot_show(cls, *, block: bool | None = None) -> None:
        """As when their windows are closed, the next plot starts a new figure.

        In Check this does nothing, as with the Agg backend, so that a test can still read the plot.
        """
        if not screen.wants_plots():
            return
        current = plt.gcf() if plt.get_fignums() else None
        for number in plt.get_fignums():
            if isinstance(manager := plt.figure(number).canvas.manager, cls):
                manager.show()
        if block is not False:
            plt.close("all")
        elif current:
            plt.figure(current)


class FigureCanvas(FigureCanvasAgg):
    manager_class = FigureManager

    def draw_idle(self, *args: Any, **kwargs: Any) -> None:
        """There is no window to keep up to date."""


def image_of(figure: Figure) -> screen.Json:
    width, height = figure.get_size_inches() * figure.dpi
    scale = min(SHARPNESS, math.sqrt(MAX_PIXELS / (width * height)))
    while True:
        file = io.BytesIO()
        figure.savefig(file, format="png", dpi=figure.dpi * scale, bbox_inches="tight")
        png = base64.b64encode(file.getvalue()).decode()
        if len(png) <= MAX_CHARACTERS:
            break
        scale *= 0.9 * math.sqrt(MAX_CHARACTERS / len(png))
    sides = struct.unpack_from(">II", file.getvalue(), 16)
    scale = max(scale, max(sides) / MAX_SIDE)
    width, height = (max(1, round(side / scale)) for side in sides)
    alt = plot_words.describe(figure)
    return {"kind": "image", "png": png, "width": width, "height": height, "alt": alt}
