"""Reads one gettext catalogue, and checks it against the English."""

import difflib
import gettext
import io
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from ..faults import CourseError, Fault, read_text
from .originals import Original, originals

COUNTS = range(200)
"""A greater count takes the plural form of 100 plus its last two digits."""


@dataclass
class Translations:
    plurals: list[int]
    """The plural form that each of `COUNTS` takes."""
    forms: dict[Original, list[str]] = field(default_factory=dict)
    """One text, or one for each plural form."""
    unknown: list[Fault] = field(default_factory=list)
    """For each entry that translates no message of this release."""


def read_catalog(file: Path, locale: str) -> Catalog:
    """`locale` gives the plural rule, if the file's header has none."""
    text = read_text(file)
    try:
        catalog = read_po(io.StringIO(text), locale=locale, abort_invalid=True)
    except PoFileError as error:
        fix = 'Write each entry as two lines, msgid "English" and msgstr "yours".'
        raise CourseError(
            [Fault(file, f"This line cannot be read. {fix}", error.lineno + 1)]
        ) from None
    except ValueError as error:
        raise CourseError([Fault(file, f"Its header cannot be read: {error}.")]) from None
    return catalog if "Plural-Forms:" in text else with_usual_plurals(catalog)


def with_usual_plurals(catalog: Catalog) -> Catalog:
    """Babel gives French and Spanish a third form, for whole millions, which no one expects."""
    rule = gettext.c2py(catalog.plural_expr)
    if catalog.num_plurals == 3 and {rule(count) for count in COUNTS} == {0, 2}:
        plural = "n != 1" if rule(0) else "n > 1"
        catalog.mime_headers = [("Plural-Forms", f"nplurals=2; plural=({plural});")]
    return catalog


def read_translations(file: Path, locale: str) -> Translations:
    catalog = read_catalog(file, locale)
    read = Translations(_plurals(file, catalog))
    by_text = defaultdict(list)
    for original in originals():
        by_text[original.text].append(original)
    faults = []
    # An entry with no context is for every message with its English, unless one names that message.
    for entry in sorted(catalog, key=lambda entry: entry.context is not None):
        english, texts = _listed(entry.id)[0], _listed(entry.string)
        if not english or entry.fuzzy or not any(texts):
            continue
        meant = [each for each in by_text.get(english, []) if entry.context in (None, each.context)]
        if not meant:
            read.unknown.append(_unknown(file, entry, list(by_text)))
        for original in meant:
            try:
                read.forms[original] = _checked(texts, original, max(read.plurals) + 1)
            except ValueError as error:
                faults.append(Fault(file, str(error), entry.lineno))
    if faults:
        raise CourseError(faults)
    return read


def placeholders(text: str) -> dict[str, str]:
    """Each name in braces, with all that is written there: `{"count": "{count:,}"}`."""
    return {
        name: "{" + name + (f"!{convert}" if convert else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, convert in Formatter().parse(text)
        if name is not None
    }


def _plurals(file: Path, catalog: Catalog) -> list[int]:
    try:
        return list(map(gettext.c2py(catalog.plural_expr), COUNTS))
    except (ValueError, ZeroDivisionError):
        fix = "Correct it, or remove it to have the language's usual rule."
        raise CourseError([Fault(file, f"Plural-Forms is not a plural rule. {fix}")]) from None


def _listed(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts or [""])


def _unknown(file: Path, entry: Message, known: list[str]) -> Fault:
    english = _listed(entry.id)[0]
    if english in known:
        fix = "Correct its msgctxt, or remove that line."
    elif near := difflib.get_close_matches(english, known, 1):
        fix = f'Do you mean "{near[0]}"?'
    else:
        fix = "steplab messages lists them all."
    return Fault(
        file, f'Steplab has no message "{english}", so this is unused. {fix}', entry.lineno
    )


def _checked(texts: list[str], original: Original, forms: int) -> list[str]:
    if not original.plural:
        texts = texts[:1]
    elif len(texts) < forms or not all(texts[:forms]):
        raise ValueError(
            f'This message changes with a count. Give it msgid_plural "{original.plural}", '
            f"and each of msgstr[0] to msgstr[{forms - 1}]."
        )
    known = placeholders(original.text) | placeholders(original.plural or "")
    if original.plural:
        known.setdefault("count", "{count}")
    return [_with_formats(text, known) for text in texts]


def _with_formats(text: str, known: dict[str, str]) -> str:
    """Each placeholder as the English writes it, so that no translation can fail to format."""
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        raise ValueError("A brace here has no partner. Write {name}, as in the English.") from None
    pieces = []
    for words, name, _, _ in parts:
        if name is not None and name not in known:
            offered = ", ".join(f"{{{each}}}" for each in known)
            fix = f"Leave its names in English: {offered}." if known else "Remove it."
            raise ValueError(f"This message has no {{{name}}}. {fix}")
        pieces += [words.replace("{", "{{").replace("}", "}}"), known.get(name or "", "")]
    return "".join(pieces)
