"""`steplab verify`: every test of every lab, with every problem reported at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ..builder.lab_page import compile_course
from ..course.faults import CourseError, Fault
from ..course.loading import Course, Lab
from ..engine import bundles
from ..engine.jobs import Engine, Json, in_parallel
from ..grader.wording import count
from ..progress import announce
from . import recording, soundness
from .mutants import Mutant, mutate
from .soundness import Trial


@dataclass
class Verdict:
    lab: str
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
            f"{self.lab}: {criteria}, {count(self.alternatives, 'alternative')}, "
            f"{count(self.mistakes, 'mistake')}; {self.caught} of {count(mutants, 'mutant')} "
            f"caught, {self.equivalent} equivalent"
        ) + (f", {self.inconclusive} inconclusive" if self.inconclusive else "")


def verify(course: Course, seeds: int = 1) -> tuple[list[Verdict], list[Fault]]:
    """Gives each lab's verdict, and the faults in the course's files, lessons and quizzes."""
    with Engine(bundles.assemble(course)) as engine:
        _, faults = compile_course(course, engine)
        return in_parallel(lambda lab: _verify_lab(lab, engine, seeds), course.labs), faults


def _verify_lab(lab: Lab, engine: Engine, seeds: int) -> Verdict:
    announce(f"Verifying {lab.id}")
    try:
        recorded = recording.record(lab, engine, hidden=True)
    except CourseError as error:
        return Verdict(lab.id, error.faults)
    trial = Trial(lab, recorded, engine)
    verdict = Verdict(lab.id, list(soundness.right_answers(trial, seeds)))
    verdict.faults += [*soundness.starter(trial), *soundness.mistakes(trial)]
    verdict.faults += _try_mutants(trial, verdict)
    verdict.criteria, verdict.mistakes = len(recorded["criteria"]), len(recorded["mistakes"])
    verdict.alternatives, verdict.warnings = trial.alternatives, list(trial.warnings.values())
    return verdict


def _try_mutants(trial: Trial, verdict: Verdict) -> Iterator[Fault]:
    lab = trial.lab
    try:
        mutants = mutate(lab.solution, lab.starter)
    except SyntaxError as error:
        message = "This syntax is newer than the Python that runs Steplab. Run it on Python 3.14."
        yield trial.fault("solution.py", message, error.lineno)
        return
    if not mutants:
        message = (
            "No mutant can be made of this solution, so nothing shows that the checks catch a near "
            "miss. Add a wrong version to mistakes.py."
        )
        trial.warn("mutants", trial.fault("solution.py", message))
    marked = {(mark.line, mark.becomes) for mark in lab.settings.equivalent}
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
        programs = [lab.starter, *(mutant.code for mutant in mutants)]
        if not any(_fails(trial, code, criterion) for code in programs):
            yield trial.criterion_fault(
                criterion,
                f"Nothing fails {criterion}: not the starter, a mistake or a mutant. "
                "Make it test a result, or add a mistake that it catches.",
            )


def _grade_mutant(trial: Trial, mutant: Mutant) -> Json:
    """The criteria that use the changed name come first, since one of them usually fails.

    The others may still have its value from when the file ran, as in a default argument.
    """
    likely = recording.affected(trial.recorded, [mutant.target])
    if 0 < len(likely) < len(trial.recorded["criteria"]):
        report = trial.grade(mutant.code, only=likely, failFast=True)
        if not report["passed"]:
            return report
    return trial.grade(mutant.code, failFast=True)


def _fails(trial: Trial, code: str, criterion: str) -> bool:
    trial.grade(code, only=[criterion])
    return criterion in trial.failed


def _survivor(trial: Trial, mutant: Mutant) -> Fault:
    return trial.fault(
        "solution.py",
        f"This change passes every criterion:\n  - {mutant.line}\n  + {mutant.becomes}\n"
        "  Add a case that catches it. If it is right too, say so in lab.toml: "
        "[[equivalent]] with line, becomes and reason.",
        mutant.number,
    )
