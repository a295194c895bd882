"""A static host on 127.0.0.1 that counts the bytes it sends, and can be slow."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".wasm", ".svg"}
CHUNK = 16_384


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes())


class Host(ThreadingHTTPServer):
    """Like GitHub Pages, it compresses text and WebAssembly, and lets files be cached a while."""

    def __init__(self, folders: Mapping[str, Path]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folders = dict(folders)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.compresses = True
        self.bits_a_second: float | None = None
        self.sent: dict[str, int] = {}
        self._line_free = 0.0
        self._lock = threading.Lock()

    def wait_for_line(self, size: int) -> None:
        """All connections share one line."""
        if self.bits_a_second:
            with self._lock:
                start = max(self._line_free, time.monotonic() - 0.02)
                self._line_free = done = start + 8 * size / self.bits_a_second
            time.sleep(max(0, done - time.monotonic()))


class _Handler(BaseHTTPRequestHandler):
    server: Host
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        first, _, rest = self.path[1:].partition("/")
        folder = self.server.folders.get(first)
        if not folder or ".." in rest or not (file := folder / rest).is_file():
            self.send_error(404)
            return
        packed = self.server.compresses and file.suffix in COMPRESSED
        body = gzipped(file) if packed else file.read_bytes()
        self.send_response(200)
        kind = "text/javascript" if file.suffix == ".mjs" else mimetypes.guess_type(file)[0]
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        if packed:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        self.server.sent[self.path] = self.server.sent.get(self.path, 0) + len(body)
        step = CHUNK if self.server.bits_a_second else len(body) + 1
        with suppress(ConnectionError):
            for start in range(0, len(body), step):
                self.server.wait_for_line(min(step, len(body) - start))
                self.wfile.write(body[start : start + step])

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosting(folders: Mapping[str, Path]) -> Iterator[Host]:
    with Host(folders) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
