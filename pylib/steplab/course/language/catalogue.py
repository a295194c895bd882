"""A course's words: Steplab's catalogue for its language, and over that its own messages.po."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from markupsafe import Markup, escape

from ... import cache
from ..faults import CourseError, Fault
from .isolation import isolated
from .originals import Original, originals

if TYPE_CHECKING:
    from babel import Locale

SHIPPED = cache.DATA / "site" / "languages"
FILE = "messages.po"

Messages = dict[str, str | list[str]]


class Language(TypedDict):
    """As HTML's attributes."""

    lang: str
    dir: str


ENGLISH = Language(lang="en", dir="ltr")


@dataclass(frozen=True)
class Catalogue:
    course: Language = field(default_factory=ENGLISH.copy)
    """Of the teacher's own text."""
    interface: Language = field(default_factory=ENGLISH.copy)
    """Of Steplab's words: the course's language, or English where that has no catalogue."""
    plurals: list[int] = field(default_factory=list)
    """The plural form of each count below 200. A greater one takes that of its last two digits."""
    forms: dict[Original, list[str]] = field(default_factory=dict)
    signs: str = ",."
    """What parts a number's thousands, and then what comes before its decimals."""

    @cached_property
    def page(self) -> Messages:
        """By the English, after its context and U+0004 if it has one."""
        return self._keyed(
            lambda each: None if each.is_feedback else "\x04".join(filter(None, each[:2]))
        )

    @cached_property
    def feedback(self) -> Messages:
        """By the id that `say` takes."""
        return self._keyed(lambda each: each.context if each.is_feedback else None)

    def for_page(self) -> dict[str, Any]:
        """site/messages/catalogue.ts describes it."""
        languages = {"interface": self.interface, "course": self.course}
        return {**languages, "plurals": self.plurals, "messages": self.page}

    def for_feedback(self) -> dict[str, Any]:
        """What `grader.messages.use` takes."""
        return {"messages": self.feedback, "plurals": self.plurals, "signs": self.signs}

    def t(self, english: str, /, **params: object) -> str:
        """For the words that the builder writes into a page."""
        return str(self.page.get(english, english)).format(**params)

    def t_context(self, context: str, english: str, /) -> str:
        return str(self.page.get(f"{context}\x04{english}", english))

    def t_plural(self, one: str, other: str, count: int, /, **params: object) -> str:
        if forms := self.page.get(one):
            message = forms[self.plurals[count if count < 200 else 100 + count % 100]]
        else:
            message = one if count == 1 else other
        return message.format(count=count, **params)

    def marked(self, words: str) -> Markup:
        """Steplab's own words as HTML, marked with their language if the lesson is in another."""
        if self.interface == self.course:
            return escape(words)
        return Markup('<span lang="{lang}" dir="{dir}">{}</span>').format(words, **self.interface)

    def _keyed(self, key_of: Callable[[Original], str | None]) -> Messages:
        return {
            key: texts if original.plural else texts[0]
            for original, texts in self.forms.items()
            if (key := key_of(original))
        }


def primary(language: str) -> str:
    """`primary("fr-CA")` is `"fr"`."""
    return re.split("[-_]", language.strip())[0].lower()


def shipped_languages() -> list[str]:
    return sorted(file.parent.name for file in SHIPPED.glob(f"*/{FILE}"))


def shipped_file(language: str) -> Path | None:
    return SHIPPED / primary(language) / FILE if primary(language) in shipped_languages() else None


def known_locale(language: str) -> str:
    """Whose plural rule and direction of writing to use: English's for a language with no data."""
    from babel import localedata

    return primary(language) if localedata.exists(primary(language)) else "en"


def load(folder: Path, language: str, faults: list[Fault], warnings: list[Fault]) -> Catalogue:
    own = folder / FILE
    if language == "en" and not own.exists():
        return Catalogue()
    from babel import numbers

    from .translations import read_translations

    locale, layers = known_locale(language), []
    if shipped := shipped_file(language):
        layers.append(read_translations(shipped, locale))
    if own.exists():
        try:
            layers.append(read_translations(own, locale))
            warnings += layers[-1].unknown
        except CourseError as error:
            faults += error.faults
    # Two files may split the counts in different ways, so a form here is one of each file's.
    splits = list(zip(*(layer.plurals for layer in layers), strict=True))
    distinct = list(dict.fromkeys(splits))
    forms = {
        original: [texts[split[n]] for split in distinct] if original.plural else texts
        for n, layer in enumerate(layers)
        for original, texts in layer.forms.items()
    }
    tag = language.strip().replace("_", "-")
    place = _place(tag, locale)
    course = Language(lang=tag, dir=place.text_direction)
    if course["dir"] == "rtl":
        forms = {original: list(map(isolated, texts)) for original, texts in forms.items()}
    of_page = [original for original in originals() if not original.is_feedback]
    is_translated = 2 * sum(original in forms for original in of_page) > len(of_page)
    if primary(language) != "en" and not shipped:
        warnings += _left_in_english(folder, language, len(originals()) - len(forms))
    interface = course if is_translated and _TAG.fullmatch(tag) else ENGLISH
    plurals = [distinct.index(split) for split in splits]
    signs = numbers.get_group_symbol(place) + numbers.get_decimal_symbol(place)
    return Catalogue(course, interface, plurals, forms, signs)


def _place(tag: str, locale: str) -> "Locale":
    """With its region and script: Mexico writes 1,234.5, and pa-Arab runs from right to left."""
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        return Locale(locale)


_TAG = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?", re.IGNORECASE | re.ASCII)
"""A language, and perhaps a script and a region. A browser formats numbers for any of these."""


def _left_in_english(folder: Path, language: str, count: int) -> list[Fault]:
    if (folder / FILE).exists():
        said = f"{count} of {len(originals())} messages have no translation, and stay in English."
        return [Fault(folder / FILE, said)] if count else []
    said = (
        f"language: Steplab has no catalogue for {language}, so buttons and feedback stay in "
        f"English. It has: en, {', '.join(shipped_languages())}. Start one with: steplab messages"
    )
    return [Fault(folder / "course.toml", said)]
