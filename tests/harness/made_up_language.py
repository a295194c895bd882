"""A language in which every message is its English, with each letter changed for a Georgian one.

So any Latin letter that a learner sees is code, or text that has bypassed the catalogue.
"""

import re
import string

from babel.messages import Catalog
from babel.messages.pofile import write_po

from steplab.course.language.originals import originals

_LETTERS = str.maketrans(string.ascii_letters, "აბცდეფგჰიჯკლმნოპქრსტუვწხყზ" * 2)


def made_up(english):
    """Placeholders stay as they are."""
    pieces = re.split(r"(\{\w+[^{}]*\})", english)
    return "".join(piece if n % 2 else piece.translate(_LETTERS) for n, piece in enumerate(pieces))


def write_catalogue(course):
    """The course's `language` should be one with two plural forms, such as "ka"."""
    catalog = Catalog("en")
    for context, text, plural, _ in originals():
        if plural:
            catalog.add((text, plural), (made_up(text), made_up(plural)), context=context)
        else:
            catalog.add(text, made_up(text), context=context)
    with (course / "messages.po").open("wb") as file:
        write_po(file, catalog)
    return course
