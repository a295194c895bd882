"""A check's view of the learner's files."""

import importlib
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext, redirect_stdout, suppress
from typing import Any, Protocol

from . import files, prompts
from .cases import Case, Typed, typed
from .dialogue import Dialogue
from .failure import Failure
from .messages import say
from .naming import check_parameters, naming_advice
from .printing import Printed
from .transcript import Transcript


class Call:
    """One call of a learner's function. It is written out only if something goes wrong."""

    def __init__(self, name: str, case: Case | None = None) -> None:
        """Without a `case`, `name` is the whole of it, such as a statement."""
        self.name = name
        self.case = case
        self.result: Any = None
        self.error: BaseException | None = None

    def __str__(self) -> str:
        return self.case.written(self.name) if self.case else self.name


class Output(str):
    """What a program printed, without its prompts. `lines` has it without trailing blanks."""

    call: str
    transcript: Transcript

    @property
    def lines(self) -> list[str]:
        return [line.rstrip() for line in self.rstrip().splitlines()]

    @property
    def prompts(self) -> list[str]:
        return [turn.prompt for turn in self.transcript.turns]


class Code(Protocol):
    """The learner's files, as the runner holds them."""

    def sources(self) -> Mapping[str, str]:
        """The text of each, by its path."""

    def run(self) -> None:
        """Runs the entry file afresh, as the main program."""


class Program:
    """The names that a learner's files defined, and what the checks have done with them."""

    def __init__(
        self,
        names: Mapping[str, Any],
        stopped: Mapping[str, str] | None = None,
        modules: Mapping[str, str] | None = None,
        code: Code | None = None,
    ) -> None:
        """`names` are the entry file's. `modules` has each module's file, with the entry's first.

        `stopped` says, for each module that did not run to its end, why.
        """
        self.names = names
        self.modules = modules or {}
        self.stopped = dict(stopped or {})
        self.code = code
        self.services: dict[str, Callable[..., Any]] = {}
        """What else the runner can do for a criterion."""
        self.halt: Callable[[Failure], None] = lambda failure: None
        self.clock_paused: Callable[[], AbstractContextManager[None]] = nullcontext
        self.is_solution = False
        self.defines_run = False
        """Whether the solution has a `run`, which `learner.run` then means."""
        self.has_run = False
        self.has_printed_questions = False
        self.drops_questions = False
        """Whether `run` takes a question that was printed before a bare `input()` as a prompt."""
        self.used: set[str] = set()
        self.has_given_class = False
        self.last_call: Call | None = None
        self.output = Printed()

    @property
    def printed(self) -> str:
        """In the case that is being tried."""
        return self.output.getvalue()

    @property
    def transcript(self) -> Transcript:
        output = self.output
        return output.transcript if isinstance(output, Dialogue) else Transcript(self.printed)

    @property
    def sources(self) -> Mapping[str, str]:
        assert self.code is not None
        return self.code.sources()

    def run(self, given: Typed) -> Output:
        """Runs the entry file as a program. Its errors pass through, except for `sys.exit()`."""
        assert self.code is not None
        self.has_run = True
        call = self.last_call = Call(given.given_to(say("your-program")))
        files.note_changes()
        try:
            with self._dialogue(given, call), suppress(SystemExit):
                self.code.run()
        except BaseException as error:
            call.error = error
            raise
        files.finish_writing()
        asked = prompts.without_questions(self.transcript)
        self.has_printed_questions |= asked.printed != self.printed
        transcript = asked if self.drops_questions else self.transcript
        output = call.result = Output(transcript.printed)
        output.call, output.transcript = call.name, transcript
        return output

    def _dialogue(self, given: Typed, call: Call) -> AbstractContextManager[None]:
        dialogue = self.output = Dialogue(given.lines, str(call), self.halt)
        return dialogue.held()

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
            advice = naming_advice(member, names)
            if self.is_solution and not module:
                advice = say("name-elsewhere", module=other, name=member)
            file = self.modules[module or entry]
            message = say("no-name-in-file", file=file, name=member, advice=advice)
        else:
            message = say("no-name", name=member, advice=naming_advice(member, names))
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
        given = case.typed
        try:
            if given is None:
                call.result = function(*args, **kwargs)
            else:
                with self._dialogue(given, call):
                    call.result = function(*(a for a in args if not isinstance(a, Typed)), **kwargs)
        except BaseException as error:
            call.error = error
            self.last_call = call
            if isinstance(error, TypeError):
                check_parameters(function, name, case)
            raise
        self.last_call = call  # The function may have called back into another one.
        return call.result


class Learner:
    """`learner.step(3, "left")` calls their function, and `learner.ANSWER` reads their value.

    `learner.shapes.area(2)` looks in their file shapes.py. A missing name or a wrong number of
    parameters becomes a plain `Failure`. `learner.run("3", "4")` runs their file with those lines
    of input, and gives its `Output`.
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
        if name == "run" and not program.defines_run:
            return lambda *lines: program.run(_typed(*lines))
        value = program.value(name)
        if isinstance(value, type) or not callable(value):
            return value

        def call(*args: Any, **kwargs: Any) -> Any:
            case = Case(args, kwargs)
            return program.call(name, case, *case.arguments(share=True))

        call.__name__ = name
        vars(call)["learners_function"] = value
        return call


def _typed(*lines: object) -> Typed:
    return lines[0] if len(lines) == 1 and isinstance(lines[0], Typed) else typed(*lines)
