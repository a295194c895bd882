"""Keeps one case's matplotlib figures out of the next."""

import sys


def close_plots() -> None:
    """pyplot draws on its last figure for as long as that is open."""
    if pyplot := sys.modules.get("matplotlib.pyplot"):
        pyplot.close("all")
