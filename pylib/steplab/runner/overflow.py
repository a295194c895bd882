"""Imported when NumPy is installed: says when a total has not fitted into a 32-bit integer.

That is NumPy's default integer in WebAssembly, and it wraps round in silence. Each watched call
gives its own result untouched. If that is a 32-bit integer, the call is repeated with floats.
"""

import gc
import sys
from collections.abc import Callable
from functools import partial, update_wrapper, wraps
from typing import Any

import numpy as np

from ..grader.messages import joined, say, say_at
from . import channel, learner_files

Function = Callable[..., Any]

_METHODS = ("sum", "prod", "cumsum", "cumprod", "dot")
_FUNCTIONS = ("sum", "prod", "dot", "inner", "vdot")  # np.cumsum and np.cumprod call the methods.
_OF_TWO_ARRAYS = ("dot", "inner", "vdot")
_PLAIN = (np.ndarray, list, tuple, range)
_LIMIT = 2**31
_FEW = 64
_INT, _LONG, _BOOL = map(np.dtype, "il?")  # The first two are both of 32 bits here.

_told = False


def _watched(inner: Function) -> Function:
    @wraps(inner)
    def call(*args: Any, **kwargs: Any) -> Any:
        result = inner(*args, **kwargs)
        kind = getattr(result, "dtype", None)
        if (kind is _INT or kind is _LONG) and not _told:
            try:  # noqa: SIM105, as suppress takes longer than a small sum.
                _examine(inner, args, kwargs)
            except Exception:
                pass
        return result

    return call


class _StandIn(partial[Any]):
    """Equals the function that it watches, as libraries look NumPy's functions up in tables."""

    __wrapped__: Function

    def __eq__(self, other: object) -> bool:
        return other is self or other is self.__wrapped__

    def __hash__(self) -> int:
        return hash(self.__wrapped__)

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("__wrapped__"), name)

    def __repr__(self) -> str:
        return repr(self.__wrapped__)

    def __reduce__(self) -> str:
        return self.__wrapped__.__name__


def _examine(inner: Function, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
    first, *rest = args
    if type(first) not in _PLAIN or getattr(first, "dtype", None) is _BOOL:  # A count is safe.
        return
    # A type that was asked for is no surprise, and `out` must not be written again.
    if len(rest) > 1 or kwargs.pop("dtype", None) is not None or kwargs.get("out") is not None:
        return
    if "sum" in inner.__name__ and _is_small(first):
        return
    if inner.__name__ in _OF_TWO_ARRAYS:
        true = inner(np.asarray(first, float), *rest, **kwargs)
    elif "sum" in inner.__name__:
        true = inner(*args, **kwargs, dtype=float)
    else:
        with np.errstate(all="ignore"):
            true = inner(*args, **kwargs, dtype=float)
    low, high = map(float, (true.min(), true.max()) if true.ndim else (true, true))
    if high >= _LIMIT or low < -_LIMIT:
        _tell(inner.__name__, fits_64_bits=max(high, -low) < 2.0**63)


def _is_small(items: Any) -> bool:
    """Whether no sum of them can overflow. For a few, Python is quicker at this than NumPy."""
    if type(items) is not np.ndarray or items.size > _FEW:
        return False
    numbers = [0, *items.ravel().tolist()]
    return bool((max(numbers) - min(numbers)) * _FEW < _LIMIT)


def _tell(name: str, fits_64_bits: bool) -> None:
    """Only where the learner made the call. A library's hash function may overflow on purpose."""
    global _told
    frame = sys._getframe()
    while frame.f_back and (
        frame.f_globals is globals() or frame.f_globals.get("__name__", "").startswith("numpy.")
    ):
        frame = frame.f_back
    if not learner_files.is_learners(frame.f_code):
        return
    _told = True
    place = learner_files.locate(frame.f_code.co_filename, frame.f_lineno)
    wrong = say_at("overflow", place, function=name, largest=_LIMIT - 1)
    fix = say("overflow-use-int64" if fits_64_bits else "overflow-use-float")
    channel.send("output", stream="note", text=joined(wrong, fix))


def _install() -> None:
    # A type that is written in C refuses new attributes, so they go straight into its dict.
    [attributes] = gc.get_referents(vars(np.ndarray))
    attributes.update({name: _watched(attributes[name]) for name in _METHODS})
    sys._clear_internal_caches()  # type: ignore[attr-defined]
    for name in _FUNCTIONS:
        inner = getattr(np, name)
        setattr(np, name, update_wrapper(_StandIn(_watched(inner)), inner))


_install()
