"""Runs a lab's solution and mistakes on its criteria. Only these results ship, never their code."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict

from .. import cache
from ..course.faults import CourseError, Fault
from ..course.loading import Lab
from ..course.settings import ID
from ..engine import bundles
from ..engine.bundles import Workspace
from ..engine.jobs import Engine, Json, Reply, of_type
from ..progress import announce

MAX_CODE_BYTES = 200_000
"""The largest file that is graded. site/storage/limits.ts has the same figure."""


class CriterionInfo(TypedDict):
    id: str
    title: str
    hints: list[str]
    reaches: list[str] | None
    """The solution's names that it depends on, if known."""


class VariantInfo(TypedDict):
    name: str
    message: str
    replaces: list[str]


class Recorded(TypedDict):
    criteria: list[CriterionInfo]
    mistakes: list[VariantInfo]
    spec: Json
    """The `lab` of a check job."""
    workspace: Workspace


def record(lab: Lab, engine: Engine, *, hidden: bool = False) -> Recorded:
    """With `hidden`, the criteria of hidden_checks.py follow the lab's own. Never ship that."""
    spec = {
        "checks": lab.checks,
        "tests": sorted(lab.tests),
        "module": lab.settings.module,
        "timeLimit": lab.settings.time_limit,
    }

    def remembered(spec: Json, files: dict[str, bytes]) -> Recorded:
        workspace = bundles.workspace(replace(lab, files=files))
        key = cache.digest(engine.key, _OWN_SOURCE, spec, workspace, lab.solution, lab.mistakes)
        return cache.remembered("recorded", key, lambda: _record(lab, engine, spec, workspace))

    own = remembered(spec, lab.files)
    if not hidden or not lab.hidden_checks.strip():
        return own
    file = lab.folder / "hidden_checks.py"
    try:
        whole = remembered({**spec, "hidden": lab.hidden_checks}, lab.files | lab.hidden_files)
    except CourseError as error:
        # The lab's own criteria are sound, so a fault with no line of its own is in this file.
        raise CourseError(
            fault if fault.line or fault.file.name == "solution.py" else Fault(file, fault.message)
            for fault in error.faults
        ) from None
    if len(whole["criteria"]) == len(own["criteria"]):
        raise CourseError([Fault(file, f"This file adds no criteria. {_NAME_THEM}")])
    return whole


def check(engine: Engine, recorded: Recorded, code: str, **options: Any) -> Reply:
    """Grades `code` as the page does. `options` are further fields of the job.

    `Report` in site/runtime/check.ts has the report's fields, with `passed` and `score`.
    """
    job = {"kind": "check", "code": code, "lab": recorded["spec"], "seed": 0, **options}
    criteria = options.get("only", [criterion["id"] for criterion in recorded["criteria"]])
    return engine.ask(job, recorded["workspace"], criteria)


def affected(recorded: Recorded, names: list[str]) -> list[str]:
    """The criteria that could notice if these names were replaced after the solution has run."""
    return [
        criterion["id"]
        for criterion in recorded["criteria"]
        if criterion["reaches"] is None or not {*names}.isdisjoint(criterion["reaches"])
    ]


def variants(lab: Lab, engine: Engine, file: str, source: str) -> list[VariantInfo]:
    """The mistakes or alternatives that `source`, the text of `file`, defines."""
    if not source.strip():
        return []
    job = {"kind": "variants", "code": lab.solution, "source": source, "timeLimit": 60}
    events = engine.ask(job, bundles.workspace(lab))["events"]
    _raise_faults(lab, events, file)
    return of_type(events, "data")


def line_of(source: str, name: str) -> int | None:
    """The line of `source` that defines `name`, or gives it as an id."""
    plain = re.escape(name.replace("-", "_"))
    found = re.search(rf"^(def )?{plain}\b|id=\"{re.escape(name)}\"", source, re.MULTILINE)
    return source.count("\n", 0, found.start()) + 1 if found else None


def criterion_fault(lab: Lab, name: str, message: str) -> Fault:
    """A fault at the place that defines the criterion whose id is `name`."""
    sources = {**(lab.tests or {"checks.py": lab.checks}), "hidden_checks.py": lab.hidden_checks}
    for file, source in sources.items():
        if line := (_test_line if file in lab.tests else line_of)(source, name):
            return Fault(lab.folder / file, message, line)
    return Fault(lab.folder / next(iter(sources)), message)


