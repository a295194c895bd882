"""A headless Chromium for other people's code. Its page, site/grading/main.ts, reaches only the
runtime's files.

It uses Playwright's asynchronous form, as only that can give up on a page that has hung.
"""

import asyncio
import json
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from typing import Any, Self, TypeVar

from playwright.async_api import Browser, CDPSession, Error, Page, Route, async_playwright

from .. import cache
from ..builder.templating import POLICY
from ..course.faults import InputError
from ..engine import chromium, toolchain

T = TypeVar("T")

START_SECONDS = 180
"""For the browser or Python to start, however busy the machine is."""

_ORIGIN = "https://grading.invalid/"
_NO_HOSTS = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"]
_PAGE = """<!doctype html><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}"><script src="grading.js"></script>"""


class PageLost(Exception):
    """The page crashed or hung. The next call gets a new browser."""


class Sandbox:
    def __init__(self, assets: Iterable[str]) -> None:
        """`assets` are the only stored files that the page may fetch."""
        policy = POLICY.format(scripts="'self'", connect="'self'")
        script = (toolchain.page_scripts() / "grading.js").read_bytes()
        self._served = {
            _ORIGIN: ("text/html", _PAGE.format(policy=policy).encode()),
            f"{_ORIGIN}grading.js": ("text/javascript", script),
        }
        for name in assets:
            content = (cache.folder("files") / name).read_bytes()
            self._served[f"{_ORIGIN}assets/{name}"] = ("application/octet-stream", content)
        self._runner = asyncio.Runner()
        self._browser: Browser | None = None
        self._session: CDPSession | None = None
        self._page: Page | None = None

    def __enter__(self) -> Self:
        self._playwright = self._wait(async_playwright().start(), None)
        return self

    def __exit__(self, *_: object) -> None:
        with self._runner:
            # Ctrl+C also ends Playwright's driver, and asyncio would log each unanswered call.
            self._runner.get_loop().set_exception_handler(lambda *_: None)
            self._close_browser()
            self._wait(self._playwright.stop(), None)

    def call(self, name: str, *values: object, seconds: float = START_SECONDS) -> Any:
        """Calls one of the page's functions."""
        page = self._page or self._open_page()
        request = json.dumps([name, *values])
        try:
            return json.loads(self._wait(page.evaluate("r => grading(r)", request), seconds))
        except (Error, TimeoutError) as error:
            self._close_browser()
            raise PageLost("hung" if isinstance(error, TimeoutError) else "crashed") from error

    def close_page(self) -> None:
        """Ends whatever the page is doing. The next call gets a new one."""
        page, self._page = self._page, None
        try:
            if page:
                self._wait(page.context.close(), 10)
        except (Error, TimeoutError):
            self._close_browser()

    def processor_seconds(self) -> float | None:
        """How much time the machine has given to the page so far, if that can be told."""
        with suppress(Error, TimeoutError):
            if self._session and self._page:
                found = self._wait(self._session.send("SystemInfo.getProcessInfo"), 10)
                pages = [each for each in found["processInfo"] if each["type"] == "renderer"]
                return float(sum(each["cpuTime"] for each in pages))
        return None

    def _wait(self, work: Awaitable[T], seconds: float | None) -> T:
        return self._runner.run(asyncio.wait_for(work, seconds))

    def _open_page(self) -> Page:
        try:
            if not self._browser:
                kind = self._playwright.chromium
                flags = [*_NO_HOSTS, chromium.NO_EXTRA_PROCESSES]
                options = chromium.options(kind.executable_path, *flags, sandbox=True)
                self._browser = self._wait(kind.launch(**options), START_SECONDS)
            self._page = self._wait(self._load(self._browser), START_SECONDS)
        except (Error, TimeoutError) as error:
            raise InputError(
                "Chromium did not start in its sandbox, so nothing was graded. Install Chrome or "
                f"your system's Chromium, or set STEPLAB_CHROMIUM to one.\n{str(error)[:1500]}"
            ) from None
        return self._page

    async def _load(self, browser: Browser) -> Page:
        self._session = self._session or await browser.new_browser_cdp_session()
        context = await browser.new_context(service_workers="block", accept_downloads=False)
        await context.route("**/*", self._answer)
        page = await context.new_page()
        await page.goto(_ORIGIN, timeout=0)
        return page

    async def _answer(self, route: Route) -> None:
        with suppress(Error):
            if found := self._served.get(route.request.url):
                await route.fulfill(content_type=found[0], body=found[1])
            else:
                await route.abort()

    def _close_browser(self) -> None:
        browser, self._browser, self._session, self._page = self._browser, None, None, None
        with suppress(Error, TimeoutError):
            if browser:
                self._wait(browser.close(), 60)
