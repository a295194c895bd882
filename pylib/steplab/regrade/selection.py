"""Which of a course's labs and exercises one run grades."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from ..course.faults import InputError
from ..course.model import Course, Exercise, Lab
from .submissions import work_ids


def only(course: Course, ids: Collection[str]) -> Course:
    """The chosen labs and exercises. A fault in another lab, such as a draft, stops nothing."""
    wanted = {name.partition("/")[0] for name in ids}
    others = [course.folder / name for name in course.settings.labs if name not in wanted]
    faults = [f for f in course.faults if not any(map(f.file.is_relative_to, others))]
    loaded = work_ids(course)
    if not faults and (unknown := [name for name in ids if name not in loaded]):
        raise InputError(f"--lab {unknown[0]} is not one of the labs: {', '.join(loaded)}.")

    def chosen(lab: Lab) -> Lab:
        exercises = [exercise for exercise in lab.exercises if exercise.id in ids]
        return lab if lab.id in ids else replace(lab, exercises=exercises)

    labs = [chosen(lab) for lab in course.labs if lab.id in wanted]
    return replace(course, labs=labs, faults=faults)


def for_plain_files(course: Course, folder: Path) -> Exercise | None:
    """The one whose `folder` was named, or the only one, or else the only lab's own."""
    labs = [lab for lab in course.labs if lab.exercises]
    if len(labs) != 1:
        return None
    exercises = labs[0].exercises
    named = [exercise for exercise in exercises if exercise.folder.samefile(folder)]
    return next(iter(named if exercises[1:] else exercises), labs[0].own_exercise)


def code_alone(course: Course, exercise: Exercise) -> Course:
    """Plain files hold no test and no other exercise, whose empty columns would erase marks."""
    labs = [lab for lab in course.labs if exercise in lab.exercises]
    return replace(course, labs=[replace(lab, exercises=[exercise], quiz=[]) for lab in labs])
