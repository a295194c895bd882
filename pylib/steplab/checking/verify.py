"""`steplab verify`: every test of every exercise, with every problem reported at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..course.faults import CourseError, Fault
from ..course.model import Course, Exercise, Files
from ..engine import target
from ..engine.jobs import Engine, Json, in_parallel
from ..grader.wording import count
from ..progress import announce
from . import recording, soundness
from .mutants import Mutant, Reach, mutate
from .soundness import Trial


@dataclass
class Verdict:
    exercise: str
    faults: list[Fault] = field(default_factory=list)
    survivors: list[Fault] = field(default_factory=list)
    """Mutants that pass and are not marked as equivalent. Only `--strict` fails on them."""
    warnings: list[Fault] = field(default_factory=list)
    criteria: int = 0
    alternatives: int = 0
    mistakes: int = 0
    caught: int = 0
    equivalent: int = 0
    inconclusive: int = 0
    """Mutants that only ran out of a time limit that is tight for the solution too."""

    def summary(self) -> str:
        mutants = self.caught + self.equivalent + self.inconclusive + len(self.survivors)
        criteria = "1 criterion" if self.criteria == 1 else f"{self.criteria} criteria"
        return (
            f"{self.exercise}: {criteria}, {count(self.alternatives, 'alternative')}, "
            f"{count(self.mistakes, 'mistake')}; {self.caught} of {count(mutants, 'mutant')} "
            f"caught, {self.equivalent} equivalent"
        ) + (f", {self.inconclusive} inconclusive" if self.inconclusive else "")


def verify(course: Course, engine: Engine, seeds: int = 1) -> list[Verdict]:
    return in_parallel(lambda each: _verify(each, engine, seeds), course.exercises)


def report(verdicts: list[Verdict], faults: list[Fault]) -> list[str]:
    """The lines to print. `faults` are those of the course's files, lessons and quizzes."""
    faults = list(dict.fromkeys(faults + [fault for v in verdicts for fault in v.faults]))
    survivors = [survivor for v in verdicts for survivor in v.survivors]
    warnings = [f"{warning} [warning]" for v in verdicts for warning in v.warnings]
    found = f"Problems: {len(faults)}." + (f" Warnings: {len(warnings)}." if warnings else "")
    mutants = f"{sum(v.caught for v in verdicts)} caught, {len(survivors)} surviving"
    if inconclusive := sum(v.inconclusive for v in verdicts):
        mutants += f", {inconclusive} inconclusive"
    lines = [*(v.summary() for v in verdicts if v.criteria), *survivors, *warnings, *faults]
    return [*map(str, lines), f"{found} Mutants: {mutants}."]


def _verify(exercise: Exercise, engine: Engine, seeds: int) -> Verdict:
    announce(f"Verifying {exercise.id}")
    try:
        recorded = recording.record(exercise, engine, hidden=True)
    except CourseError as error:
        return Verdict(exercise.id, error.faults)
    trial = Trial(exercise, recorded, engine)
    verdict = Verdict(exercise.id, list(soundness.right_answers(trial, seeds)))
    verdict.faults += [*soundness.starter(trial), *soundness.mistakes(trial)]
    verdict.faults += _try_mutants(trial, verdict)
    verdict.criteria, verdict.mistakes = len(recorded["criteria"]), len(recorded["mistakes"])
    verdict.alternatives, verdict.warnings = trial.alternatives, list(trial.warnings.values())
    return verdict


def _try_mutants(trial: Trial, verdict: Verdict) -> Iterator[Fault]:
    exercise = trial.exercise
    try:
        mutants = [
            mutant
            for file, source in exercise.solution.items()
            if file.endswith(".py")
            for mutant in mutate(file, source, exercise.starter[file], _reach(trial))
        ]
    except SyntaxError as error:
        fix = f"Mend it, or run Steplab on Python {target.python().version}."
        message = f"The Python that runs Steplab cannot read this, which may be newer. {fix}"
        yield trial.fault(exercise.solved_in(error.filename), message, error.lineno)
        return
    if not mutants:
        message = (
            "No mutant can be made of this solution, so nothing shows that the checks catch a near "
            "miss. Add a wrong version to mistakes.py."
        )
        trial.warn("mutants", trial.fault(exercise.solved_in(), message))
    marked = {(mark.line, mark.becomes) for mark in exercise.settings.equivalent}
    for mutant in mutants:
        if (mutant.line, mutant.becomes) in marked:
            verdict.equivalent += 1
            continue
        report = _grade_mutant(trial, mutant)
        if report["passed"]:
            verdict.survivors.append(_survivor(trial, mutant))
        elif doubts := list(soundness.tight_limits(trial, report)):
            verdict.inconclusive += 1
            yield from doubts
        else:
            verdict.caught += 1
        trial.note_crashes(report, f"a solution with `{mutant.becomes}`")
    for line, becomes in sorted(marked - {(mutant.line, mutant.becomes) for mutant in mutants}):
        yield trial.fault(
            "lab.toml", f"No mutant turns `{line}` into `{becomes}`. Remove the entry."
        )
    for criterion in soundness.unfailable(trial):
        programs = [*(_files(trial, mutant) for mutant in mutants), exercise.starter]
        if not any(_fails(trial, files, criterion) for files in programs):
            yield trial.criterion_fault(
                criterion,
                f"Nothing fails {criterion}: not the starter, a mistake or a mutant. "
                "Make it test a result, or add a mistake that it catches.",
            )


def _reach(trial: Trial) -> Reach:
    judged = {what for criterion in trial.recorded["criteria"] for what in criterion["judges"]}
    is_program = "program" in judged or bool(trial.recorded["spec"].get("script"))
    is_exact = "output" in judged
    return Reach(is_program, is_program or is_exact, is_exact, "tests" in judged)


def _grade_mutant(trial: Trial, mutant: Mutant) -> Json:
    """The criteria that use the changed name come first, since one of them usually fails.

    The others may still have its value from when the file ran, as in a default argument.
    """
    likely = recording.affected(trial.recorded, [mutant.target])
    if 0 < len(likely) < len(trial.recorded["criteria"]):
        report = trial.grade(_files(trial, mutant), only=likely, failFast=True)
        if not report["passed"]:
            return report
    return trial.grade(_files(trial, mutant), failFast=True)


def _files(trial: Trial, mutant: Mutant) -> Files:
    return {**trial.exercise.solution, mutant.file: mutant.code}


def _fails(trial: Trial, files: Files, criterion: str) -> bool:
    trial.grade(files, only=[criterion])
    return criterion in trial.failed


def _survivor(trial: Trial, mutant: Mutant) -> Fault:
    return trial.fault(
        trial.exercise.solved_in(mutant.file),
        f"This change passes every criterion:\n  - {mutant.line}\n  + {mutant.becomes}\n"
        "  Add a case that catches it. If it is right too, say so in lab.toml: "
        "[[equivalent]] with line, becomes and reason.",
        mutant.number,
    )
