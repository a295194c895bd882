"""Renders a course's pages. site/protocol/page.ts describes the data that each one embeds."""

import base64
import hashlib
import math
import re
from dataclasses import dataclass
from functools import cache as once
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from .. import cache
from ..course.loading import Course
from ..engine import toolchain
from ..engine.archives import store_gzipped
from ..engine.bundles import RuntimeManifest
from ..engine.jobs import Json
from . import licences
from .lab_page import Compiled

POLICY = (
    "default-src 'none'; script-src {scripts} data: 'wasm-unsafe-eval'; worker-src 'self' data:; "
    "connect-src {connect}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
"""Workers inherit it, so it is also what keeps a learner's program from other hosts."""
SAME_HOST = "'self'"

PLAYGROUND = """\
from steplab import show

squares = [n * n for n in range(1, 8)]
print("Squares:", squares)
show.bars(squares, labels=range(1, 8))
"""

_EMBEDDED = ("id", "starter", "criteria", "pictures", "quiz")


@once
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(toolchain.SITE / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def script_hash(script: str) -> str:
    """What lets an inline script run under the policy."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


@once
def _load_guard() -> str:
    return (toolchain.page_scripts() / "load-guard.js").read_text(encoding="utf-8").strip()


@dataclass
class Pages:
    course: Course
    labs: list[Compiled]
    manifest: RuntimeManifest

    def __post_init__(self) -> None:
        scripts = toolchain.page_scripts()
        self.entries: list[Json] = [
            {**entry, "lab": lab["id"], "lesson": lab["title"]}
            for lab in self.labs
            for entry in lab["entries"]
        ]
        self.terms = [entry for entry in self.entries if entry["kind"] == "term"]
        self.files = {
            "script": cache.store("app", ".js", (scripts / "app.js").read_bytes()),
            "style": cache.store("app", ".css", (scripts / "app.css").read_bytes()),
            "icon": cache.store("icon", ".svg", (toolchain.SITE / "icon.svg").read_bytes()),
            "tutor": store_gzipped("tutor", cache.as_bytes(self.entries)),
        }
        self.solutions = {
            lab["id"]: store_gzipped("worked", lab["solution"].encode())
            for lab in self.labs
            if self.course.settings.solutions
        }
        settings = self.course.settings.model_dump()
        self.version = cache.digest(self.labs, self.manifest, self.files, settings, scripts.name)
        self._outline = [_outline(lab) for lab in self.labs]

    def assets(self) -> list[str]:
        """The stored files that the pages name, apart from the runtime's."""
        own = [file for lab in self.labs for file in lab["assets"]]
        own += filter(None, (lab["recorded"]["workspace"].get("files") for lab in self.labs))
        return [*self.files.values(), *self.solutions.values(), *own]

    def all(self) -> dict[str, str]:
        """Each page's HTML, by its path in the site."""
        terms = sorted(self.terms, key=lambda term: term["title"].casefold())
        return {
            "index.html": self._render("home", "", None, root="", labs=self.labs),
            "glossary/index.html": self._render("glossary", "Glossary", None, terms=terms),
            "playground/index.html": self._playground(),
            "licences.html": self._render(
                "licences", "Licences", None, root="", notices=licences.gather(self.manifest)
            ),
        } | {f"{lab['id']}/index.html": self.lesson(n) for n, lab in enumerate(self.labs)}

    def lesson(self, index: int, **options: Any) -> str:
        lab = self.labs[index]
        previous = self.labs[index - 1] if index else None
        following = self.labs[index + 1] if index + 1 < len(self.labs) else None
        task = next((name for name in lab["anchors"] if re.search(r"\btasks?\b", name)), None)
        before, after = _split_after(lab["html"], task)
        data = {
            **{key: value for key, value in lab.items() if key in _EMBEDDED},
            "version": lab["versions"][0],
            "starterId": cache.digest(lab["starter"]),
            "workspace": lab["recorded"]["workspace"],
            "spec": lab["recorded"]["spec"],
            "solution": self.solutions.get(lab["id"]),
            "next": following and f"../{following['id']}/index.html",
        }
        return self._render(
            "lesson",
            lab["title"],
            data,
            lab=lab,
            number=index + 1,
            previous=previous,
            next=following,
            task=task,
            before_lab=Markup(before),
            after_lab=Markup(after),
            pass_mark=_pass_mark(lab),
            **options,
        )

    def _playground(self) -> str:
        data: Json = {
            "id": "playground",
            "version": "",
            "starter": PLAYGROUND,
            "starterId": "",
            "workspace": {"folder": "/home/pyodide", "needs": []},
            "spec": {"module": "main", "timeLimit": 5},
            **{key: [] for key in ("criteria", "pictures", "quiz")},
            **dict.fromkeys(("solution", "next")),
        }
        packages = self.manifest["packages"]
        return self._render("playground", "Playground", data, task=None, packages=packages)

    def _render(self, template: str, title: str, lab_data: Json | None, **context: Any) -> str:
        root = context.setdefault("root", "../")
        context.setdefault("asset", lambda file: f"{root}assets/{file}")
        scripts = f"{context.pop('scripts', SAME_HOST)} {script_hash(_load_guard())}"
        policy = POLICY.format(scripts=scripts, connect="data:" if root is None else SAME_HOST)
        settings = self.course.settings
        data = {
            "root": root,
            "siteVersion": self.version,
            "course": {"id": self.course.id, "title": settings.title, "labs": self._outline},
            "manifest": self.manifest,
            "tutor": self.files["tutor"],
            "lab": lab_data,
        }
        return (
            templates()
            .get_template(f"{template}.html")
            .render(
                course=settings,
                title=title,
                policy=policy,
                load_guard=Markup(_load_guard()),
                data=data,
                files=self.files,
                has_glossary=bool(self.terms),
                **context,
            )
        )


def _pass_mark(lab: Compiled) -> int:
    """The right answers that pass the lesson's test."""
    return math.ceil(len(lab["quiz"]) * 3 / 5)


def _outline(lab: Compiled) -> Json:
    """What any page needs to say how a learner stands in this lab."""
    version, *former = lab["versions"]
    key = [{k: q[k] for k in ("id", "answer", "tolerance") if k in q} for q in lab["quiz"]]
    return {
        "id": lab["id"],
        "title": lab["title"],
        "version": version,
        "formerVersions": former,
        "answerKey": key,
        "passMark": _pass_mark(lab),
    }


def _split_after(html: str, anchor: str | None) -> tuple[str, str]:
    """Splits a lesson where the section `anchor` ends. In one column, the workbench goes there."""
    start = html.find(f'id="{anchor}"') if anchor else -1
    end = html.find("\n<h2 ", start) if start >= 0 else -1
    boxes = html[:end].count("<d") - html[:end].count("</d")
    return (html[:end], html[end:]) if end >= 0 and not boxes else (html, "")
