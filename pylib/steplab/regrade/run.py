"""`steplab grade`: read the hand-ins, grade them a lab at a time, and only then write results."""

import tempfile
from collections.abc import Collection
from pathlib import Path

from rich.progress import MofNCompleteColumn, Progress

from .. import cache
from ..builder.lab_page import exercise_title, question_data
from ..builder.site import refuse_inside_lab
from ..checking import recording
from ..course import lesson, loading
from ..course.faults import CourseError, InputError
from ..course.model import Course, Lab
from ..engine import bundles, chromium
from ..engine.jobs import Engine, Json, in_parallel
from ..progress import announce, console
from . import class_list, outputs, report, roster, selection, sheets, similarity, uploads
from .examiner import Examiner
from .hand_in import one_line
from .newest import Part
from .outcome import Outcome, refusal_lines
from .roster import Learner
from .sandbox import PageLost, Sandbox
from .scoring import LabTallies, Tally, possible
from .spool import Spool


def grade(
    folder: Path,
    hand_ins: Path,
    out: Path,
    lab_ids: Collection[str] = (),
    listed: Path | None = None,
) -> Outcome:
    """`listed` is a list of the class, whose email addresses become the ids."""
    whole = loading.load(folder)
    course = selection.only(whole, lab_ids) if lab_ids else whole
    if course.faults:
        raise CourseError(course.faults)
    refuse_inside_lab(whole, out)
    outputs.check(out)  # Refuses the wrong folder before the slow part.
    members = class_list.read(listed) if listed else []
    ignored = {out.resolve() / name for name in outputs.NAMES}
    ignored |= {listed.resolve()} if listed else set()
    exercise = selection.for_plain_files(course, folder)
    with tempfile.TemporaryFile() as scratch:
        spool = Spool(scratch)
        files = uploads.read(hand_ins, ignored)
        learners, refused = roster.enrol(
            files, course, spool, [e.id for e in whole.exercises], exercise
        )
        if not learners:
            found = f"No hand-ins for {course.settings.title} were found in {hand_ins}."
            raise InputError("\n".join([*refusal_lines(refused), found]))
        if members:
            class_list.give_ids(learners, members)
        left_out = []
        if exercise and all(file.is_plain for learner in learners for file in learner.files):
            course, chosen = selection.code_alone(course, exercise), course
            left_out = [title for title in sheets.titles(chosen.labs) if title != exercise.id]
        labs = _grade_class(course, learners, spool)
        for lab in labs:
            _compare_answers(lab, learners, spool)
        tallies = [tally for lab in labs for tally in lab.tallies]
        gaps = sheets.gaps(learners, course.labs)
        contents = {
            "grades.csv": [sheets.grades(learners, course.labs)],
            "canvas.csv": [sheets.canvas(learners, course.labs, possible(tallies))],
            "report.html": report.render(course, labs, learners, refused, gaps, spool),
        }
        outputs.write(out, contents)
    broken = any(tally.broken_on for tally in tallies)
    return Outcome(learners, refused, gaps, broken, left_out, sum(len(t.pairs) for t in tallies))


def _grade_class(course: Course, learners: list[Learner], spool: Spool) -> list[LabTallies]:
    attempts = {e.id: [x for x in learners if x.work[e.id].code] for e in course.exercises}
    runtime = bundles.assemble(course)
    with Engine(runtime) as engine:

        def begin(lab: Lab) -> LabTallies:
            text = lesson.parse(lab.folder / "lesson.md", lab.lesson, course.catalogue)
            text.title = text.title or lab.id
            tallies = [Tally(each, exercise_title(text, each.name)) for each in lab.exercises]
            for tally in tallies if any(attempts[each.id] for each in lab.exercises) else []:
                tally.recorded = recording.record(tally.exercise, engine, hidden=True)
            return LabTallies(lab, text.title, text.written, tallies)

        labs = in_parallel(begin, course.labs)
    due = [(t, t.recorded) for lab in labs for t in lab.tallies if t.recorded]
    archives = [file for _, recorded in due for file in recorded["workspace"]["archives"]]
    if chromium.is_root():
        console.print("Chromium has no sandbox of its own as root. Grade as an ordinary user.")
    with Sandbox([*bundles.files(runtime), *archives]) as sandbox:
        for lab in course.labs:
            _mark_quiz(lab, learners, sandbox, spool)
        for tally, recorded in due:
            if attempts[tally.exercise.id]:
                announce(f"Grading {tally.exercise.id}")
                examiner = Examiner(sandbox, runtime, tally.exercise, recorded)
                _grade_exercise(tally, learners, examiner, spool)
    return labs


