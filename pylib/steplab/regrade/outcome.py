"""How a run of `steplab grade` went, and what it prints."""

from collections.abc import Iterator
from dataclasses import dataclass

from .roster import Learner
from .sheets import Gap
from .uploads import Refusal

_NAMES_PRINTED = 5


@dataclass
class Outcome:
    learners: list[Learner]
    refused: list[Refusal]
    """Files, and single labs in them, that could not be graded."""
    gaps: list[Gap]
    broken: bool
    left_out: list[str]
    """The columns that a class of plain files could not fill."""
    pairs: int
    """Of similar answers."""

    def lines(self) -> list[str]:
        return [
            *(f"{learner.label}: {note}" for learner in self.learners for note in learner.notes),
            *refusal_lines(self.refused),
            *_warnings(self.gaps, len(self.learners)),
            *self._remarks(),
            f"Learners graded: {len(self.learners)}. Not graded: {len(self.refused)}.",
        ]

    def _remarks(self) -> Iterator[str]:
        if self.left_out:
            titles = ", ".join(self.left_out)
            yield f"Plain files answer one exercise, so the sheets have no column for: {titles}."
        unknown = [file for each in self.learners if not each.id for file in each.files]
        if any(file.is_plain and file.account and file.account.name for file in unknown):
            yield (
                "Moodle imports no row without an id, and its file names hold none. Give its "
                "grading worksheet or its list of participants with --class-list, or type them in."
            )
        if self.pairs:
            yield f"Pairs of similar answers in report.html: {self.pairs}. They change no mark."


def refusal_lines(refused: list[Refusal]) -> list[str]:
    return [f"Not graded: {path}: {cause}" for path, cause in refused]


def _warnings(gaps: list[Gap], class_size: int) -> list[str]:
    lines = []
    for column, learners, files in gaps:
        if len(learners) < class_size:
            names = ", ".join(learner.label for learner in learners[:_NAMES_PRINTED])
            more = len(learners) - _NAMES_PRINTED
            names += f" and {more} more, listed in report.html" if more > 0 else ""
            lines.append(f"Empty in {' and '.join(files)}: {column}, for {names}.")
    if unused := [gap.column for gap in gaps if len(gap.learners) == class_size]:
        lines.append(f"Empty in grades.csv for everyone: {', '.join(unused)}.")
    if gaps:
        lines.append(
            "Warning: importing an empty cell erases the mark that is in the gradebook. "
            "To leave other labs' marks alone, choose the labs with --lab."
        )
    return lines
