"""`notebook_test`: a criterion that is one test cell."""

import ast
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, Unpack

from ..cases import Case
from ..criteria import Criterion, Options
from ..effects import expect_printed
from ..failure import Failure
from ..learner import Call, Program
from ..lines import Leniency
from ..messages import joined, say
from ..naming import missing_attribute
from ..printing import Printed
from ..tracebacks import links
from ..transcript import Transcript
from . import explaining, outputs
from .watching import Cell, raised_in_cell


class _Main:
    """Unlike a module, it can be given another's names as its own."""

    def __repr__(self) -> str:
        return say("your-code")


class CellTest(Criterion):
    def __init__(self, title: str, code: str, options: Options) -> None:
        super().__init__(title, [()], options)
        self.code = textwrap.dedent(code).strip("\n")
        self.shows: str | None = None
        self.prints: str | None = None
        self.above: str | None = None
        self.afresh = False
        self.failure_message = ""

    def record(self, solution: Program, case: Case) -> Any:
        values = outputs.SolutionValues(None)
        self._try(solution, values)
        return values.seen

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        try:
            self._try(program, outputs.SolutionValues(recorded))
        except Failure as failure:
            failure.message = joined(failure.message, self.failure_message)
            raise

    def _try(self, program: Program, values: outputs.SolutionValues) -> None:
        cell, names = Cell(self.code), self._names(program)
        try:
            with _as_in_a_notebook(names):
                names["like_solution"] = values
                cell.run(names)
            if self.shows is not None:
                outputs.require_shown(cell, self.shows)
        except Failure as failure:
            raise _unanswered(cell, cell.tree.body[-1:]) or failure from None
        except outputs.Unlike as unlike:
            raise _unanswered(cell, cell.statements_of(unlike)) or unlike.failure(cell) from None
        except BaseException as error:
            self._explain(program, cell, error)
            raise
        if self.prints is not None:
            last = cell.tree.body[-1]
            name = cell.written(last) if isinstance(last, ast.Expr) else say("the-test")
            program.last_call = Call(name)
            expect_printed(program, Transcript(self.prints), Leniency())

    def _explain(self, program: Program, cell: Cell, error: BaseException) -> None:
        """Raises a `Failure`, or else has the grader explain the error as a call's."""
        statements = cell.statements_of(error)
        if not statements or missing_attribute(error, program.modules):
            return
        if unanswered := _unanswered(cell, statements):
            raise unanswered from None
        if isinstance(error, NameError) and error.name and raised_in_cell(error):
            self._require(program, error.name)
        # pytest's own failures, as from `raises`, are no AssertionError.
        is_assertion = isinstance(error, AssertionError) or type(error).__name__ == "Failed"
        if is_assertion and not _passed_through(error, program):
            raise explaining.failure_of(cell, error) from None
        part = cell.expression_of(error) or statements[-1]
        if isinstance(part, ast.Call):
            written = explaining.in_context(cell, statements[-1], cell.written(part))
        else:
            written = cell.written(statements[-1])
        program.last_call = Call(written)
        program.last_call.error = error

    def _require(self, program: Program, name: str) -> None:
        if self.above and name in program.names:
            message = say("cell-set-late", name=name, line=self.above)
            raise Failure(message, cause="missing-name") from None
        if not program.stopped and _is_set_outside_functions(program, name):
            raise Failure(say("cell-never-set", name=name), cause="missing-name") from None
        program.value(name)

    def _names(self, program: Program) -> dict[str, Any]:
        """The file's own, so that its functions see what the cell replaces or deletes."""
        lines = _source(program).splitlines(keepends=True)
        end = next((n for n, line in enumerate(lines) if line.rstrip() == self.above), None)
        if end is None and not self.afresh:
            assert isinstance(program.names, dict)
            return program.names
        names = {"__name__": program.names["__name__"], "__file__": _path(program)}
        # Check has reported any error in these lines already.
        with suppress(Exception), redirect_stdout(Printed()):
            code = compile("".join(lines[:end]), names["__file__"], "exec", dont_inherit=True)
            exec(code, names)
        return names


def notebook_test(
    title: str,
    code: str,
    *,
    shows: str | None = None,
    prints: str | None = None,
    above: str | None = None,
    afresh: bool = False,
    failure_message: str = "",
    **options: Unpack[Options],
) -> Criterion:
    """Runs `code` as if it followed the learner's file, and fails if it raises an error.

        doubles = notebook_test("Doubles", "assert double(2) == 4")

    `shows` is how its last expression must be displayed, and `prints` is what it must print.
    With `above`, only the part of the file above that line counts. With `afresh`, the file is
    run again first. In `code`, `like_solution(value)` requires what the solution gave there.
    """
    test = CellTest(title, code, options)
    body = Cell(test.code).tree.body
    if not body:
        raise ValueError(f"{title!r} has no code, so nothing could fail it: add some")
    match body[-1]:
        case ast.Expr(value) if not isinstance(value, ast.Constant):
            pass
        case _ if shows is not None:
            raise ValueError(f"{title!r} has shows=, so its code must end in an expression")
    test.shows, test.prints, test.above = shows, prints, above
    test.afresh, test.failure_message = afresh, failure_message
    return test


@contextmanager
def _as_in_a_notebook(names: dict[str, Any]) -> Iterator[None]:
    """They are `__main__`, for `mock.patch`. Afterwards, what the cell assigned is undone."""
    before, main, stand_in = names.copy(), sys.modules["__main__"], _Main()
    stand_in.__dict__ = names
    sys.modules["__main__"] = stand_in  # type: ignore[assignment]
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        names.clear()
        names.update(before)


def _unanswered(cell: Cell, statements: list[ast.stmt]) -> Failure | None:
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Name) and cell.has_value(node) and cell.value(node) is ...:
            return Failure(say("cell-unanswered", name=node.id))
    return None


def _source(program: Program) -> str:
    return program.sources[next(iter(program.modules.values()))]


def _path(program: Program) -> str:
    return str(program.names.get("__file__") or next(iter(program.modules.values())))


def _is_set_outside_functions(program: Program, name: str) -> bool:
    import symtable

    table = symtable.symtable(_source(program), "", "exec")
    return name in table.get_identifiers() and table.lookup(name).is_assigned()


def _passed_through(error: BaseException, program: Program) -> bool:
    """Whether the error came by way of the learner's file, as from an assert of their own."""
    return any(link.tb_frame.f_code.co_filename == _path(program) for link in links(error))
