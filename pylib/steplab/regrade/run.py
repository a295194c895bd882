"""`steplab grade`: read the hand-ins, grade them a lab at a time, and only then write results."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from rich.progress import MofNCompleteColumn, Progress

from ..builder import cache, catalog, chromium, lesson, recording
from ..builder import course as courses
from ..builder.compiling import question_data
from ..builder.course import Course, Lab
from ..builder.engine import Engine, Json, in_parallel
from ..builder.faults import CourseError, InputError
from ..builder.progress import announce, console
from . import outputs, report, roster, sheets, uploads
from .examiner import Examiner
from .roster import Learner
from .sandbox import PageLost, Sandbox
from .scoring import Tally
from .spool import Spool
from .uploads import Refusal


@dataclass
class Outcome:
    learners: list[Learner]
    refused: list[Refusal]
    """Files, and single labs in them, that could not be graded."""
    broken: bool

    def lines(self) -> list[str]:
        return [
            *(f"{learner.label}: {note}" for learner in self.learners for note in learner.notes),
            *_refusals(self.refused),
            f"Learners graded: {len(self.learners)}. Not graded: {len(self.refused)}.",
        ]


def grade(folder: Path, hand_ins: Path, out: Path) -> Outcome:
    course = courses.load(folder)
    if course.faults:
        raise CourseError(course.faults)
    if any(out.resolve().is_relative_to(lab.folder) for lab in course.labs):
        raise InputError(f"{out} is inside a lab, whose files all ship. Choose another --out.")
    outputs.check(out)  # Refuses the wrong folder before the slow part.
    with tempfile.TemporaryFile() as scratch:
        spool = Spool(scratch)
        files = uploads.read(hand_ins, {out.resolve() / name for name in outputs.NAMES})
        learners, refused = roster.enrol(files, course, spool)
        if not learners:
            found = f"No hand-ins for {course.settings.title} were found in {hand_ins}."
            raise InputError("\n".join([*_refusals(refused), found]))
        attempts = {lab.id: _attempts(lab, learners, spool, refused) for lab in course.labs}
        tallies = _grade_class(course, learners, attempts, spool)
        contents = {
            "grades.csv": [sheets.grades(learners, course.labs)],
            "canvas.csv": [sheets.canvas(learners, course.labs)],
            "report.html": report.render(course, tallies, learners, refused, spool),
        }
        outputs.write(out, contents)
    return Outcome(learners, refused, broken=any(tally.broken_on for tally in tallies))


def _refusals(refused: list[Refusal]) -> list[str]:
    return [f"Not graded: {path}: {cause}" for path, cause in refused]


def _attempts(
    lab: Lab, learners: list[Learner], spool: Spool, refused: list[Refusal]
) -> list[Learner]:
    """The learners who have code of their own to run."""
    found = []
    for learner in learners:
        code = (spool.get(learner.work[lab.id])["code"] if lab.id in learner.work else "") or ""
        if len(code.encode(errors="replace")) > recording.MAX_CODE_BYTES:
            limit = f"{recording.MAX_CODE_BYTES // 1000} kB"
            cause = f"{lab.id}: The code is over the limit of {limit}, so it was not run."
            refused.append(Refusal(learner.path, cause))
            learner.notes.append(cause)
        elif code.strip() not in ("", lab.starter.strip()):
            found.append(learner)
    return found


def _grade_class(
    course: Course, learners: list[Learner], attempts: dict[str, list[Learner]], spool: Spool
) -> list[Tally]:
    runtime = catalog.assemble(course)
    with Engine(runtime) as engine:

        def begin(lab: Lab) -> Tally:
            text = lesson.parse(lab.folder / "lesson.md", lab.lesson)
            recorded = recording.record(lab, engine, hidden=True) if attempts[lab.id] else None
            return Tally(lab, text.title or lab.id, text.written, recorded)

        tallies = in_parallel(begin, course.labs)
    own_files = [tally.recorded["place"].get("files") for tally in tallies if tally.recorded]
    if chromium.is_root():
        console.print("Chromium has no sandbox of its own as root. Grade as an ordinary user.")
    with Sandbox([*catalog.files(runtime), *filter(None, own_files)]) as sandbox:
        for lab in course.labs:
            _mark_tests(lab, learners, sandbox, spool)
        for tally in tallies:
            if tally.recorded:
                announce(f"Grading {tally.lab.id}")
                examiner = Examiner(sandbox, runtime, tally.lab, tally.recorded)
                _grade_lab(tally, attempts[tally.lab.id], examiner, spool)
    return tallies


def _mark_tests(lab: Lab, learners: list[Learner], sandbox: Sandbox, spool: Spool) -> None:
    quiz = [question_data(question, lambda _, text: text) for question in lab.quiz]
    ids = {question["id"] for question in quiz}
    takers, attempts = [], []
    for learner in learners:
        given = spool.get(learner.work[lab.id])["answers"] if lab.id in learner.work else {}
        if given.keys() - ids:
            learner.notes.append(f"{lab.id}: The test has changed since it was answered.")
        if answers := {key: given[key][:5000] for key in given.keys() & ids}:
            takers.append(learner)
            attempts.append(answers)
    try:
        marks = sandbox.call("mark", quiz, attempts) if attempts else []
    except PageLost as error:
        raise InputError(f"The page {error} while it marked tests. Try again.") from None
    for learner, right in zip(takers, marks, strict=True):
        learner.tests[lab.id] = right


def _grade_lab(tally: Tally, learners: list[Learner], examiner: Examiner, spool: Spool) -> None:
    lab = tally.lab.id
    graded: dict[str, int] = {}
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console) as bar:
        for learner in bar.track(learners, description=lab):
            code = spool.get(learner.work[lab])["code"]
            if (key := cache.digest(code)) not in graded:
                graded[key] = spool.put(examiner.examine(code))
            verdict = spool.get(graded[key])
            tally.add(verdict)
            learner.verdicts[lab], learner.scores[lab] = graded[key], verdict["score"]
            learner.notes += [f"{lab}: {note}." for note in _concerns(verdict)]


def _concerns(verdict: Json) -> list[str]:
    broken = [
        f"The check {criterion['id']} is broken, and was left out of the score"
        for criterion in verdict["criteria"]
        if criterion["status"] == "broken"
    ]
    return [*verdict["incidents"], *broken]
