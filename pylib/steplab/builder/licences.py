"""The licence notices of the software that a site ships, read from the packages themselves."""

import gzip
import io
import json
import re
import zipfile
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, TypedDict

from packaging.metadata import parse_email

from .. import cache
from ..course.language.catalogue import primary
from ..engine import target, toolchain, wheels
from ..engine.bundles import RuntimeManifest, package_files

_NOTICE_FILE = re.compile(r"(licen[cs]e|copying|copyright|notice)(?!.*\.py[ci]?$)", re.IGNORECASE)


class Notice(TypedDict):
    name: str
    version: str
    licence: str
    """Its short name, if the package gives one."""
    links: dict[str, str]
    """Addresses, by what they lead to. site/templates/notices.html has the words for each."""
    texts: list[str]


def gather(manifest: RuntimeManifest, language: str = "en") -> list[Notice]:
    """Python and Pyodide, then the Python packages, then the libraries in the page's scripts."""
    scripts = [toolchain.runtime_scripts(), toolchain.page_scripts()]
    bundles = package_files(manifest)
    names = {name for folder in scripts for name in _json(folder / "packages.json")}
    names.update(_json(toolchain.page_scripts() / "stemmers.json").get(primary(language), []))
    libraries = sorted(names - {"pyodide"})
    key = cache.digest(cache.digest_files([Path(__file__)]), toolchain.packages_key(), libraries)

    def from_npm() -> list[Notice]:
        modules = toolchain.node_modules()
        return [*_interpreter(modules / "pyodide"), *(_library(modules / n) for n in libraries)]

    python, pyodide, *rest = cache.remembered("licences", key, from_npm)
    packages = [
        cache.remembered("licences", cache.digest(key, file), partial(_python_package, file))
        for file in bundles
    ]
    return [python, pyodide, *packages, *rest]


def _interpreter(folder: Path) -> list[Notice]:
    """Pyodide's package carries no licence text, its own or Python's. Two wheels have the same."""
    version, series = target.python().full_version, target.python().version
    python: Notice = {
        "name": "Python",
        "version": version,
        "licence": "PSF-2.0",
        "links": {
            "source": "https://github.com/python/cpython",
            "python": f"https://docs.python.org/{series}/license.html",
        },
        "texts": [_licence_in("typing-extensions")],
    }
    pyodide = _library(folder)
    pyodide["name"] = "Pyodide"
    pyodide["links"]["emscripten"] = (
        "https://github.com/emscripten-core/emscripten/blob/main/LICENSE"
    )
    pyodide["texts"] = pyodide["texts"] or [_licence_in("micropip")]
    return [python, pyodide]


def _licence_in(package: str) -> str:
    with zipfile.ZipFile(wheels.pinned(package)) as wheel:
        [name] = (name for name in wheel.namelist() if name.endswith(".dist-info/licenses/LICENSE"))
        return _text(wheel.read(name))


def _library(folder: Path) -> Notice:
    about = _json(folder / "package.json")
    repository = about.get("repository", "")
    address = repository["url"] if isinstance(repository, dict) else repository
    files = [file for file in sorted(folder.iterdir()) if _NOTICE_FILE.match(file.name)]
    return {
        "name": about["name"],
        "version": about["version"],
        "licence": about.get("license", ""),
        "links": _source([address.removeprefix("git+"), about.get("homepage", "")]),
        "texts": [_text(file.read_bytes()) for file in files if file.is_file()],
    }


def _python_package(bundle: str) -> Notice:
    """A bundle has all of its wheel's metadata."""
    content = gzip.decompress((cache.folder("files") / bundle).read_bytes())
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        paths = sorted(archive.namelist(), key=lambda path: (".dist-info/" not in path, len(path)))
        metadata = [archive.read(path) for path in paths if path.endswith(".dist-info/METADATA")]
        texts = [
            _text(archive.read(path))
            for path in paths
            if ".dist-info/licenses/" in path or _NOTICE_FILE.match(PurePosixPath(path).name)
        ]
    about, _ = parse_email(metadata[0] if metadata else b"")
    stated = about.get("license", "").strip()
    is_whole_text = "\n" in stated
    urls = about.get("project_urls", {})
    sources = [url for label, url in urls.items() if re.match("source|repo", label.lower())]
    return {
        "name": about.get("name", bundle.rpartition("-")[0]),
        "version": about.get("version", ""),
        "licence": about.get("license_expression", "" if is_whole_text else stated),
        "links": _source([*sources, about.get("home_page", ""), *urls.values()]),
        "texts": list(dict.fromkeys(texts or [stated] * is_whole_text)),
    }


def _source(addresses: list[str]) -> dict[str, str]:
    found = [address for address in addresses if re.match(r"https?://", address)]
    return {"source": found[0]} if found else {}


def _text(content: bytes) -> str:
    return "\n".join(content.decode(errors="replace").splitlines()).strip("\n")


def _json(file: Path) -> Any:
    return json.loads(file.read_bytes())
