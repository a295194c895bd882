"""What a program printed and was given, and which part of that was only a prompt."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

_LAST_LINE = re.compile(r"[^\n]*\S[^\S\n]*\n?\Z")
_LONGEST_PROMPT = 500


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

    def readings(self, *, generous: bool = False) -> list["Transcript"]:
        """Itself, and itself where a line that `print` showed before a bare `input()` is a prompt.

        Such a line ends like a question. To a `generous` reader, so does whatever came before the
        first input, wherever it is repeated: it cannot be a result.
        """
        if all(_has_words(turn.prompt) for turn in self.turns):
            return [self]
        opening = _last_line(self.printed[: self.turns[0].at])

        def asks(line: str) -> bool:
            return line.rstrip().endswith(("?", ":", ">", "？", "："))

        found = [self, self._prompted(asks)]
        if generous:
            found.append(self._prompted(lambda line: asks(line) or line == opening))
        return found

    def _prompted(self, is_prompt: Callable[[str], bool]) -> "Transcript":
        printed, turns, start = "", [], 0
        for at, prompt, answer in self.turns:
            part, start = self.printed[start:at], at
            if not _has_words(prompt) and (line := _last_line(part)) and is_prompt(line):
                part, prompt = part.removesuffix(line), line + prompt
            printed += part
            turns.append(Turn(len(printed), prompt, answer))
        return Transcript(printed + self.printed[start:], turns)


def _has_words(prompt: str) -> bool:
    """Unlike "" and "> ", which leave the asking to a `print`."""
    return any(character.isalnum() for character in prompt)


def _last_line(text: str) -> str:
    found = _LAST_LINE.search(text[-_LONGEST_PROMPT:])
    return found[0] if found else ""
