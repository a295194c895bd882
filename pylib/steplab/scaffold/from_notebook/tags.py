"""A lesson has no raw HTML, so the usual tags become Markdown, and the others go."""

import html
import re
from collections.abc import Callable
from html.parser import HTMLParser

_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "code": "`", "tt": "`", "kbd": "`"}
_MARKS |= {"s": "~~", "del": "~~"}
_BLOCKS = {"p", "div", "center", "blockquote", "ul", "ol", "figure", "figcaption", "summary"}
_STYLES = {"span", "font", "u", "small", "big", "mark", "sub", "sup", "ins", "thead", "tbody"}
_LOST = {"script", "style", "iframe", "video", "audio", "svg", "object", "embed", "form"}
_OTHERS = {"a", "img", "br", "hr", "li", "pre", "details", "table", "tr", "td", "th"}
_NAMES = "|".join([*_MARKS, *_BLOCKS, *_STYLES, *_LOST, *_OTHERS, "h[1-6]"])
_TAG = re.compile(rf"(?i)</?(?:{_NAMES})(?:\s+[\w:-]+(?:\s*=[^<>]*)?)*\s*/?>")
"""Only these are tags, so that `<name>` and `a<b and c>d` stay text."""


def as_markdown(text: str, lost: Callable[[str], None]) -> str:
    """`lost` is told the name of each tag whose content or whose meaning is gone."""

    def drop(element: re.Match[str]) -> str:
        lost(element[1].lower())
        return ""

    text = re.sub(rf"(?is)<({'|'.join(_LOST)})\b(.*?</\1\s*>|[^<>]*>)", drop, text)
    text = re.sub(r"(?is)<table\b.*?</table\s*>", _table, text)
    text = re.sub(r"(?is)<pre\b[^<>]*>(.*?)</pre>", lambda m: _fenced(m[1]), text)
    text = re.sub(r"(?i)\s+(?=<li\b)", "", text)
    converter = _Converter(lost)
    return _TAG.sub(lambda tag: converter.of(tag[0]), text)


def _fenced(content: str) -> str:
    return "\n\n```text\n" + html.unescape(_TAG.sub("", content)).strip("\n") + "\n```\n\n"


def _table(table: re.Match[str]) -> str:
    rows = [
        [
            " ".join(re.sub(r"(?i)</?(t[dhr]|table|br|p)\b[^<>]*>", " ", cell).split())
            for cell in re.split(r"(?i)<t[dh]\b[^<>]*>", row.replace("|", "\\|"))[1:]
        ]
        for row in re.split(r"(?i)<tr\b[^<>]*>", table[0])[1:]
    ]
    width = max(map(len, rows), default=0)
    lines = [[*row, *[""] * (width - len(row))] for row in rows]
    lines[1:1] = [["---"] * width]
    return "\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines if width) + "\n"


class _Converter(HTMLParser):
    def __init__(self, lost: Callable[[str], None]) -> None:
        super().__init__()
        self.lost = lost
        self.target = ""
        self.result = ""

    def of(self, tag: str) -> str:
        self.result = ""
        self.reset()
        self.feed(tag)
        return self.result

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if tag == "a":
            self.target = given.get("href", "")
            self.result = "[" * bool(self.target)
        elif tag == "img":
            self.result = f"![{given.get('alt', '')}](<{given.get('src', '')}>)"
        elif re.fullmatch(r"h\d", tag):
            self.result = f"\n\n{'#' * int(tag[1])} "
        elif tag == "details":
            self.lost(tag)
        else:
            own = {"br": "  \n", "hr": "\n\n---\n\n", "li": "\n- ", "sup": "^", "sub": "_"}
            self.result = own.get(tag) or _MARKS.get(tag) or "\n\n" * (tag in _BLOCKS)

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self.result, self.target = f"](<{self.target}>)" * bool(self.target), ""
        else:
            is_block = tag in _BLOCKS or bool(re.fullmatch(r"h\d", tag))
            self.result = _MARKS.get(tag) or "\n\n" * is_block
