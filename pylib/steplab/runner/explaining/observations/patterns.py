"""What the failing cases of a criterion have in common."""

from collections.abc import Iterator

from ....grader.messages import say
from ....grader.wording import text
from ..cases import UNKNOWN
from ..survey import Survey
from ..trials import Watched
from .observation import Observation

_TRAITS = ("empty", "single", "zero", "negative", "repeats")


def across(survey: Survey) -> Iterator[Observation]:
    if not survey.is_complete:
        return
    failed = [each for each in survey.own if not each.outcome.passed]
    passed = [each for each in survey.own if each.outcome.passed]
    if passed and len({each.run.function for each in survey.own}) == 1:
        shared = set.intersection(*(each.run.traits for each in failed))
        only = shared.difference(*(each.run.traits for each in passed))
        for trait, name in sorted(only, key=lambda each: (_TRAITS.index(each[0]), each[1])):
            # One failing case has many traits by chance, and one passing case lacks many.
            if trait == "empty" or (len(passed) > 1 and (trait == "zero" or len(failed) > 1)):
                yield Observation(say(f"only-{trait}", name=name))
    if len(failed) > 1:
        yield from _alike(failed, is_every=not passed)


def _alike(failed: list[Watched], *, is_every: bool) -> Iterator[Observation]:
    pairs = [(each.outcome.result, each.case.expected) for each in failed]
    if any(part is UNKNOWN or part is None for pair in pairs for part in pair):
        return
    results, expected = ({text(pair[side]) for pair in pairs} for side in (0, 1))
    if is_every and len(results) == 1 and len(expected) > 1:
        yield Observation(say("always-the-same", value=min(results)))
    if all(type(part) is int for pair in pairs for part in pair):
        gaps = {result - due for result, due in pairs}
        if len(gaps) == 1 and len(expected) > 1 and (gap := min(gaps)):
            yield Observation(say("always-high" if gap > 0 else "always-low", gap=abs(gap)))
    elif all(isinstance(part, list | tuple) for pair in pairs for part in pair):
        written = [[list(map(repr, part)) for part in pair] for pair in pairs]
        if all(ours != theirs and sorted(ours) == sorted(theirs) for ours, theirs in written):
            yield Observation(say("other-order"))