def _test_line(source: str, name: str) -> int | None:
    """A test's id holds its function's name: runner/pytests/naming.py makes it."""
    lines = {
        re.sub("_+", "-", found[1]): source.count("\n", 0, found.start()) + 1
        for found in re.finditer(r"\bdef (test\w*)", source)
    }
    return lines.get(max((test for test in lines if test in name), key=len, default=""))


_NAME_THEM = 'Give each one a name, as in: adds = matches_solution("add", "Adds", cases=[(1, 2)])'
_OWN_SOURCE = cache.digest_files([Path(__file__)])


def _record(lab: Lab, engine: Engine, spec: Json, workspace: Workspace) -> Recorded:
    announce(f"Recording {lab.id}")
    job = {"kind": "record", "code": lab.solution, "lab": spec, "seed": 0}
    events = engine.ask(job, workspace)["events"]
    faults: list[Fault] = []
    mistakes: list[VariantInfo] = []
    try:
        _raise_faults(lab, events, "solution.py")
    except CourseError as error:
        faults += error.faults
    described = of_type(events, "data")
    faults += _criteria_faults(lab, described) if described or not faults else []
    try:
        mistakes = variants(lab, engine, "mistakes.py", lab.mistakes)
    except CourseError as error:
        faults += error.faults
    for mistake in mistakes:
        if not mistake["message"]:
            message = f"{mistake['name']} has no docstring. Write what to tell the learner."
            line = line_of(lab.mistakes, mistake["name"])
            faults.append(Fault(lab.folder / "mistakes.py", message, line))
    if faults:
        raise CourseError(faults)
    stored = {each["id"]: {"expected": each.pop("expected"), "mistakes": []} for each in described}
    recorded = Recorded(
        criteria=described,
        mistakes=mistakes,
        spec={**spec, "recorded": stored},
        workspace=workspace,
    )
    found = [(mistake, _failures(lab, engine, recorded, mistake)) for mistake in mistakes]
    for mistake, failures in found:
        for each in failures:
            stored[each["id"]]["mistakes"].append(
                {
                    "name": mistake["name"],
                    "message": mistake["message"],
                    "failures": each["failures"],
                }
            )
    return recorded


def _failures(lab: Lab, engine: Engine, recorded: Recorded, mistake: VariantInfo) -> list[Json]:
    reply = check(
        engine,
        recorded,
        lab.solution,
        variant={"source": lab.mistakes, "name": mistake["name"]},
        only=affected(recorded, mistake["replaces"]),
        recordFailures=True,
    )
    return of_type(reply["events"], "data")


def _raise_faults(lab: Lab, events: list[Json], running: str) -> None:
    """`running` is the file to blame for what the runner cannot place."""
    faults = [
        Fault(lab.folder / running, f"{p['summary']}. {p['advice']}".strip(), p["line"])
        for p in of_type(events, "problem")
    ] or [_placed(lab, fault, running) for fault in of_type(events, "fault")]
    if faults:
        raise CourseError(faults)


def _placed(lab: Lab, fault: Json, running: str) -> Fault:
    if fault["criterion"] and fault["file"] == "checks.py" and not fault["line"]:
        return criterion_fault(lab, fault["criterion"], fault["message"])
    file = running if fault["file"] == "variants" else fault["file"]
    return Fault(lab.folder / file, fault["message"], fault["line"])


def _criteria_faults(lab: Lab, criteria: list[CriterionInfo]) -> list[Fault]:
    file = lab.folder / next(iter(lab.tests), "checks.py")
    if not criteria:
        fix = "Add a test." if lab.tests else _NAME_THEM
        return [Fault(file, f"This lab has no criteria. {fix}")]
    faults = []
    for criterion in criteria:
        name = criterion["id"]
        if not ID.fullmatch(name):
            message = f"{name!r} is not an id. Use letters, digits and dashes."
            faults.append(criterion_fault(lab, name, message))
        if not all(isinstance(hint, str) and hint.strip() for hint in criterion["hints"]):
            message = f"{name} has an empty hint. Write it or remove it."
            faults.append(criterion_fault(lab, name, message))
    return faults
