"""What the report shows of an exercise's similar pairs, however many and long they are."""

from typing import NamedTuple

from ..course.model import Files
from .excerpts import clipped
from .roster import Learner
from .scoring import Tally
from .similarity import Pair, Place, places_of
from .spool import Spool

MAX_SHOWN = 10
"""Pairs whose code is side by side."""
MAX_NAMED = 100
MAX_LINES = 120
_LINES_BEFORE = 5


class Line(NamedTuple):
    file: str
    number: int
    text: str
    is_shared: bool


class Side(NamedTuple):
    learner: int
    lines: list[Line]
    is_whole: bool


class Views(NamedTuple):
    shown: list[tuple[Pair, list[Side]]]
    named: list[Pair]
    more: int


def views_of(learners: list[Learner], spool: Spool, tally: Tally) -> Views:
    """Five alike make ten pairs, so a pair whose answers are both on show is only named."""
    shown: list[tuple[Pair, list[Side]]] = []
    named, seen = [], set[int]()

    def side(learner: int, pair: Pair) -> Side:
        part = learners[learner].work[tally.exercise.id].code
        assert part
        files = spool.get(part.ticket)
        return _side(learner, files, places_of(pair.runs, files))

    for pair in tally.pairs:
        if len(shown) < MAX_SHOWN and not {pair.first, pair.second} <= seen:
            seen |= {pair.first, pair.second}
            shown.append((pair, [side(pair.first, pair), side(pair.second, pair)]))
        else:
            named.append(pair)
    return Views(shown, named[:MAX_NAMED], len(named[MAX_NAMED:]))


def _side(learner: int, files: Files, shared: set[Place]) -> Side:
    every = [
        Line(file, number, text, (file, number) in shared)
        for file, code in files.items()
        for number, text in enumerate(code.replace("\r\n", "\n").rstrip().split("\n"), 1)
    ]
    first = next((index for index, line in enumerate(every) if line.is_shared), 0)
    start = max(0, min(first - _LINES_BEFORE, len(every) - MAX_LINES))
    lines = [line._replace(text=clipped(line.text)) for line in every[start : start + MAX_LINES]]
    return Side(learner, lines, lines == every)
