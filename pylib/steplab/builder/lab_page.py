"""Turns each lab into everything its page needs. An unchanged lab comes from the cache."""

import random
from collections.abc import Callable
from functools import cache as once
from typing import TypedDict

from .. import cache
from ..checking import recording, versions
from ..checking.recording import Recorded
from ..course.faults import CourseError, Fault
from ..course.lesson import parse, to_html
from ..course.loading import RESERVED_IDS, Course, Lab
from ..course.markup import MarkupError, code_block, render, render_inline
from ..course.settings import Question
from ..engine.jobs import Engine, Json, in_parallel
from . import links, search_index, snippets
from .links import PageLink
from .search_index import Entry

WORDS_A_MINUTE = 200
MINUTES_A_CRITERION = 5


class Compiled(TypedDict):
    id: str
    title: str
    summary: str
    minutes: int
    html: str
    anchors: dict[str, str]
    entries: list[Entry]
    links: list[PageLink]
    assets: list[str]
    pictures: list[Json]
    written: dict[str, str]
    criteria: list[Json]
    quiz: list[Json]
    recorded: Recorded
    starter: str
    solution: str
    """As HTML."""
    versions: list[str]
    """The first changes when an earlier pass should be checked again. The others mean the same."""


def compile_course(course: Course, engine: Engine) -> tuple[list[Compiled], list[Fault]]:
    """Gives the labs that compiled, and every fault in the course."""
    faults = list(course.faults)

    def attempt(lab: Lab) -> Compiled | CourseError:
        try:
            return compile_lab(lab, engine)
        except CourseError as error:
            return error

    outcomes = in_parallel(attempt, course.labs)
    compiled = [outcome for outcome in outcomes if not isinstance(outcome, CourseError)]
    anchors: dict[str, list[str] | None] = dict.fromkeys(["", *RESERVED_IDS, *course.settings.labs])
    anchors.update({lab["id"]: [*lab["anchors"], "lab", "test"] for lab in compiled})
    for lab, outcome in zip(course.labs, outcomes, strict=True):
        if isinstance(outcome, CourseError):
            faults += outcome.faults
        else:
            faults += links.broken(lab.folder / "lesson.md", outcome["links"], anchors)
    return compiled, faults


def compile_lab(lab: Lab, engine: Engine) -> Compiled:
    key = cache.digest(
        [_builder_source(), engine.key, lab.id, lab.settings.model_dump()],
        [lab.lesson, lab.starter, lab.solution, lab.checks, lab.mistakes, list(lab.files)],
        [question.model_dump() for question in lab.quiz],
        *lab.files.values(),
    )
    return cache.remembered("labs", key, lambda: _compile(lab, engine))


@once
def _builder_source() -> str:
    layers = ("course", "engine", "checking", "builder")
    return cache.digest_files(f for name in layers for f in (cache.PACKAGE / name).glob("*.py"))


def _compile(lab: Lab, engine: Engine) -> Compiled:
    lesson = parse(lab.folder / "lesson.md", lab.lesson)
    assets, page_links = links.resolve(lesson, lab)
    faults = lesson.faults

    def rendered(file: str, how: Callable[[str], str], text: str) -> str:
        try:
            return how(text)
        except MarkupError as error:
            faults.append(Fault(lab.folder / file, str(error)))
            return ""

    quiz = [question_data(q, lambda how, text: rendered("quiz.toml", how, text)) for q in lab.quiz]
    try:
        recorded = recording.record(lab, engine)
    except CourseError as error:
        if not any(fault.file.name == "solution.py" for fault in error.faults):
            snippets.run_all(lesson, lab, engine)
        raise CourseError([*error.faults, *faults]) from None
    pictures = snippets.run_all(lesson, lab, engine)
    criteria = [
        {
            "id": criterion["id"],
            "title": criterion["title"],
            "hints": [rendered("checks.py", render, hint) for hint in criterion["hints"]],
        }
        for criterion in recorded["criteria"]
    ]
    if faults:
        raise CourseError(faults)
    found = search_index.gather(lesson)
    estimate = len(lab.lesson.split()) / WORDS_A_MINUTE + MINUTES_A_CRITERION * min(
        len(criteria), 4
    )
    return {
        "id": lab.id,
        "title": lesson.title,
        "summary": lesson.summary,
        "minutes": lab.settings.minutes or 5 * max(1, round(estimate / 5)),
        "html": to_html(lesson.tokens),
        "anchors": lesson.anchors,
        "entries": found,
        "links": page_links,
        "assets": assets,
        "pictures": pictures,
        "written": lesson.written,
        "criteria": criteria,
        "quiz": quiz,
        "recorded": recorded,
        "starter": lab.starter,
        "solution": code_block(lab.solution),
        "versions": versions.of(lab, recorded, engine),
    }


def question_data(question: Question, rendered: Callable[[Callable[[str], str], str], str]) -> Json:
    """Answers are stored under the id, which lasts as long as the question's wording does."""
    data: Json = {
        "id": cache.digest(question.ask)[:8],
        "ask": rendered(render, question.ask),
        "why": rendered(render, question.why),
    }
    if not question.wrong:
        return {**data, "answer": question.answer, "tolerance": question.tolerance}
    choices = [
        {"value": value, "label": rendered(render_inline, value), "why": rendered(render, why)}
        for value, why in {question.answer: question.why, **question.wrong}.items()
    ]
    random.Random(question.ask).shuffle(choices)
    return {**data, "answer": question.answer, "choices": choices}
