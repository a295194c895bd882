"""The name of the part of a notebook that a cell is in, such as "Part B"."""

import re
from itertools import pairwise

from ...course.markup import MARKDOWN, plain_text

_LEAD = re.compile(r"(?i)^\W*((question|exercise|problem|task|part) +\w{1,3}(\.\w{1,2})*)\b", re.M)


def named_in(markdown: str) -> str:
    """Its last heading, or an opening such as **Question 2.**"""
    tokens = MARKDOWN.parse(re.sub(r"(?s)<!--.*?-->|</?\w[^<>\n]*>", "", markdown))
    name = ""
    for opening, inline in pairwise(tokens):
        if opening.type == "heading_open":
            name = plain_text([inline])
        elif opening.type == "paragraph_open" and inline.content.startswith(("*", "_")):
            name = lead[1] if (lead := _LEAD.match(plain_text([inline]))) else name
    name = re.sub(r"(?i)\s*[(\[][\d.]+ *(points?|pts?|marks?)[)\]]", "", name)
    return " ".join(name.split())[:60].rstrip(" .:")
