"""Grades the tests that a learner wrote."""

from typing import Any, Unpack

from .cases import Case
from .criteria import Criterion, Options
from .learner import Program


class catches_bugs(Criterion):
    """The learner's file is pytest tests of the lab's helper module `module`.

        finds_bugs = catches_bugs("Your tests find each bug", module="leap")

    They must pass on that module, and fail on each version of it in the lab's bugs.py, which is
    written like mistakes.py. The time limit is for each version.
    """

    judges = ("tests",)

    def __init__(self, title: str, module: str = "", **options: Unpack[Options]) -> None:
        super().__init__(title, [()], options)
        if not isinstance(module, str) or not module:
            raise TypeError('say which module the learner tests, as in module="leap"')
        self.module = module.removesuffix(".py")

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        program.services["catch_bugs"](program, self.module, self.id)
