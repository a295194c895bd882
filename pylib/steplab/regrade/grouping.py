"""Groups the learners who fail one criterion alike, in ways that no known mistake covers."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..engine.jobs import Json

Likeness = Literal["every", "first", "kind", "none"]
"""What a group shares: every failure, the first one, only the kind of that, or nothing."""

SMALLEST_SHARES: dict[Likeness, float] = {"every": 0.05, "first": 0.03, "kind": 0.03}
"""Of those who fail. The learners of a smaller group are tried again with the next likeness."""
EXAMPLES = 5
MAX_MESSAGE = 400

_ERROR = re.compile(r"\b[A-Z]\w{0,60}Error\b")
_BY_CAUSE_ALONE = (
    "syntax",
    "time",
    "endless-loop",
    "memory",
    "crash",
    "missing-name",
    "parameters",
)


class Traits(NamedTuple):
    """How one program failed one criterion. It has a key for each likeness, or None."""

    cause: str
    error: str
    """The class of the error, if it raised one."""
    case: int | None
    """The first that failed, where the cause and the error say too little."""
    every: Hashable
    first: Hashable

    @property
    def kind(self) -> Hashable:
        return self.cause, self.error, self.case


class Member(NamedTuple):
    learner: int
    """The position in the class."""
    verdict: int
    """The spool's ticket, which equal programs share."""
    size: int
    traits: Traits


@dataclass
class Group:
    likeness: Likeness
    members: list[Member]

    def examples(self) -> list[Member]:
        """Different programs: short ones, and in a loose group, of different ways to fail."""
        ways = Counter(member.traits.every for member in self.members)
        ranked = sorted(self.members, key=lambda member: (-ways[member.traits.every], member.size))
        shortest: dict[Hashable, Member] = {}
        for member in ranked:
            shortest.setdefault(member.traits.every if len(ways) > 1 else member.verdict, member)
        return list(shortest.values())[:EXAMPLES]


def unforeseen(trial: Json) -> dict[str, Json]:
    """What there is to know of each failure that is no known mistake, by its criterion's id."""
    fingerprints = {each["id"]: each for each in trial.get("fingerprints", [])}
    return {
        result["id"]: _failure(result, trial["problem"], fingerprints.get(result["id"]))
        for result in trial["results"]
        if result["status"] == "failed" and not result["mistake"]
    }


def _failure(result: Json, problem: Json | None, fingerprint: Json | None) -> Json:
    """Where the file's top-level code kept a criterion from running, that is the failure."""
    message, cause, case = result["message"], result["cause"] or "error", result["case"]
    is_unread = problem and problem["cause"] == "syntax" and cause in ("error", "syntax")
    if problem and (cause == "missing-name" or (is_unread and not result["line"])):
        result, fingerprint, case = problem, None, None
        message, cause = f"The file did not run to its end. {problem['summary']}", problem["cause"]
    return {
        "cause": cause,
        "case": case,
        "message": message if len(message) <= MAX_MESSAGE else f"{message[:MAX_MESSAGE]}…",
        "fault": [result["file"], result["line"]],
        "fingerprint": fingerprint,
    }


def traits_of(failure: Json) -> Traits:
    cause, fingerprint = failure["cause"], failure["fingerprint"]
    found = _ERROR.search(failure["message"]) if cause == "error" else None
    error = found[0] if found else ""
    case = None if error or cause in _BY_CAUSE_ALONE else failure["case"]
    if not fingerprint:
        return Traits(cause, error, case, None, None)
    return Traits(cause, error, case, (cause, fingerprint["every"]), (cause, fingerprint["first"]))


def groups_of(members: Iterable[Member]) -> list[Group]:
    """Those that share a failure, largest first, then those that share a kind, then the rest."""
    left = list(members)
    failing = len(left)
    groups: list[Group] = []
    for likeness, share in SMALLEST_SHARES.items():
        alike: dict[Hashable, list[Member]] = defaultdict(list)
        for member in left:
            alike[getattr(member.traits, likeness)].append(member)
        alike.pop(None, None)
        found = {key: each for key, each in alike.items() if len(each) >= max(2, share * failing)}
        groups += [Group(_closest(each), each) for each in found.values()]
        left = [member for member in left if getattr(member.traits, likeness) not in found]
    groups.sort(key=lambda group: (group.likeness == "kind", -len(group.members)))
    return [*groups, Group("none", left)] if left else groups


def _closest(members: list[Member]) -> Likeness:
    """The most that they all share, which may be more than they were grouped by."""
    for likeness in SMALLEST_SHARES:
        keys = {getattr(member.traits, likeness) for member in members}
        if len(keys) == 1 and None not in keys:
            return likeness
    return "none"
