"""Tries a lab's own right and wrong programs against its criteria."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ..course.faults import CourseError, Fault
from ..course.model import Exercise, Files
from ..engine.jobs import Engine, Json
from ..grader.failure import Failure
from ..grader.recognition import Known, recognise
from ..runner import recordings
from . import recording
from .blame import criterion_fault, line_of
from .recording import Recorded


class Trial:
    """One exercise under test. It notes which criteria some wrong program has failed."""

    def __init__(self, exercise: Exercise, recorded: Recorded, engine: Engine) -> None:
        self.exercise, self.recorded, self.engine = exercise, recorded, engine
        self.failed: set[str] = set()
        self.alternatives = 0
        self.warnings: dict[str, Fault] = {}
        """By subject, so that each is given once."""

    def grade(self, files: Files, **options: Any) -> Json:
        """For wrong programs. Right ones are never taken from the cache, so that luck shows."""
        report = recording.check_once(self.engine, self.recorded, files, **options)
        self.failed.update(r["id"] for r in report["results"] if r["status"] == "failed")
        return report

    def fault(self, file: str | Path, message: str, line: int | None = None) -> Fault:
        return Fault(self.exercise.folder / file, message, line)

    def criterion_fault(self, criterion: str, message: str) -> Fault:
        return criterion_fault(self.exercise, criterion, message)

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
    exercise = trial.exercise
    programs: list[tuple[str | Path, str, Files, Json]] = [
        (exercise.solved_in(), "The solution", exercise.solution, {})
    ]
    solution = "\n".join(exercise.solution.values())
    try:
        found = recording.variants(
            exercise, trial.engine, trial.recorded["spec"], "alternatives.py", exercise.alternatives
        )
    except CourseError as error:
        yield from error.faults
        found = []
    trial.alternatives = len(found)
    for variant in found:
        files, options = recording.attempt_of(
            exercise, trial.recorded, variant, exercise.alternatives
        )
        members = [name.rpartition(".")[2] for name in variant["replaces"]]
        is_used = any(re.search(rf"\b{member}\b", solution) for member in members)
        if variant["files"] or (options["only"] and is_used):
            programs.append(("alternatives.py", variant["name"], files, options))
        else:
            message = f"No criterion uses what {variant['name']} replaces. Correct the name."
            yield trial.fault(
                "alternatives.py", message, line_of(exercise.alternatives, variant["name"])
            )
    for file, name, files, options in programs:
        for attempt, seed in enumerate([0, *range(seeds)]):
            reply = recording.check(
                trial.engine, trial.recorded, files, seed=seed, secondTry=True, **options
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
            yield trial.fault(file, message, line_of(exercise.alternatives, name))
            break


def starter(trial: Trial) -> Iterator[Fault]:
    exercise = trial.exercise
    report = trial.grade(exercise.starter)
    on_the_page = recording.record(exercise, trial.engine)
    shown = report
    if len(on_the_page["criteria"]) < len(trial.recorded["criteria"]):
        shown = recording.check(trial.engine, on_the_page, exercise.starter)["report"]
    if shown["passed"]:
        message = "The starter already passes. Leave something to do, or check more."
        yield trial.fault(exercise.path_of("starter"), message)
    if (problem := report["problem"]) and problem["cause"] == "syntax":
        message = (
            f"Python cannot read the starter ({problem['summary']}), so no criterion can be tried "
            "on it. Mend it, unless that is the task."
        )
        file = exercise.path_of("starter", problem["file"])
        trial.warn("starter", trial.fault(file, message, problem["line"]))
    trial.note_crashes(report, "the starter")


def mistakes(trial: Trial) -> Iterator[Fault]:
    """The recording has run each one, so this only asks what its failures would be taken for."""
    exercise, recorded = trial.exercise, trial.recorded
    known = {
        name: recordings.read(each).mistakes for name, each in recorded["spec"]["recorded"].items()
    }
    tolerances = {each["id"]: each["tolerance"] for each in recorded["criteria"]}
    for mistake in recorded["mistakes"]:
        name = mistake["name"]
        failed = recorded["outcomes"][name]
        trial.failed.update(result["id"] for result in failed)
        trial.note_crashes({"results": failed}, f"the mistake {name}")
        own = [
            (result, each) for result in failed for each in known[result["id"]] if each.name == name
        ]
        first, taken_for = failed[0] if failed else None, None
        if own:
            first, itself = own[0]
            taken_for = _recognised(itself, known[first["id"]], tolerances[first["id"]])
        if not mistake["files"] and not recording.affected(recorded, mistake["replaces"]):
            message = f"No criterion uses what {name} replaces. Correct the name."
        elif first is None:
            message = f"{name} passes every criterion. Add a case that it gets wrong."
        elif taken_for != name:
            message = (
                f"{name} is taken for {taken_for or 'no known mistake'} in {first['id']}. "
                f"Add a case on which it behaves differently, or remove it. ({first['message']})"
            )
        else:
            continue
        yield trial.fault("mistakes.py", message, line_of(exercise.mistakes, name))


def _recognised(mistake: Known, among: Sequence[Known], tolerance: float | None) -> str | None:
    failures = {
        case: Failure("", symptom=mistake.symptom).marked(signature)
        for case, signature in mistake.signatures.items()
    }
    found = recognise(failures, among, tolerance)
    return found[0].name if found else None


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
        control = recording.check(trial.engine, trial.recorded, trial.exercise.solution, **options)
        if not control["report"]["passed"]:
            yield trial.criterion_fault(
                name,
                f"The solution needs over half the time limit of {name}, so a mutant that runs "
                "out of time proves nothing. Raise time_limit, or verify on a machine that is "
                "less busy.",
            )


def unfailable(trial: Trial) -> list[str]:
    """A rule is left out: code that breaks it always fails it."""
    criteria = (each for each in trial.recorded["criteria"] if "source" not in each["judges"])
    return [each["id"] for each in criteria if each["id"] not in trial.failed]


def _first_failure(report: Json) -> str:
    if problem := report["problem"]:
        return f"It stops on line {problem['line']} of {problem['file']} with {problem['summary']}."
    failures = (f"{r['id']}: {r['message']}" for r in report["results"] if r["status"] != "passed")
    return next(failures, "No criterion was reached.")
