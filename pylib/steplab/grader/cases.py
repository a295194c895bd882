"""The arguments that a check calls a learner's function with."""

import copy
import itertools
from collections.abc import Callable, Iterable
from typing import Any

from .messages import say
from .wording import text

_ATOMS = frozenset({bool, int, float, str, type(None)})


class Labelled:
    """An argument that is made anew for each call, and written as a short label."""

    def __init__(self, label: str, make: Callable[[], Any]) -> None:
        self.label = label
        self.make = make


def named(label: str, value: object) -> Labelled:
    """A big argument, which messages show as `label`: `named("poem", POEM)`."""
    return Labelled(label, lambda: _copy(value))


def fresh(label: str, make: Callable[[], Any]) -> Labelled:
    """An argument that `make()` builds for each case: `fresh("file", io.StringIO)`."""
    return Labelled(label, make)


class Typed:
    """Lines of input, without their line breaks."""

    def __init__(self, lines: list[str]) -> None:
        self.lines = lines

    def given_to(self, call: str) -> str:
        """Such as `ask_age() (input: "ten", "10")`."""
        return say("with-input", call=call, lines=text(self.lines)[1:-1]) if self.lines else call


def typed(*lines: object) -> Typed:
    """What a program is given, a line for each `input()`: `typed("Ada", "36")`."""
    for line in lines:
        if not isinstance(line, str | int | float):
            raise TypeError(f'typed takes each line by itself, as in typed("1", "2"), not {line!r}')
    parts = (str(line).removesuffix("\n").split("\n") for line in lines)
    return Typed([part for each in parts for part in each])


class Case:
    def __init__(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.args = args
        self.kwargs = kwargs

    @property
    def typed(self) -> Typed | None:
        return next((value for value in self.args if isinstance(value, Typed)), None)

    def arguments(self, *, share: bool = False) -> tuple[list[Any], dict[str, Any]]:
        """The values to call with. They are the call's own copies, unless `share` is set."""

        def make(value: Any) -> Any:
            if isinstance(value, Labelled):
                return value.make()
            return value if share else _copy(value)

        return [make(a) for a in self.args], {k: make(v) for k, v in self.kwargs.items()}

    def written(self, name: str) -> str:
        """The call as source text, such as `step(3, "left")`."""
        parts = [_write(value) for value in self.args if not isinstance(value, Typed)]
        parts += [f"{key}={_write(value)}" for key, value in self.kwargs.items()]
        call = f"{name}({', '.join(parts)})"
        return self.typed.given_to(call) if self.typed else call


def case(*args: Any, **kwargs: Any) -> Case:
    """One call's arguments. Needed only for keywords: a tuple is read as positional arguments."""
    return Case(args, kwargs)


def every(**choices: Iterable[Any]) -> list[Case]:
    """Each combination, passed by position: `every(n=[0, 1], base=[2, 10])` gives four cases."""
    return [Case(args, {}) for args in itertools.product(*choices.values())]


def as_case(given: object) -> Case:
    if isinstance(given, Case):
        return given
    return Case(given if isinstance(given, tuple) else (given,), {})


def _write(value: Any) -> str:
    if isinstance(value, Labelled):
        return value.label
    if callable(value):
        name = getattr(value, "__name__", "<lambda>")
        return "a_function" if name == "<lambda>" else name
    if hasattr(value, "__next__"):  # Writing an iterator out would use it up.
        return "an_iterator"
    return f"array({text(value)})" if getattr(value, "ndim", 0) else text(value)


def _copy(value: Any) -> Any:
    """`copy.deepcopy`, several times quicker on nested tables of numbers."""
    kind = type(value)
    if kind in _ATOMS or (kind is tuple and _ATOMS.issuperset(map(type, value))):
        return value
    if kind is list:
        return [_copy(item) for item in value]
    if kind is dict:
        return {key: _copy(item) for key, item in value.items()}
    return copy.deepcopy(value)
