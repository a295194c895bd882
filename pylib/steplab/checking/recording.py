"""Runs a lab's solution and mistakes on its criteria. Only these results ship, never their code."""

from pathlib import Path
from typing import Any, TypedDict

from .. import cache
from ..course.faults import CourseError, Fault
from ..course.model import Exercise, Files
from ..course.settings import ID
from ..engine import workspaces
from ..engine.jobs import Engine, Json, Reply, of_type
from ..engine.workspaces import Workspace
from ..progress import announce, warn
from .blame import criterion_fault, is_in_solution, line_of, raise_faults


class CriterionInfo(TypedDict):
    id: str
    title: str
    hints: list[str]
    points: float
    judges: list[str]
    """See `Criterion` in grader/criteria.py."""
    tolerance: float | None
    """Within which a wrong value is a known mistake's."""
    reaches: list[str] | None
    """The solution's names that it depends on, if known."""


class VariantInfo(TypedDict):
    name: str
    message: str
    replaces: list[str]
    files: Files
    """The text of any whole file that it replaces."""


class Recorded(TypedDict):
    criteria: list[CriterionInfo]
    mistakes: list[VariantInfo]
    outcomes: dict[str, list[Json]]
    """The id, cause, message and note of each criterion that a mistake fails, by its name."""
    spec: Json
    """The `spec` of a check job."""
    workspace: Workspace
    entry: str


def record(exercise: Exercise, engine: Engine, *, hidden: bool = False) -> Recorded:
    """With `hidden`, the criteria of hidden_checks.py follow the lab's own. Never ship that."""
    engine = engine.in_english
    spec = {
        "checks": exercise.checks,
        "tests": sorted(exercise.tests),
        "module": exercise.settings.module,
        "timeLimit": exercise.settings.time_limit,
    } | ({"script": True} if exercise.settings.script else {})

    def remembered(spec: Json) -> Recorded:
        workspace = workspaces.of_exercise(exercise, hidden="hidden" in spec)
        key = cache.digest(
            engine.key, _OWN_SOURCE, spec, workspace, exercise.solution, exercise.mistakes
        )
        return cache.remembered("recorded", key, lambda: _record(exercise, engine, spec, workspace))

    own = remembered(spec)
    if not hidden or not exercise.hidden_checks.strip():
        return own
    file = exercise.folder / "hidden_checks.py"
    try:
        whole = remembered({**spec, "hidden": exercise.hidden_checks})
    except CourseError as error:
        # The lab's own criteria are sound, so a fault with no line of its own is in this file.
        raise CourseError(
            fault if fault.line or is_in_solution(exercise, fault) else Fault(file, fault.message)
            for fault in error.faults
        ) from None
    if len(whole["criteria"]) == len(own["criteria"]):
        raise CourseError([Fault(file, f"This file adds no criteria. {_NAME_THEM}")])
    return whole


def is_script(exercise: Exercise, engine: Engine) -> bool:
    """By its settings, or because a criterion runs it as a program."""
    try:
        return exercise.settings.script or "script" in record(exercise, engine)["spec"]
    except CourseError:  # Whoever needs the recording reports that.
        return False


def check(engine: Engine, recorded: Recorded, files: Files, **options: Any) -> Reply:
    """Grades `files` as the page does. `options` are further fields of the job.

    `Report` in site/runtime/check.ts has the report's fields, with `passed` and `score`.
    """
    criteria = [each for each in worth(recorded) if each["id"] in options.get("only", [each["id"]])]
    return engine.ask({**check_job(recorded, files), **options}, recorded["workspace"], criteria)


def check_once(engine: Engine, recorded: Recorded, files: Files, **options: Any) -> Json:
    """The report, from the cache if the same job was done before and ended by itself."""

    def grade() -> Json:
        report = check(engine, recorded, files, **options)["report"]
        causes = {part["cause"] for part in [report["problem"], *report["results"]] if part}
        if not causes.isdisjoint(("time", "crash", "not-reached")):
            raise _Unrepeatable(report)
        return report

    graded_by = [recorded["spec"], recorded["workspace"], recorded["entry"], worth(recorded)]
    try:
        key = cache.digest(engine.key, _OWN_SOURCE, graded_by, list(files.items()), options)
        return cache.remembered("reports", key, grade)
    except _Unrepeatable as unrepeatable:
        return dict(unrepeatable.args[0])


class _Unrepeatable(Exception):
    """Takes a report past the cache."""


def check_job(recorded: Recorded, files: Files) -> Json:
    program = {"files": files, "entry": recorded["entry"]}
    return {"kind": "check", **program, "spec": recorded["spec"], "seed": 0}


def worth(recorded: Recorded) -> list[Json]:
    """Each criterion's id and points, which is what a score is made from."""
    return [{"id": each["id"], "points": each["points"]} for each in recorded["criteria"]]


def affected(recorded: Recorded, names: list[str]) -> list[str]:
    """The criteria that could notice if these names were replaced after the solution has run."""
    names = [name.rpartition(".")[2] for name in names]
    return [
        criterion["id"]
        for criterion in recorded["criteria"]
        if criterion["reaches"] is None or not {*names}.isdisjoint(criterion["reaches"])
    ]


