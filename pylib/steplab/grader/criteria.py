"""A criterion: one thing that must be true of the learner's code, tried on a list of cases."""

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypedDict, Unpack

from . import files
from .cases import Case, as_case
from .failure import Failure
from .learner import Learner, Program
from .loops import Budget
from .transcript import Transcript


class Options(TypedDict, total=False):
    """What every kind of criterion accepts."""

    id: str
    hints: Sequence[str]
    after: Sequence["Criterion"]
    points: float
    time_limit: float
    budget: Budget


def valid_points(points: object) -> float:
    if isinstance(points, bool) or not isinstance(points, int | float) or not 0 <= points <= 1e6:
        raise ValueError(f"points is a number from 0 to a million, and not {points!r}")
    return points


class Criterion:
    tolerance: float | None = None
    """How near a learner's wrong value must be to a known mistake's to count as the same."""
    judges: tuple[str, ...] = ()
    """What it looks at besides results: "program", "output", "source" or "tests".

    That tells `verify` which changes to the solution it should notice.
    """
    writes: Sequence[str] = ()
    """The files whose content it compares."""

    def __init__(self, title: str, cases: Iterable[Any], options: Options) -> None:
        if unknown := sorted(options.keys() - Options.__optional_keys__):
            raise TypeError(f"a criterion has no option called {unknown[0]!r}")
        if not isinstance(title, str) or not title.strip():
            raise TypeError('a criterion needs a title, as in @criterion("Doubles any number")')
        if isinstance(options.get("hints"), str):
            raise TypeError("hints is a list of texts: put square brackets round it")
        self.title = title
        self.cases = [as_case(given) for given in cases]
        if not self.cases:
            raise ValueError(f"{title!r} has no cases, so nothing could fail it: add some")
        self.id = options.get("id", "")
        self.hints = list(options.get("hints", ()))
        self.after = list(options.get("after", ()))
        if not all(isinstance(earlier, Criterion) for earlier in self.after):
            raise TypeError("after lists earlier criteria themselves, without quotes")
        self.points = valid_points(options.get("points", 1))
        self.time_limit = options.get("time_limit")
        self.budget = options.get("budget")

    def record(self, solution: Program, case: Case) -> Any:
        """What `attempt` needs to know of the solution's behaviour, as plain data."""
        self.attempt(solution, case, None)

    def settle(self, recorded: list[Any]) -> list[Any]:
        """What to keep of each case's record, now that all are known."""
        return recorded

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        """Raises `Failure` if the program is wrong on this case."""
        raise NotImplementedError

    def expected_transcript(self, recorded: Any) -> Transcript | None:
        """The dialogue to show beside one that ended in an error."""
        return None


class _Written(Criterion):
    def __init__(
        self, check: Callable[..., object], title: str, cases: Iterable[Any], options: Options
    ) -> None:
        super().__init__(title, cases, options)
        self.check = check

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        """A question that the program prints may be output or a prompt, so both are tried."""
        program.has_printed_questions, chance = False, random.getstate()
        try:
            self._check(program, case)
            return
        except (Failure, Exception):
            if not program.has_printed_questions:
                raise
        files.undo_changes()
        random.setstate(chance)
        program.drops_questions = True
        try:
            self._check(program, case)
        finally:
            program.drops_questions = False

    def _check(self, program: Program, case: Case) -> None:
        args, kwargs = case.arguments()
        if self.check(Learner(program), *args, **kwargs) is not None:
            raise TypeError("a criterion returns nothing: use expect(...) or raise Failure(...)")


def criterion(
    title: str,
    *,
    cases: Iterable[Any] = ((),),
    mistake_tolerance: float | None = None,
    **options: Unpack[Options],
) -> Callable[[Callable[..., object]], Criterion]:
    """Makes a criterion of a function, which gets the learner's file and then one case.

    @criterion("Sorting twice changes nothing", cases=[[], [2, 1]])
    def stable(learner, items):
        expect(learner.sort(learner.sort(items)), sorted(items))
    """

    def define(check: Callable[..., object]) -> Criterion:
        written = _Written(check, title, cases, options)
        written.tolerance = mistake_tolerance
        return written

    return define


def collect(names: Mapping[str, Any]) -> list[Criterion]:
    """The criteria that a `checks.py` defined, in order. Each id defaults to its name."""
    found: list[Criterion] = []
    for name, value in names.items():
        if isinstance(value, Criterion) and value not in found:
            value.id = value.id or name.replace("_", "-")
            if any(value.id == other.id for other in found):
                raise ValueError(f"two criteria have the id {value.id!r}: rename one")
            if any(earlier not in found for earlier in value.after):
                raise ValueError(f"{name} comes after a criterion that has no name above it")
            found.append(value)
    return found
