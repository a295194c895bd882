"""A criterion whose cases are statements, such as the making and using of an object."""

import ast
import importlib
import sys
import textwrap
from collections.abc import Iterable
from contextlib import redirect_stdout
from types import ModuleType
from typing import Any, NamedTuple, Unpack

from . import outputs
from .cases import Case
from .compare import Incomparable, differ, incomparable, incomparable_part
from .criteria import Criterion, Options
from .effects import expect_printed
from .expectations import Subject, mismatch
from .failure import Failure
from .learner import Call, Program
from .lines import Leniency
from .messages import joined, say
from .naming import missing_attribute
from .printing import Printed
from .transcript import Transcript
from .values import plain
from .wording import text

_FILE = "<case>"


class _Step(NamedTuple):
    statement: ast.stmt
    source: str
    after_those_before: str
    """Its source, following the statements that led there."""


class matches_calls(Criterion):
    """Each case is statements, which must do with the learner's code what they do with yours.

        deposits = matches_calls("Deposits add up", ["a = Account(10); a.deposit(5); a.balance"])

    What is compared is the value of each bare expression, the class of an error that a statement
    raises, and what a statement prints if the solution's does.
    """

    def __init__(
        self,
        title: str,
        cases: Iterable[str],
        *,
        tolerance: float | None = None,
        **options: Unpack[Options],
    ) -> None:
        sources = [] if isinstance(cases, str) else list(cases)
        if isinstance(cases, str) or not all(isinstance(source, str) for source in sources):
            raise TypeError('cases is a list of texts, as in ["a = Account(10); a.balance"]')
        super().__init__(title, sources, options)
        self.tolerance = tolerance

    def record(self, solution: Program, case: Case) -> dict[str, Any]:
        steps = _steps(case)
        nodes = [node for step in steps for node in ast.walk(step.statement)]
        uses = [node for node in nodes if isinstance(node, ast.Name)]
        made = {use.id for use in uses if isinstance(use.ctx, ast.Store)}
        names = {
            name: _home(solution, name)
            for name in sorted({use.id for use in uses} - made)
            if name in solution.names or solution.is_other_module(name)
        }
        scope = _scope(solution, names)
        return {"names": names, "steps": [self._outcome(solution, step, scope) for step in steps]}

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        scope = _scope(program, recorded["names"])
        for number, (step, due) in enumerate(zip(_steps(case), recorded["steps"], strict=True)):
            try:
                self._expect(program, step, scope, due)
            except Failure as failure:
                failure.signature = {str(number): failure.signature[""]}
                raise

    def _outcome(self, solution: Program, step: _Step, scope: dict[str, Any]) -> dict[str, Any]:
        try:
            value = _perform(solution, step, scope)
        except Exception as error:
            if _is_a_typo(error, solution):
                raise Incomparable(
                    f"`{step.source}` raises {type(error).__name__} with the solution ({error}). "
                    "Correct the case"
                ) from None
            return {"raises": type(error).__name__}
        if part := incomparable_part(value):
            raise incomparable(part, f"`{step.source}` gives", "ask for one of its attributes")
        if value is None and (printed := outputs.trimmed(solution.printed)):
            return {"value": None, "prints": outputs.within_limit(printed, f"{step.source} prints")}
        return {"value": value}

    def _expect(
        self, program: Program, step: _Step, scope: dict[str, Any], due: dict[str, Any]
    ) -> None:
        call = step.after_those_before
        try:
            value = _perform(program, step, scope)
        except Exception as error:
            if due.get("raises") in _class_names(error):
                return
            if lacking := missing_attribute(error, program.modules):
                message = joined(say("could-not-run", call=call), lacking)
                raise Failure(message, cause="missing-name") from None
            if "raises" in due and not isinstance(error, NameError | AttributeError | TypeError):
                names = {"actual": type(error).__name__, "expected": due["raises"]}
                failure = Failure(say("raised-other", call=call, **names), cause="error")
                raise failure.with_traceback(error.__traceback__) from None
            raise
        if "raises" in due:
            message = say("raised-no-error", call=call, expected=due["raises"])
            raise Failure(message).marked({"": "no error"})
        if "prints" in due:
            expect_printed(program, Transcript(due["prints"]), Leniency())
        if differ(value, due["value"], self.tolerance) is None:
            return
        is_call = isinstance(getattr(step.statement, "value", None), ast.Call)
        if is_call and due["value"] is None:
            message = say("should-return-nothing", call=call, value=text(value))
            raise Failure(message).marked({"": value})
        subject = Subject("named-is", {"what": call})
        if is_call:
            subject = Subject("returned", {"call": call})
        raise mismatch(subject, value, due["value"], self.tolerance)


def _steps(case: Case) -> list[_Step]:
    source = textwrap.dedent(case.args[0]).strip()
    try:
        statements = ast.parse(source).body
    except SyntaxError as error:
        raise Incomparable(f"the case {text(source)} is not Python: {error.msg}") from None
    if not statements:
        raise Incomparable("a case is empty. Write its statements")
    steps: list[_Step] = []
    for statement in statements:
        own = ast.get_source_segment(source, statement) or ""
        before = textwrap.indent("\n".join(step.source for step in steps), "    ")
        whole = say("after-statements", count=len(steps), before=before, statement=own)
        steps.append(_Step(statement, own, whole if steps else own))
    return steps


def _home(solution: Program, name: str) -> tuple[str, str] | None:
    """The module and member that the solution imported as `name`, which a learner need not."""
    value = solution.names.get(name)
    if name not in solution.names:
        return name, ""
    if isinstance(value, ModuleType):
        return value.__name__, ""
    module, member = getattr(value, "__module__", ""), getattr(value, "__name__", "")
    if member != name or module in solution.modules or module not in sys.modules:
        return None  # That includes `Stack = deque`, which is the solution's own answer.
    return (module, member) if getattr(sys.modules[module], member, None) is value else None


def _scope(program: Program, names: dict[str, tuple[str, str] | None]) -> dict[str, Any]:
    """Only these, so that a learner's own variable called `len` does not change a case."""

    def imported(module: str, member: str) -> Any:
        found = importlib.import_module(module)
        return getattr(found, member) if member else found

    return {name: imported(*home) if home else program.value(name) for name, home in names.items()}


def _perform(program: Program, step: _Step, scope: dict[str, Any]) -> Any:
    """The plain value of a bare expression, and None for any other statement."""
    call = program.last_call = Call(step.after_those_before)
    program.output = Printed()
    try:
        with redirect_stdout(program.output):
            if isinstance(step.statement, ast.Expr):
                code = compile(ast.Expression(step.statement.value), _FILE, "eval")
                call.result = eval(code, scope)
            else:
                exec(compile(ast.Module([step.statement], []), _FILE, "exec"), scope)
            return plain(call.result)
    except BaseException as error:
        call.error = error
        raise


def _is_a_typo(error: Exception, solution: Program) -> bool:
    """A case may well ask for a private attribute, to see that it is out of reach."""
    if isinstance(error, AttributeError):
        is_missing = bool(missing_attribute(error, solution.modules))
        return is_missing and not str(error.name).startswith("_")
    return isinstance(error, NameError | SyntaxError | ImportError)


def _class_names(error: Exception) -> list[str]:
    """An error of the learner's own class also counts as the one that it is derived from."""
    names = []
    for kind in type(error).__mro__:
        names.append(kind.__name__)
        if kind.__module__ == "builtins":
            break
    return names
