"""Tries a lab's own right and wrong programs against its criteria."""

import re
from collections.abc import Iterator
from typing import Any

from ..course.faults import CourseError, Fault
from ..course.loading import Lab
from ..engine.jobs import Engine, Json
from . import recording
from .recording import Recorded, line_of


class Trial:
    """One lab under test. It notes which criteria some wrong program has failed."""

    def __init__(self, lab: Lab, recorded: Recorded, engine: Engine) -> None:
        self.lab, self.recorded, self.engine = lab, recorded, engine
        self.failed: set[str] = set()
        self.alternatives = 0
        self.warnings: dict[str, Fault] = {}
        """By subject, so that each is given once."""

    def grade(self, code: str, **options: Any) -> Json:
        report = recording.check(self.engine, self.recorded, code, **options)["report"]
        self.failed.update(r["id"] for r in report["results"] if r["status"] == "failed")
        return report

    def fault(self, file: str, message: str, line: int | None = None) -> Fault:
        return Fault(self.lab.folder / file, message, line)

    def criterion_fault(self, criterion: str, message: str) -> Fault:
        return recording.criterion_fault(self.lab, criterion, message)

    def warn(self, subject: str, fault: Fault) -> None:
        self.warnings.setdefault(subject, fault)

    def note_crashes(self, report: Json, program: str) -> None:
        for result in report["results"]:
            if result["cause"] == "unusable-result":
                message = (
                    f"{result['id']} crashes on {program} ({result['note']}). That fails it. For a "
                    "clearer message, pass the learner's results through shaped() first."
                )
                self.warn(f"crash {result['id']}", self.criterion_fault(result["id"], message))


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
                trial.engine, trial.recorded, lab.solution, seed=seed, secondTry=True, **options
            )
            if reply["report"]["passed"]:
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
    lab = trial.lab
    report = trial.grade(lab.starter)
    on_the_page = recording.record(lab, trial.engine)
    shown = report
    if len(on_the_page["criteria"]) < len(trial.recorded["criteria"]):
        shown = recording.check(trial.engine, on_the_page, lab.starter)["report"]
    if shown["passed"]:
        message = "The starter already passes. Leave something to do, or check more."
        yield trial.fault("starter.py", message)
    if (problem := report["problem"]) and problem["cause"] == "syntax":
        message = (
            f"Python cannot read the starter ({problem['summary']}), so no criterion can be tried "
            "on it. Mend it, unless that is the task."
        )
        trial.warn("starter", trial.fault("starter.py", message, problem["line"]))
    trial.note_crashes(report, "the starter")


def mistakes(trial: Trial) -> Iterator[Fault]:
    lab = trial.lab
    for mistake in trial.recorded["mistakes"]:
        name = mistake["name"]
        only = recording.affected(trial.recorded, mistake["replaces"])
        variant = {"source": lab.mistakes, "name": name}
        report = trial.grade(lab.solution, variant=variant, only=only)
        trial.note_crashes(report, f"the mistake {name}")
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


def tight_limits(trial: Trial, report: Json) -> Iterator[Fault]:
    """A mutant that ran out of time is caught only if the solution, just after, has time to spare.

    Otherwise a busy machine would pass off a slow mutant, or a right one, as caught.
    """
    results = report["results"]
    late = [result["id"] for result in results if result["cause"] == "time"]
    if not late and report["problem"] and report["problem"]["cause"] == "time":
        late = [results[0]["id"]]
    for name in late:
        options = {"only": [name], "stretch": 0.5}
        control = recording.check(trial.engine, trial.recorded, trial.lab.solution, **options)
        if not control["report"]["passed"]:
            yield trial.criterion_fault(
                name,
                f"The solution needs over half the time limit of {name}, so a mutant that runs "
                "out of time proves nothing. Raise time_limit, or verify on a machine that is "
                "less busy.",
            )


def unfailable(trial: Trial) -> list[str]:
    return [c["id"] for c in trial.recorded["criteria"] if c["id"] not in trial.failed]


def _first_failure(report: Json) -> str:
    if problem := report["problem"]:
        return f"It stops on line {problem['line']} with {problem['summary']}."
    failures = (f"{r['id']}: {r['message']}" for r in report["results"] if r["status"] != "passed")
    return next(failures, "No criterion was reached.")
