"""A check's view of the learner's file."""

from collections.abc import Callable, Mapping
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
    """The names that a learner's file defined, and what the checks have done with them."""

    def __init__(self, names: Mapping[str, Any], stopped: str = "") -> None:
        """`stopped` says why the file did not run to its end, if it did not."""
        self.names = names
        self.stopped = stopped
        self.is_solution = False
        self.used: set[str] = set()
        self.last_call: Call | None = None
        self.output = Printed()

    @property
    def printed(self) -> str:
        """In the case that is being tried."""
        return self.output.getvalue()

    def value(self, name: str) -> Any:
        self.used.add(name)
        if name in self.names:
            return self.names[name]
        if self.stopped:
            message = say("name-unreached", name=name, reason=self.stopped)
            raise Failure(message, cause="missing-name")
        import difflib

        alike = {other.lower(): other for other in self.names}
        close = difflib.get_close_matches(name.lower(), alike, n=1, cutoff=0.8)
        advice = say("similar-name", name=alike[close[0]]) if close else say("define-name")
        raise Failure(say("no-name", name=name, advice=advice), cause="missing-name")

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

    A missing name or a wrong number of parameters becomes a plain `Failure`.
    """

    def __init__(self, program: Program) -> None:
        self.__program = program

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        program = self.__program
        value = program.value(name)
        if isinstance(value, type) or not callable(value):
            return value

        def call(*args: Any, **kwargs: Any) -> Any:
            case = Case(args, kwargs)
            return program.call(name, case, *case.arguments(share=True))

        call.__name__ = name
        vars(call)["learners_function"] = value
        return call