def attempt_of(
    exercise: Exercise, recorded: Recorded, variant: VariantInfo, source: str
) -> tuple[Files, Json]:
    """The files and the options that grade a variant, which `source` defines."""
    if variant["files"]:
        every = [criterion["id"] for criterion in recorded["criteria"]]
        return exercise.solution | variant["files"], {"only": every}
    only = affected(recorded, variant["replaces"])
    return exercise.solution, {"variant": {"source": source, "name": variant["name"]}, "only": only}


def variants(
    exercise: Exercise, engine: Engine, spec: Json, file: str, source: str
) -> list[VariantInfo]:
    """The mistakes or alternatives that `source`, the text of `file`, defines."""
    if not source.strip():
        return []
    job = {"kind": "variants", **_solved(exercise), "source": source, "timeLimit": 60}
    job["script"] = spec.get("script", False)
    events = engine.ask(job, workspaces.of_exercise(exercise))["events"]
    raise_faults(exercise, events, exercise.folder / file)
    return of_type(events, "data")


_NAME_THEM = 'Give each one a name, as in: adds = matches_solution("add", "Adds", cases=[(1, 2)])'
_OWN_SOURCE = cache.digest_files([Path(__file__)])


def _solved(exercise: Exercise) -> Json:
    return {"files": exercise.solution, "entry": exercise.entry}


def _record(exercise: Exercise, engine: Engine, spec: Json, workspace: Workspace) -> Recorded:
    announce(f"Recording {exercise.id}")
    job = {"kind": "record", **_solved(exercise), "spec": spec, "seed": 0}
    events = engine.ask(job, workspace)["events"]
    for event in of_type(events, "output"):
        if event["stream"] == "note":  # Such as an overflow, whose wrong result would be recorded.
            warn(Fault(exercise.solved_in(), event["text"]))
    faults: list[Fault] = []
    mistakes: list[VariantInfo] = []
    try:
        raise_faults(exercise, events, exercise.solved_in())
    except CourseError as error:
        faults += error.faults
    described = of_type(events, "data")
    for each in described:
        spec = spec | each.pop("spec")
    faults += _criteria_faults(exercise, described) if described or not faults else []
    try:
        mistakes = variants(exercise, engine, spec, "mistakes.py", exercise.mistakes)
    except CourseError as error:
        faults += error.faults
    for mistake in mistakes:
        if not mistake["message"]:
            message = f"{mistake['name']} has no docstring. Write what to tell the learner."
            line = line_of(exercise.mistakes, mistake["name"])
            faults.append(Fault(exercise.folder / "mistakes.py", message, line))
    if faults:
        raise CourseError(faults)
    stored = {each["id"]: {"expected": each.pop("expected"), "mistakes": []} for each in described}
    recorded = Recorded(
        criteria=described,
        mistakes=mistakes,
        outcomes={},
        spec={**spec, "recorded": stored},
        workspace=workspace,
        entry=exercise.entry,
    )
    found = [(mistake, _try(exercise, engine, recorded, mistake)) for mistake in mistakes]
    for mistake, reply in found:
        recorded["outcomes"][mistake["name"]] = [
            {key: result[key] for key in ("id", "cause", "message", "note")}
            for result in reply["report"]["results"]
            if result["status"] == "failed"
        ]
        for each in _telling(mistake, reply):
            stored[each["id"]]["mistakes"].append(
                {
                    "name": mistake["name"],
                    "message": mistake["message"],
                    "failures": each["failures"],
                }
            )
    return recorded


def _try(exercise: Exercise, engine: Engine, recorded: Recorded, mistake: VariantInfo) -> Reply:
    files, options = attempt_of(exercise, recorded, mistake, exercise.mistakes)
    return check(engine, recorded, files, **options, recordFailures=True)


def _telling(mistake: VariantInfo, reply: Reply) -> list[Json]:
    """Its failures, without those by the way: a mistake in the results need not keep the rules."""
    by_the_way = ("rule", "missing-name") if mistake["files"] else ("rule",)
    causes = {result["id"]: result["cause"] for result in reply["report"]["results"]}
    failures = of_type(reply["events"], "data")
    return [each for each in failures if causes[each["id"]] not in by_the_way] or failures


def _criteria_faults(exercise: Exercise, criteria: list[CriterionInfo]) -> list[Fault]:
    file = exercise.folder / next(iter(exercise.tests), "checks.py")
    if not criteria:
        fix = "Add a test." if exercise.tests else _NAME_THEM
        return [Fault(file, f"This lab has no criteria. {fix}")]
    faults = []
    if not any(criterion["points"] for criterion in criteria):
        faults.append(
            Fault(file, "No criterion has any points, so no score can be given. Add some.")
        )
    for criterion in criteria:
        name = criterion["id"]
        if not ID.fullmatch(name):
            message = f"{name!r} is not an id. Use letters, digits and dashes."
            faults.append(criterion_fault(exercise, name, message))
        if not all(isinstance(hint, str) and hint.strip() for hint in criterion["hints"]):
            message = f"{name} has an empty hint. Write it or remove it."
            faults.append(criterion_fault(exercise, name, message))
    return faults
