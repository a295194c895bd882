from functools import cache as once

import pytest
from playwright.sync_api import Page, sync_playwright

from steplab import cache
from steplab.builder import site
from steplab.course import loading
from steplab.engine import bundles, chromium
from steplab.engine.jobs import Engine

from harness.hosting import hosted
from harness.labs import LabInPyodide
from harness.warm_process import WarmProcess
from harness.workbench import ONE_WORKER_AT_A_TIME

# Names under .test are this machine, which gives tests plain http and a second site. No other
# name resolves, so a page that wanted any other host would fail.
LOCAL_NAMES = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# Most pages close before the optimising compiler could repay its time, so only code that is ten
# times hotter than usual gets it.
LATE_OPTIMISING = "--js-flags=--wasm-tiering-budget=130000000"

# Two workers take files in this order. The first fills the cache while the second does what needs
# little of it. Then come the long files, so that the short ones can even out the end.
FIRST = """
course/test_every_lab unit/ regrade/test_uploads regrade/test_sheets regrade/test_roster
regrade/test_newest regrade/test_accounts browser/test_figures builder/ regrade/
browser/test_lessons browser/test_code_accidents browser/test_offline browser/
""".split()  # noqa: SIM905


def pytest_collection_modifyitems(items):
    def place(item):
        matches = (n for n, start in enumerate(FIRST) if item.nodeid.startswith(f"tests/{start}"))
        return next(matches, len(FIRST))

    items.sort(key=place)


@pytest.fixture(scope="session")
def installed_chromium():
    chromium.install_if_missing()


@pytest.fixture(scope="session")
def open_lab():
    """`open_lab(id_or_folder)` gives a `LabInPyodide`. Labs with one manifest share an engine."""
    engines = {}

    def open_one(name):
        loaded, exercise = loading.load_exercise(str(cache.BUNDLED_COURSE / name))
        assert loaded.faults == []
        engine = Engine(bundles.assemble(loaded))
        return LabInPyodide(exercise, engines.setdefault(engine.key, engine))

    yield open_one
    for engine in engines.values():
        engine.close()


@pytest.fixture(scope="session")
def bundled_site(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    site.build(cache.BUNDLED_COURSE, out)
    return out


@pytest.fixture
def host(bundled_site):
    with hosted(bundled_site) as host:
        yield host


@pytest.fixture(scope="session")
def browser(installed_chromium):
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, LOCAL_NAMES, chromium.NO_EXTRA_PROCESSES, LATE_OPTIMISING)


@pytest.fixture(scope="session")
def warm_process(browser):
    """`warm_process(service_workers)` gives the same `WarmProcess` to every test."""
    return once(lambda workers: WarmProcess(new_context(browser, workers)))


@pytest.fixture
def service_workers(request):
    """Only a test that is marked `offline_copy` spends the time to download one."""
    return "allow" if request.node.get_closest_marker("offline_copy") else "block"


@pytest.fixture
def context(browser, service_workers):
    """A new profile, for a test that changes a whole one: its clock, network or caches."""
    with new_context(browser, service_workers) as context:
        yield context


@pytest.fixture
def page(request, warm_process, service_workers, monkeypatch):
    """In the test's `context` if it asks for one, and otherwise in a profile that tests share."""
    if "context" in request.fixturenames:
        opened = request.getfixturevalue("context").new_page()
    else:
        monkeypatch.delattr(Page, "clock")  # It would stay changed for later tests: use `context`.
        opened = warm_process(service_workers).page()
    with opened as page:
        if not request.node.get_closest_marker("spare_worker"):
            page.add_init_script(ONE_WORKER_AT_A_TIME)
        yield page


def new_context(browser, service_workers):
    viewport = {"width": 1366, "height": 768}
    return browser.new_context(viewport=viewport, service_workers=service_workers)
