"""Counts the turns of a learner's `while` loops, so that an endless one fails on any machine."""

import ast
from collections.abc import Callable
from typing import Any, NamedTuple

from .failure import Failure
from .location import Location
from .messages import say_at

# No Python source can spell these names, so no learner's name collides with them.
_ENTER, _TURN = "<enter loop>", "<turn loop>"


class Budget(NamedTuple):
    """The most turns that any one `while` loop may take in one go, and what to say beyond it.

    budget=Budget(5000, "The sweeps never settle. What makes the change shrink?")
    """

    turns: int
    message: str


class LoopCounter:
    def __init__(self) -> None:
        self.budget: Budget | None = None
        self.halting: Failure | None = None

    def halt(self, failure: Failure) -> None:
        """Raises it at each turn from now on, where no `try` inside the loop can catch it."""
        self.halting = failure

    def instrument(
        self, tree: ast.Module, names: dict[str, Any], locate: Callable[[int], Location]
    ) -> None:
        """Makes the loops of `tree`, when it runs in `names`, report here."""
        taken: dict[int, int] = {}

        def enter(line: int) -> None:
            taken[line] = 0

        def turn(line: int) -> None:
            if self.halting:
                raise self.halting
            if self.budget is None:
                return
            taken[line] += 1
            if taken[line] > self.budget.turns:
                turns, advice = self.budget
                message = say_at("endless-loop", locate(line), count=turns, advice=advice)
                raise Failure(message, symptom="endless loop", cause="endless-loop")

        names.update({_ENTER: enter, _TURN: turn})
        _Instrument().visit(tree)


class _Instrument(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        """No expression holds a loop, and most of a tree is expressions."""
        return node if isinstance(node, ast.expr) else super().visit(node)

    def visit_While(self, loop: ast.While) -> list[ast.stmt]:
        self.generic_visit(loop)
        loop.body.insert(0, report_line(_TURN, loop))
        return [report_line(_ENTER, loop), loop]


def report_line(function: str, statement: ast.stmt) -> ast.stmt:
    """A statement that calls `function` with the line of `statement`, placed on that line."""
    call = ast.Call(ast.Name(function, ast.Load()), [ast.Constant(statement.lineno)], [])
    return ast.fix_missing_locations(ast.copy_location(ast.Expr(call), statement))
