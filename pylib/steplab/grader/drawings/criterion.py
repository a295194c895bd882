"""Compares a finished turtle drawing with the solution's."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Unpack

from ..cases import Case
from ..compare import Incomparable
from ..criteria import Criterion, Options
from ..learner import Program
from ..messages import say
from ..programs import ProgramCriterion

if TYPE_CHECKING:
    from .canvas import Canvas
    from .judging import Judge


class matches_drawing(ProgramCriterion):
    """The program's finished turtle drawing must look like the solution's.

        house = matches_drawing("Draws the house")
        squares = matches_drawing("Draws any square", function="square", cases=[50, 80])

    function   what is called on each case, in place of running the program
    anywhere   the drawing may be in another place
    colors     False leaves the colours to the learner
    widths     False leaves the pen's size to the learner
    tolerance  the pixels by which a line may be off
    """

    tolerance = 2.5

    def __init__(
        self,
        title: str,
        cases: Iterable[Any] | None = None,
        *,
        function: str | None = None,
        anywhere: bool = False,
        colors: bool = True,
        widths: bool = True,
        tolerance: float = 0.75,
        **options: Unpack[Options],
    ) -> None:
        if function is None:
            super().__init__(title, cases, options)
        elif isinstance(function, str):
            Criterion.__init__(self, title, [()] if cases is None else cases, options)
            self.judges = ()
        else:
            raise TypeError('function is a name in quotes, as in function="square"')
        if not isinstance(tolerance, int | float) or not 0.1 <= tolerance <= 50:
            raise ValueError(f"tolerance is from 0.1 to 50 pixels, and not {tolerance!r}")
        self.judges += ("drawing",)
        self.function = function
        self._rules = (anywhere, colors, widths, tolerance)

    def record(self, solution: Program, case: Case) -> tuple[str, bool]:
        from .packing import pack
        from .tidying import tidy

        drawn = self._drawn(solution, case)
        with _own_work(solution):
            drawing = tidy(drawn.drawing())
            return pack(drawing), self._judge().is_blank(drawing)

    def settle(self, recorded: list[tuple[str, bool]]) -> list[str]:
        if all(is_blank for _, is_blank in recorded):
            fix = "" if self.function else '. To grade a function that draws, pass function="name"'
            raise Incomparable(
                f"{self.function or 'the solution'} draws nothing that can be seen, so an empty "
                f"program would pass{fix}"
            )
        return [packed for packed, _ in recorded]

    def attempt(self, program: Program, case: Case, recorded: str) -> None:
        from .packing import unpack
        from .tidying import tidy

        drawn = self._drawn(program, case)
        with _own_work(program):
            yours, expected = tidy(drawn.drawing()), unpack(recorded)
            failure = self._judge().failure(yours, expected, drawn.settings.scale)
        if failure:
            if self.function or (case.typed and case.typed.lines):
                call = str(program.last_call)
                failure.message = say("drawing-after", call=call, message=failure.message)
            raise failure

    def _drawn(self, program: Program, case: Case) -> "Canvas":
        from . import canvas

        if self.function:
            program.value(self.function)  # If this loads the file, what that draws is left out.
        with canvas.clean(keeps_settings=bool(self.function)) as drawn:
            if self.function:
                program.call(self.function, case, *case.arguments())
            else:
                self.run(program, case)
        return drawn

    def _judge(self) -> "Judge":
        from .judging import Judge

        return Judge(*self._rules)


@contextmanager
def _own_work(program: Program) -> Iterator[None]:
    """Comparing makes many small objects and no cycles, so collecting would only slow it down."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        with program.clock_paused():
            yield
    finally:
        if was_collecting:
            gc.enable()
