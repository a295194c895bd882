"""A master notebook, in terms that are the same for nbgrader and Otter."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...course.faults import InputError


@dataclass
class Cell:
    number: int
    """From 1, counting cells of every kind."""
    kind: str
    source: str
    grading: dict[str, Any] = field(default_factory=dict)
    """nbgrader's metadata."""
    attachments: dict[str, Any] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)
    was_run: bool = False
    printed: str = ""
    shown: str | None = None
    """How the value of its last expression was displayed."""
    error: str = ""


@dataclass
class Text:
    cell: Cell
    markdown: str


@dataclass
class Writing:
    """An answer in words."""

    cell: Cell
    name: str


@dataclass(eq=False)
class Code:
    cell: Cell
    starter: str
    solution: str
    section: str
    is_demo: bool = False
    """Nothing that is checked needs it, so only Run runs it."""
    heading: str = ""
    """The comment above it in the learner's file."""

    @property
    def is_answer(self) -> bool:
        return self.starter != self.solution


@dataclass(eq=False)
class Test:
    cell: Cell
    name: str
    code: str
    section: str
    points: float
    hidden: bool = False
    title: str = ""
    options: dict[str, str | bool] = field(default_factory=dict)
    """Further keywords for `notebook_test`."""
    after: list["Test"] = field(default_factory=list)
    setup: str = ""
    """The statements of earlier tests that it relies on."""

    @property
    def whole(self) -> str:
        return f"{self.setup}\n{self.code}" if self.setup else self.code


Part = Text | Writing | Code | Test


@dataclass
class Master:
    file: Path
    tool: str = ""
    parts: list[Part] = field(default_factory=list)
    listed_files: list[str] = field(default_factory=list)
    """Those that its settings give to learners."""
    private_files: list[str] = field(default_factory=list)
    nose_names: dict[str, str] = field(default_factory=dict)
    jupyter_names: set[str] = field(default_factory=set)
    """Those that the cells so far took from IPython, its widgets or Otter."""
    defines_display: bool = False
    notes: list[tuple[int, str]] = field(default_factory=list)
    """What was left out or changed, with its cell's number, or 0."""

    @property
    def code(self) -> list[Code]:
        return [part for part in self.parts if isinstance(part, Code)]

    @property
    def tests(self) -> list[Test]:
        return [part for part in self.parts if isinstance(part, Test)]

    def note(self, cell: Cell | None, message: str) -> None:
        if (note := (cell.number if cell else 0, message)) not in self.notes:
            self.notes.append(note)

    def note_by_hand(self, cell: Cell, what: str, points: float) -> None:
        worth = f"Its {points:g} point{' is' if points == 1 else 's are'} not in the score."
        model = "The model answer is left out, since learners could read it."
        said = [f"This {what} is marked by hand.", worth * bool(points), model * ("answer" in what)]
        self.note(cell, " ".join(filter(None, said)))

    def refusal(self, message: str, cell: Cell | None = None) -> InputError:
        place = f"{self.file}, cell {cell.number}" if cell else self.file
        return InputError(f"{place}: {message} Nothing was changed.")
