"""The file that the tutor fetches on first use. site/tutor/data.ts describes it."""

import re
import tomllib
from collections.abc import Iterator

from ..course.language.catalogue import ENGLISH
from ..course.markup import render
from ..engine import toolchain
from ..engine.jobs import Json
from .search_index import Entry, output_block

LANGUAGE = toolchain.SITE / "tutor" / "english"
NOTES = ("python", "errors", "page")


def of_lesson(lab_id: str, title: str, entries: list[Entry], quiz: list[Json]) -> Json:
    """Of the quiz it has only the questions, so that the tutor can tell when one is put to it."""
    return {"id": lab_id, "title": title, "entries": entries, "quiz": [q["ask"] for q in quiz]}


def of_course(lessons: list[Json]) -> Json:
    words = tomllib.loads((LANGUAGE / "words.toml").read_text(encoding="utf-8"))
    notes = [note for topic in NOTES for note in _notes(topic)]
    return {"lessons": lessons, "notes": notes, "words": words}


def _notes(topic: str) -> Iterator[Json]:
    """Each is a heading, then perhaps a line `> other ways; to ask it`, and then the answer."""
    text = (LANGUAGE / f"{topic}.md").read_text(encoding="utf-8")
    for title, also, answer in re.findall(r"^## (.+)\n(?:> (.+)\n)?((?:(?!## ).*\n)+)", text, re.M):
        prose, _, printed = answer.partition("```output\n")
        html = render(prose) + (output_block(printed.partition("```")[0]) if printed else "")
        yield {
            "topic": topic,
            "title": title,
            "also": also.split("; ") if also else [],
            "html": html,
            "language": ENGLISH,
        }
