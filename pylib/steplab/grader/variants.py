"""Other versions of the solution: known mistakes, and alternatives that must pass."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Variant(NamedTuple):
    """The solution with some of its names replaced."""

    replaces: dict[str, Any]
    message: str = ""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """Its own name still means the function, so that it can call itself."""
        [function] = self.replaces.values()
        return function(*args, **kwargs)


def _target(name: object) -> str:
    if not isinstance(name, str):
        raise TypeError('say which function this replaces, as in @mistake("step")')
    return name


def mistake(name: str) -> Callable[[Callable[..., Any]], Variant]:
    """A wrong version of the function `name`. Its docstring is what the learner is told.

    @mistake("average")
    def forgets_to_divide(numbers):
        '''That is the total. What turns a total into an average?'''
        return sum(numbers)

    With a file's name, as in `@mistake("main.py")`, the function's body is that whole file.
    """
    target = _target(name)
    return lambda wrong: Variant({target: wrong}, " ".join((wrong.__doc__ or "").split()))


def wrong_answer(message: str, **values: Any) -> Variant:
    """A mistake in plain values: `too_low = wrong_answer("Count the ends too.", SQUARES=5)`."""
    return Variant(values, message)


def alternative(name: str) -> Callable[[Callable[..., Any]], Variant]:
    """Another right version of the function or the file `name`."""
    target = _target(name)
    return lambda right: Variant({target: right})


def collect(names: Mapping[str, Any]) -> dict[str, Variant]:
    """The variants that a file defined, by name."""
    return {name: value for name, value in names.items() if isinstance(value, Variant)}
