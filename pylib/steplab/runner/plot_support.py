"""Imported when matplotlib is installed, where no time limit runs: has it draw in Output.

Nothing is drawn here. That would leave a font's file open, whose position a rewind cannot restore.
"""

import importlib
import os

from ..show import screen

# Its list of fonts would otherwise go in the home folder, which can be the learner's working one.
os.environ.setdefault("MPLCONFIGDIR", "/tmp/matplotlib")

_plots = importlib.import_module("steplab.show.plots")
importlib.import_module("matplotlib").use(f"module://{_plots.__name__}")
importlib.import_module("PIL.Image").preinit()
screen.at_end(_plots.FigureManager.pyplot_show)
