"""Finds pairs of answers that are nearly the same, beyond what the lab and the class explain.

An answer is cut into overlapping runs of tokens. A pair needs two things: most of both answers
is in runs that they share, and many of those runs are rare, in neither the lab's own code nor
many other answers. A short answer has too few runs to meet the second, whoever else wrote it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from ..course.model import Exercise, Files
from .tokens import Token, blocks

RUN = 8
"""Tokens in a run, which is about a line."""
MIN_RARE_RUNS = 30
MIN_LIKENESS = 0.75
MAX_CHARACTERS = 40_000
"""Of each file. The rest of a longer one is not compared."""

_FENCED = re.compile(r"^ *(`{3,}|~{3,})[^\n]*\n(.*?)^ *\1", re.DOTALL | re.MULTILINE)

Place = tuple[str, int]
"""A file and a line."""


class Pair(NamedTuple):
    first: int
    second: int
    """Their keys among the answers."""
    likeness: float
    """The share of each one's code, outside the starter, that the other has too. The lower."""
    runs: frozenset[int]
    """The rare runs that both have."""


def given_with(exercise: Exercise, lesson: str) -> list[str]:
    """Code, beside the starter, that learners may have seen, or that the author foresaw."""
    shipped = [data for name, data in exercise.all_files.items() if name.endswith(".py")]
    return [
        *exercise.solution.values(),
        exercise.alternatives,
        exercise.mistakes,
        *(code for _, code in _FENCED.findall(lesson)),
        *(data.decode(errors="replace") for data in shipped),
    ]


def pairs(answers: Iterable[tuple[int, Files]], starter: Files, given: Iterable[str]) -> list[Pair]:
    """Those with the most rare code in common come first."""
    reader = _Reader()
    started = {run for block in reader.runs(starter) for run in block}
    explained = started.union(*(b for text in given for b in reader.runs({"given.py": text})))
    read = {key: reader.runs(files) for key, files in answers}
    runs = {key: set().union(*each) for key, each in read.items()}
    holders = defaultdict(list)
    for key, own in runs.items():
        for run in own - explained:
            holders[run].append(key)
    few = most_who_may_share(len(read))
    rare = {run for run, keys in holders.items() if 1 < len(keys) <= few}
    shared = Counter(pair for run in rare for pair in combinations(holders[run], 2))
    found = []
    for (first, second), count in shared.items():
        if count >= MIN_RARE_RUNS:
            both = runs[first] & runs[second]
            likeness = min(_share(read[key], both, started) for key in (first, second))
            if likeness >= MIN_LIKENESS:
                found.append(Pair(first, second, likeness, frozenset(both & rare)))
    return sorted(found, key=lambda pair: (-len(pair.runs), pair.first, pair.second))


def most_who_may_share(class_size: int) -> int:
    """Code that more learners than this have is taken to be a usual way to do the task."""
    return max(2, min(class_size // 2, 4 + class_size // 50))


def places_of(runs: frozenset[int], files: Files) -> set[Place]:
    """The lines that lie mostly in those runs."""
    inside: Counter[Place] = Counter()
    for file, block in _blocks(files):
        covered = _covered(_runs(block), runs)
        for index, token in enumerate(block):
            inside[file, token.line] += 1 if index in covered else -1
    return {place for place, balance in inside.items() if balance > 0}


class _Reader:
    """Most of a class's blocks are the starter's, or one another's, so each is cut only once."""

    def __init__(self) -> None:
        self._known: dict[int, list[int]] = {}

    def runs(self, files: Files) -> list[list[int]]:
        found = []
        for _, block in _blocks(files):
            key = hash(tuple(token[:2] for token in block))
            if key not in self._known:
                self._known[key] = _runs(block)
            found.append(self._known[key])
        return found


def _blocks(files: Files) -> Iterator[tuple[str, list[Token]]]:
    for file, text in files.items():
        if file.endswith(".py"):
            yield from ((file, block) for block in blocks(text[:MAX_CHARACTERS]))


def _runs(block: list[Token]) -> list[int]:
    """In a run, a name is only how far back it last stood, so `a = a + b` is `n = n + k`."""
    last: dict[str, int] = {}
    words: list[str | int] = []
    for index, (word, is_name, _) in enumerate(block):
        words.append(index - last.get(word, -RUN) if is_name else word)
        last[word] = index
    columns = [
        [0 if isinstance(word, int) and word > offset else word for word in words[offset:]]
        for offset in range(RUN)
    ]
    return list(map(hash, zip(*columns, strict=False)))


def _covered(block: list[int], runs: frozenset[int] | set[int]) -> set[int]:
    """The positions of the tokens that are in any of `runs`."""
    starts = (start for start, run in enumerate(block) if run in runs)
    return {index for start in starts for index in range(start, start + RUN)}


def _share(answer: list[list[int]], shared: set[int], starter: set[int]) -> float:
    matched = written = 0
    for block in filter(None, answer):
        given = _covered(block, starter)
        matched += len(_covered(block, shared) - given)
        written += len(block) + RUN - 1 - len(given)
    return matched / written if written else 0