def _compare_answers(lab: LabTallies, learners: list[Learner], spool: Spool) -> None:
    for tally in lab.tallies:
        exercise = tally.exercise
        parts = (learner.work[exercise.id].code for learner in learners)
        answers = ((place, spool.get(part.ticket)) for place, part in enumerate(parts) if part)
        given = similarity.given_with(exercise, lab.lab.lesson)
        tally.pairs = similarity.pairs(answers, exercise.starter, given)


def _mark_quiz(lab: Lab, learners: list[Learner], sandbox: Sandbox, spool: Spool) -> None:
    quiz = [question_data(question, lambda _, text: text) for question in lab.quiz]
    ids = {question["id"] for question in quiz}
    takers, attempts = [], []
    for learner in learners:
        for age, (path, ticket) in enumerate(learner.work[lab.id].attempts):
            given = spool.get(ticket)
            if age == 0 and given.keys() - ids:
                learner.notes.append(f"{lab.id}: The test has changed since it was answered.")
            if answers := {key: given[key][:5000] for key in given.keys() & ids}:
                takers.append((learner, path))
                attempts.append(answers)
    try:
        marks = sandbox.call("mark", quiz, attempts) if attempts else []
    except PageLost as error:
        raise InputError(f"The page {error} while it marked tests. Try again.") from None
    for (learner, path), right in zip(takers, marks, strict=True):
        if right > learner.quizzes.get(lab.id, -1):
            learner.quizzes[lab.id], learner.quiz_files[lab.id] = right, path


def _grade_exercise(
    tally: Tally, learners: list[Learner], examiner: Examiner, spool: Spool
) -> None:
    lab = tally.exercise.id
    takers = [(place, learner) for place, learner in enumerate(learners) if learner.work[lab].code]
    graded: dict[str, int] = {}

    def examine(part: Part) -> int:
        files = spool.get(part.ticket)
        if (key := cache.digest(files)) not in graded:
            graded[key] = spool.put(examiner.examine(files))
        return graded[key]

    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console) as bar:
        for place, learner in bar.track(takers, description=lab):
            work = learner.work[lab]
            assert work.code
            learner.verdicts[lab] = examine(work.code)
            verdict = spool.get(learner.verdicts[lab])
            tally.add(verdict)
            size = sum(map(len, spool.get(work.code.ticket).values()))
            tally.add_unforeseen(verdict, place, learner.verdicts[lab], size)
            learner.scores[lab] = score = verdict["score"]
            learner.earned[lab] = verdict["earned"]
            learner.notes += [f"{lab}: {note}." for note in _concerns(verdict)]
            # Which code is newest rests on a learner's clock, so say wherever that costs marks.
            for older in work.older_code if score != 100 else []:
                earlier = spool.get(examine(older))["score"]
                if earlier and earlier > (score or 0):
                    learner.notes.append(
                        f"{lab}: The newest code, in {work.code.path}, counts, but the code in "
                        f"{older.path} would score more: {earlier:g}."
                    )


def _concerns(verdict: Json) -> list[str]:
    concerns = list(verdict["incidents"])
    if verdict["error"]:
        error = one_line(verdict["error"].partition("\n")[0])
        concerns.append(
            f"The file has an error, which counts as one more failed criterion ({error})"
        )
    for criterion in verdict["criteria"]:
        note = one_line(criterion["note"] or "")
        if criterion["status"] == "broken":
            concerns.append(f"The checks are broken, so there is no score ({note})")
        elif note:
            concerns.append(
                f"The check {criterion['id']} crashed on their result, and failed ({note})"
            )
    return list(dict.fromkeys(concerns))
