"""Lets tests import names that the learner's files lack, so that the other tests still run."""

import builtins
import dis
import inspect
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from types import CodeType, ModuleType
from typing import Any

import pytest

from ...grader.learner import Program
from ..authoring import names_in
from . import fresh

_MARK = re.compile(r"<missing ([\w.]+)>")


class _StandIn:
    """Each has a class named by the mark, so an error about it, of any kind, bears the name."""

    full_name: str

    def __call__(self, *args: object, **kwargs: object) -> None:
        raise _Called(type(self).__name__)


class _Called(BaseException):
    """No `Exception`, so that a test that expects any error does not pass on it."""


@contextmanager
def stood_in(program: Program) -> Iterator[None]:
    def stand_in(prefix: str, name: str) -> object:
        if name.startswith("__") or prefix + name in program.modules:
            raise AttributeError(name)
        members = {"__name__": name, "full_name": prefix + name}
        return type(f"<missing {prefix}{name}>", (_StandIn,), members)()

    modules = [sys.modules[name] for name in program.modules if name in sys.modules]
    for module in modules:
        vars(module)["__getattr__"] = partial(stand_in, _prefix(module, program) or "")
    try:
        yield
    finally:
        for module in modules:
            del vars(module)["__getattr__"]


def require(name: str, program: Program) -> None:
    """Raises `Failure` if the learner's files lack the name."""
    if isinstance(program.names, dict):
        program.value(name)
        return
    with fresh.imports():  # Finding a script's names must not pass for the test's import of it.
        program.value(name)


def needed_by(item: pytest.Function, program: Program) -> list[str]:
    """Names that the learner's file must have for this test to mean anything."""
    test = inspect.unwrap(item.function)
    if not inspect.isfunction(test):
        return []
    code, scope = test.__code__, test.__globals__
    values = [scope.get(name) for name in names_in(code)]
    values += item.callspec.params.values() if hasattr(item, "callspec") else []
    needed = [value.full_name for value in values if isinstance(value, _StandIn)]
    # `with pytest.raises(Exception)` would be content with the error that a missing name raises.
    if "Exception" in code.co_names:
        needed += _looked_up(code, scope, program)
    return needed


def _looked_up(code: CodeType, scope: Mapping[str, Any], program: Program) -> Iterator[str]:
    """`days` for each `leap.days`, and for a bare `days` that `import *` did not bring."""
    for step, following in pairwise(dis.get_instructions(code)):
        if step.opname != "LOAD_GLOBAL":
            continue
        if step.argval not in scope and not hasattr(builtins, step.argval):
            yield step.argval
        elif following.opname == "LOAD_ATTR":
            prefix = _prefix(scope.get(step.argval), program)
            yield from [] if prefix is None else [prefix + following.argval]


def _prefix(module: object, program: Program) -> str | None:
    """What goes before the module's names in `program.value`. None if it is not the learner's."""
    if not isinstance(module, ModuleType):
        return None
    if module.__name__ == next(iter(program.modules)):
        return ""
    return f"{module.__name__}." if module.__name__ in program.modules else None


def named_by(error: BaseException, said: str, program: Program) -> str | None:
    """The name that an error in a test, with the message `said`, shows the learner to lack."""
    if found := _MARK.search(said):
        return found[1]
    if type(error) is NameError:  # After `from leap import *`.
        return error.name
    prefix, name = None, None
    if isinstance(error, AttributeError):
        prefix, name = _prefix(error.obj, program), error.name
    elif isinstance(error, ImportError):
        module = sys.modules.get(error.name or "")
        prefix, name = _prefix(module, program), getattr(error, "name_from", None)
    return None if prefix is None or name is None else prefix + name
