"""A check's view of the learner's files."""

import importlib
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from typing import Any

from .cases import Case
from .failure import Failure
from .messages import say
from .printing import Printed


class Call:
    """One call of a learner's function. It is written out only if something goes wrong."""

    def __init__(self, name: str, case: Case) -> None:
        self.name = name
        self.case = case
        self.result: Any = None
        self.error: BaseException | None = None

    def __str__(self) -> str:
        return self.case.written(self.name)


class Program:
    """The names that a learner's files defined, and what the checks have done with them."""

    def __init__(
        self,
        names: Mapping[str, Any],
        stopped: Mapping[str, str] | None = None,
        modules: Mapping[str, str] | None = None,
    ) -> None:
        """`names` are the entry file's. `modules` has each module's file, with the entry's first.

        `stopped` says, for each module that did not run to its end, why.
        """
        self.names = names
        self.modules = modules or {}
        self.stopped = dict(stopped or {})
        self.is_solution = False
        self.used: set[str] = set()
        self.has_given_class = False
        self.last_call: Call | None = None
        self.output = Printed()

    @property
    def printed(self) -> str:
        """In the case that is being tried."""
        return self.output.getvalue()

    def value(self, name: str) -> Any:
        """`name` is one of the entry file's, or is written like `shapes.area`."""
        self.used.add(name)
        module, _, member = name.rpartition(".")
        if module not in self.modules:
            module, member = "", name
        names = self._names_in(module)
        if member in names:
            self.has_given_class |= isinstance(names[member], type)
            return names[member]
        if reason := self.stopped.get(module or next(iter(self.modules), "")):
            message = say("name-unreached", name=member, reason=reason)
        elif len(self.modules) > 1:
            entry, other, *_ = self.modules
            advice = _naming_advice(member, names)
            if self.is_solution and not module:
                advice = say("name-elsewhere", module=other, name=member)
            file = self.modules[module or entry]
            message = say("no-name-in-file", file=file, name=member, advice=advice)
        else:
            message = say("no-name", name=member, advice=_naming_advice(member, names))
        raise Failure(message, cause="missing-name")

    def is_other_module(self, name: str) -> bool:
        """Whether `name` means another of the learner's files, or a folder of them."""
        return any(f"{module}.".startswith(f"{name}.") for module in list(self.modules)[1:])

    def _names_in(self, module: str) -> Mapping[str, Any]:
        if not module:
            return self.names
        with redirect_stdout(Printed()):  # What a file prints as it loads is no part of a case.
            return vars(importlib.import_module(module))

    def call(self, name: str, case: Case, args: list[Any], kwargs: dict[str, Any]) -> Any:
        """Calls a function with the given values of `case`. Its errors pass through."""
        function = self.value(name)
        if not callable(function):
            message = say("not-a-function", name=name, kind=type(function).__name__)
            raise Failure(message, cause="missing-name")
        call = self.last_call = Call(name, case)
        try:
            call.result = function(*args, **kwargs)
        except BaseException as error:
            call.error = error
            self.last_call = call
            if isinstance(error, TypeError):
                _check_parameters(function, call)
            raise
        self.last_call = call  # The function may have called back into another one.
        return call.result


def _naming_advice(name: str, names: Mapping[str, Any]) -> str:
    import difflib

    alike = {other.lower(): other for other in names}
    close = difflib.get_close_matches(name.lower(), alike, n=1, cutoff=0.8)
    return say("similar-name", name=alike[close[0]]) if close else say("define-name")


def _check_parameters(function: Callable[..., Any], call: Call) -> None:
    import inspect

    try:
        signature = inspect.signature(function)
    except ValueError:
        return
    try:
        signature.bind(*call.case.args, **call.case.kwargs)
    except TypeError:
        unknown = [key for key in call.case.kwargs if key not in signature.parameters]
        message = say(
            "parameters",
            call=str(call),
            count=len(call.case.args) + len(call.case.kwargs),
            yours=f"{call.name}({', '.join(signature.parameters)})",
            problem=say("no-parameter", name=unknown[0])
            if unknown
            else say("parameter-count", count=len(signature.parameters)),
        )
        raise Failure(message, symptom="parameters", cause="parameters") from None


class Learner:
    """`learner.step(3, "left")` calls their function, and `learner.ANSWER` reads their value.

    `learner.shapes.area(2)` looks in their file shapes.py. A missing name or a wrong number of
    parameters becomes a plain `Failure`.
    """

    def __init__(self, program: Program, prefix: str = "") -> None:
        self.__program = program
        self.__prefix = prefix

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        """After `from area import area`, `learner.area(2)` means the function and not the file."""
        case = Case(args, kwargs)
        return self.__program.call(self.__prefix[:-1], case, *case.arguments(share=True))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        program, name = self.__program, self.__prefix + name
        if program.is_other_module(name):
            return Learner(program, f"{name}.")
        value = program.value(name)
        if isinstance(value, type) or not callable(value):
            return value

        def call(*args: Any, **kwargs: Any) -> Any:
            case = Case(args, kwargs)
            return program.call(name, case, *case.arguments(share=True))

        call.__name__ = name
        vars(call)["learners_function"] = value
        return call
