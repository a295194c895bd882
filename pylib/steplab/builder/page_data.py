"""The data that a page embeds for its script. site/protocol/page.ts describes it."""

import json
import math
from collections.abc import Mapping

from ..course.language.catalogue import Catalogue
from ..course.model import Course
from ..engine.jobs import Json
from ..engine.workspaces import HOME, Workspace
from .exercise_page import ExercisePage
from .lab_page import LabPage

_PLAYGROUND = """\
from steplab import show

squares = [n * n for n in range(1, 8)]
print({label}, squares)
show.bars(squares, labels=range(1, 8))
"""


def of_course(course: Course, labs: list[LabPage]) -> Json:
    """What any page needs to say how far a learner has come."""
    criteria = [c for lab in labs for exercise in lab["exercises"] for c in exercise["criteria"]]
    shows_points = any(criterion["points"] != 1 for criterion in criteria)
    return {
        "id": course.id,
        "title": course.settings.title,
        "showsPoints": shows_points,
        "labs": [_outline(lab, shows_points) for lab in labs],
    }


def of_lesson(
    course: Course, lab: LabPage, following: LabPage | None, solutions: Mapping[str, str]
) -> Json:
    """`solutions` has the stored file of each worked solution that is on offer."""
    return {
        "id": lab["id"],
        "workspace": lab["workspace"],
        "exercises": [
            {**_exercise(each, solutions.get(each["id"])), "lineHints": course.settings.line_hints}
            for each in lab["exercises"]
        ],
        "pictures": lab["pictures"],
        "quiz": lab["quiz"],
        "next": following and f"../{following['id']}/index.html",
    }


def of_playground(catalogue: Catalogue) -> Json:
    label = json.dumps(catalogue.t("Squares:"), ensure_ascii=False)
    workspace = Workspace(folder=HOME, archives=[], needs=[])
    exercise: Json = {
        "id": "playground",
        "name": "",
        "version": "",
        "entry": "main.py",
        "starter": {"main.py": _PLAYGROUND.format(label=label)},
        "shipped": [],
        "workspace": workspace,
        "criteria": [],
        "spec": {"timeLimit": 5},
        "solution": None,
        "lineHints": False,
    }
    lesson: Json = {"pictures": [], "quiz": [], "next": None}
    return {"id": "playground", "workspace": workspace, "exercises": [exercise], **lesson}


def pass_mark(lab: LabPage) -> int:
    """The right answers that pass the lesson's quiz."""
    return math.ceil(len(lab["quiz"]) * 3 / 5)


def worth(exercise: ExercisePage) -> list[Json]:
    """Each criterion's id and points."""
    return [{"id": each["id"], "points": each["points"]} for each in exercise["criteria"]]


def _exercise(exercise: ExercisePage, solution: str | None) -> Json:
    recorded = exercise["recorded"]
    return {
        "id": exercise["id"],
        "name": exercise["name"],
        "version": exercise["versions"][0],
        "entry": recorded["entry"],
        "starter": exercise["starter"],
        "shipped": exercise["shipped"],
        "workspace": recorded["workspace"],
        "criteria": exercise["criteria"],
        "spec": recorded["spec"],
        "solution": solution,
        "stepPicture": exercise.get("step_picture", ""),
    }


def _outline(lab: LabPage, shows_points: bool) -> Json:
    return {
        "id": lab["id"],
        "title": lab["title"],
        "exercises": [_exercise_outline(each, shows_points) for each in lab["exercises"]],
        "answerKey": [
            {k: q[k] for k in ("id", "answer", "tolerance") if k in q} for q in lab["quiz"]
        ],
        "passMark": pass_mark(lab),
    }


def _exercise_outline(exercise: ExercisePage, shows_points: bool) -> Json:
    version, *former = exercise["versions"]
    return {
        "id": exercise["id"],
        "title": exercise["title"],
        "entry": exercise["recorded"]["entry"],
        "version": version,
        "formerVersions": former,
        "criteria": worth(exercise) if shows_points else [],
    }
