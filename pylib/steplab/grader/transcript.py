"""What a program printed, and what it asked and was given."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self


class Turn(NamedTuple):
    """One line of input."""

    at: int
    """How many characters had been printed by then."""
    prompt: str
    answer: str | None
    """None if the input had ended."""


class Transcript(NamedTuple):
    printed: str
    """Without the prompts."""
    turns: Sequence[Turn] = ()

    def as_data(self) -> list[Any]:
        return [self.printed, [list(turn) for turn in self.turns]]

    @classmethod
    def of_data(cls, data: list[Any]) -> Self:
        return cls(data[0], [Turn(*turn) for turn in data[1]])
