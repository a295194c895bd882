"""Runs a changed file on cases, and gives up early on one that would never end."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .cases import ENDLESS, Case, Outcome
from .runs import Run
from .swapping import Swapper
from .watching import Allowance, Watcher

SMALL = Allowance(200, 0.01)
"""What any case may take, beyond a few times what the learner's own code took."""
LARGE = Allowance(20_000, 0.1)
"""The same, for code that has shown that it may be right."""


class Watched(NamedTuple):
    case: Case
    outcome: Outcome
    run: Run


class Trials:
    def __init__(self, swapper: Swapper, watcher: Watcher) -> None:
        self.swapper, self.watcher = swapper, watcher
        self._usual: dict[Case, Allowance] = {}

    def watch_original(self, case: Case, allowance: Allowance, room: int) -> Watched:
        """The learner's own code, which sets the pace for its changed copies."""
        run, started = Run(room), time.monotonic()
        with self.watcher.noting(run):
            outcome = self._within(allowance, case.graded)
        if outcome is not ENDLESS:
            turns = allowance.turns - self.watcher.turns_left
            self._usual[case] = Allowance(5 * turns, 3 * (time.monotonic() - started))
        return Watched(case, outcome, run)

    def load(self, file: str, text: str, cuts: Sequence[int] = ()) -> bool:
        """False if the text is not Python."""
        self.watcher.allow(LARGE)
        try:
            self.swapper.swap(file, text, cuts)
        except SyntaxError:
            return False
        return True

    def screen(self, case: Case, *, is_promising: bool = False) -> Outcome:
        return self._within(self._more(case, LARGE if is_promising else SMALL), case.screened)

    def watch(self, case: Case) -> Watched:
        run = Run(0)
        with self.watcher.noting(run):
            return Watched(case, self.screen(case), run)

    def grade(self, case: Case) -> Outcome:
        return self._within(self._more(case, LARGE), case.graded)

    def _more(self, case: Case, extra: Allowance) -> Allowance:
        turns, seconds = self._usual.get(case, (0, 0))
        return Allowance(turns + extra.turns, seconds + extra.seconds)

    def _within(self, allowance: Allowance, attempt: Callable[[], Outcome]) -> Outcome:
        self.watcher.allow(allowance)
        outcome = attempt()
        return ENDLESS if self.watcher.turns_left < 0 else outcome
