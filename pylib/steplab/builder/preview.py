"""`steplab serve`: the site on 127.0.0.1, rebuilt on every change."""

import json
import mimetypes
import sys
import threading
import uuid
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TypedDict
from urllib.parse import unquote, urlsplit

import watchfiles

from ..course import loading
from ..course.faults import Fault, InputError
from ..engine import toolchain
from ..engine.jobs import Engine
from ..progress import console
from . import site

_NO_PAGE = b'<!doctype html><html lang="en"><title>Steplab</title><body></body></html>'


class State(TypedDict):
    """What site/preview.js is sent."""

    build: str
    pages: list[str]
    error: str


class Preview:
    """The last good site, held in memory, and why the newest build failed if it did."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[str, bytes | Path] = {}
        self.state = State(build="", pages=[], error="")
        self.changed = threading.Condition()
        self._engine: Engine | None = None

    def rebuild(self) -> None:
        warnings: list[Fault] = []
        try:
            course = loading.load(self.folder)
            warnings = course.warnings
            runtime = site.runtime_of(course)
            # Python stays running between builds, which is most of why they are quick.
            if self._engine is None or self._engine.manifest != runtime:
                self.close()
                self._engine = Engine(runtime)
            files = site.site_files(site.compile_pages(course, self._engine))
            build = self.state["build"] if files == self.files else uuid.uuid4().hex
            pages = [path for path in files if path.endswith(".html")]
            self.files, state = files, State(build=build, pages=pages, error="")
        except (InputError, OSError) as error:
            console.print(str(error), style="red")
            # A file that was left out may be why it failed.
            state = {**self.state, "error": "\n".join(map(str, [error, *warnings]))}
        with self.changed:
            self.state = state
            self.changed.notify_all()

    def close(self) -> None:
        if self._engine:
            self._engine.close()


class _Server(ThreadingHTTPServer):
    preview: Preview
    allow_reuse_port = False

    def server_bind(self) -> None:
        # Elsewhere this allows a quick restart. On Windows it lets two servers share a port.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        preview = self.server.preview
        build, files = preview.state["build"], preview.files
        address = urlsplit(self.path).path
        path = unquote(address)[1:] + "index.html" * address.endswith("/")
        with suppress(ConnectionError):
            if path == ".steplab/events":
                self._stream(preview)
            elif path == ".steplab/preview.js":
                self._send(path, (toolchain.SITE / "preview.js").read_bytes())
            elif f"{path}/index.html" in files:
                self.send_response(HTTPStatus.FOUND)
                self.send_header("Location", f"{address}/")
                self.end_headers()
            elif isinstance(content := files.get(path), Path):
                self._send(path, content.read_bytes())
            elif path.endswith(".html"):
                # Even a page that is not there listens, since the next build may bring it.
                tag = f'<script src="/.steplab/preview.js" data-build="{build}"></script></body>'
                page = (content or _NO_PAGE).replace(b"</body>", tag.encode())
                self._send(
                    path, page, HTTPStatus.NOT_FOUND if files and not content else HTTPStatus.OK
                )
            elif content is not None:
                self._send(path, content)
            else:
                self.send_error(HTTPStatus.NOT_FOUND)

    def _start(self, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-cache")

    def _send(self, path: str, content: bytes, status: HTTPStatus = HTTPStatus.OK) -> None:
        # On Windows, the registry may call a script plain text.
        kind = mimetypes.types_map.get(Path(path).suffix, "application/octet-stream")
        self._start("text/javascript" if path.endswith(".js") else kind, status)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def _stream(self, preview: Preview) -> None:
        self._start("text/event-stream")
        self.end_headers()
        while True:
            state = preview.state
            self.wfile.write(f"data: {json.dumps(state)}\n\n".encode())
            with preview.changed:
                if preview.state is state:
                    preview.changed.wait(timeout=15)

    def log_message(self, format: str, *args: object) -> None:
        pass


def preview(folder: Path, port: int) -> None:
    watched = loading.read(folder).folder
    try:
        server = _Server(("127.0.0.1", port), _Handler)
    except OSError as error:
        raise InputError(
            f"Port {port} cannot be used: {error.strerror}. Pick one with --port."
        ) from None
    server.preview = state = Preview(folder)
    changes = watchfiles.watch(watched, step=30, rust_timeout=200, yield_on_timeout=True)
    try:
        next(changes)  # Starts the watch, so that an edit during the first build is not missed.
        state.rebuild()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        print(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops)", flush=True)
        for changed in changes:
            if changed:
                state.rebuild()
    except KeyboardInterrupt:
        pass
    finally:
        state.close()
