"""Holds what a program printed, or wrote to a file, against what the solution did."""

from . import comparison, prompts
from .compare import Incomparable
from .failure import Failure
from .lines import Divergence, Leniency, diverge, slip
from .messages import joined, say
from .printing import MAX_CAPTURED, MAX_EXPECTED
from .transcript import Transcript
from .wording import text


def within_limit(output: str, subject: str) -> str:
    """`subject` says what the solution does, as in "triangle prints"."""
    if len(output) > MAX_EXPECTED:
        raise Incomparable(
            f"{subject} over {MAX_EXPECTED:,} characters, which cannot be compared. "
            "Use a smaller case"
        )
    return output


def trimmed(output: str) -> str:
    return "\n".join(line.text for line in Leniency().lines(output))


def printed_mismatch(
    call: str, theirs: Transcript, ours: Transcript, leniency: Leniency
) -> Failure | None:
    """None if they agree in any reading of what is a prompt. Otherwise the closest is shown."""
    if len(theirs.printed) >= MAX_CAPTURED:
        theirs = theirs._replace(printed=f"{theirs.printed}\n...")
    readings = []
    for one, other in prompts.readings(theirs, ours, leniency):
        if not (divergence := diverge(one.printed, other.printed, leniency)):
            return None
        readings.append((one, other, divergence))
    one, other, divergence = max(reversed(readings), key=lambda reading: _closeness(reading[2]))
    failure = _failure("printed", {"call": call}, one, other, divergence, leniency)
    is_stray = divergence.theirs and not _closeness(divergence)[1]
    if is_stray and prompts.may_ask(one, divergence.theirs[0]):
        failure.message = joined(failure.message, say("printed-a-question"))
    return failure


def _closeness(divergence: Divergence) -> tuple[int, bool]:
    """The lines that agree, and whether the next looks like an attempt at the expected one."""
    same, left, due = divergence
    return same, bool(left and due) and left[0].text[:4].lower() == due[0].text[:4].lower()


def written_mismatch(
    call: str, file: str, theirs: str, ours: str, leniency: Leniency
) -> Failure | None:
    if not (divergence := diverge(theirs, ours, leniency)):
        return None
    place = {"call": call, "file": file}
    return _failure("wrote", place, Transcript(theirs), Transcript(ours), divergence, leniency)


def _failure(
    verb: str,
    place: dict[str, str],
    theirs: Transcript,
    ours: Transcript,
    divergence: Divergence,
    leniency: Leniency,
) -> Failure:
    same, left, due = divergence
    if not left:
        expected = text(next(line.text for line in due if line.text or same))
        outcome = "too-little" if same else "nothing"
        message = say(f"{verb}-{outcome}", **place, count=same, expected=expected)
    elif not due:
        actual = text(next(line.text for line in left if line.text))
        outcome = "too-much" if same else "unwanted"
        message = say(f"{verb}-{outcome}", **place, count=same, actual=actual)
    else:
        values = {"actual": text(left[0].text), "expected": text(due[0].text)}
        message = say(f"{verb}-other", **place, number=left[0].number, **values)
    failure = Failure(joined(message, slip(divergence, leniency)), cause="wrong-output")
    failure.comparison = comparison.of_transcripts(theirs, ours, divergence, leniency)
    return failure.marked({"": leniency.summary(theirs.printed)[:2000]})
