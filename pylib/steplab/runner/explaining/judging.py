"""Decides whether edits that pass one criterion's cases mend the code, or only fit the cases."""

import ast
from collections import Counter
from typing import NamedTuple

from .candidates import MAX_LINES, Candidate
from .cases import UNKNOWN, Case
from .search import Search
from .source import Function
from .survey import Survey

PATIENCE = 0.5
"""The seconds to go on for, if the repair in hand has several edits or leaves others failing."""


class Choice(NamedTuple):
    still_failing: int
    cost: float
    candidate: Candidate


class Judge:
    def __init__(self, survey: Survey, cases: list[Case]) -> None:
        """`cases` are all of the failed criterion's."""
        self.survey, self.trials, self.cases = survey, survey.trials, list(cases)
        self.best: Choice | None = None

    def choose(self, search: Search, originals: list[Candidate]) -> None:
        """Leaves its choice in `best`, which is there even if a time limit cuts it short."""
        for found in search.repairs(originals):
            still_failing = self._still_failing(found)
            if still_failing is None:
                continue
            # An edit that mends only another criterion speaks for this one, but is no part of it.
            while simpler := next(filter(self._is_repair, found.simpler()), None):
                found = simpler
            choice = Choice(len(still_failing), found.cost, found)
            if found.cost <= self._evidence(still_failing) and not _ignores_the_input(found):
                self.best = min(self.best or choice, choice)
                if not still_failing and len(found.changes) == 1:
                    return
                search.narrow(float("inf") if self.best.still_failing else self.best.cost, PATIENCE)

    def _is_repair(self, candidate: Candidate) -> bool:
        return self._still_failing(candidate) is not None

    def _still_failing(self, candidate: Candidate) -> list[Case] | None:
        """Of other criteria. None unless this one passes, and every case that passed before."""
        if candidate.size() > MAX_LINES or not self.trials.load(candidate.file, candidate.text):
            return None
        for case in self.cases:
            if not self.trials.grade(case).passed:
                self.cases.remove(case)
                self.cases.insert(0, case)  # It is likely to refute the next one too.
                return None
        failing = []
        for case, before, _ in self.survey.related:
            if not self.trials.grade(case).passed:
                if before.passed:
                    return None
                failing.append(case)
        return failing

    def _evidence(self, still_failing: list[Case]) -> float:
        """How unlikely it is that wrong code passes these cases, on the scale of edits' costs."""
        total, results = 1 - 1.5 * min(len(still_failing), 2), Counter[str]()
        for case, _, _ in [*self.survey.own, *self.survey.related]:
            if case in still_failing:
                continue
            if case.expected is UNKNOWN:
                total += 3
            else:
                is_guessable = isinstance(case.expected, bool) or results[repr(case.expected)]
                total += 1.5 if is_guessable else 4
                results[repr(case.expected)] += 1
        return total


def _ignores_the_input(candidate: Candidate) -> bool:
    """Whether a function that was edited can give only a constant, or reads no parameter."""
    before = {ast.dump(each) for each in _functions(candidate.original)}
    for function in _functions(candidate.text):
        parameters = {each.arg for each in function.args.args}
        returns = [each.value for each in ast.walk(function) if isinstance(each, ast.Return)]
        gives_a_constant = len(returns) == 1 and returns[0] and not _names(returns[0])
        is_blind = parameters and (gives_a_constant or not parameters & _names(function))
        if is_blind and ast.dump(function) not in before:
            return True
    return False


def _functions(text: str) -> list[Function]:
    return [each for each in ast.walk(ast.parse(text)) if isinstance(each, Function)]


def _names(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
