"""What a lesson gives to the glossary and to the tutor: its terms, questions and sections."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from markdown_it.token import Token

from ..course.lesson import Lesson, to_html
from ..course.markup import plain_text


class Entry(TypedDict):
    kind: Literal["term", "question", "section"]
    title: str
    text: str
    html: str
    anchor: str


def gather(lesson: Lesson) -> list[Entry]:
    """Also gives each term an id in the lesson, so call it before the lesson is rendered."""
    return list(_entries(lesson))


def _entries(lesson: Lesson) -> Iterator[Entry]:
    tokens = lesson.tokens
    for index, token in enumerate(tokens):
        if token.meta.get("box") == "faq":
            body = _inside(tokens, index)
            yield _entry("question", token.meta["title"], token.meta["anchor"], body, body)
        elif token.meta.get("box") == "terms":
            yield from _terms(lesson, _inside(tokens, index))
        elif token.type == "heading_open":
            following = tokens[index + 3 :]
            end = next((n for n, t in enumerate(following) if t.type == "heading_open"), None)
            # Only the open text: what is in a box is an entry of its own, or an answer to find.
            body = _outside_boxes(following[:end])
            starts = [n for n, t in enumerate(body) if t.type == "paragraph_open" and not t.level]
            if starts:
                title, opening = plain_text([tokens[index + 1]]), body[starts[0] : starts[0] + 3]
                yield _entry("section", title, str(token.attrs["id"]), body, opening)


def _terms(lesson: Lesson, tokens: list[Token]) -> Iterator[Entry]:
    for index, token in enumerate(tokens):
        if token.type == "dt_open":
            title = plain_text([tokens[index + 1]])
            token.attrSet("id", anchor := lesson.anchor(f"term {title}"))
            body = _inside(tokens, index + 3)
            yield _entry("term", title, anchor, body, body)


def _inside(tokens: list[Token], opening: int) -> list[Token]:
    level = tokens[opening].level
    end = next(n for n in range(opening + 1, len(tokens)) if tokens[n].level == level)
    return tokens[opening + 1 : end]


def _outside_boxes(tokens: list[Token]) -> list[Token]:
    kept, depth = [], 0
    for token in tokens:
        depth += token.nesting if token.type == "html_block" else 0
        if not depth:
            kept.append(token)
    return kept


def _entry(
    kind: Literal["term", "question", "section"],
    title: str,
    anchor: str,
    body: list[Token],
    shown: list[Token],
) -> Entry:
    html = to_html([token for token in shown if token.type != "html_block"])
    return {"kind": kind, "title": title, "text": plain_text(body), "html": html, "anchor": anchor}
