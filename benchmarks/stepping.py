"""The stepper: recording, moving, and memory against the size of the data."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from .figures import Figure
from .rig import Rig
from .working import READING_MS

# Each takes about `steps` steps, and prints less than would end a recording.
CALLS = """\
def square(n):
    return n * n
total = 0
for n in range({steps} // 4):
    total += square(n)
"""
GROWING = """\
items = list(range({size}))
same = items
for n in range({steps} // 3):
    items.append(n)
    print(n % 10)
"""


def _record(page: Page, code: str, steps: int) -> float:
    page.wait_for_timeout(READING_MS)
    taken = float(page.evaluate("code => probe.record(code)", code))
    recorded = int(page.get_by_role("slider", name="Step").get_attribute("max") or 0)
    assert steps <= recorded <= steps + 10, recorded
    return taken


def _megabytes(page: Page) -> float:
    """The page's own heap, which holds the recording."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    return float(session.send("Runtime.getHeapUsage")["usedSize"]) / 1e6


def stepper(rig: Rig) -> Iterator[Figure]:
    baseline = rig.stock_start
    with rig.profile() as context:
        page, _ = rig.visit(context, rig.lab_url("corridor"))
        page.wait_for_selector('[data-offline="saved"]', timeout=120_000)
        for name, program in [("calls", CALLS), ("appending to 100,000 items", GROWING)]:
            code = program.format(steps=10_000, size=100_000)
            taken = median(_record(page, code, 10_000) for _ in range(rig.runs))
            yield Figure(f"recording 10,000 steps, {name}", taken, "ms", baseline, 0.25)

        def held(size: int) -> float:
            page.get_by_role("button", name="Close").click()
            page.evaluate("probe.check()")
            before = _megabytes(page)
            _record(page, GROWING.format(steps=100_000, size=size), 100_000)
            return _megabytes(page) - before

        small, large = held(1000), held(1_000_000)
        name = "memory for 100,000 steps, with 1,000,000 items against 1,000"
        yield Figure(name, large, "MB", small, 1.2)
        page.get_by_role("checkbox", name="Loop as a table").check()
        times = sorted(page.evaluate("probe.jumps(100)"))
        yield Figure("move among 100,000 steps, 95th percentile", times[94], "ms", None, 50)
