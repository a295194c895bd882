"""Presents a lab's tests as criteria, so that the grader treats them like any others."""

import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import Any

from ...grader.cases import Case
from ...grader.criteria import Criterion
from ...grader.failure import TimeUp
from ...grader.learner import Program
from ...grader.messages import say
from ..authoring import lab_file
from . import missing, naming, points, processes
from .failures import Circumstances, failure_of
from .session import START_UP_SECONDS, Session


def run(
    spec: dict[str, Any],
    program: Program,
    ids: list[str] | None,
    use: Callable[[list[Criterion]], None],
) -> None:
    """Calls `use` with the tests that have these ids, while pytest is ready to run them.

    Without `ids` the program is the solution, which settles which tests are criteria.
    """
    seconds = spec["timeLimit"] + START_UP_SECONDS

    def hand_over(session: Session) -> bool:
        items = naming.by_id(session.items)
        if ids is not None:
            use([_Test(name, name, session, items.get(name)) for name in ids])
            return True
        for error in session.unimported.values():
            raise _for_the_author(error, spec["module"])
        counted = {name: item for name, item in items.items() if naming.counts(item)}
        titles, shares = naming.titles(counted), points.shares(counted)
        use([_Test(name, titles[name], session, items[name], shares[name]) for name in counted])
        return True

    def unless_refused(session: Session) -> bool:
        errors = session.unimported.values()
        refused = bool(ids and errors) and not any(isinstance(e, TimeUp) for e in errors)
        return not refused and hand_over(session)

    if not Session(spec["tests"], seconds, nullcontext).open(unless_refused):
        # Only a file that pytest has refused gets stand-ins, so they can fail no right answer.
        for name, module in list(sys.modules.items()):
            if lab_file(getattr(module, "__dict__", {}).get("__file__") or ""):
                del sys.modules[name]
        stand_ins = partial(missing.stood_in, program)
        Session(spec["tests"], seconds, stand_ins).open(hand_over)


class _Test(Criterion):
    def __init__(
        self, name: str, title: str, session: Session, item: Any, worth: float = 1
    ) -> None:
        """`item` is None if pytest, given this program, did not find the test."""
        super().__init__(title, [()], {"id": name, "points": worth})
        self.session, self.item = session, item

    def record(self, solution: Program, case: Case) -> str:
        file: str = self.item.path.name
        self.attempt(solution, case, file)
        return file

    def attempt(self, program: Program, case: Case, recorded: str) -> None:
        if self.item is None:
            errors = self.session.unimported
            absent = LookupError(say("test-not-made"))
            raise failure_of(errors.get(recorded, errors.get("", absent)), program)
        for name in missing.needed_by(self.item, program):
            missing.require(name, program)
        runner = self.session.runner
        if error := runner.run(self.item):
            given = self.item.callspec.params if hasattr(self.item, "callspec") else ()
            known = Circumstances(runner.subtest, runner.compared, given, processes.runs)
            raise failure_of(error, program, known)


def _for_the_author(error: BaseException, module: str) -> BaseException:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ModuleNotFoundError):
        cause = cause.__context__
    if not isinstance(cause, ModuleNotFoundError):
        return error
    advice = (
        f"{cause}. The learner's file is imported as {module}. If {cause.name} is that file, "
        f'write module = "{cause.name}" in lab.toml, beside the tests. If it is a package, list it '
        "there in packages"
    )
    return ImportError(advice).with_traceback(error.__traceback__)
