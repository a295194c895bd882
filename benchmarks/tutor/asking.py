"""Puts questions to a course's tutor, under Node."""

import json
import subprocess
from pathlib import Path

from steplab.builder import search_index, tutor_data
from steplab.builder.lab_page import question_data
from steplab.course import loading
from steplab.course.lesson import parse
from steplab.engine import toolchain
from steplab.engine.jobs import Json

HERE = Path(__file__).parent


def data_of(folder: Path) -> Json:
    """What a build gives the tutor. It runs none of the course's code."""
    course, lessons = loading.load(folder), []
    for lab in course.labs:
        lesson = parse(lab.folder / "lesson.md", lab.lesson)
        quiz = [question_data(question, lambda how, text: how(text)) for question in lab.quiz]
        entries = search_index.gather(lesson, lab)
        lessons.append(tutor_data.of_lesson(lab.id, lesson.title, entries, quiz))
    return tutor_data.of_course(course, lessons)


def ask(course: Path, questions: list[Json], *, with_evidence: bool = False) -> list[Json]:
    """Each has its `question`, with the fields of `Situation` in site/tutor/answering.ts."""
    job = json.dumps(
        {"data": data_of(course), "questions": questions, "withEvidence": with_evidence}
    )
    command = [toolchain.program("node"), "--import", "tsx", "ask.ts"]
    answers: list[Json] = json.loads(subprocess.check_output(command, input=job.encode(), cwd=HERE))
    return answers
