"""Tries one case of a criterion, and says how near to right it came."""

from typing import Any, NamedTuple

from ...grader.calls import matches_calls
from ...grader.compare import differ
from ...grader.criteria import Criterion
from ...grader.failure import Failure, TimeUp
from ...grader.grading import Grader
from ...grader.matching import matches_solution
from ...grader.values import plain

UNKNOWN = object()
_SIMPLE = (int, bool, str, type(None))


class Outcome(NamedTuple):
    nearness: float
    """1 for a pass, and 0 for an error."""
    behaviour: str
    """Equal for two programs that did the same."""
    result: Any = UNKNOWN
    failure: Failure | None = None

    @property
    def passed(self) -> bool:
        return self.nearness == 1


PASSED = Outcome(1, "")
ENDLESS = Outcome(0, "endless")


class Case:
    def __init__(self, grader: Grader, criterion: Criterion, index: int, recorded: Any) -> None:
        self.grader, self.criterion, self.index, self.recorded = grader, criterion, index, recorded
        self.given = criterion.cases[index]
        self.expected = _expected(criterion, recorded)
        """What it must return or print, or `UNKNOWN`."""
        self.function = criterion.name if isinstance(criterion, matches_solution) else None
        self._is_plain = (
            isinstance(criterion, matches_solution)
            and self.expected is not UNKNOWN
            and not (criterion.view or criterion.has_effects or self.given.typed)
        )

    def graded(self) -> Outcome:
        """With the verdict that Check would give."""
        program = self.grader.program
        with self.grader.trying(self.criterion, self.index):
            try:
                self.criterion.attempt(program, self.given, self.recorded)
            except TimeUp:
                raise
            except Failure as failure:
                return self._failed(failure)
            except BaseException as error:
                return Outcome(0, repr(error))
        return PASSED

    def screened(self) -> Outcome:
        """Several times as quick for a plain call. It sets no seed, and only glances at types."""
        criterion = self.criterion
        if not self._is_plain or not isinstance(criterion, matches_solution):
            return self.graded()
        args, kwargs = self.given.arguments()
        try:
            result = self.grader.program.value(criterion.name)(*args, **kwargs)
            if criterion.changes is not None:
                result = args[criterion.changes]
            if type(result) not in _SIMPLE:
                result = plain(result)
            if _is_right(criterion, result, self.expected):
                return self.graded() if criterion.keeps else PASSED
            return Outcome(_nearness(result, self.expected), repr(result), result)
        except TimeUp:
            raise
        except BaseException as error:
            return Outcome(0, repr(error))

    def _failed(self, failure: Failure) -> Outcome:
        call, behaviour = self.grader.program.last_call, repr(failure.signature)
        if failure.cause not in ("wrong-value", "wrong-output", "unusable-result"):
            return Outcome(0, failure.message, failure=failure)
        result = plain(call.result) if call and not call.error else UNKNOWN
        if result is UNKNOWN or self.expected is UNKNOWN:
            return Outcome(0.2 + 0.2 / (len(failure.signature) or 1), behaviour, result, failure)
        return Outcome(_nearness(result, self.expected), behaviour, result, failure)


def cases_of(grader: Grader, criterion: Criterion, recorded: list[Any]) -> list[Case]:
    return [Case(grader, criterion, index, each) for index, each in enumerate(recorded)]


def agreement(one: str, other: str) -> int:
    """For how many characters two texts start alike."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def _expected(criterion: Criterion, recorded: Any) -> Any:
    if isinstance(criterion, matches_solution):
        compared = recorded.get("compared") if isinstance(recorded, dict) else recorded
        return compared[0] if isinstance(compared, list) else UNKNOWN
    if isinstance(criterion, matches_calls) and len(recorded["steps"]) == 1:
        return recorded["steps"][0].get("value", UNKNOWN)
    transcript = criterion.expected_transcript(recorded)
    return transcript.printed if transcript else UNKNOWN


def _is_right(criterion: matches_solution, result: Any, expected: Any) -> bool:
    if type(result) is type(expected):
        if result == expected:
            return True
        if type(result) in _SIMPLE and not criterion.tolerance:
            return False
    elif criterion.exact_type or result is None:
        return False
    return differ(result, expected, criterion.tolerance) is None


def _nearness(result: Any, expected: Any) -> float:
    if result is None:
        return 0.1
    if isinstance(result, list | tuple | str) and isinstance(expected, list | tuple | str):
        if isinstance(result, str) and isinstance(expected, str):
            alike = agreement(result, expected)
        else:
            alike = sum(a == b for a, b in zip(result, expected, strict=False))
        share = alike / max(len(result), len(expected), 1)
        return 0.15 + 0.4 * share + 0.1 * (type(result) is type(expected))
    return 0.25 if type(result) is type(expected) else 0.15
