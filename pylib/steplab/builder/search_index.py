"""What a lesson gives to the glossary and to the tutor: its terms, questions and paragraphs."""

import re
from collections.abc import Iterator
from typing import Literal, NotRequired, TypedDict

from markdown_it.token import Token

from ..course.lesson import EXAMPLE_KINDS, Lesson, to_html
from ..course.markup import code_block, plain_text, slug
from ..course.model import Lab

Kind = Literal["term", "question", "paragraph", "task", "prompt"]
Block = list[Token]
"""A paragraph, a list, a box or the like, from its opening token to its closing one."""

_SHORT_LIST = 300
"""A list of more characters than this gives an entry for each item."""
_SHORT_REMARK = 120
"""A paragraph of fewer characters than this, after an example, stays with the example."""
_SHORT_EXAMPLE = 12
"""An example of more lines than this stays in the lesson."""


class Entry(TypedDict):
    kind: Kind
    """A prompt is a question that the lesson puts to the learner. Its answer is left out."""
    title: str
    """For a paragraph or a task, the heading that it is under."""
    html: str
    anchor: str
    exercise: NotRequired[str]
    """The name of the exercise whose box it is in."""


def gather(lesson: Lesson, lab: Lab) -> list[Entry]:
    """Also gives each term an id in the lesson, so call it before the lesson is rendered."""
    task = lesson.task if lab.own_exercise else None
    entries = list(
        _Reader(lesson, task).entries(lesson.tokens, "paragraph", lesson.title, "lesson")
    )
    if lab.own_exercise and not task:
        for entry in _likely_task(entries, "\n".join(lab.own_exercise.starter.values())):
            entry["kind"] = "task"
    return entries


def _likely_task(entries: list[Entry], starter: str) -> list[Entry]:
    """The last section that names a function of the starter, from there. Or else the last part."""
    paragraphs = [entry for entry in entries if entry["kind"] == "paragraph"]
    names = re.findall(r"^(?:def|class) (\w+)", starter, re.MULTILINE)
    for anchor in dict.fromkeys(entry["anchor"] for entry in reversed(paragraphs)):
        section = [entry for entry in paragraphs if entry["anchor"] == anchor]
        for index, entry in enumerate(section):
            if any(re.search(rf"<code>{name}\b", entry["html"]) for name in names):
                return section[index:]
    return paragraphs[-1:]


class _Reader:
    def __init__(self, lesson: Lesson, task: str | None) -> None:
        self.lesson, self.task = lesson, task
        self.examples = {id(s.token): s for s in lesson.snippets if s.kind in EXAMPLE_KINDS}

    def entries(self, tokens: list[Token], kind: Kind, title: str, anchor: str) -> Iterator[Entry]:
        outer, task_level = kind, ""
        for blocks in _passages(tokens):
            opening = blocks[0][0]
            if opening.type == "heading_open":
                title, anchor = plain_text(blocks[0]), str(opening.attrs["id"])
                if anchor == self.task or opening.tag <= task_level:
                    task_level = opening.tag if anchor == self.task else ""
                kind = "task" if task_level else outer
            elif "box" in opening.meta:
                yield from self._box(blocks[0], kind, title, anchor)
            elif html := self._html(blocks):
                yield {"kind": kind, "title": title, "html": html, "anchor": anchor}

    def _box(self, block: Block, kind: Kind, heading: str, anchor: str) -> Iterator[Entry]:
        about, inside = block[0].meta, block[1:-1]
        title = about["title"]
        match about["box"]:
            case "terms":
                yield from self._terms(inside)
            case "faq":
                html = self._html(list(_blocks(inside)))
                yield {"kind": "question", "title": title, "html": html, "anchor": about["anchor"]}
            case "note":
                yield from self.entries(inside, kind, title or heading, anchor)
            case "exercise":
                name, box = next(
                    e for e in self.lesson.exercises.items() if e[1].closing is block[-1]
                )
                for entry in self.entries(inside, "task", box.title, slug(f"exercise {name}")):
                    yield {**entry, "exercise": name}
            case _:
                anchor = about.get("anchor", anchor)
                yield {"kind": "prompt", "title": title, "html": "", "anchor": anchor}

    def _terms(self, tokens: list[Token]) -> Iterator[Entry]:
        for index, token in enumerate(tokens):
            if token.type == "dt_open":
                title = plain_text([tokens[index + 1]])
                token.attrSet("id", anchor := self.lesson.anchor(f"term {title}"))
                meaning = next(_blocks(tokens[index + 3 :]))[1:-1]
                html = self._html(list(_blocks(meaning)))
                yield {"kind": "term", "title": title, "html": html, "anchor": anchor}

    def _html(self, blocks: list[Block]) -> str:
        return "".join(
            self._example(block[0]) if block[0].type == "html_block" else to_html(_open(block))
            for block in blocks
        )

    def _example(self, token: Token) -> str:
        """Nothing for a picture or a box."""
        example = self.examples.get(id(token))
        if not example or example.code.count("\n") > _SHORT_EXAMPLE:
            return ""
        return code_block(example.code) + (output_block(example.output) if example.output else "")


def output_block(printed: str) -> str:
    return code_block(printed, "text").replace('class="code"', 'class="printed"', 1)


def _blocks(tokens: list[Token]) -> Iterator[Block]:
    start = depth = 0
    for index, token in enumerate(tokens):
        depth += token.nesting
        if depth == 0:
            yield tokens[start : index + 1]
            start = index + 1


def _passages(tokens: list[Token]) -> list[list[Block]]:
    """Each paragraph with the formula, table or code under it. A heading or a box is alone."""
    passages: list[list[Block]] = []
    last = "heading_open"
    for block in _blocks(tokens):
        kind = "box" if "box" in block[0].meta else block[0].type
        if kind.endswith("list_open") and len(plain_text(block)) > _SHORT_LIST:
            passages += [[item[1:-1]] for item in _blocks(block[1:-1])]
        elif {kind, last} & {"heading_open", "box"} or (
            kind == "paragraph_open" and not _remarks_on(last, block)
        ):
            passages.append([block])
        else:
            passages[-1].append(block)
        last = kind
    return passages


def _remarks_on(last: str, paragraph: Block) -> bool:
    """The paragraph after a formula reads it out. A short one after an example needs that too."""
    is_short = len(plain_text(paragraph)) < _SHORT_REMARK
    return last == "math_block" or (last == "html_block" and is_short)


def _open(tokens: list[Token]) -> list[Token]:
    """Without the boxes, examples and pictures that a list or a quotation may hold."""
    kept, depth = [], 0
    for token in tokens:
        if token.type == "html_block":
            depth += token.nesting
        elif not depth:
            kept.append(token)
    return kept
