"""Checks one gettext catalogue against the English."""

import difflib
import gettext
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message

from ..faults import CourseError, Fault
from .originals import Original, originals
from .po_file import COUNTS, listed, read_catalog


@dataclass
class Translations:
    plurals: list[int]
    """The plural form that each of `COUNTS` takes."""
    forms: dict[Original, list[str]] = field(default_factory=dict)
    """One text, or one for each plural form."""
    unknown: list[Fault] = field(default_factory=list)
    """For each entry that translates no message of this release."""


def read_translations(file: Path, locale: str) -> Translations:
    catalog = read_catalog(file, locale)
    read = Translations(_plurals(file, catalog))
    by_text = defaultdict(list)
    for original in originals():
        by_text[original.text].append(original)
    faults = []
    # An entry with no context is for every message with its English, unless one names that message.
    for entry in sorted(catalog, key=lambda entry: entry.context is not None):
        english, texts = listed(entry.id)[0], listed(entry.string)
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
    with suppress(ValueError, ZeroDivisionError):
        plurals = list(map(gettext.c2py(catalog.plural_expr), COUNTS))
        if set(plurals) <= set(range(catalog.num_plurals)):
            return plurals
    fix = "Correct it, or remove it to have the language's usual rule."
    raise CourseError([Fault(file, f"Plural-Forms is not a plural rule. {fix}")])


def _unknown(file: Path, entry: Message, known: list[str]) -> Fault:
    english = listed(entry.id)[0]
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
    if not original.plural and len(texts) > 1:
        raise ValueError("This message has no count. Remove its msgid_plural, and give one msgstr.")
    if original.plural and (len(texts) < forms or not all(texts[:forms])):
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
