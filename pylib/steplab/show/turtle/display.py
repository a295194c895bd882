"""Sends the drawing to the page as it grows, so that a program that is stopped has shown it."""

import time
from collections import Counter
from contextlib import suppress

from steplab.grader.drawings import canvas
from steplab.grader.drawings.canvas import Canvas
from steplab.grader.drawings.color_names import name_of
from steplab.grader.drawings.marks import WHITE, Dot, Line, Polygon, Text
from steplab.grader.messages import joined, say
from steplab.show import screen
from steplab.show.screen import Json

from .errors import TurtleGraphicsError

# Each figure holds the whole drawing, so a long one is sent only now and then.
_ALWAYS_SENT = 200
_LEAST_SECONDS = 0.1
_WORK_PER_SENDING = 20

_sent: tuple[Canvas | None, int, int] = (None, 0, 0)
_due = 0.0


def changed() -> None:
    drawn = canvas.current
    if drawn.is_shown:
        steps = len(drawn.steps)
        if steps <= _ALWAYS_SENT or steps >= 4 * _sent[1] or time.monotonic() >= _due:
            _send(drawn)


def flush() -> None:
    drawn = canvas.current
    if drawn.is_shown:
        with suppress(TurtleGraphicsError):  # A full drawing is still shown.
            for state in drawn.turtles.values():
                state.catch_up()
        _send(drawn)


def note(words: str) -> None:
    if words not in canvas.current.notes:
        canvas.current.notes.append(words)
        changed()


def _send(drawn: Canvas) -> None:
    global _sent, _due
    now = (drawn, len(drawn.steps), len(drawn.notes))
    if now != _sent and (drawn.steps or drawn.notes):
        began = time.monotonic()
        screen.send_alone(figure(drawn))
        _sent = now
        _due = began + _LEAST_SECONDS + _WORK_PER_SENDING * (time.monotonic() - began)


def figure(drawn: Canvas) -> Json:
    """It has no title, since a live figure replaces only one with the same title."""
    settings = drawn.settings
    made: Json = {"kind": "turtle", "live": True, "alt": _alt(drawn), "steps": drawn.steps.copy()}
    if settings.window:
        (x, y), (width, height) = settings.centre, settings.window
        made["window"] = [x - width / 2, y - height / 2, x + width / 2, y + height / 2]
    if settings.title:
        made["caption"] = settings.title[:120]
    if drawn.notes:
        made["notes"] = drawn.notes.copy()
    return made


def _alt(drawn: Canvas) -> str:
    marks = [mark for _, mark in drawn.marks.values()]
    counts = Counter(_kind_of(mark) for mark in marks if not isinstance(mark, Text))
    parts = [say(kind, count=count) for kind, count in counts.items()]
    parts += [say("turtle-text", text=mark.text[:80]) for mark in marks if type(mark) is Text][:10]
    contents = joined(*parts, by=", ")
    words = [say("turtle-drawing" if parts else "turtle-drawing-empty", contents=contents)]
    colors = Counter(mark.color for mark in marks if mark.color).most_common(6)
    if colors:
        words.append(say("turtle-colors", colors=", ".join((name_of(code) for code, _ in colors))))
    if drawn.background != WHITE:
        words.append(say("turtle-background", color=name_of(drawn.background)))
    if 0 < counts["turtle-lines"] <= 12:
        ends = [tuple(map(round, mark[:4])) for mark in marks if type(mark) is Line]
        lines = [say("turtle-line-ends", start=end[:2], end=end[2:]) for end in ends]
        words.append(say("turtle-line-list", lines=joined(*lines, by="; ")))
    return " ".join(words)


def _kind_of(mark: Line | Dot | Polygon) -> str:
    """The id of the message that counts such marks."""
    if isinstance(mark, Polygon):
        return "turtle-stamps" if mark.is_stamp else "turtle-fills"
    return "turtle-lines" if isinstance(mark, Line) else "turtle-dots"


def _start_afresh() -> None:
    """What was drawn for another listener, such as a lesson's set-up, is not shown to this one."""
    if canvas.current.is_shown:
        flush()
        canvas.current = Canvas(canvas.current)


screen.before_pause(flush)
screen.before_attach(_start_afresh)
