"""`steplab messages`: starts a course's catalogue, or brings it up to date."""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from ..atomic import write_whole
from ..course.faults import InputError
from ..course.language import catalogue
from ..course.language.originals import Original, originals
from ..course.language.po_file import listed, read_catalog, with_usual_plurals
from ..course.language.translations import read_translations
from ..course.settings import CourseSettings, read_settings

_HEADER = """\
# Steplab's words for this course. An entry whose msgstr is empty stays as Steplab has it.
# Leave each {name} in English: Steplab puts a value there."""


def write_messages(course: Path) -> tuple[Path, int]:
    """Gives the file, and how many of its messages the course has in its own words."""
    if not (course / "course.toml").exists():
        raise InputError(f"{course} has no course.toml. Name a course's folder.")
    language = read_settings(course / "course.toml", CourseSettings).language
    file, locale = course / catalogue.FILE, catalogue.known_locale(language)
    shipped = catalogue.shipped_file(language)
    update(file, locale, read_translations(shipped, locale).forms if shipped else {})
    return file, len(read_translations(file, locale).forms)


def update(file: Path, locale: str, usual: dict[Original, list[str]]) -> None:
    """Lists every message. No translation goes: one that is now unused stays as a comment."""
    if file.exists():
        catalog, translated = read_catalog(file, locale), read_translations(file, locale).forms
    else:
        catalog, translated = with_usual_plurals(Catalog(locale)), {}
    if catalog.project == Catalog().project:  # It has no header of its own.
        catalog.project, catalog.version, catalog.fuzzy = "Steplab", "1", False
        catalog.last_translator = catalog.language_team = catalog.msgid_bugs_address = ""
        catalog.header_comment, catalog.revision_date = _HEADER, catalog.creation_date
    earlier = {(entry.context, listed(entry.id)[0]): entry for entry in catalog if entry.id}
    for entry in earlier.values():
        catalog.delete(entry.id, entry.context)
    for original in originals():
        was = earlier.pop(original[:2], None)
        texts = translated.get(original) or [""] * catalog.num_plurals
        entry = catalog.add(
            (original.text, original.plural) if original.plural else original.text,
            tuple(texts) if original.plural else texts[0],
            locations=[(original.file, 0)],
            auto_comments=[f"Steplab has: {text}" for text in usual.get(original, [])],
            user_comments=was.user_comments if was else (),
            context=original.context,
        )
        entry.flags = set()
        if was and was.fuzzy:
            entry.string, entry.flags = was.string, {"fuzzy"}
    for entry in earlier.values():
        if any(entry.string or ""):
            catalog.obsolete[(listed(entry.id)[0], entry.context or "")] = entry
    written = io.BytesIO()
    catalog.charset = "utf-8"
    write_po(written, catalog, width=0, include_lineno=False)
    write_whole(file, written.getvalue().rstrip() + b"\n")


if __name__ == "__main__":  # For Steplab's own catalogues.
    for code in catalogue.shipped_languages():
        update(catalogue.SHIPPED / code / catalogue.FILE, code, {})
