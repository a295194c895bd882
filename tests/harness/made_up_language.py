"""A language in which every message is its English, with each letter changed for a Georgian one.

So any Latin letter that a learner sees is code, or text that has bypassed the catalogue.
"""

import re
import string

from babel.messages import Catalog
from babel.messages.pofile import write_po

from steplab.course.language.originals import originals

GEORGIAN = str.maketrans(string.ascii_letters, "აბცდეფგჰიჯკლმნოპქრსტუვწხყზ" * 2)
HEBREW = str.maketrans(string.ascii_letters, "".join(map(chr, range(0x5D0, 0x5D0 + 26))) * 2)
"""For a language that runs from right to left, as "he" does."""


def made_up(english, letters=GEORGIAN):
    """Placeholders stay as they are."""
    pieces = re.split(r"(\{\w+[^{}]*\})", english)
    return "".join(piece if n % 2 else piece.translate(letters) for n, piece in enumerate(pieces))


def write_catalogue(course, letters=GEORGIAN):
    """The course's `language` should be one with two plural forms, such as "ka"."""
    catalog = Catalog("en")
    for context, text, plural, _ in originals():
        if plural:
            forms = (made_up(text, letters), made_up(plural, letters))
            catalog.add((text, plural), forms, context=context)
        else:
            catalog.add(text, made_up(text, letters), context=context)
    with (course / "messages.po").open("wb") as file:
        write_po(file, catalog)
    return course
