"""Criteria that run the learner's file as a program."""

from collections.abc import Iterable, Sequence
from typing import Any, Unpack

from .cases import Case, Typed, typed
from .criteria import Criterion, Options
from .effects import effects
from .learner import Program
from .transcript import Transcript


class ProgramCriterion(Criterion):
    """Each case is the lines to type. Without cases, the program is run once, with none."""

    judges: tuple[str, ...] = ("program",)

    def __init__(self, title: str, cases: Iterable[Any] | None, options: Options) -> None:
        if isinstance(cases, Typed | str):
            raise TypeError('cases is a list, as in cases=[typed("3"), typed("10")]')
        super().__init__(title, [typed()] if cases is None else map(_as_typed, cases), options)

    def run(self, program: Program, case: Case) -> None:
        program.run(case.args[0])


class matches_output(ProgramCriterion):
    """The program must print what the solution does, given the same lines of input.

        converts = matches_output("Converts to Fahrenheit", cases=[typed("100"), typed("-40")])

    Prompts, spaces at the ends of lines and blank lines at the end are ignored.

    ignore_case       capitals make no difference
    ignore_spacing    nor do blank lines, or the spaces between words and signs
    numbers_by_value  5 is as good as 5.00
    tolerance         the same, and a number may be this far off
    writes            a file, or a list of them, that must hold what the solution's does
    prints            False compares only those files
    """

    def __init__(
        self,
        title: str,
        cases: Iterable[Any] | None = None,
        *,
        ignore_case: bool = False,
        ignore_spacing: bool = False,
        numbers_by_value: bool = False,
        tolerance: float | None = None,
        writes: str | Sequence[str] = (),
        prints: bool = True,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(title, cases, options)
        if not prints and not writes:
            raise TypeError("with prints=False there is nothing to compare: add writes=")
        self.effects = effects(
            prints, writes, ignore_case, ignore_spacing, numbers_by_value, tolerance
        )
        self.judges = ("program", "output") if prints else ("program",)

    def record(self, solution: Program, case: Case) -> dict[str, Any]:
        self.run(solution, case)
        return self.effects.record(solution)

    def settle(self, recorded: list[Any]) -> list[Any]:
        self.effects.require_some(recorded)
        return recorded

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        self.run(program, case)
        self.effects.attempt(program, recorded)

    def expected_transcript(self, recorded: Any) -> Transcript | None:
        return Transcript.of_data(recorded["transcript"]) if self.effects.prints else None


def _as_typed(given: object) -> Typed:
    if isinstance(given, Typed):
        return given
    return typed(*given) if isinstance(given, tuple | list) else typed(given)
