"""Looks for a few small edits that make a criterion's cases pass, trying the likeliest first."""

import heapq
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count

from .candidates import MAX_LINES, Candidate
from .cases import ENDLESS, Case, Outcome
from .edits import edits_of
from .sites import Edit
from .source import Source
from .trials import Trials

MAX_EDITS = 4
PROGRESS = 8
"""What going from no case right to all of them is worth, against the costs of edits."""
EARLIER = 0.5
"""The share of its cost that an edit keeps, once it has been seen to do something."""
DEPTH = 1
"""What each edit costs besides."""
REPEAT = 1.5
"""What it costs to behave just as an earlier candidate did."""

EVERYDAY = 4.5
"""Single edits up to this cost come before any pair, for up to half of the time."""

Outcomes = dict[Case, Outcome]


class _Branch:
    """A candidate whose own edits are tried in turn."""

    def __init__(self, candidate: Candidate, outcomes: Outcomes, handicap: float) -> None:
        self.candidate, self.outcomes, self.handicap = candidate, outcomes, handicap
        self.failing = [case for case, each in outcomes.items() if not each.passed]
        self.passing = [case for case, each in outcomes.items() if each.passed]
        self.edits: list[Edit] | None = None
        """The likeliest last. They are worked out when its turn first comes."""
        self.cuts: list[int] = []
        self.origins: list[int] = []

    @property
    def next_cost(self) -> float:
        return self.edits[-1].cost if self.edits else 1


class Search:
    def __init__(self, trials: Trials, cases: list[Case], until: float) -> None:
        """The first case is of the criterion to pass. Those of others only guide the search."""
        self.trials, self.cases, self.until = trials, cases, until
        self._own = [case for case in cases if case.criterion is cases[0].criterion]
        self._queue: list[tuple[float, int, _Branch]] = []
        self._order, self._ceiling = count(), float("inf")
        self._texts: set[str] = set()
        self._behaviours: Counter[object] = Counter()

    def repairs(self, originals: list[Candidate]) -> Iterator[Candidate]:
        """Those that seem to pass, until the time is up."""
        for original in originals:
            self._texts.add(original.text)
            if self.trials.load(original.file, original.text):
                self._add(original, {case: self.trials.screen(case) for case in self.cases})
        halfway = (time.monotonic() + self.until) / 2
        for root in [branch for _, _, branch in self._queue]:
            self._prepare(root)
            while root.edits and root.next_cost <= EVERYDAY:
                if time.monotonic() > min(halfway, self.until):
                    break
                if found := self._try(root, root.edits.pop()):
                    yield found
        while self._queue and time.monotonic() < self.until:
            branch = heapq.heappop(self._queue)[2]
            if branch.candidate.cost + branch.next_cost >= self._ceiling:
                continue
            if branch.edits is None:
                self._prepare(branch)
            elif branch.edits and (found := self._try(branch, branch.edits.pop())):
                yield found
            if branch.edits:
                self._push(branch)

    def narrow(self, cost: float, seconds: float) -> None:
        """From now on it tries only what costs less, for at most that long."""
        self._ceiling, self.until = cost, min(self.until, time.monotonic() + seconds)

    def _push(self, branch: _Branch) -> None:
        heapq.heappush(self._queue, (branch.handicap + branch.next_cost, next(self._order), branch))

    def _add(self, candidate: Candidate, outcomes: Outcomes) -> None:
        outcomes = {case: outcomes[case] for case in self.cases}
        behaviour = tuple(each.behaviour for each in outcomes.values())
        progress = sum(each.nearness for each in outcomes.values()) / len(outcomes)
        handicap = EARLIER * candidate.cost + DEPTH * len(candidate.changes) - PROGRESS * progress
        handicap += REPEAT * self._behaviours[behaviour] ** 0.5
        self._behaviours[behaviour] += 1
        branch = _Branch(candidate, outcomes, handicap)
        if branch.failing and len(candidate.changes) < MAX_EDITS:
            self._push(branch)

    def _prepare(self, branch: _Branch) -> None:
        file, text, failing = branch.candidate.file, branch.candidate.text, branch.failing
        branch.edits = []
        if not self.trials.load(file, text):
            return
        telling = dict.fromkeys([*failing[:2], *failing[-2:], *branch.passing[:2]])
        runs = [self.trials.watch(case) for case in telling]
        if not runs[0].outcome.passed:  # As it may, where chance has a part.
            source = Source(text)
            branch.edits = edits_of(source, file, runs)[::-1]
            branch.cuts, branch.origins = source.cuts(), branch.candidate.origins()

    def _try(self, branch: _Branch, edit: Edit) -> Candidate | None:
        candidate = branch.candidate.edited(edit, branch.origins)
        if candidate.text in self._texts or candidate.least_size() > MAX_LINES:
            return None
        self._texts.add(candidate.text)
        growth = len(candidate.text) - len(branch.candidate.text)
        cuts = [cut for cut in branch.cuts if cut < edit.start]
        cuts += [cut + growth for cut in branch.cuts if cut >= edit.end]
        if not self.trials.load(candidate.file, candidate.text, cuts):
            return None
        if (outcomes := self._outcomes(branch)) is None:
            return None
        self._add(candidate, outcomes)
        return candidate if all(outcomes[case].passed for case in self._own) else None

    def _outcomes(self, parent: _Branch) -> Outcomes | None:
        """None as soon as the loaded candidate shows itself to be no step forward."""
        found: Outcomes = {}
        has_changed, is_promising, losses = False, False, 0
        for case in parent.failing:
            if not has_changed and found and case not in self._own:
                return None
            outcome = found[case] = self.trials.screen(case, is_promising=is_promising)
            if outcome is ENDLESS:
                return None
            is_promising = outcome.passed and (is_promising or len(found) == 1)
            has_changed |= outcome.behaviour != parent.outcomes[case].behaviour
        if not has_changed:
            return None
        for case in parent.passing:
            outcome = found[case] = self.trials.screen(case, is_promising=is_promising)
            losses += not outcome.passed
            if outcome is ENDLESS or losses > 2:
                return None
        return found
