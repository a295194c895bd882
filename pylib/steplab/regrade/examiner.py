"""Runs Check on one exercise's code in the sandbox, and carries on whatever that code does.

Programs run one at a time. Time limits go by the clock, so a second page would take time from a
right answer.
"""

import time
from contextlib import suppress
from typing import Any

from ..checking.recording import Recorded, check_job, worth
from ..checking.verdicts import verdict
from ..course.faults import InputError
from ..course.model import Exercise, Files
from ..engine.bundles import RuntimeManifest
from ..engine.jobs import Json
from .grouping import unforeseen
from .hand_in import one_line
from .sandbox import START_SECONDS, PageLost, Sandbox

MAX_STRETCH = 10
"""The most that a busy machine can lengthen a time limit by."""
SLACK_SECONDS = 3
HUNG_SECONDS = 20
"""A live page answers twice a second. One that a program floods fills memory while it is silent."""


class Examiner:
    def __init__(
        self, sandbox: Sandbox, manifest: RuntimeManifest, exercise: Exercise, recorded: Recorded
    ) -> None:
        """Tries the solution first. That shows the criteria's time limits, and that a right
        answer can pass on this machine."""
        self.sandbox, self.manifest, self.exercise, self.recorded = (
            sandbox,
            manifest,
            exercise,
            recorded,
        )
        self.criteria = worth(recorded)
        sandbox.close_page()
        began = time.monotonic()
        self._prepare()
        starting = time.monotonic() - began
        self.patience = 3600.0
        """The outer limit: how long a Check may go without reaching its next result."""
        trial = self._best_trial(exercise.solution)
        if not (result := self._verdict(trial))["passed"]:
            causes = [result["error"], *(criterion["message"] for criterion in result["criteria"])]
            raise InputError(
                f"The solution of {exercise.id} does not pass here, so no marks were written. "
                f"Close other programs, or raise its time_limit. {next(filter(None, causes), '')}"
            )
        limits = exercise.settings.time_limit + trial["longestLimit"]
        self.patience = limits + starting + SLACK_SECONDS

    def examine(self, files: Files) -> Json:
        """The verdict as `steplab check` gives it, with `incidents` and `unforeseen` failures."""
        return self._verdict(self._best_trial(files))

    def _best_trial(self, files: Files) -> Json:
        """Whatever a busy machine could have caused gets a second try."""
        first = self._trial(files, 1)
        if not (first["stopped"] or "time" in _causes(first)):
            return first
        second = self._trial(files, first["stretch"])
        return max(second, first, key=_merit)

    def _trial(self, files: Files, stretch: float) -> Json:
        job = {**check_job(self.recorded, files), "stretch": stretch, "fingerprints": True}
        patience = self.patience * stretch
        self._prepare()
        used, began = self.sandbox.processor_seconds(), time.monotonic()
        trial: Json = {"results": [], "problem": None, "losses": [], "steps": 0, "done": False}
        request: list[object] = [job, self.criteria, self.recorded["workspace"]]
        stopped, advanced = "", began
        try:
            while not (trial["done"] or stopped):
                steps, name = trial["steps"], "start" if request else "follow"
                trial, request = self.sandbox.call(name, *request, seconds=HUNG_SECONDS), []
                if trial["steps"] > steps:
                    advanced = time.monotonic()
                elif not trial["done"] and time.monotonic() - advanced > patience:
                    stopped = "The program ignored its time limits, and was stopped"
        except PageLost as error:
            stopped = f"The browser's page {error}"
        slow = stopped or "time" in _causes(trial)
        trial.update(stopped=stopped, stretch=self._stretch(used, began) if slow else 1)
        if stopped:
            self.sandbox.close_page()
            trial.update(self._call_afresh("cutShort", trial, self.criteria, f"{stopped}."))
        return trial

    def _stretch(self, used_before: float | None, began: float) -> float:
        """How many times slower than an idle machine this one was, with a margin if it was busy."""
        elapsed, used = time.monotonic() - began, self.sandbox.processor_seconds()
        if used is None or used_before is None:
            return 1
        slowness = elapsed / max(used - used_before, 0.01)
        return 1 if slowness < 1.1 else min(round(1.5 * slowness, 1), MAX_STRETCH)

    def _prepare(self) -> None:
        self._call_afresh("prepare", self.manifest, self.recorded["workspace"])

    def _call_afresh(self, name: str, *values: object) -> Any:
        """The page may have been lost since the last program, so it gets a second try too."""
        with suppress(PageLost):
            return self.sandbox.call(name, *values, seconds=START_SECONDS)
        try:
            return self.sandbox.call(name, *values, seconds=START_SECONDS)
        except PageLost as error:
            raise InputError(
                f"Python did not start in Chromium: the page {error}. Close other "
                f"programs, or update Chromium, and try again.\n{error.__cause__}"
            ) from None

    def _verdict(self, trial: Json) -> Json:
        causes = _causes(trial)
        crashes = [loss["summary"] for loss in trial["losses"] if loss["cause"] != "time"]
        incidents = [
            "A time limit ran out" if "time" in causes else "",
            "The program ran out of memory" if "memory" in causes else "",
            *(f"Python crashed ({one_line(summary)})" for summary in crashes),
            trial["stopped"],
        ]
        result = verdict("", self.exercise, self.recorded, trial)
        told = list(dict.fromkeys(filter(None, incidents)))
        return {**result, "incidents": told, "unforeseen": unforeseen(trial)}


def _causes(trial: Json) -> set[str | None]:
    return {part["cause"] for part in [trial["problem"], *trial["results"]] if part}


def _merit(trial: Json) -> tuple[float, bool, bool]:
    return trial["score"] or 0, trial["passed"], not trial["stopped"]
