"""Opening a lab: time and bytes until the first verdict."""

from collections.abc import Callable, Iterator
from statistics import median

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
