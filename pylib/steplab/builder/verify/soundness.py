"""Tries a lab's own right and wrong programs against its criteria."""

import re
from collections.abc import Iterator
from typing import Any

from .. import recording
from ..course import Lab
from ..engine import Engine, Json
from ..faults import CourseError, Fault
from ..recording import Recorded, line_of


class Trial:
    """One lab under test. It notes which criteria some wrong program has failed."""

    def __init__(self, lab: Lab, recorded: Recorded, engine: Engine) -> None:
        self.lab, self.recorded, self.engine = lab, recorded, engine
        self.failed: set[str] = set()
        self.alternatives = 0

    def grade(self, code: str, **options: Any) -> Json:
        report = recording.check(self.engine, self.recorded, code, **options)["report"]
        self.failed.update(r["id"] for r in report["results"] if r["status"] == "failed")
        return report

    def fault(self, file: str, message: str, line: int | None = None) -> Fault:
        return Fault(self.lab.folder / file, message, line)

    def criterion_fault(self, criterion: str, message: str) -> Fault:
        return recording.criterion_fault(self.lab, criterion, message)

    def crashes(self, report: Json, program: str) -> Iterator[Fault]:
        for result in report["results"]:
            if result["status"] == "broken":
                cause = result["message"].partition("teacher. ")[2]
                yield self.criterion_fault(
                    result["id"],
                    f"{result['id']} crashes on {program} {cause}. "
                    "Pass the learner's results through shaped() or expect() before using them.",
                )


def right_answers(trial: Trial, seeds: int) -> Iterator[Fault]:
    """Each is graded twice as the page does, and then with each further seed."""
    lab = trial.lab
    programs: list[tuple[str, str, Json]] = [("solution.py", "The solution", {})]
    try:
        found = recording.variants(lab, trial.engine, "alternatives.py", lab.alternatives)
    except CourseError as error:
        yield from error.faults
        found = []
    trial.alternatives = len(found)
    for variant in found:
        only = recording.affected(trial.recorded, variant["replaces"])
        options = {"variant": {"source": lab.alternatives, "name": variant["name"]}, "only": only}
        if only and any(re.search(rf"\b{name}\b", lab.solution) for name in variant["replaces"]):
            programs.append(("alternatives.py", variant["name"], options))
        else:
            message = f"No criterion uses what {variant['name']} replaces. Correct the name."
            yield trial.fault(
                "alternatives.py", message, line_of(lab.alternatives, variant["name"])
            )
    for file, name, options in programs:
        for attempt, seed in enumerate([0, *range(seeds)]):
            reply = recording.check(
                trial.engine, trial.recorded, lab.solution, seed=seed, **options
            )
            if recording.passed(reply["report"]):
                continue
            when = ["fails", "passes once and then fails", f"fails with seed {seed}"][
                min(attempt, 2)
            ]
            fix = "Mend it, or have the check accept it."
            if attempt:
                fix = "A verdict must not rest on luck or on the clock: mend the check."
            message = f"{name} {when}. {_first_failure(reply['report'])} {fix}"
            yield trial.fault(file, message, line_of(lab.alternatives, name))
            break


def starter(trial: Trial) -> Iterator[Fault]:
    report = trial.grade(trial.lab.starter)
    shown = {c["id"] for c in recording.record(trial.lab, trial.engine)["criteria"]}
    on_the_page = [result for result in report["results"] if result["id"] in shown]
    if recording.passed({**report, "results": on_the_page}):
        message = "The starter already passes. Leave something to do, or check more."
        yield trial.fault("starter.py", message)
    yield from trial.crashes(report, "the starter")


def mistakes(trial: Trial) -> Iterator[Fault]:
    lab = trial.lab
    for mistake in trial.recorded["mistakes"]:
        name = mistake["name"]
        only = recording.affected(trial.recorded, mistake["replaces"])
        variant = {"source": lab.mistakes, "name": name}
        report = trial.grade(lab.solution, variant=variant, only=only)
        yield from trial.crashes(report, f"the mistake {name}")
        first = next((r for r in report["results"] if r["status"] == "failed"), None)
        if not only:
            message = f"No criterion uses what {name} replaces. Correct the name."
        elif first is None:
            message = f"{name} passes every criterion. Add a case that it gets wrong."
        elif first["mistake"] != name:
            message = (
                f"{name} is taken for {first['mistake'] or 'no known mistake'} in {first['id']}. "
                f"Add a case on which it behaves differently, or remove it. ({first['message']})"
            )
        else:
            continue
        yield trial.fault("mistakes.py", message, line_of(lab.mistakes, name))


def hurried(trial: Trial, report: Json) -> Iterator[Fault]:
    """A mutant that ran out of time is caught only if the solution, just after, has time to spare.

    Otherwise a busy machine would pass off a slow mutant, or a right one, as caught.
    """
    for result in report["results"]:
        if late := re.search(r"The time limit of (\S+) seconds ran out", result["message"]):
            options = {"only": [result["id"]], "timeLimit": float(late[1]) / 2}
            control = recording.check(trial.engine, trial.recorded, trial.lab.solution, **options)
            if not recording.passed(control["report"]):
                yield trial.criterion_fault(
                    result["id"],
                    f"The solution needs over half the time limit of {result['id']}, so a mutant "
                    "that runs out of time proves nothing. Raise time_limit, or verify on a "
                    "machine that is less busy.",
                )


def unfailable(trial: Trial) -> list[str]:
    return [c["id"] for c in trial.recorded["criteria"] if c["id"] not in trial.failed]


def _first_failure(report: Json) -> str:
    if problem := report["problem"]:
        return f"It stops on line {problem['line']} with {problem['summary']}."
    failures = (f"{r['id']}: {r['message']}" for r in report["results"] if r["status"] != "passed")
    return next(failures, "No criterion was reached.")
