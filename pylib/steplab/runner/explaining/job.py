"""The job that follows a failed Check. site/protocol/explanation.ts has what it sends."""

import gc
import time
import warnings
from contextlib import redirect_stderr, redirect_stdout, suppress
from typing import Any

from ...grader.criteria import Criterion
from ...grader.failure import TimeUp
from ...grader.grading import Grader
from ...grader.messages import in_course_language, in_english
from ...grader.printing import Printed
from .. import channel, checking, learner_files, limits, recordings
from . import hints
from .candidates import Candidate
from .cases import Case, cases_of
from .judging import Judge
from .observations import observe
from .search import Search
from .survey import Survey
from .swapping import Swapper
from .trials import Trials
from .watching import Watcher

Job = dict[str, Any]

OVERTIME = 0.2
"""For the candidate that is being tried when the time is up."""


async def explain(job: Job) -> None:
    """Sends what the run shows, and then the same with a repair, if it finds one."""
    until = time.monotonic() + job["seconds"]

    def use(found: list[Criterion], grader: Grader) -> None:
        gc.freeze()  # A case that writes a file goes through every other object, to flush it.
        trials = Trials(Swapper(grader.program, job["spec"]), Watcher())
        with (
            in_english(),  # A repair must pass as it would in Check.
            warnings.catch_warnings(action="ignore"),
            redirect_stdout(Printed()),
            redirect_stderr(Printed()),
            trials.watcher.installed(),
        ):
            _explain(job, [each for each in found if _runs_code(each)], grader, trials, until)

    await checking.with_program(job, await checking.criteria_of(job), use)


def _runs_code(criterion: Criterion) -> bool:
    """A rule only reads it, and a learner's own tests have no expected results."""
    return {"source", "tests"}.isdisjoint(criterion.judges)


def _explain(job: Job, found: list[Criterion], grader: Grader, trials: Trials, end: float) -> None:
    def cases(criterion: Criterion) -> list[Case]:
        recording = recordings.read(job["spec"]["recorded"][criterion.id])
        return cases_of(grader, criterion, list(recording.expected))

    if not (criterion := next((each for each in found if each.id == job["criterion"]), None)):
        return
    own, survey = cases(criterion), Survey(trials, job["seconds"])
    judge = Judge(survey, own)
    with suppress(TimeUp), limits.deadline(job["seconds"] + OVERTIME, ""):
        survey.try_own(own, job["case"], is_endless=job["isEndless"])
        if survey.own[0].outcome.passed:  # It fails only after the cases before it.
            return
        with in_course_language():
            explanation = observe(survey, is_endless=job["isEndless"])
        channel.send("explanation", explanation=explanation)
        survey.try_others(cases(each) for each in found if each is not criterion)
        search = Search(trials, [each.case for each in survey.sample()], end)
        judge.choose(search, _originals(survey))
    if judge.best:
        with in_course_language():
            repair = hints.of_repair(judge.best.candidate)
        channel.send("explanation", explanation={**explanation, "repair": repair})


def _originals(survey: Survey) -> list[Candidate]:
    reached = sorted({file for file, _ in survey.own[0].run.lines}) or [learner_files.entry()]
    texts = {file: learner_files.text_of(file).removesuffix("\n") + "\n" for file in reached}
    return [Candidate(file, text, text) for file, text in texts.items()]
