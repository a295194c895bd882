"""Turtle drawings. Only the criterion is imported at start-up."""

import sys

from .criterion import matches_drawing

__all__ = ["clear_screen", "matches_drawing"]


def clear_screen() -> None:
    """Rubs out what an earlier case drew, and sends each turtle home."""
    if f"{__name__}.canvas" in sys.modules:
        from . import canvas

        canvas.current = canvas.Canvas(canvas.current, is_shown=False)
