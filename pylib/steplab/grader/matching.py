"""Criteria that compare a function with what the solution did on the same cases."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Unpack

from . import exact_types, files, outputs
from .cases import Case, Typed
from .compare import Attribute, Incomparable, differ, incomparable, incomparable_part
from .criteria import Criterion, Options
from .effects import effects, expect_printed
from .expectations import Subject, mismatch
from .failure import Failure
from .learner import Program
from .messages import joined, say
from .objects import Huge, Opaque
from .transcript import Transcript
from .values import plain, with_objects
from .wording import text


class _Seen(NamedTuple):
    """What the solution did on one case."""

    compared: list[Any]
    """Its result, and then the view of that, if there is one."""
    printed: str
    changed: int | None
    """The position of an argument that it changed, if it gave None."""
    extras: dict[str, Any]
    """Its effects and its types, where those are compared."""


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
    exact_type a tuple is no list, 2.0 is not 2, and so on, at any depth
    prints     what is printed is compared too, with the options of `matches_output`
    writes     a file, or a list of them, that must hold what the solution's does

    Where the solution gives None on every case, and prints, what is printed is always compared.
    A `typed(...)` among a case's arguments is not passed, but answers the function's `input()`.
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
        exact_type: bool = False,
        prints: bool = False,
        writes: str | Sequence[str] = (),
        ignore_case: bool = False,
        ignore_spacing: bool = False,
        numbers_by_value: bool = False,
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
        self.exact_type = exact_type
        self.effects = effects(
            prints, writes, ignore_case, ignore_spacing, numbers_by_value, tolerance
        )
        self.writes = self.effects.writes
        self.by_value = numbers_by_value
        self.has_effects = bool(prints or writes)
        self.judges = ("output",) if prints else ()

    def record(self, solution: Program, case: Case) -> _Seen | None:
        allowed = (self.raises,) if self.raises else ()
        args, kwargs = case.arguments()
        try:
            result, viewed = self._observe(solution, case, args, kwargs)
        except allowed:
            return None
        if part := incomparable_part(viewed):
            fix = "pass view= to turn it into numbers, text, lists or dicts"
            raise incomparable(part, f"{case.written(self.name)} gives", fix)
        changed = _first_changed(case.arguments()[0], args) if result is None else None
        extras = self.effects.record(solution) if self.has_effects else {}
        extras |= {"types": self._types(solution, args)} if self.exact_type else {}
        return _Seen([result, viewed] if self.view else [result], solution.printed, changed, extras)

    def settle(self, recorded: list[_Seen | None]) -> list[Any]:
        """A case keeps None if it raises, else a list of what is compared, or what it prints.

        With extras it keeps those, and that list under "compared" unless it is always None.
        """
        ended = [seen for seen in recorded if seen]
        gives_none = all(seen.compared == [None] for seen in ended)
        if self.has_effects:
            self.effects.require_some([seen.extras for seen in ended])
            if gives_none:
                return [seen and seen.extras for seen in recorded]
        elif gives_none:
            if any(seen.printed.strip() for seen in ended):
                for seen in ended:
                    outputs.within_limit(seen.printed, f"{self.name} prints")
                return [seen and outputs.trimmed(seen.printed) for seen in recorded]
            for position in (seen.changed for seen in ended if seen.changed is not None):
                raise Incomparable(
                    f"{self.name} always gives None, so a function that does nothing would pass. "
                    f"To compare the argument that it changes, pass changes={position}"
                )
        if self.has_effects or self.exact_type:
            return [seen and {**seen.extras, "compared": seen.compared} for seen in recorded]
        return [seen and seen.compared for seen in recorded]

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        if recorded is None:
            self._attempt_raising(program, case)
            return
        args, kwargs = case.arguments()
        result, viewed = self._observe(program, case, args, kwargs)
        if isinstance(recorded, str):
            # Here a tolerance is for results alone.
            leniency = self.effects.leniency._replace(numbers_by_value=self.by_value)
            expect_printed(program, Transcript(recorded), leniency)
            recorded = [None]
        extras = recorded if isinstance(recorded, dict) else {"compared": recorded}
        if self.has_effects:
            self.effects.attempt(program, extras)
        if "compared" not in extras:
            return
        recorded = extras["compared"]
        if differ(viewed, recorded[-1], self.tolerance):
            raise self._mismatch(program, case, result, viewed, recorded)
        if self.exact_type and (
            wrong := exact_types.differ(self._types(program, args), extras["types"])
        ):
            message = say("wrong-type", call=case.written(self.name), difference=wrong.sentence())
            raise Failure(message).marked({"": f"type {wrong.actual}"})

    def _types(self, program: Program, args: list[Any]) -> exact_types.Types:
        assert program.last_call is not None
        is_returned = self.changes is None
        return exact_types.of(program.last_call.result if is_returned else args[self.changes or 0])

    def _subject(self, case: Case) -> Subject:
        call = case.written(self.name)
        if self.changes is None:
            return Subject("returned", {"call": call})
        return Subject("argument-is", {"call": call, "argument": _argument(self.changes)})

    def _mismatch(
        self, program: Program, case: Case, result: Any, viewed: Any, recorded: list[Any]
    ) -> Failure:
        subject, shown = self._subject(case), (result, recorded[0])
        failure = mismatch(subject, viewed, recorded[-1], self.tolerance, self.returns, shown)
        if self.changes is not None:
            failure.message = joined(failure.message, self._in_place_note(program, case, *shown))
        return self._diagnosed(failure, case, *shown)

    def _observe(
        self, program: Program, case: Case, args: list[Any], kwargs: dict[str, Any]
    ) -> tuple[Any, Any]:
        kept = {position: plain(args[position]) for position in self.keeps}
        if self.writes:
            with files.kept(self.writes):
                program.value(self.name)  # A script is run to define it.
            files.note_changes()
        returned = program.call(self.name, case, args, kwargs)
        result = plain(returned if self.changes is None else args[self.changes])
        for position, before in kept.items():
            if isinstance(before, Huge):
                raise incomparable(before, "keeps= names", "leave keeps= out")
            if differ(after := plain(args[position]), before, 0):
                call, argument = case.written(self.name), _argument(position)
                message = say("changed-argument", call=call, argument=argument, value=text(after))
                raise Failure(message, symptom="changed argument")
        if self.view is None:
            return result, result
        try:
            return result, plain(self.view(with_objects(result), *args, **kwargs))
        except (TypeError, ValueError, LookupError, AttributeError):
            if program.is_solution:
                raise
            return result, result if result is None else Opaque(text(result))

    def _attempt_raising(self, program: Program, case: Case) -> None:
        assert self.raises is not None
        due = {"call": case.written(self.name), "expected": self.raises.__name__}
        try:
            result = plain(program.call(self.name, case, *case.arguments()))
        except self.raises:
            return
        except Exception as error:
            message = say("raised-other", **due, actual=type(error).__name__)
            raise Failure(message, cause="error") from error
        raise Failure(say("raised-nothing", **due, value=text(result))).marked({"": result})

    def _in_place_note(self, program: Program, case: Case, after: Any, expected: Any) -> str:
        assert self.changes is not None and program.last_call is not None
        before = plain(case.arguments()[0][self.changes])
        if differ(after, before, 0) is None:
            returned = program.last_call.result is not None
            return joined(say("nothing-changed"), say("returned-a-copy") if returned else "")
        difference = differ(after, expected, self.tolerance)
        if difference is None:
            return ""
        try:
            for key in difference.path:
                before = before.attributes[key] if isinstance(key, Attribute) else before[key]
        except (LookupError, TypeError, AttributeError):
            return ""
        return "" if differ(before, difference.expected) else say("changed-too-much")

    def _diagnosed(self, failure: Failure, case: Case, actual: Any, expected: Any) -> Failure:
        """Adds the author's symptom and pictures, unless the result is too odd for them."""
        args, kwargs = case.arguments()
        with suppress(Exception):
            if self.symptom and (symptom := self.symptom(actual, expected, *args, **kwargs)):
                failure = Failure(failure.message, symptom=symptom)
        draw = self.picture
        if draw:
            failure.pictures = [
                lambda: {**draw(actual, *args, **kwargs), "title": say("picture-yours")},
                lambda: {**draw(expected, *args, **kwargs), "title": say("picture-expected")},
            ]
        return failure


def _argument(position: int) -> str:
    return (
        say(f"argument-{position}") if 0 <= position < 4 else say("argument-n", number=position + 1)
    )


def _first_changed(before: list[Any], after: list[Any]) -> int | None:
    """The position of the first argument that a call has visibly changed."""
    for position, (given, left) in enumerate(zip(before, after, strict=True)):
        if isinstance(given, Iterator | Typed):  # Being drawn from is no change.
            continue
        if not incomparable_part(old := plain(given)) and differ(plain(left), old, 0):
            return position
    return None
