"""Prints the table in docs/line-hints.md. Exits with 1 if a target is missed.

FOLDER has a JSON file for each exercise, with `reference` (the solution), `tests` (each with a
`call`), `correct` and `wrong` (lists of programs), and `prelude` (lines to put before each).
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple

from steplab.checking import recording
from steplab.checking.check import check
from steplab.course import loading
from steplab.engine import bundles
from steplab.engine.jobs import Engine, Json

from .exercises import Exercise, by_call, by_function, further_calls, read, write_lab

REPAIRED, POINTED = 0.70, 0.95
HEADER = (
    "| exercise | wrong attempts | repaired | with a line | repairs right on further inputs "
    "| seconds: median, 95th percentile |\n" + "| --- " * 6 + "|"
)


class Explained(NamedTuple):
    code: str
    criterion: Json
    seconds: float
    """With the Check before it."""
    holds: bool = False
    """Whether its repair is also right on inputs that the search never saw."""


def explained(exercise: Exercise, scratch: Path) -> list[Explained]:
    lab = write_lab(scratch / "lab", exercise, by_function(exercise.calls))
    files = [scratch / f"{number}.py" for number in range(len(exercise.wrong))]
    for file, code in zip(files, exercise.wrong, strict=True):
        file.write_text(code, encoding="utf-8")
    found, verdicts = [], check(lab, [str(lab) + "/solution.py", *map(str, files)], explain=True)
    assert next(verdicts)["passed"]  # It also takes the time that Python needs to start.
    for code in exercise.wrong:
        start, verdict = time.perf_counter(), next(verdicts)
        failed = [each for each in verdict["criteria"] if each["status"] == "failed"]
        found += [Explained(code, each, time.perf_counter() - start) for each in failed[:1]]
    return found


def tried_further(exercise: Exercise, found: list[Explained], scratch: Path) -> list[Explained]:
    """An input counts if nine in ten of the class's right answers agree with the solution on it."""
    calls = further_calls(exercise.calls, 150)
    functions = list(dict.fromkeys(call.partition("(")[0] for call in exercise.calls))
    course, lab = loading.load_exercise(write_lab(scratch / "further", exercise, by_call(calls)))
    with Engine(bundles.assemble(course)) as engine:
        recorded = recording.record(lab, engine)

        def passing(code: str, **options: object) -> list[str]:
            report = recording.check(engine, recorded, {lab.entry: code}, **options)["report"]
            return [each["id"] for each in report["results"] if each["status"] == "passed"]

        voters = exercise.right[:: len(exercise.right) // 30 + 1]
        votes = [name for code in voters for name in passing(code)]
        fair = {
            each["id"]: call
            for each, call in zip(recorded["criteria"], calls, strict=True)
            if votes.count(each["id"]) >= 0.9 * len(voters)
        }

        def holds(criterion: Json) -> bool:
            function = functions[int(criterion["id"].removeprefix("check-"))]
            only = [name for name, call in fair.items() if call.startswith(f"{function}(")]
            return passing(criterion["repair"], only=only, failFast=True) == only

        return [
            each._replace(holds=holds(each.criterion)) if each.criterion["repair"] else each
            for each in found
        ]


def shares(found: list[Explained]) -> tuple[float, float]:
    repaired, pointed = (sum(bool(e.criterion[key]) for e in found) for key in ("repair", "lines"))
    return repaired / len(found), pointed / len(found)


def row(name: str, found: list[Explained]) -> str:
    repaired, pointed = shares(found)
    holding = sum(each.holds for each in found) / (repaired * len(found) or 1)
    quick = [each.seconds for each in found if each.criterion["cause"] not in ("time", "memory")]
    cuts = quantiles(quick, n=20)
    cells = [name, len(found), f"{repaired:.1%}", f"{pointed:.1%}", f"{holding:.0%}"]
    return f"| {' | '.join(map(str, cells))} | {cuts[9]:.2f}, {cuts[18]:.2f} |"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.explaining", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take each Nth attempt")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write what was said, as JSON")
    arguments, everything = parser.parse_args(), []
    if not (files := sorted(arguments.folder.glob("*.json"))):
        parser.error(f"{arguments.folder} has no JSON files")
    print(HEADER, flush=True)
    for exercise in map(read, files):
        exercise = exercise._replace(wrong=exercise.wrong[:: arguments.every])
        with tempfile.TemporaryDirectory() as scratch:
            found = tried_further(exercise, explained(exercise, Path(scratch)), Path(scratch))
        print(row(f"`{exercise.name}`", found), flush=True)
        everything += found
    print(row("all", everything))
    if arguments.save:
        arguments.save.write_text(json.dumps([e._asdict() for e in everything]), encoding="utf-8")
    repaired, pointed = shares(everything)
    return int(repaired < REPAIRED or pointed < POINTED)


if __name__ == "__main__":
    sys.exit(main())
