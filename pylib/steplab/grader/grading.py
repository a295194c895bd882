"""Tries a program on criteria, and reports on each as soon as it is known."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, redirect_stderr, redirect_stdout
from typing import Any, Literal, NamedTuple, Protocol, TypedDict

from .criteria import Criterion
from .expectations import NO_RETURN, graded_program
from .failure import Failure
from .learner import Program
from .loops import LoopCounter
from .recognition import Known, recognise
from .seeds import seeded

Status = Literal["passed", "failed", "blocked", "broken"]
PRINTED_LIMIT = 600


class Result(TypedDict):
    id: str
    status: Status
    message: str
    mistake: str | None
    advice: str
    line: int | None
    printed: str
    pictures: list[Any]


class TimeUp(BaseException):
    """Raised in the learner's code when a time limit passes."""


class Host(Protocol):
    """What the grader needs from whatever runs it."""

    loops: LoopCounter

    def limited(self, criterion: Criterion) -> AbstractContextManager[None]:
        """Raises `TimeUp` in the block when the criterion's time has passed."""

    def line(self, error: BaseException) -> int | None:
        """The last of the learner's lines that the error passed through."""

    def explain(self, error: BaseException) -> str:
        """The error in a beginner's words."""


class Recording(NamedTuple):
    """What the build learned about one criterion from the solution and the mistakes."""

    expected: Sequence[Any]
    mistakes: Sequence[Known] = ()


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, PRINTED_LIMIT - self.tell())])
        return len(text)

    def close(self) -> None:
        pass


class Grader:
    def __init__(self, program: Program, host: Host, seed: int = 0) -> None:
        self.program = program
        self.host = host
        self.seed = seed
        self.failures: dict[int, Failure] = {}
        """The failures of the criterion graded last, by case."""

    def record(self, criterion: Criterion) -> list[Any]:
        """Takes the program to be the solution. Whatever goes wrong is raised."""
        self.program.is_solution = True
        expected = []
        with self.host.limited(criterion):
            for index, case in enumerate(criterion.cases):
                with self._trying(criterion, index):
                    expected.append(criterion.record(self.program, case))
        return expected

    def grade(
        self, criterion: Criterion, recording: Recording, earlier: Mapping[str, Status]
    ) -> Result:
        self.failures = {}
        for needed in criterion.after:
            if earlier.get(needed.id, "passed") != "passed":
                return _result(criterion, "blocked", f"This waits for: {needed.title}.")
        try:
            self._try_cases(criterion, recording)
        except Exception as error:
            # A failure that is already known stands, whatever a later case did to the check.
            if not self.failures:
                cause = f"{type(error).__name__}: {error}"
                message = f"This check has a fault of its own, so tell your teacher. ({cause})"
                return _result(criterion, "broken", message)
        return self._report(criterion, recording) if self.failures else _result(criterion, "passed")

    @contextmanager
    def _trying(self, criterion: Criterion, index: int) -> Iterator[io.StringIO]:
        self.program.last_call = None
        self.host.loops.budget = criterion.budget
        token = graded_program.set(self.program)
        printed = _Printed()
        try:
            with (
                seeded(f"{self.seed} {criterion.id} {index}"),
                redirect_stdout(printed),
                redirect_stderr(_Printed()),
            ):
                yield printed
        finally:
            graded_program.reset(token)
            self.host.loops.budget = None

    def _try_cases(self, criterion: Criterion, recording: Recording) -> None:
        index = 0
        try:
            with self.host.limited(criterion):
                for index, case in enumerate(criterion.cases):
                    with self._trying(criterion, index) as printed:
                        try:
                            criterion.attempt(self.program, case, recording.expected[index])
                        except TimeUp:
                            raise
                        except BaseException as error:
                            failure = self.failures[index] = self._as_failure(error)
                            failure.printed = printed.getvalue()
                            if failure.symptom == "endless loop" or _exhausting(error):
                                return
        except TimeUp as error:
            failure = self._as_failure(error)
            if criterion.budget:
                failure.message += f" {criterion.budget.message}"
            self.failures.setdefault(index, failure)

    def _as_failure(self, error: BaseException) -> Failure:
        """Raises `error` again if it is the check's fault, not the learner's."""
        call = self.program.last_call
        during = f"{call}" if call and call.error is error else ""
        line = self.host.line(error)
        if isinstance(error, Failure):
            failure = Failure(error.message, symptom=error.symptom, pictures=error.pictures)
            failure.marks = error.marks
            if during:
                failure.message = f"In {during}: {error.message}"
        elif during or line or isinstance(error, TimeUp) or self._misfit(error):
            verb = "did not finish" if isinstance(error, TimeUp) else "stopped with an error"
            place = f" on line {line}" if line else ""
            failure = Failure(f"{during or 'Your code'} {verb}{place}. {self.host.explain(error)}")
            failure.marks = {"": f"raised {type(error).__name__}"}
        elif isinstance(error, AssertionError):
            failure = Failure(str(error) or f"The result of {call or 'your code'} is not right.")
        else:
            raise error
        failure.line = line
        return failure

    def _misfit(self, error: BaseException) -> bool:
        """Whether the check tripped over a learner's class, or over a missing result."""
        if not isinstance(error, AttributeError | TypeError):
            return False
        call, said = self.program.last_call, str(error)
        classes = [n for n in self.program.used if isinstance(self.program.names.get(n), type)]
        return any(name in said for name in classes) or bool(
            call and call.result is None and "NoneType" in said
        )

    def _report(self, criterion: Criterion, recording: Recording) -> Result:
        first = min(self.failures)
        failure = self.failures[first]
        message = failure.message
        if failure.printed:
            message = message.replace(
                NO_RETURN, "It prints, but print only shows a value. Hand it back with return."
            )
        result = _result(criterion, "failed", message)
        result.update({"line": failure.line, "printed": failure.printed})
        result["pictures"] = list(_drawn(failure.pictures))
        if found := recognise(self.failures, recording.mistakes, criterion.tolerance):
            known, index = found
            also = "" if index == first else f"Also: {self.failures[index].message} "
            result.update({"mistake": known.name, "advice": also + known.message})
        return result


def _exhausting(error: BaseException) -> bool:
    """Errors that are slow to reach, so that trying further cases would keep a learner waiting."""
    return isinstance(error, MemoryError | RecursionError)


def _drawn(pictures: Sequence[Any]) -> Iterator[Any]:
    for picture in pictures:
        try:
            yield picture() if callable(picture) else picture
        except Exception:  # A result too odd to draw is still described in words.
            continue


def _result(criterion: Criterion, status: Status, message: str = "") -> Result:
    return {
        "id": criterion.id,
        "status": status,
        "message": message,
        "mistake": None,
        "advice": "",
        "line": None,
        "printed": "",
        "pictures": [],
    }
