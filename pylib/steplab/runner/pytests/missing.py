"""Lets tests import names that the learner's file lacks, so that the other tests still run."""

import builtins
import dis
import inspect
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from types import CodeType, ModuleType
from typing import Any

import pytest

from ..authoring import names_in

_MARK = re.compile(r"<missing (\w+)>")


class _StandIn:
    """Each has a class named by the mark, so an error about it, of any kind, bears the name."""

    __name__: str

    def __call__(self, *args: object, **kwargs: object) -> None:
        raise _Called(type(self).__name__)


class _Called(BaseException):
    """No `Exception`, so that a test that expects any error does not pass on it."""


@contextmanager
def stood_in(module: ModuleType) -> Iterator[None]:
    def stand_in(name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return type(f"<missing {name}>", (_StandIn,), {"__name__": name})()

    vars(module)["__getattr__"] = stand_in
    try:
        yield
    finally:
        del vars(module)["__getattr__"]


def needed_by(item: pytest.Function, names: Mapping[str, Any]) -> list[str]:
    """Names that the learner's file must have for this test to mean anything."""
    test = inspect.unwrap(item.function)
    if not inspect.isfunction(test):
        return []
    code, scope = test.__code__, test.__globals__
    values = [scope.get(name) for name in names_in(code)]
    values += item.callspec.params.values() if hasattr(item, "callspec") else []
    needed = [value.__name__ for value in values if isinstance(value, _StandIn)]
    # `with pytest.raises(Exception)` would be content with the error that a missing name raises.
    if "Exception" in code.co_names:
        needed += _looked_up(code, scope, names)
    return needed


def _looked_up(code: CodeType, scope: Mapping[str, Any], names: Mapping[str, Any]) -> Iterator[str]:
    """`days` for each `leap.days`, and for a bare `days` that `import *` did not bring."""
    for step, following in pairwise(dis.get_instructions(code)):
        if step.opname != "LOAD_GLOBAL":
            continue
        if step.argval not in scope and not hasattr(builtins, step.argval):
            yield step.argval
        elif following.opname == "LOAD_ATTR" and _holds(scope.get(step.argval), names):
            yield following.argval


def _holds(module: object, names: Mapping[str, Any]) -> bool:
    return isinstance(module, ModuleType) and vars(module) is names


def named_by(error: BaseException, said: str, names: Mapping[str, Any]) -> str | None:
    """The name that an error in a test, with the message `said`, shows the learner to lack."""
    name: str | None = None
    if found := _MARK.search(said):
        name = found[1]
    elif isinstance(error, AttributeError) and _holds(error.obj, names):
        name = error.name
    elif isinstance(error, ImportError) and error.name == names.get("__name__"):
        name = getattr(error, "name_from", None)
    elif type(error) is NameError:  # After `from leap import *`.
        name = error.name
    return None if name in names else name
