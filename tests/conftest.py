import pytest
from playwright.sync_api import sync_playwright

from steplab import cache
from steplab.builder import site
from steplab.course import loading
from steplab.engine import bundles, chromium
from steplab.engine.jobs import Engine

from harness.hosting import hosted
from harness.labs import LabInPyodide

# Names under .test are this machine, which gives tests plain http and a second site. No other
# name resolves, so a page that wanted any other host would fail.
LOCAL_NAMES = "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# Chromium renders its address bar's pop-ups for every new window, at a second or two each. This
# flag replaces Playwright's own list, so it repeats PaintHolding, which drops early input.
NO_POP_UPS = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding"


@pytest.fixture(scope="session")
def installed_chromium():
    chromium.install_if_missing()


@pytest.fixture(scope="session")
def open_lab():
    """`open_lab(id_or_folder)` gives a `LabInPyodide`. Labs with one manifest share an engine."""
    engines = {}

    def open_one(name):
        loaded = loading.load(cache.BUNDLED_COURSE / name)
        assert loaded.faults == []
        engine = Engine(bundles.assemble(loaded))
        return LabInPyodide(loaded.labs[0], engines.setdefault(engine.key, engine))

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
        yield chromium.launch(playwright, LOCAL_NAMES, NO_POP_UPS)


@pytest.fixture
def context(browser, request):
    """Only a test that is marked `offline_copy` spends the time to download one."""
    workers = "allow" if request.node.get_closest_marker("offline_copy") else "block"
    viewport = {"width": 1366, "height": 768}
    with browser.new_context(viewport=viewport, service_workers=workers) as context:
        yield context


@pytest.fixture
def page(context):
    return context.new_page()
