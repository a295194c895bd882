"""The surface that `steplab.show.turtle` draws on, and that the grader reads."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

from .marks import WHITE, Drawing, Mark, Point, Step


class Settings:
    """What a program tells its `Screen`."""

    mode: str = "standard"
    colormode: float = 1.0
    scale: Point = (1.0, 1.0)
    """The pixels to a unit of the program's coordinates."""
    tracer: int = 1
    delay: int = 10
    window: tuple[int, int] | None = None
    centre: Point = (0.0, 0.0)
    """Of the window, in pixels."""
    size: tuple[int, int] = (400, 300)
    title: str = ""


class Canvas:
    def __init__(self, parent: "Canvas | None" = None, *, is_shown: bool = True) -> None:
        """It takes the settings of `parent`, but nothing that was drawn there."""
        self.is_shown = is_shown
        self.settings: Settings = copy(parent.settings) if parent else Settings()
        self.background = WHITE
        self.background_name: Any = "white"
        self.marks: dict[int, tuple[float, Mark]] = {}
        """By the step that made it, each with its depth."""
        self.steps: list[Step] = []
        self.turtles: dict[int, Any] = {}
        """The state of each turtle that has been here."""
        self.habits: dict[int, Any] = {}
        """What each turtle keeps from one canvas to the next."""
        if parent:
            self.habits = parent.habits | {key: t.habits() for key, t in parent.turtles.items()}
        self.notes: list[str] = []

    def drawing(self) -> Drawing:
        ordered = sorted(self.marks.values(), key=lambda entry: entry[0])
        return Drawing([mark for _, mark in ordered], self.background)


current = Canvas()


@contextmanager
def clean(*, keeps_settings: bool) -> Iterator[Canvas]:
    """The block draws unseen on a canvas of its own, where every turtle starts at home."""
    global current
    before = current
    current = Canvas(before if keeps_settings else None, is_shown=False)
    try:
        yield current
    finally:
        current = before
