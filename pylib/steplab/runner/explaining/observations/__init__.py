"""What a failing run shows. Each observation is a fact about that run, and guesses no cause."""

from contextlib import suppress
from typing import TypedDict

from ... import learner_files
from ..cases import ENDLESS
from ..hints import Repair
from ..source import Source
from ..survey import Survey
from ..trials import Watched
from . import errors, loops, nones, origins, patterns
from .observation import Observation

SHOWN = 3


class Explanation(TypedDict):
    observations: list[str]
    file: str
    lines: list[int]
    repair: Repair | None


def observe(survey: Survey, *, is_endless: bool) -> Explanation:
    file = _last_file(survey.own[0])
    found = list(patterns.across(survey))[:1]
    with suppress(SyntaxError):  # In a file that the failing case never needed.
        found += _in(Source(learner_files.text_of(file) + "\n"), file, survey, is_endless)
    found = list(dict.fromkeys(found))[:SHOWN]
    return {
        "observations": [each.message for each in found],
        "file": file,
        "lines": sorted({line for each in found for line in each.lines}),
        "repair": None,
    }


def _last_file(shown: Watched) -> str:
    run = shown.run
    if run.raised and errors.ended_it(shown):
        return run.raised.file
    return (run.returns or run.steps)[-1].file if run.steps else learner_files.entry()


def _in(source: Source, file: str, survey: Survey, is_endless: bool) -> list[Observation]:
    shown = survey.own[0]
    if shown.outcome is ENDLESS:
        return list(loops.endless(source, file, shown.run)) if is_endless else []
    telling = [*loops.changed(source, file, shown.run), *nones.lost(source, file, shown)]
    if errors.ended_it(shown):
        return [*errors.at_the_error(shown.run), *telling]
    telling += [*loops.cut_short(source, file, survey.own), *nones.fell_off(source, file, shown)]
    if telling:
        return telling
    return [*loops.never_true(source, file, survey), *origins.origin(source, file, shown)]
