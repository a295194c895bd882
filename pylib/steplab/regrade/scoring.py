"""The figures for a class in one lab. A lab's score comes from site/scoring/score.ts."""

from collections import Counter
from dataclasses import dataclass, field

from ..checking.recording import Recorded
from ..course.loading import Lab
from ..engine.jobs import Json


def percentage(part: int, whole: int) -> float:
    return round(100 * part / whole, 2)


@dataclass
class Tally:
    """How the class did in one lab."""

    lab: Lab
    title: str
    prompts: dict[str, str]
    """Of the written answers, by id."""
    recorded: Recorded | None = None
    """None if nobody attempted the lab."""
    attempted: int = 0
    passed: int = 0
    judged_on: Counter[str] = field(default_factory=Counter)
    passed_on: Counter[str] = field(default_factory=Counter)
    broken_on: Counter[str] = field(default_factory=Counter)
    crashed_on: Counter[str] = field(default_factory=Counter)
    mistakes: Counter[str] = field(default_factory=Counter)

    def add(self, verdict: Json) -> None:
        criteria = verdict["criteria"]
        self.attempted += 1
        self.passed += verdict["passed"]
        self.judged_on.update(c["id"] for c in criteria if c["status"] != "broken")
        self.passed_on.update(c["id"] for c in criteria if c["status"] == "passed")
        self.broken_on.update(c["id"] for c in criteria if c["status"] == "broken")
        self.crashed_on.update(c["id"] for c in criteria if c["cause"] == "unusable-result")
        self.mistakes.update({c["mistake"] for c in criteria if c["mistake"]})

    def commonest_mistakes(self) -> list[tuple[int, str, str]]:
        """The number of learners, the name in words, and the message."""
        found = [
            (self.mistakes[known["name"]], known["name"].replace("_", " "), known["message"])
            for known in (self.recorded["mistakes"] if self.recorded else [])
        ]
        return sorted((each for each in found if each[0]), key=lambda each: -each[0])
