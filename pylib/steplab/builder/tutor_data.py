"""The file that the tutor fetches on first use. site/tutor/data.ts describes it."""

from pathlib import Path

from ..course.language.catalogue import ENGLISH, primary
from ..course.model import Course
from ..engine import toolchain
from ..engine.jobs import Json
from .search_index import Entry
from .tutor_files import NOTES, WORDS, no_words, read_notes, read_words, shipped_folder


def of_lesson(lab_id: str, title: str, entries: list[Entry], quiz: list[Json]) -> Json:
    """Of the quiz it has only the questions, so that the tutor can tell when one is put to it."""
    return {"id": lab_id, "title": title, "entries": entries, "quiz": [q["ask"] for q in quiz]}


def of_course(course: Course, lessons: list[Json]) -> Json:
    """A course's own lists and files of notes each take the place of Steplab's."""
    language, catalogue = primary(course.settings.language), course.catalogue
    folders = [shipped_folder(language)]
    if "tutor" not in course.settings.labs:
        folders.append(course.folder / "tutor")
    words = no_words()
    for file in _present(folders, WORDS):
        words = read_words(file, words)
    found = {name: files[-1] for name in NOTES if (files := _present(folders, name))}
    notes = [n for file in found.values() for n in read_notes(file, catalogue.course, catalogue)]
    data = {"language": language, "lessons": lessons, "notes": notes, "words": words}
    if missing := [name for name in NOTES if name not in found]:
        folder = shipped_folder("en")
        data["english"] = {
            "language": "en",
            "notes": [n for name in missing for n in read_notes(folder / name, ENGLISH, catalogue)],
            "words": read_words(folder / WORDS, no_words()),
        }
    return data


def stemmer(language: str) -> bytes:
    """What to add to the page's script. That has the English stemmer already."""
    script = toolchain.page_scripts() / "stemmers" / f"{primary(language)}.js"
    return script.read_bytes() if script.is_file() else b""


def _present(folders: list[Path], name: str) -> list[Path]:
    return [folder / name for folder in folders if (folder / name).is_file()]
