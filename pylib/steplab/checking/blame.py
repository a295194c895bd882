"""Finds the author's file and line that a fault in an exercise's code belongs to."""

import re
from pathlib import Path

from ..course.faults import CourseError, Fault
from ..course.model import Exercise
from ..engine.jobs import Json, of_type

_IS_A_SCRIPT = (
    "Check imports this file before the tests. If the tests run it as a program, "
    "write in lab.toml: script = true"
)


def is_in_solution(exercise: Exercise, fault: Fault) -> bool:
    return any(fault.file == exercise.solved_in(name) for name in exercise.solution)


def line_of(source: str, name: str) -> int | None:
    """The line of `source` that defines `name`, or gives it as an id."""
    plain = re.escape(name.replace("-", "_"))
    found = re.search(rf"^(def )?{plain}\b|id=\"{re.escape(name)}\"", source, re.MULTILINE)
    return source.count("\n", 0, found.start()) + 1 if found else None


def criterion_fault(exercise: Exercise, name: str, message: str) -> Fault:
    """A fault at the place that defines the criterion whose id is `name`."""
    sources = {
        **(exercise.tests or {"checks.py": exercise.checks}),
        "hidden_checks.py": exercise.hidden_checks,
    }
    for file, source in sources.items():
        if line := (_test_line if file in exercise.tests else line_of)(source, name):
            return Fault(exercise.folder / file, message, line)
    return Fault(exercise.folder / next(iter(sources)), message)


def _test_line(source: str, name: str) -> int | None:
    """A test's id holds its function's name: runner/pytests/naming.py makes it."""
    lines = {
        re.sub("_+", "-", found[1]): source.count("\n", 0, found.start()) + 1
        for found in re.finditer(r"\bdef (test\w*)", source)
    }
    return lines.get(max((test for test in lines if test in name), key=len, default=""))


def raise_faults(exercise: Exercise, events: list[Json], running: Path) -> None:
    """`running` is the file to blame for what the runner cannot place."""

    def stopped(problem: Json) -> Fault:
        is_solution = running == exercise.solved_in()
        file = exercise.solved_in(problem["file"]) if is_solution else running
        advice = problem["advice"]
        reads = any(re.search(r"\binput\(|\bstdin\b", step["source"]) for step in problem["trace"])
        if is_solution and reads and exercise.tests and not exercise.settings.script:
            advice = _IS_A_SCRIPT
        return Fault(file, f"{problem['summary']}. {advice}".strip(), problem["line"])

    faults = [stopped(problem) for problem in of_type(events, "problem")]
    faults = faults or [_placed(exercise, fault, running) for fault in of_type(events, "fault")]
    if faults:
        raise CourseError(faults)


def _placed(exercise: Exercise, fault: Json, running: Path) -> Fault:
    if fault["criterion"] and fault["file"] == "checks.py" and not fault["line"]:
        return criterion_fault(exercise, fault["criterion"], fault["message"])
    file = running if fault["file"] == "variants" else exercise.folder / fault["file"]
    if fault["file"] == "checks.py" and exercise.tests:
        file = exercise.folder / next(iter(exercise.tests))
    if (name := fault["file"].removeprefix("solution/")) != fault["file"]:
        file = exercise.solved_in(name)
    return Fault(file, fault["message"], fault["line"])
