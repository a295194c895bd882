"""Tries a lesson's picture of the variables on the steps of the solution."""

from ..checking import recording
from ..course.lesson import Lesson, Snippet
from ..course.model import Exercise
from ..engine.jobs import Engine, Json, of_type


def check(snippet: Snippet, lesson: Lesson, exercise: Exercise | None, engine: Engine) -> None:
    if fault := _fault(snippet, lesson, exercise, engine):
        lesson.fault(snippet.line, fault)


def _fault(snippet: Snippet, lesson: Lesson, exercise: Exercise | None, engine: Engine) -> str:
    if exercise is None:
        return "This block has no learner's code to draw. Put it in an exercise's box."
    if snippet.code != lesson.step_picture(exercise.name):
        return "This exercise has a step-picture already. Make one of the two."
    recorded = recording.record(exercise, engine)
    job: Json = {**recording.check_job(recorded, exercise.solution), "kind": "step"}
    job |= {"case": 0, "earlier": {}, "stepPicture": snippet.code}
    errors = []
    for criterion in recorded["criteria"]:
        events = engine.ask_once({**job, "criterion": criterion["id"]}, recorded["workspace"])
        output = [entry for event in events for entry in event.get("chunk", {}).get("output", [])]
        if any(kind == "illustration" and figure for _, kind, figure in output):
            return ""
        errors += of_type(events, "data")
    if errors:
        return f"With the solution, this picture stops: {errors[0]}"
    return (
        "This block draws nothing at any step of the solution. Name the parameters of draw after "
        "the solution's variables, and call steplab.show in it."
    )
