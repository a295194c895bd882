"""Turns a verdict into a score, and a lab's verdicts into the figures for its class."""

from collections import Counter
from dataclasses import dataclass, field

from ..builder.course import Lab
from ..builder.engine import Json
from ..builder.recording import Recorded


def counted(verdict: Json) -> list[Json]:
    """The criteria that say something of the learner: not a broken one, nor one waiting for it."""
    excuses: set[str] = set()
    kept = []
    for criterion in verdict["criteria"]:
        waiting = criterion["status"] == "blocked" and criterion["message"] in excuses
        if criterion["status"] == "broken" or waiting:
            excuses.add(f"This waits for: {criterion['title']}.")  # See grader/grading.py.
        else:
            kept.append(criterion)
    return kept


def score(verdict: Json) -> float | None:
    """Out of 100. An error in the file's top-level code counts as one more failed criterion."""
    criteria = counted(verdict)
    if not criteria:
        return None
    passed = sum(criterion["status"] == "passed" for criterion in criteria)
    return percentage(passed, len(criteria) + bool(verdict["error"]))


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
    mistakes: Counter[str] = field(default_factory=Counter)

    def add(self, verdict: Json) -> None:
        criteria = verdict["criteria"]
        self.attempted += 1
        self.passed += verdict["passed"]
        self.judged_on.update(c["id"] for c in counted(verdict))
        self.passed_on.update(c["id"] for c in criteria if c["status"] == "passed")
        self.broken_on.update(c["id"] for c in criteria if c["status"] == "broken")
        self.mistakes.update({c["mistake"] for c in criteria if c["mistake"]})

    def commonest_mistakes(self) -> list[tuple[int, str, str]]:
        """The number of learners, the name in words, and the message."""
        found = [
            (self.mistakes[known["name"]], known["name"].replace("_", " "), known["message"])
            for known in (self.recorded["mistakes"] if self.recorded else [])
        ]
        return sorted((each for each in found if each[0]), key=lambda each: -each[0])
