"""The arguments that a check calls a learner's function with."""

import copy
import itertools
from collections.abc import Callable, Iterable
from typing import Any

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


class Case:
    def __init__(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.args = args
        self.kwargs = kwargs

    def arguments(self, *, share: bool = False) -> tuple[list[Any], dict[str, Any]]:
        """The values to call with. They are the call's own copies, unless `share` is set."""

        def make(value: Any) -> Any:
            if isinstance(value, Labelled):
                return value.make()
            return value if share else _copy(value)

        return [make(a) for a in self.args], {k: make(v) for k, v in self.kwargs.items()}

    def written(self, name: str) -> str:
        """The call as source text, such as `step(3, "left")`."""
        parts = [_write(value) for value in self.args]
        parts += [f"{key}={_write(value)}" for key, value in self.kwargs.items()]
        return f"{name}({', '.join(parts)})"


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
