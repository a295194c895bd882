"""Reads a .po file, and refuses the slips that Babel would read as something else."""

import gettext
import re
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from ..faults import CourseError, Fault, read_text

COUNTS = range(200)
"""A greater count takes the plural form of 100 plus its last two digits."""

_KEYWORD = r"msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?"
_LINE = re.compile(rf'(?:({_KEYWORD})\s*)?("(?:[^"\\]|\\.)*")')


def read_catalog(file: Path, locale: str) -> Catalog:
    """`locale` gives the plural rule, if the file's header has none."""
    text = read_text(file)
    lines = [_tidied(line.strip(), file, n) for n, line in enumerate(text.split("\n"), 1)]
    catalog = _Entries(file, locale)
    try:
        PoFileParser(catalog, abort_invalid=True).parse(lines)
    except PoFileError as error:
        said = (
            'This entry cannot be read. Write it as two lines, msgid "English" and msgstr "yours".'
        )
        if "num_plurals" in str(error):
            said = (
                f"This entry has more than {catalog.num_plurals} plural forms. "
                "Remove the others, or correct Plural-Forms in the header."
            )
        raise CourseError([Fault(file, said, error.lineno + 1)]) from None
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


def listed(texts: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """An entry's msgid or msgstr, as a list of its forms."""
    return [texts] if isinstance(texts, str) else list(texts or [""])


def _tidied(line: str, file: Path, number: int) -> str:
    """Babel takes a text's first and last characters to be its quotes, whatever they are."""
    if not line or line.startswith("#"):
        return line
    if parts := _LINE.fullmatch(line):
        return " ".join(filter(None, parts.groups()))
    fix = 'Write msgid "English" or msgstr "yours", in straight quotes, with \\" for one inside.'
    raise CourseError([Fault(file, f"This line cannot be read. {fix}", number)])


class _Entries(Catalog):
    """Babel keeps the first of two entries for one message, even if that is the empty one."""

    def __init__(self, file: Path, locale: str) -> None:
        super().__init__(locale)
        self._file = file

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        earlier = self.get(id, message.context)
        if earlier and any(listed(message.string)) and earlier.string != message.string:
            if any(listed(earlier.string)):
                said = f"Line {earlier.lineno} translates this message too. Keep one of the two."
                raise CourseError([Fault(self._file, said, message.lineno)])
            self.delete(id, message.context)
        super().__setitem__(id, message)
