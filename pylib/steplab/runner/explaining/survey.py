"""How the learner's own code fares, on the failed criterion and on others that run its lines."""

import random
import time
from collections.abc import Iterator

from .cases import ENDLESS, UNKNOWN, Case
from .trials import Trials, Watched
from .watching import Allowance

STEPS = 2000
"""How many of the shown case's steps are noted one by one. Other cases get a tenth."""
SAMPLE = 8
"""How many failing cases guide the search, and how many passing ones."""


class Survey:
    def __init__(self, trials: Trials, seconds: float) -> None:
        self.trials, self.seconds = trials, seconds
        self.own: list[Watched] = []
        """First the case that the learner was shown."""
        self.related: list[Watched] = []
        self.is_complete = True
        """Whether there was time for all of the criterion's own cases."""

    def try_own(self, cases: list[Case], shown: int, *, is_endless: bool) -> None:
        allowance = Allowance(1000 if is_endless else 10**7, self.seconds / 2)
        self.own = [self.trials.watch_original(cases[shown], allowance, STEPS)]
        until = time.monotonic() + self.seconds / 6
        for case in _distinct([cases[shown], *_spread(cases)])[1:]:
            if time.monotonic() > until:
                self.is_complete = False
                return
            is_stuck = any(each.outcome is ENDLESS for each in self.own)
            allowance = Allowance(300 if is_stuck else 10**5, self.seconds / 8)
            self.own.append(self.trials.watch_original(case, allowance, STEPS // 10))

    def try_others(self, criteria: Iterator[list[Case]]) -> None:
        """Only quick ones."""
        until, reached = time.monotonic() + self.seconds / 8, self.own[0].run.lines
        for cases in criteria:
            for case in _distinct(_spread(cases))[:SAMPLE]:
                if time.monotonic() > until:
                    return
                watched = self.trials.watch_original(case, Allowance(2000, 0.02), 0)
                if watched.outcome is ENDLESS or reached.isdisjoint(watched.run.lines):
                    break
                self.related.append(watched)

    def sample(self) -> list[Watched]:
        every = [*self.own, *self.related]
        failing = [each for each in every if not each.outcome.passed]
        return failing[:SAMPLE] + [each for each in every if each.outcome.passed][:SAMPLE]


def _spread(cases: list[Case]) -> list[Case]:
    """Authors put the simplest first, so the first few of many are much alike."""
    return cases if len(cases) <= 2 * SAMPLE else random.Random(0).sample(cases, len(cases))


def _distinct(cases: list[Case]) -> list[Case]:
    def key(case: Case) -> object:
        return case.index if case.expected is UNKNOWN else repr((vars(case.given), case.expected))

    firsts = {key(case): case for case in reversed(cases)}
    return [case for case in dict.fromkeys(cases) if firsts[key(case)] is case]
