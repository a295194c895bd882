"""`steplab verify`: every test of every lab, with every problem reported at once."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ...grader.wording import count
from .. import catalog, recording
from ..compiling import compile_course
from ..course import Course, Lab
from ..engine import Engine, in_parallel
from ..faults import CourseError, Fault
from ..progress import announce
from . import soundness
from .mutants import Mutant, mutate
from .soundness import Trial


@dataclass
class Verdict:
    lab: str
    faults: list[Fault] = field(default_factory=list)
    survivors: list[Fault] = field(default_factory=list)
    """Mutants that pass and are not marked as equivalent. Only `--strict` fails on them."""
    criteria: int = 0
    alternatives: int = 0
    mistakes: int = 0
    caught: int = 0
    equivalent: int = 0

    def summary(self) -> str:
        mutants = self.caught + self.equivalent + len(self.survivors)
        criteria = "1 criterion" if self.criteria == 1 else f"{self.criteria} criteria"
        return (
            f"{self.lab}: {criteria}, {count(self.alternatives, 'alternative')}, "
            f"{count(self.mistakes, 'mistake')}; {self.caught} of {count(mutants, 'mutant')} "
            f"caught, {self.equivalent} equivalent"
        )


def verify(course: Course, seeds: int = 1) -> tuple[list[Verdict], list[Fault]]:
    """Gives each lab's verdict, and the faults in the course's files, lessons and quizzes."""
    with Engine(catalog.assemble(course)) as engine:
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
    verdict.alternatives = trial.alternatives
    return verdict


def _try_mutants(trial: Trial, verdict: Verdict) -> Iterator[Fault]:
    lab = trial.lab
    try:
        mutants = mutate(lab.solution, lab.starter)
    except SyntaxError as error:
        message = "This syntax is newer than the Python that runs Steplab. Run it on Python 3.14."
        yield trial.fault("solution.py", message, error.lineno)
        return
    marked = {(mark.line, mark.becomes) for mark in lab.settings.equivalent}
    for mutant in mutants:
        if (mutant.line, mutant.becomes) in marked:
            verdict.equivalent += 1
            continue
        only = recording.affected(trial.recorded, [mutant.target])
        report = trial.grade(mutant.code, only=only, failFast=True) if only else None
        if report is None or recording.passed(report):
            verdict.survivors.append(_survivor(trial, mutant))
        else:
            doubts = list(soundness.hurried(trial, report))
            verdict.caught += not doubts
            yield from doubts
            yield from trial.crashes(report, f"a solution with `{mutant.becomes}`")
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
