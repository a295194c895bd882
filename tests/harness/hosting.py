"""A plain file server, as careless as a school's: no special headers, and few known types."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar
from urllib.parse import unquote, urlsplit

TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


class Host(ThreadingHTTPServer):
    """`sites` maps a path such as "/a/b/" to a folder. `interfere(handler)` may answer instead."""

    used_ports: ClassVar = set()
    """Tests share a profile, in which an origin that came again would have its old storage."""

    def __init__(self, sites):
        super().__init__(("127.0.0.1", 0), _Handler)
        while self.server_port in self.used_ports:
            self.server_close()
            super().__init__(("127.0.0.1", 0), _Handler)
        self.used_ports.add(self.server_port)
        self.sites = dict(sites)
        self.requests = []
        self.interfere = lambda handler: False
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + next(iter(self.sites))

    def stop(self):
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        with suppress(ConnectionError):
            if self.path.endswith(".whl"):
                self.send_error(403)
            elif not self.server.interfere(self):
                super().do_GET()

    def do_POST(self):
        if not self.server.interfere(self):
            self.send_error(405)

    def translate_path(self, path):
        path = unquote(urlsplit(path).path)
        for prefix, folder in self.server.sites.items():
            if path.startswith(prefix) and ".." not in path:
                return f"{folder}/{path.removeprefix(prefix)}"
        return ""

    def guess_type(self, path):
        return TYPES.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *arguments):
        pass


@contextmanager
def hosted(sites):
    """`sites` is a folder, which is served under a sub-path, or a dict as for `Host`."""
    host = Host(sites if isinstance(sites, dict) else {"/school/year 9/": sites})
    threading.Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
