"""An LMS: scorm-again in its player's page, and a server that keeps what it commits."""

import json
import zipfile
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit
from xml.etree import ElementTree

from playwright.sync_api import expect

from harness.hosting import hosted

SCORM_AGAIN = Path(__file__).parents[2] / "node_modules" / "scorm-again" / "dist"

PLAYER = """<!doctype html><html lang="en"><title>Player</title>
<script src="/api/scorm12.js"></script>
<script>
  const [settings, record, launch] = %s;
  window.API = new Scorm12API(settings);
  API.loadFromFlattenedJSON(record);
  window.initialized = 0;
  API.on("LMSInitialize", () => initialized++);
</script>
<body style="margin: 0">%s"""
FRAME = """<iframe title="Activity" style="display: block; width: 100vw; height: 100vh; border: 0">
</iframe><script>document.querySelector("iframe").src = launch</script>"""
POP_UP = """<button onclick="window.open(launch, '', 'width=1366,height=768')">Enter</button>"""

KEPT = ("cmi.core.score.raw", "cmi.core.lesson_status", "cmi.suspend_data")


class Lms:
    def __init__(self, host):
        self.host = host
        host.interfere = self._answer
        self.records = defaultdict(dict)
        self.is_down = False
        self.launch = None

    def upload(self, folder):
        """An unpacked package. Its address changes each time."""
        address = f"/content/{len(self.host.sites)}/"
        self.host.sites[address] = folder
        resource = ElementTree.parse(folder / "imsmanifest.xml").find(".//{*}resource")
        self.launch = address + resource.get("href")

    def open(self, page, learner="s1", *, mode="normal", pop_up=False):
        """Gives the frame that has the lessons."""
        query = urlencode({"learner": learner, "mode": mode, "pop_up": pop_up or ""})
        page.goto(f"{self.host.origin}/player?{query}")
        if pop_up:
            with page.expect_popup() as opened:
                page.get_by_role("button", name="Enter").click()
            launch = opened.value
        else:
            launch = page.frame_locator("iframe")
        frame = launch.locator("iframe").element_handle().content_frame()
        expect(frame.locator("[data-lms]")).to_be_visible()
        return frame

    def mark(self, learner="s1"):
        """Its score and its status. scorm-again allows more suspend data than the standard does."""
        score, status, data = (self.records[learner].get(name, "") for name in KEPT)
        assert len(data) <= 4096
        return float(score) if score else None, status

    def _answer(self, handler):
        address = urlsplit(handler.path)
        query = dict(parse_qsl(address.query))
        if address.path == "/player":
            _reply(handler, "text/html", self._player(**query))
        elif address.path == "/commit":
            sent = json.loads(handler.rfile.read(int(handler.headers["Content-Length"])))
            if self.is_down:
                handler.send_error(503)
            else:
                self.records[query["learner"]] |= {name: sent[name] for name in KEPT}
                _reply(handler, "application/json", '{"result": true, "errorCode": 0}')
        return address.path in ("/player", "/commit")

    def _player(self, learner, mode, pop_up=False):
        settings = {"lmsCommitUrl": f"/commit?learner={learner}", "dataCommitFormat": "flattened"}
        record = {
            "cmi.core.student_id": learner,
            "cmi.core.student_name": f"{learner.upper()}, Learner",
            "cmi.core.lesson_mode": mode,
            "cmi.core.credit": "credit" if mode == "normal" else "no-credit",
            **{name: value for name, value in self.records[learner].items() if value},
        }
        return PLAYER % (json.dumps([settings, record, self.launch]), POP_UP if pop_up else FRAME)


def _reply(handler, kind, text):
    handler.send_response(200)
    handler.send_header("Content-Type", f"{kind}; charset=utf-8")
    handler.end_headers()
    handler.wfile.write(text.encode())


def unpacked(package):
    with zipfile.ZipFile(package) as archive:
        archive.extractall(package.with_suffix(""))
    return package.with_suffix("")


@contextmanager
def lms_with(folder):
    """Like Moodle, its host has no type for .wasm."""
    with hosted({"/api/": SCORM_AGAIN}) as host:
        lms = Lms(host)
        lms.upload(folder)
        yield lms
