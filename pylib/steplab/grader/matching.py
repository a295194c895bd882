"""Criteria that compare a function with what the solution did on the same cases."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, Unpack

from .cases import Case
from .compare import differ
from .criteria import Criterion, Options
from .expectations import mismatch
from .failure import Failure
from .learner import Program
from .values import Opaque, plain
from .wording import text

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class matches_solution(Criterion):
    """The function `name` must do what the solution's does, on each case. Simplest cases first.

        moves = matches_solution("step", "Moves cost -1", cases=every(state=[2, 3], action=ACTIONS),
                                 returns=("next_state", "reward", "done"))

    returns    names the parts of a tuple, so that a message can say which one is wrong
    tolerance  an absolute tolerance for numbers
    view       `view(result, *args)` gives what is compared, for results with several right forms
    raises     an exception class that the solution raises on some cases
    changes    the position of an argument that is updated in place; it is what is compared
    keeps      the positions of arguments that must be left as they were
    symptom    `symptom(actual, expected, *args)` may name a family of wrong results
    picture    `picture(result, *args)` draws a result, to show theirs beside the expected one
    """

    def __init__(
        self,
        name: str,
        title: str,
        cases: Iterable[Any],
        *,
        returns: Sequence[str] = (),
        tolerance: float | None = None,
        view: Callable[..., Any] | None = None,
        raises: type[Exception] | None = None,
        changes: int | None = None,
        keeps: Sequence[int] = (),
        symptom: Callable[..., str | None] | None = None,
        picture: Callable[..., dict[str, Any]] | None = None,
        **options: Unpack[Options],
    ) -> None:
        super().__init__(title, cases, options)
        self.name = name
        self.returns = returns
        self.tolerance = tolerance
        self.view = view
        self.raises = raises
        self.changes = changes
        self.keeps = keeps
        self.symptom = symptom
        self.picture = picture

    def record(self, solution: Program, case: Case) -> Any:
        allowed = (self.raises,) if self.raises else ()
        try:
            result, viewed = self._observe(solution, case)
        except allowed:
            return None
        if isinstance(viewed, Opaque) and viewed.description.startswith("<"):
            raise TypeError(
                f"{case.written(self.name)} gives {viewed}, which cannot be compared: "
                "pass view= to turn it into numbers, text, lists or dicts"
            )
        return [result, viewed] if self.view else [result]

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        if recorded is None:
            self._attempt_raising(program, case)
            return
        result, viewed = self._observe(program, case)
        if differ(viewed, recorded[-1], self.tolerance) is None:
            return
        call = case.written(self.name)
        opening = f"{call} returned"
        if self.changes is not None:
            opening = f"After {call}, its {_argument(self.changes)} is"
        shown = (result, recorded[0])
        failure = mismatch(opening, viewed, recorded[-1], self.tolerance, self.returns, shown)
        assert failure is not None
        if self.changes is not None:
            failure.message += self._in_place_note(program, case, *shown)
        raise self._diagnosed(failure, case, *shown)

    def _observe(self, program: Program, case: Case) -> tuple[Any, Any]:
        args, kwargs = case.arguments()
        kept = {position: plain(args[position]) for position in self.keeps}
        returned = program.call(self.name, case, args, kwargs)
        result = plain(returned if self.changes is None else args[self.changes])
        for position, before in kept.items():
            if differ(after := plain(args[position]), before, 0):
                raise Failure(
                    f"{case.written(self.name)} changed its {_argument(position)} to "
                    f"{text(after)}. It should leave it as it was.",
                    symptom="changed argument",
                )
        if self.view is None:
            return result, result
        try:
            # An object that is not data reaches the view whole, so that it can be taken apart.
            given = returned if isinstance(result, Opaque) and self.changes is None else result
            return result, plain(self.view(given, *args, **kwargs))
        except (TypeError, ValueError, LookupError, AttributeError):
            if program.is_solution:
                raise
            return result, result if result is None else Opaque(text(result))

    def _attempt_raising(self, program: Program, case: Case) -> None:
        assert self.raises is not None
        try:
            result = plain(program.call(self.name, case, *case.arguments()))
        except self.raises:
            return
        except Exception as error:
            raise Failure(
                f"{case.written(self.name)} raised {type(error).__name__}, "
                f"but it should raise {self.raises.__name__}."
            ) from error
        raise Failure(
            f"{case.written(self.name)} returned {text(result)}, "
            f"but it should raise {self.raises.__name__}."
        ).marked({"": result})

    def _in_place_note(self, program: Program, case: Case, after: Any, expected: Any) -> str:
        assert self.changes is not None and program.last_call is not None
        before = plain(case.arguments()[0][self.changes])
        if differ(after, before, 0) is None:
            returned = program.last_call.result is not None
            return " Nothing in it changed." + returned * " Returning a new value is not enough."
        difference = differ(after, expected, self.tolerance)
        if difference is None:
            return ""
        try:
            for key in difference.path:
                before = before[key]
        except (LookupError, TypeError):
            return ""
        return "" if differ(before, difference.expected) else " That part should not have changed."

    def _diagnosed(self, failure: Failure, case: Case, actual: Any, expected: Any) -> Failure:
        """Adds the author's symptom and pictures, unless the result is too odd for them."""
        args, kwargs = case.arguments()
        with suppress(Exception):
            if self.symptom and (symptom := self.symptom(actual, expected, *args, **kwargs)):
                failure = Failure(failure.message, symptom=symptom)
        draw = self.picture
        if draw:
            failure.pictures = [
                lambda: {**draw(actual, *args, **kwargs), "title": "Yours"},
                lambda: {**draw(expected, *args, **kwargs), "title": "Expected"},
            ]
        return failure


def _argument(position: int) -> str:
    return f"{_ORDINALS[position]} argument" if position < len(_ORDINALS) else "argument"
