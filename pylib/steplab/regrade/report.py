"""Renders site/templates/report.html, one learner at a time."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial

from markupsafe import Markup, escape

from ..builder.templating import templates
from ..checking.recording import CriterionInfo
from ..checking.verdicts import figure, in_points
from ..course.model import Course
from ..engine import toolchain
from ..engine.jobs import Json
from .excerpts import excerpt
from .grouping import Group, groups_of
from .pair_views import views_of
from .roster import Learner
from .scoring import LabTallies, Tally, possible
from .sheets import Gap
from .spool import Spool
from .uploads import Refusal

_STYLES = ("styles/base.css", "grading/report.css")


def render(
    course: Course,
    labs: list[LabTallies],
    learners: list[Learner],
    refused: list[Refusal],
    gaps: list[Gap],
    spool: Spool,
) -> Iterator[bytes]:
    environment = templates()
    environment.filters.update(with_code=_with_code, date=_date, figure=figure, in_points=in_points)
    tallies = [tally for lab in labs for tally in lab.tallies]
    style = "".join((toolchain.SITE / name).read_text(encoding="utf-8") for name in _STYLES)
    pieces = environment.get_template("report.html").generate(
        title=course.settings.title,
        style=Markup(style),
        labs=labs,
        tallies=tallies,
        possible=possible(tallies),
        learners=learners,
        refused=refused,
        gaps=gaps,
        stored=spool.get,
        groups_of=groups_of,
        views_of=partial(views_of, learners, spool),
        examples_of=partial(_examples, learners, spool),
    )
    # A browser's text, and so a learner's, may hold half of a surrogate pair.
    return (piece.encode(errors="replace") for piece in pieces)


def _examples(
    learners: list[Learner], spool: Spool, group: Group, tally: Tally, criterion: CriterionInfo
) -> list[Json]:
    """The failure and the code of each of a group's examples."""
    examples = []
    for member in group.examples():
        failure = spool.get(member.verdict)["unforeseen"][criterion["id"]]
        part = learners[member.learner].work[tally.exercise.id].code
        assert part
        file, line = failure["fault"]
        code = excerpt(spool.get(part.ticket), criterion["reaches"], (file, line))
        examples.append({**failure, "member": member, "code": code})
    return examples


def _with_code(text: str) -> Markup:
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


def _date(milliseconds: float) -> str:
    try:
        moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=milliseconds)
    except OverflowError:
        return "an impossible date"
    return f"{moment:%Y-%m-%d %H:%M} UTC"
