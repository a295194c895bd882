"""Reads `lesson.md` into HTML, and lists what else it holds: code to run, terms, links."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from markdown_it.token import Token
from markupsafe import Markup, escape

from .faults import Fault
from .language.catalogue import Catalogue
from .markup import MARKDOWN, MarkupError, code_block, maths, plain_text, render_inline, slug
from .settings import ID

SNIPPET_KINDS = ("run", "steps", "picture", "walkthrough", "interact", "step-picture", "setup")
EXAMPLE_KINDS = ("run", "steps")
BOX_KINDS = ("note", "terms", "reveal", "faq", "write", "exercise")
_EXERCISE_END = "</section>\n"
_TASK_MARK = re.compile(r"\s*\{\s*#task\s*\}\s*$", re.IGNORECASE)
_PAGE_IDS = {"lab", "lesson", "test", "page-data"}


@dataclass
class Snippet:
    kind: str
    code: str
    line: int
    token: Token
    """Stands for the snippet in the lesson. Its `content` is filled in once the code has run."""
    exercise: str
    """The name of the exercise whose box it is in, if any."""
    output: str | None = None


@dataclass
class ExerciseBox:
    title: str
    closing: Token | None = None
    """The box's end, before which its editor goes."""


class Claim(NamedTuple):
    """A figure in the text, and the Python expression that must give it."""

    shown: str
    expression: str
    line: int
    exercise: str = ""


class Link(NamedTuple):
    token: Token
    attribute: Literal["href", "src"]
    line: int


@dataclass
class Lesson:
    file: Path
    tokens: list[Token]
    catalogue: Catalogue
    title: str = ""
    summary: str = ""
    anchors: dict[str, str] = field(default_factory=dict)
    """The id of each heading and question, with its text."""
    snippets: list[Snippet] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)
    """The prompt of each written answer, by id."""
    exercises: dict[str, ExerciseBox] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    marked_task: str | None = None
    """The id of the heading that ends in `{#task}`."""

    @property
    def task(self) -> str | None:
        """The marked heading, or else the first that ends in a word for "task", or has one."""
        own = self.catalogue.t_context("words that show a heading to be the task's", "task, tasks")
        words = [slug(each) for each in re.split("[,;،、，]", own) if each.strip()]
        word = rf"\b({'|'.join(['tasks?', *words])})\b"
        headings = [str(token.attrs["id"]) for token in self.tokens if token.type == "heading_open"]
        found = [anchor for anchor in headings if re.search(word, anchor)]
        likeliest = min(found, key=lambda anchor: not re.search(f"{word}$", anchor), default=None)
        return self.marked_task or likeliest

    @property
    def open_exercise(self) -> str:
        """While the lesson is being read, the name of the exercise whose box has not ended."""
        return next((name for name, box in self.exercises.items() if not box.closing), "")

    def step_picture(self, exercise: str) -> str:
        """The code that draws the variables of the exercise with this name, if there is any."""
        wanted = ("step-picture", exercise)
        return next((s.code for s in self.snippets if (s.kind, s.exercise) == wanted), "")

    def fault(self, line: int, message: str) -> None:
        self.faults.append(Fault(self.file, message, line))

    def anchor(self, title: str) -> str:
        name = slug(title)
        while name in self.anchors or name in _PAGE_IDS:
            name += "-2"
        self.anchors[name] = title
        return name


def to_html(tokens: list[Token]) -> str:
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))


def exercise_boxes(text: str) -> list[tuple[str, int]]:
    """The name and the line of each."""
    opened = [token for token in MARKDOWN.parse(text) if token.type == "container_box_open"]
    found = [(_box_words(token), token.map[0] + 1) for token in opened if token.map]
    return [(name, line) for (kind, name, _), line in found if kind == "exercise"]


def parse(file: Path, text: str, catalogue: Catalogue | None = None) -> Lesson:
    tokens = MARKDOWN.parse(text)
    lesson = Lesson(file, tokens, catalogue or Catalogue())
    if tokens and tokens[0].tag == "h1" and plain_text(tokens[1:2]):
        lesson.title = plain_text(tokens[1:2])
        del tokens[:3]
    else:
        lesson.fault(1, "A lesson starts with its title. Make the first line: # The title")
    if tokens and tokens[0].type == "paragraph_open":
        lesson.summary = plain_text(tokens[1:2])
    closers: list[str] = []
    line = 1
    for index, token in enumerate(tokens):
        line = token.map[0] + 1 if token.map else line
        match token.type:
            case "heading_open":
                token.attrSet("id", _read_heading(lesson, tokens[index + 1], line))
            case "fence":
                _read_fence(lesson, token, tokens[index - 1], line)
            case "container_box_open":
                closers.append(_open_box(lesson, token, line))
            case "container_box_close":
                _become(token, closers.pop())
                if token.content == _EXERCISE_END:
                    lesson.exercises[lesson.open_exercise].closing = token
        for inner in token.children or [token]:
            line += inner.type == "softbreak"
            _read_inline(lesson, inner, token.children or [], line)
    return lesson


def _become(token: Token, html: str) -> None:
    token.meta["was"], token.type, token.content = token.type, "html_block", html


