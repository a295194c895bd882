"""Renders site/templates/report.html, one learner at a time."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from markupsafe import Markup, escape

from ..builder.templating import templates
from ..checking.verdicts import figure, in_points
from ..course.model import Course
from ..engine import toolchain
from .roster import Learner
from .scoring import LabTallies, possible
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
    )
    # A browser's text, and so a learner's, may hold half of a surrogate pair.
    return (piece.encode(errors="replace") for piece in pieces)


def _with_code(text: str) -> Markup:
    return Markup(re.sub(r"`([^`\n]+)`", r"<code>\1</code>", str(escape(text))))


def _date(milliseconds: float) -> str:
    try:
        moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=milliseconds)
    except OverflowError:
        return "an impossible date"
    return f"{moment:%Y-%m-%d %H:%M} UTC"
