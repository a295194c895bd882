"""The figures for a class. A learner's score comes from site/scoring/score.ts."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..checking.recording import Recorded
from ..course.model import Exercise, Lab
from ..engine.jobs import Json
from .grouping import Member, traits_of
from .similarity import Pair


def percentage(part: int, whole: int) -> float:
    return round(100 * part / whole, 2)


@dataclass
class Tally:
    """How the class did in one exercise."""

    exercise: Exercise
    title: str
    recorded: Recorded | None = None
    """None if nobody attempted any exercise of its lab."""
    attempted: int = 0
    passed: int = 0
    judged_on: Counter[str] = field(default_factory=Counter)
    passed_on: Counter[str] = field(default_factory=Counter)
    broken_on: Counter[str] = field(default_factory=Counter)
    crashed_on: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)
    unforeseen: dict[str, list[Member]] = field(default_factory=lambda: defaultdict(list))
    """Who fails each criterion with no known mistake."""
    pairs: list[Pair] = field(default_factory=list)
    """Similar answers. No score depends on them."""

    @property
    def is_weighted(self) -> bool:
        return any(c["points"] != 1 for c in (self.recorded["criteria"] if self.recorded else []))

    def add(self, verdict: Json) -> None:
        criteria = verdict["criteria"]
        self.attempted += 1
        self.passed += verdict["passed"]
        self.judged_on.update(c["id"] for c in criteria if c["status"] != "broken")
        self.passed_on.update(c["id"] for c in criteria if c["status"] == "passed")
        self.broken_on.update(c["id"] for c in criteria if c["status"] == "broken")
        self.crashed_on.update(c["id"] for c in criteria if c["cause"] == "unusable-result")
        self.mistakes.update({c["mistake"] for c in criteria if c["mistake"]})

    def add_unforeseen(self, verdict: Json, learner: int, ticket: int, size: int) -> None:
        for criterion, failure in verdict["unforeseen"].items():
            self.unforeseen[criterion].append(Member(learner, ticket, size, traits_of(failure)))

    def commonest_mistakes(self) -> list[tuple[int, str, str]]:
        """The number of learners, the name in words, and the message."""
        found = [
            (self.mistakes[known["name"]], known["name"].replace("_", " "), known["message"])
            for known in (self.recorded["mistakes"] if self.recorded else [])
        ]
        return sorted((each for each in found if each[0]), key=lambda each: -each[0])


@dataclass
class LabTallies:
    lab: Lab
    title: str
    prompts: dict[str, str]
    """Of the written answers, by id."""
    tallies: list[Tally]


def possible(tallies: list[Tally]) -> float:
    """What the total is out of. A lab that nobody has begun, such as next week's, is left out."""
    recorded = [tally.recorded for tally in tallies if tally.recorded]
    return sum(round(sum(c["points"] for c in each["criteria"]), 2) for each in recorded)