def _read_heading(lesson: Lesson, words: Token, line: int) -> str:
    """Gives its id."""
    last = (words.children or [words])[-1]
    mark = _TASK_MARK.search(last.content) if last.type == "text" else None
    if not mark:
        return lesson.anchor(plain_text([words]))
    if lesson.marked_task:
        lesson.fault(line, "An earlier heading also has {#task}. Keep it on one of them.")
    last.content = last.content[: mark.start()]
    lesson.marked_task = lesson.anchor("task")
    lesson.anchors[lesson.marked_task] = plain_text([words])
    return lesson.marked_task


def _read_fence(lesson: Lesson, token: Token, before: Token, line: int) -> None:
    language, *words = token.info.split() or [""]
    if language == "output":
        example = lesson.snippets[-1] if lesson.snippets else None
        if example and example.kind in EXAMPLE_KINDS and example.token is before:
            example.output = token.content
        else:
            lesson.fault(line, "An output block must directly follow a ```python run block.")
        _become(token, "")
    elif language == "python" and len(words) == 1 and words[0] in SNIPPET_KINDS:
        lesson.snippets.append(Snippet(words[0], token.content, line, token, lesson.open_exercise))
        _become(token, code_block(token.content) if words[0] in EXAMPLE_KINDS else "")
    elif words:
        kinds = ", ".join(SNIPPET_KINDS)
        lesson.fault(line, f"```{token.info} is not known. After python, write one of: {kinds}.")


def _box_words(token: Token) -> tuple[str, str, str]:
    """Its kind, its name if that kind has one, and its title."""
    kind, rest, *_ = [*token.info.split(maxsplit=1), "", ""]
    if kind not in ("write", "exercise"):
        return kind, "", rest.strip()
    name, title, *_ = [*rest.split(maxsplit=1), "", ""]
    return kind, name, title.strip()


def _open_box(lesson: Lesson, token: Token, line: int) -> str:
    """Gives the HTML that closes the box."""
    kind, name, title = _box_words(token)
    if kind == "write" and (not ID.fullmatch(name) or name in lesson.written):
        lesson.fault(line, "A written answer needs an id of its own: ::: write why Explain...")
    if kind not in BOX_KINDS:
        nesting = "To nest boxes, give the outer one more colons."
        lesson.fault(
            line, f"::: {kind} is not known. Use one of: {', '.join(BOX_KINDS)}. {nesting}"
        )
    elif kind not in ("note", "terms", "exercise") and not title.strip():
        lesson.fault(line, f"This box needs its question on the same line: ::: {kind} Why...?")
    try:
        label = Markup(render_inline(title))
    except MarkupError as error:
        lesson.fault(line, str(error))
        label = escape(title)
    token.meta.update(box=kind, title=plain_text(MARKDOWN.parseInline(title)))
    if kind == "write":
        lesson.written[name] = token.meta["title"]
        opening = Markup(
            '<div class="written" data-written="{0}"><label for="written-{0}">{1}</label>'
            '<div class="written-pair"><textarea id="written-{0}" rows="5"></textarea>'
            "<details><summary>{2}</summary>"
        ).format(
            name, label, lesson.catalogue.marked(lesson.catalogue.t("Compare with a model answer"))
        )
        closing = "</details></div></div>"
    elif kind == "exercise" and lesson.open_exercise:
        lesson.fault(line, f"This is inside the exercise {lesson.open_exercise}. End that with :::")
        opening, closing = Markup("<div>"), "</div>"
    elif kind == "exercise":
        opening, closing = _open_exercise(lesson, name, token.meta["title"], label), _EXERCISE_END
    elif kind in ("reveal", "faq"):
        token.meta["anchor"] = lesson.anchor(token.meta["title"][:60])
        opening = Markup('<details class="reveal" id="{}"><summary>{}</summary>').format(
            token.meta["anchor"], label
        )
        closing = "</details>"
    else:
        heading = Markup('<p class="box-title">{}</p>').format(label) if title else ""
        opening, closing = Markup('<div class="{}">{}').format(kind, heading), "</div>"
    _become(token, str(opening))
    return closing


def _open_exercise(lesson: Lesson, name: str, title: str, label: Markup) -> Markup:
    number = lesson.catalogue.t("Exercise {number}", number=len(lesson.exercises) + 1)
    lesson.exercises[name] = ExerciseBox(title or number)
    anchor = lesson.anchor(f"exercise {name}")
    heading = Markup('<span id="{}:number">{}</span>').format(
        anchor, lesson.catalogue.marked(number)
    )
    if title:
        both = lesson.catalogue.t("{label}: {title}", label="{0}", title="{1}")
        heading = escape(both).format(heading, label)
    return Markup(
        '<section class="exercise" id="{0}" aria-labelledby="{0}:number" data-exercise="{1}" '
        'data-state="loading"><p class="box-title">{2}</p>'
    ).format(anchor, name, heading)


def _read_inline(lesson: Lesson, token: Token, siblings: list[Token], line: int) -> None:
    if token.type in ("math_inline", "math_block"):
        try:
            maths(token.content, block=False)
        except MarkupError as error:
            lesson.fault(line, str(error))
    elif token.type == "link_open":
        lesson.links.append(Link(token, "href", line))
    elif token.type == "image":
        lesson.links.append(Link(token, "src", line))
    elif token.type == "span_open" and (expression := token.attrs.pop("check", None)):
        following = next(after for this, after in pairwise(siblings) if this is token)
        lesson.claims.append(Claim(following.content, str(expression), line, lesson.open_exercise))
    elif token.type == "text" and "{check=" in token.content:
        lesson.fault(line, 'A checked figure is written [6.2]{check="the expression"}.')
