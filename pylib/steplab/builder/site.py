"""`steplab build`: load, compile, render, and only then replace the last site."""

import base64
import hashlib
import json
import tempfile
from pathlib import Path

from . import cache, catalog, toolchain
from . import course as courses
from .compiling import compile_course
from .course import Course
from .engine import Engine, Json
from .faults import CourseError, InputError
from .pages import Pages

MARKER = "steplab-site.json"
"""Lists the files that Steplab wrote in a site's folder. It removes no others."""


def runtime_of(course: Course) -> catalog.Catalog:
    try:
        return catalog.assemble(course)
    except CourseError as error:
        raise CourseError([*course.faults, *error.faults]) from None


def compile_pages(course: Course, engine: Engine) -> Pages:
    labs, faults = compile_course(course, engine)
    if faults:
        raise CourseError(faults)
    return Pages(course, labs, engine.catalog)


def build(folder: Path, out: Path) -> None:
    course = courses.load(folder)
    _earlier_files(out)  # Refuses the wrong folder before the slow part.
    if any(out.resolve().is_relative_to(lab.folder) for lab in course.labs):
        raise InputError(f"{out} is inside a lab, whose files all ship. Choose another --out.")
    with Engine(runtime_of(course)) as engine:
        publish(site_files(compile_pages(course, engine)), out)


def site_files(pages: Pages) -> dict[str, bytes | Path]:
    """Everything in the site, by its path there. Assets stay in the cache until they are copied."""
    assets = {
        f"assets/{name}": cache.folder("files") / name
        for name in [*catalog.files(pages.catalog), *pages.assets()]
    }
    documents = {path: html.encode() for path, html in pages.all().items()}
    documents["manifest.json"] = cache.as_bytes(
        {
            "name": pages.course.settings.title,
            "start_url": "index.html",
            "scope": ".",
            "display": "standalone",
            "theme_color": "#1a5fb4",
            "background_color": "#fdfcfa",
            "icons": [
                {"src": f"assets/{pages.files['icon']}", "sizes": "any", "type": "image/svg+xml"}
            ],
        }
    )
    # With its hash, a file that arrives cut short is refused, and so is never kept for offline use.
    stored: list[Json] = [
        {"url": path, "revision": cache.digest(data)} for path, data in documents.items()
    ]
    stored += [
        {"url": path, "revision": None, "integrity": _integrity(file)}
        for path, file in assets.items()
    ]
    worker = f"const SITE = {json.dumps({'version': pages.version, 'files': stored})};\n".encode()
    worker += (toolchain.page_scripts() / "service-worker.js").read_bytes()
    return {**assets, **documents, "service-worker.js": worker, ".nojekyll": b""}


def publish(files: dict[str, bytes | Path], out: Path) -> None:
    """Writes all files aside first, then moves them in: assets before the pages that name them."""
    earlier = _earlier_files(out)
    out.mkdir(parents=True, exist_ok=True)
    _write_marker(out, {*earlier, *files})
    with tempfile.TemporaryDirectory(dir=out, prefix=".draft-") as scratch:
        drafts = {}
        for number, (path, content) in enumerate(files.items()):
            if isinstance(content, Path) and _same_size(content, out / path):
                continue
            drafts[path] = draft = Path(scratch) / str(number)
            draft.write_bytes(content if isinstance(content, bytes) else content.read_bytes())
        for path, draft in drafts.items():
            (out / path).parent.mkdir(exist_ok=True)
            draft.replace(out / path)
    for path in earlier - files.keys():
        (out / path).unlink(missing_ok=True)
        if (out / path).parent.is_dir() and not any((out / path).parent.iterdir()):
            (out / path).parent.rmdir()
    _write_marker(out, set(files))


def _earlier_files(out: Path) -> set[str]:
    if not out.exists() or (out.is_dir() and all(entry.name == ".git" for entry in out.iterdir())):
        return set()
    try:
        listed = json.loads((out / MARKER).read_bytes())["files"]
        return {path for path in listed if (out / path).resolve().is_relative_to(out.resolve())}
    except (OSError, ValueError, LookupError, TypeError):
        raise InputError(
            f"{out} is not empty, and is not a site that Steplab made, so it was left alone. "
            "Give --out a new or empty folder."
        ) from None


def _write_marker(out: Path, files: set[str]) -> None:
    (out / MARKER).write_bytes(cache.as_bytes({"format": 1, "files": sorted(files)}))


def _same_size(stored: Path, published: Path) -> bool:
    """An asset's name holds its hash, so only a copy that was cut short can differ."""
    return published.is_file() and published.stat().st_size == stored.stat().st_size


def _integrity(file: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(file.read_bytes()).digest()).decode()
