"""Recognises a known mistake from the way a learner's code fails."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .compare import differ
from .failure import Failure, Signature
from .values import decode, encode


class Known(NamedTuple):
    """How one known mistake failed one criterion."""

    name: str
    message: str
    signatures: Mapping[int, Signature]
    symptom: str | None


def recognise(
    failures: Mapping[int, Failure], mistakes: Sequence[Known], tolerance: float | None
) -> tuple[Known, int] | None:
    """The mistake that explains `failures` best, and the first case that shows it.

    A mistake is matched only where it is itself wrong, so a second bug does not hide it.
    """
    theirs = _cells({index: failure.signature for index, failure in failures.items()})
    first = min(failures)

    def same(one: Any, other: Any) -> bool:
        return differ(one, other, tolerance) is None

    def explains(known: Known) -> bool:
        cells = _cells(known.signatures)
        if not all(cell in theirs and same(theirs[cell], value) for cell, value in cells.items()):
            return False
        # Code that gives 0 for everything agrees by chance with a mistake that gives 0 for some.
        signatures = list(cells.values())
        parts = {part for _, part in cells}
        return not all(same(value, signatures[0]) for value in signatures) or not any(
            cell not in cells and cell[1] in parts and same(value, signatures[0])
            for cell, value in theirs.items()
        )

    def may_be_side_effect(known: Known) -> bool:
        """It leaves the first failure unexplained, and more is wrong in its own cases too."""
        own = known.signatures
        return first not in own and any(
            case in own and part not in own[case] for case, part in theirs
        )

    matches = [known for known in mistakes if explains(known) and not may_be_side_effect(known)]
    symptom = failures[first].symptom
    alike = [known for known in mistakes if symptom and known.symptom == symptom]
    explained = any(first in known.signatures for known in matches)
    if not explained and len(alike) == 1 and symptom not in _VAGUE:
        return alike[0], first
    if not matches:
        return None
    best = max(
        matches, key=lambda known: (first in known.signatures, len(_cells(known.signatures)))
    )
    return best, min(best.signatures)


# The grader's own symptoms have too many causes to name a mistake unless every case agrees.
_VAGUE = {"endless loop", "parameters", "mean too high", "mean too low"}


def _cells(signatures: Mapping[int, Signature]) -> dict[tuple[int, str], Any]:
    """Each value as a recording holds it, where an object is known by its looks alone."""
    return {
        (index, part): decode(encode(value))
        for index, parts in signatures.items()
        for part, value in parts.items()
    }
