"""Reads a language's `tutor` folder, Steplab's or a course's own: word lists, and notes."""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from ..course.faults import CourseError, Fault, read_text
from ..course.language.catalogue import SHIPPED, Catalogue, Language
from ..course.markup import MarkupError, render
from ..course.settings import read_toml
from ..engine.jobs import Json
from .search_index import output_block

WORDS = "words.toml"
NOTES = ("python.md", "errors.md", "page.md")

_CODE_OR_LABEL = re.compile(r"(?s:```.*?```)|`.*?`|\[\[([A-Z][^]|\n]*)(?:\|([^]\n]+))?\]\]")
_NOTE = re.compile(r"^## (.+)\n(?:\s*> (.+)\n)?((?:(?!## ).*\n)*)", re.MULTILINE)


def shipped_folder(language: str) -> Path:
    return SHIPPED / language / "tutor"


def no_words() -> Json:
    """Every list is empty. The symbols are English's, which most languages can use."""
    english = read_toml(shipped_folder("en") / WORDS)
    empty = {name: type(value)() for name, value in english.items()}
    return empty | {"symbols": english["symbols"]}


def read_words(file: Path, base: Json) -> Json:
    """Each list in the file replaces that of `base`, and each table adds to that of `base`."""
    own = read_toml(file)
    if faults := [Fault(file, said) for name in own for said in _problems(name, own[name], base)]:
        raise CourseError(faults)
    return base | {
        name: base[name] | value if isinstance(value, dict) else value
        for name, value in own.items()
    }


def _problems(name: str, value: object, base: Json) -> Iterator[str]:
    if name not in base:
        near = difflib.get_close_matches(name, base, 1)
        fix = f"Do you mean {near[0]}?" if near else f"It has: {', '.join(base)}."
        yield f"The tutor has no list called {name}. {fix}"
    elif isinstance(base[name], str):
        if not isinstance(value, str):
            yield f'{name} must be one text, as in {name} = "one, two".'
    elif not isinstance(value, dict) or not all(isinstance(v, str) for v in value.values()):
        yield f'{name} must be a table: [{name}], and under it lines such as "x" = "word".'
    elif lists := [key for key in value if key in base]:
        yield f"{lists[0]} is under [{name}], so it is not read as a list. Move it above that line."


def read_notes(file: Path, language: Language, catalogue: Catalogue) -> list[Json]:
    """Each is a heading, then perhaps a line `> other ways; to ask it`, and then the answer."""
    text = _with_labels(read_text(file) + "\n", catalogue)
    notes, faults = [], []
    for found in _NOTE.finditer(text):
        title, also, answer = found.groups("")
        try:
            html = _html(answer)
        except MarkupError as error:
            faults.append(Fault(file, str(error), text.count("\n", 0, found.start()) + 1))
            continue
        ways = [way.strip() for way in also.split(";") if way.strip()]
        notes.append({"title": title.strip(), "also": ways, "html": html, "language": language})
    if not notes and not faults:
        faults.append(Fault(file, "This has no notes. Start each with a line: ## Its question?"))
    if faults:
        raise CourseError(faults)
    return notes


def _with_labels(text: str, catalogue: Catalogue) -> str:
    """`[[Run]]`, or with a context `[[Next|the stepper]]`, is that message as the page has it."""
    labels = {(each.text, each.context): texts[0] for each, texts in catalogue.forms.items()}
    return _CODE_OR_LABEL.sub(
        lambda found: labels.get((found[1], found[2]), found[1]) if found[1] else found[0], text
    )


def _html(answer: str) -> str:
    if not answer.strip():
        raise MarkupError("This note has no answer. Write one under its heading.")
    # Prose and what an example prints take turns.
    parts = re.split(r"^```output\n(.*?)^```", answer, flags=re.DOTALL | re.MULTILINE)
    return "".join(output_block(part) if n % 2 else render(part) for n, part in enumerate(parts))
