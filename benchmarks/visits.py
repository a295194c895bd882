"""Opening a lab: time and bytes until the first verdict."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from steplab.builder import site

from .figures import Figure
from .rig import Rig


def _alternating(
    rig: Rig, name: str, visit: Callable[[str], float], lab: str, target: float
) -> Figure:
    urls = rig.lab_url(lab), rig.baseline_url(numpy=lab != "corridor")
    ours, theirs = zip(*([visit(url) for url in urls] for _ in range(rig.runs)), strict=True)
    return Figure(name, median(ours), "ms", median(theirs), target)


def loopback(rig: Rig) -> Iterator[Figure]:
    def return_visit(url: str) -> float:
        with rig.profile() as context:
            page, _ = rig.visit(context, url)
            if "/site/" in url:
                page.wait_for_selector('[data-offline="saved"]', timeout=120_000)
            page.close()
            return rig.visit(context, url)[1]

    yield _alternating(rig, "first visit, corridor", rig.first_visit, "corridor", 0.6)
    yield _alternating(rig, "return visit, corridor", return_visit, "corridor", 0.35)
    yield _alternating(rig, "first visit, NumPy lab", rig.first_visit, "returns", 0.6)


def many_exercises(rig: Rig) -> Iterator[Figure]:
    """Each exercise is a copy of the corridor's, and Check is pressed in the first."""
    with tempfile.TemporaryDirectory() as scratch:
        course, out = Path(scratch, "course"), Path(scratch, "site")
        for lab, count in (("one", 1), ("twenty", 20)):
            for n in range(count):
                unwanted = shutil.ignore_patterns("*.md", "*.toml")
                shutil.copytree(
                    rig.course.folder / "corridor", course / lab / f"e{n}", ignore=unwanted
                )
            boxes = "".join(f"::: exercise e{n}\nMend it.\n:::\n\n" for n in range(count))
            (course / lab / "lesson.md").write_text(f"# Drills\n\n{boxes}", encoding="utf-8")
        settings = 'format = 1\ntitle = "Drills"\nlabs = ["one", "twenty"]\n'
        (course / "course.toml").write_text(settings, encoding="utf-8")
        site.build(course, out)
        rig.host.folders["drills"] = out
        urls = [f"{rig.host.url}/drills/{lab}/index.html" for lab in ("twenty", "one")]
        rounds = [[rig.first_visit(url) for url in urls] for _ in range(rig.runs + 1)]
    twenty, one = zip(*rounds[1:], strict=True)
    yield Figure(
        "first visit, 20 exercises in the text against 1", median(twenty), "ms", median(one), 1.15
    )


def throttled(rig: Rig) -> Iterator[Figure]:
    rig.host.bits_a_second = 10e6
    for name, lab in (("corridor", "corridor"), ("NumPy lab", "returns")):
        yield _alternating(rig, f"first visit at 10 Mbit/s, {name}", rig.first_visit, lab, 1)
    rig.host.bits_a_second = None


def sizes(rig: Rig) -> Iterator[Figure]:
    def sent(*, compresses: bool) -> dict[str, int]:
        rig.host.compresses, rig.host.sent = compresses, {}
        rig.first_visit(rig.lab_url("corridor"))
        return rig.host.sent

    total = sum(sent(compresses=False).values())
    yield Figure(
        "sent before the first verdict, with no compression by the host",
        total / 1e6,
        "MB",
        None,
        8.5,
    )
    # The page works with every .bin file held back; tests/browser shows that.
    page = sum(size for path, size in sent(compresses=True).items() if not path.endswith(".bin"))
    yield Figure("sent before the lesson and editor work, gzipped", page / 1e3, "kB", None, 300)
