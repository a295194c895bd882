"""The job that records one case of a criterion, as Check met it."""

from contextlib import suppress
from types import FrameType
from typing import Any

from ...grader import results
from ...grader.criteria import Criterion
from ...grader.failure import TimeUp
from ...grader.grading import Grader, result_of
from ...grader.grading import Recording as Expected
from ...show import screen
from .. import channel, checking, limits, recordings, scripts
from .recording import Recording
from .stack import MAX_SECONDS


async def record(job: dict[str, Any]) -> None:
    """Sends the steps, and then how the case fared.

    What came before it in the Check is done again unrecorded, since a program can remember it.
    `job["earlier"]` has the criteria that are too slow for that.
    """
    statuses: dict[str, results.Status] = job["earlier"]

    def reach(found: list[Criterion], grader: Grader) -> None:
        for criterion in found:
            if criterion.id == job["criterion"]:
                return _record_case(job, grader, criterion)
            if criterion.id not in statuses:
                recorded = recordings.read(job["spec"]["recorded"][criterion.id])
                statuses[criterion.id] = grader.grade(criterion, recorded, statuses)["status"]
        return None

    await checking.with_program(job, await checking.criteria_of(job), reach)


def _record_case(job: dict[str, Any], grader: Grader, criterion: Criterion) -> None:
    recorded = recordings.read(job["spec"]["recorded"][criterion.id])
    last = len(criterion.cases) - 1
    if job["case"] is None:  # Python died in the Check. Each recording replaces the one before.
        any(_record(job, grader, criterion, recorded, index) for index in range(last + 1))
        return
    with suppress(TimeUp), grader.host.limited(criterion):
        for earlier in range(min(job["case"], last)):
            grader.try_case(criterion, recorded, earlier)
    _record(job, grader, criterion, recorded, min(job["case"], last))


def _record(
    job: dict[str, Any], grader: Grader, criterion: Criterion, recorded: Expected, index: int
) -> bool:
    """Gives whether the case failed."""
    recording = Recording(job, _only_defines if job["spec"].get("script") else lambda _: False)
    recording.stack.watchers.insert(0, recording.output.watch_capture)
    screen.attach(recording.output.draw, plots=False)
    try:
        with limits.deadline(MAX_SECONDS, criterion.id):
            recording.start()
            try:
                failure = grader.try_case(criterion, recorded, index)
            finally:
                recording.finish()
    except TimeUp:
        recording.end_job("time")
    screen.attach(None)
    result = result_of(criterion, failure, index) if failure else results.passed(criterion.id)
    channel.send("result", result=result)
    return failure is not None


def _only_defines(frame: FrameType | None) -> bool:
    """A script is run once to find its functions, which is no part of the case that calls one."""
    while frame and frame.f_code is not scripts.define.__code__:
        frame = frame.f_back
    return frame is not None
