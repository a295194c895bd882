"""Tells the service worker which files the site has, and how to know that each is the right one.

site/offline/verify.ts does the checking.
"""

import hashlib
import json
from typing import NotRequired, TypedDict

from .. import cache
from ..engine import toolchain


class SiteFile(TypedDict):
    url: str
    revision: str | None
    """None where the name changes with the content."""
    sha256: NotRequired[str]
    """Without one, the file is a page that must hold its revision."""


def by_content(path: str, content: bytes) -> SiteFile:
    """Git and FTP may convert the line ends of text, so those are left out of its hash."""
    is_text = b"\0" not in content
    sha256 = hashlib.sha256(content.replace(b"\r", b"") if is_text else content).hexdigest()
    revision = None if path.startswith("assets/") else sha256[:16]
    return {"url": path, "revision": revision, "sha256": sha256}


def stamped(path: str, html: str) -> tuple[bytes, SiteFile]:
    """Some hosts add to every page, so a page is known by a stamp at its end, and not by a hash."""
    revision = cache.digest(html)
    before, end, after = html.rpartition("</body>")
    page = f'{before}<template data-revision="{revision}"></template>\n{end}{after}'
    return page.encode(), {"url": path, "revision": revision}


def service_worker(version: str, files: list[SiteFile]) -> bytes:
    site = f"const SITE = {json.dumps({'version': version, 'files': files})};\n"
    return site.encode() + (toolchain.page_scripts() / "service-worker.js").read_bytes()
