"""What the learner's code did in one case."""

import sys
from collections.abc import Iterator
from itertools import pairwise
from types import FrameType
from typing import Any, NamedTuple

from ...grader.printing import Printed
from .. import learner_files
from .kinds import Sample, sample_of, traits_of
from .looks import Looker

_GENERATOR = 0x20


class Step(NamedTuple):
    """A line that is about to run."""

    call: int
    """Steps of one call share this number."""
    file: str
    line: int
    variables: dict[str, Any]
    """The value of each simple one, and a `Look` at any other."""
    printed: int
    """How much had been printed by then."""


class Return(NamedTuple):
    call: int
    function: str
    file: str
    line: int
    value: Any
    is_outermost: bool
    variables: dict[str, Any]


class Raised(NamedTuple):
    error: BaseException
    file: str
    line: int


class Run:
    def __init__(self, room: int) -> None:
        """Only the first `room` steps and returns are kept, and the last return."""
        self.room = room
        self.lines: set[tuple[str, int]] = set()
        self.samples: dict[str, dict[str, dict[str, Sample]]] = {}
        """By file, function and variable."""
        self.function = ""
        """The first that was called."""
        self.traits: set[tuple[str, str]] = set()
        """What was special about that call's arguments, each with its parameter."""
        self.steps: list[Step] = []
        self.returns: list[Return] = []
        self.raised: Raised | None = None
        """The last error, where it first reached the learner's code."""
        self._output, self._looker = Printed(), Looker()
        self._calls: dict[FrameType, int] = {}

    @property
    def is_whole(self) -> bool:
        return len(self.steps) < self.room

    @property
    def printed(self) -> str:
        return self._output.getvalue()

    def calls(self, file: str) -> dict[int, list[Step]]:
        """The steps of each."""
        found: dict[int, list[Step]] = {}
        for step in self.steps:
            if step.file == file:
                found.setdefault(step.call, []).append(step)
        return found

    def effects(self, file: str) -> Iterator[tuple[Step, dict[str, Any]]]:
        """Each step, with the variables as it left them. Calls are in the order of their starts."""
        ends = {each.call: each.variables for each in self.returns}
        for call, steps in self.calls(file).items():
            yield from ((step, following.variables) for step, following in pairwise(steps))
            if call in ends:
                yield steps[-1], ends[call]

    def on_line(self, frame: FrameType, file: str, line: int) -> None:
        if not self.lines:
            self._begin(frame)
        self.lines.add((file, line))
        if self.is_whole:
            variables = self._looker.at(frame)
            if isinstance(sys.stdout, Printed):
                self._output = sys.stdout
            self.steps.append(Step(self._call(frame), file, line, variables, self._output.tell()))

    def on_return(self, frame: FrameType, file: str, value: Any) -> None:
        self._sample(frame, file)
        is_outermost = not frame.f_back or not learner_files.is_learners(frame.f_back.f_code)
        if is_outermost and len(self.returns) >= self.room:
            del self.returns[-1:]
        if len(self.returns) < self.room and not frame.f_code.co_flags & _GENERATOR:
            place = self._call(frame), frame.f_code.co_name, file, frame.f_lineno
            self.returns.append(Return(*place, value, is_outermost, self._looker.at(frame)))

    def on_raise(self, frame: FrameType, file: str, error: BaseException) -> None:
        self._sample(frame, file)
        if not self.raised or self.raised.error is not error:
            self.raised = Raised(error, file, frame.f_lineno or 1)

    def _begin(self, frame: FrameType) -> None:
        code = frame.f_code
        self.function = code.co_name
        for name in code.co_varnames[: code.co_argcount]:
            self.traits |= {(trait, name) for trait in traits_of(frame.f_locals[name])}

    def _call(self, frame: FrameType) -> int:
        return self._calls.setdefault(frame, len(self._calls))

    def _sample(self, frame: FrameType, file: str) -> None:
        functions = self.samples.setdefault(file, {})
        if frame.f_code.co_name not in functions:
            variables = frame.f_locals.items()
            functions[frame.f_code.co_name] = {name: sample_of(each) for name, each in variables}
