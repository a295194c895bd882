"""A teacher's commands: building, rebuilding and regrading."""

import csv
import json
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from steplab.builder.preview import Preview

from .figures import Figure
from .rig import Rig


def _steplab(*arguments: str | Path, watch_memory: bool = False) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the command with all its child processes."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "steplab", *map(str, arguments)]
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while watch_memory and process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children(True)]))
        time.sleep(0.2)
    assert process.wait() == 0, command
    return time.perf_counter() - start, peak / 1e6


def _append(file: Path, text: str) -> None:
    file.write_text(file.read_text(encoding="utf-8") + text, encoding="utf-8")


def building(rig: Rig) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        course, out = Path(scratch, "course"), Path(scratch, "site")
        shutil.copytree(rig.course.folder, course)
        preview = Preview(course)

        def after_an_edit(rebuild: Callable[[], object]) -> float:
            times = []
            for _ in range(rig.runs + 1):
                _append(course / "bellman" / "lesson.md", f"\nEdit {uuid.uuid4()}.\n")
                start = time.perf_counter()
                rebuild()
                times.append(time.perf_counter() - start)
            return median(times[1:])

        yield Figure(
            "rebuild after a lesson changes, serve", after_an_edit(preview.rebuild), "s", None, 1
        )
        preview.close()
        seconds = after_an_edit(lambda: _steplab("build", course, "--out", out))
        yield Figure("rebuild after a lesson changes, build", seconds, "s", None, 1)
        small, large = (_build_copies(rig, Path(scratch, str(n)), n) for n in (12, 120))
        yield Figure("first build of 120 labs, against 12", large, "s", small, 12)


def _build_copies(rig: Rig, folder: Path, count: int) -> float:
    """Each is the corridor with a solution and a starter that no cache has seen."""
    names = [f"lab-{number}" for number in range(count)]
    for name in names:
        shutil.copytree(rig.course.folder / "corridor", folder / name)
        for file in ("solution.py", "starter.py"):
            _append(folder / name / file, f"# {uuid.uuid4()}\n")
    (folder / "course.toml").write_text(f'format = 1\ntitle = "Many"\nlabs = {json.dumps(names)}\n')
    return _steplab("build", folder, "--out", folder / "_site")[0]


SLIPS = [
    ("", ""),
    ("gamma**k", "gamma ** (k + 1)"),
    ("gamma**k * reward", "reward"),
    ("-10, True", "-10, False"),
    ("next_state == SAMOSA", "state == SAMOSA"),
    ("LANDS_ON = 0", "LANDS_ON = 2"),
    ("return total", "return totl"),
    ("def step(state, action):", "def step(state, action)"),
]


def regrading(rig: Rig) -> Iterator[Figure]:
    solution = rig.solution("corridor")
    codes = [f"{solution.replace(*SLIPS[n % len(SLIPS)])}\nSEAT = {n}\n" for n in range(200)]
    measured = {}
    with tempfile.TemporaryDirectory() as scratch:
        for count in (20, 200):
            folder, out = Path(scratch, f"in-{count}"), Path(scratch, f"out-{count}")
            folder.mkdir()
            for number, code in enumerate(codes[:count]):
                (folder / f"{number}.json").write_text(json.dumps(_hand_in(rig, number, code)))
            measured[count] = _steplab(
                "grade", rig.course.folder, folder, "--out", out, watch_memory=True
            )
        _compare_marks(rig, codes, out / "grades.csv")
    (few, few_memory), (many, many_memory) = measured.values()
    yield Figure("regrade 200 hand-ins, against one start", many, "s", rig.stock_start / 1000, 100)
    yield Figure("regrade 200 hand-ins, against 20", many, "s", few, 11)
    yield Figure("memory to regrade 200, against 20", many_memory, "MB", few_memory, 1.2)


def _hand_in(rig: Rig, number: int, code: str) -> dict[str, object]:
    return {
        "kind": "steplab-hand-in",
        "format": 1,
        "course": {"id": rig.course.id, "title": rig.course.settings.title},
        "at": 1_800_000_000_000,
        "learner": {"name": f"Learner {number}", "id": f"s{number}"},
        "labs": {"corridor": {"code": code, "written": {}, "answers": {}}},
    }


def _compare_marks(rig: Rig, codes: list[str], sheet: Path) -> None:
    """Each hand-in's score must be what the lab's own page gives that code."""
    with sheet.open(encoding="utf-8-sig", newline="") as rows:
        scores = {row["Student ID"]: float(row["corridor"]) for row in csv.DictReader(rows)}
    with rig.profile() as context:
        page, _ = rig.visit(context, rig.lab_url("corridor"))
        for number, code in enumerate(codes):
            page.evaluate("code => { probe.write(code); return probe.check(); }", code)
            passed = page.locator('[data-status="passed"]').count()
            out_of = page.locator("[data-criterion], .criteria .problem").count()
            assert scores[f"s{number}"] == round(100 * passed / out_of, 2), code
