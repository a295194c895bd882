"""A learner's file with a few edits, and how far it has moved from what they wrote."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from .sites import Edit

MAX_LINES = 3
"""The most that a repair may change."""


class Change(NamedTuple):
    edit: Edit
    old: str
    line: int
    """In the file as the learner wrote it."""

    def moved(self, by: int) -> "Change":
        edit = self.edit._replace(start=self.edit.start + by, end=self.edit.end + by)
        return self._replace(edit=edit)


class Candidate(NamedTuple):
    file: str
    original: str
    text: str
    changes: tuple[Change, ...] = ()

    @property
    def cost(self) -> float:
        return sum(change.edit.cost for change in self.changes)

    def edited(self, edit: Edit, origins: list[int]) -> "Candidate":
        change = Change(edit, self.text[edit.start : edit.end], origins[edit.line - 1])
        text = edit.applied(self.text)
        return Candidate(self.file, self.original, text, (*self.changes, change))

    def origins(self) -> list[int]:
        """For each of its lines, the learner's line that it came from, or that it follows."""
        return [
            max(min(start + offset + 1, end), 1)
            for start, end, count in self._runs(of_changes=False)
            for offset in range(count)
        ]

    def size(self) -> int:
        """How many lines differ."""
        return sum(max(end - start, count) for start, end, count in self._runs(of_changes=True))

    def least_size(self) -> int:
        """The same or less, and much quicker."""
        old, new = set(self.original.split("\n")), set(self.text.split("\n"))
        return max(len(old - new), len(new - old))

    def simpler(self) -> Iterator["Candidate"]:
        """Without one of its changes, each in turn."""
        for at, (edit, old, _) in enumerate(self.changes if len(self.changes) > 1 else ()):
            start, end = edit.start, edit.start + len(edit.new)
            kept = list(self.changes[:at])
            for later in self.changes[at + 1 :]:
                growth = len(later.edit.new) - len(later.old)
                if later.edit.end <= start:
                    start, end = start + growth, end + growth
                    kept.append(later)
                elif later.edit.start >= end:
                    kept.append(later.moved(len(old) - len(edit.new)))
                else:
                    break
            else:
                text = self.text[:start] + old + self.text[end:]
                yield Candidate(self.file, self.original, text, tuple(kept))

    def _runs(self, *, of_changes: bool) -> Iterator[tuple[int, int, int]]:
        """Each run of the learner's lines, and how many lines stand in its place."""
        old, new = self.original.split("\n"), self.text.split("\n")
        for tag, start, end, first, last in SequenceMatcher(None, old, new, False).get_opcodes():
            if tag != "equal" or not of_changes:
                yield start, end, last - first
