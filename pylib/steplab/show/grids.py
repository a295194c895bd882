"""Grid worlds, and short ways to draw their values, policies and transitions."""

import math
from typing import Any

from steplab.grader.messages import say
from steplab.show.board import MAX_CELLS, MAX_SIDE, Board
from steplab.show.layers import DIRECTIONS, action_order, add_policy, add_values
from steplab.show.outcomes import add_outcomes
from steplab.show.reading import OMITTED, describe, entries, items, scalar, text, whole
from steplab.show.screen import Json

_LAKE = ("SFFF", "FHFH", "FFFH", "HFFG")
_LAKE_MARKS = {"S": "start", "F": "ice", "H": "hole", "G": "goal"}
_LAKE_ACTIONS = ("left", "down", "right", "up")


def grid(
    rows: int,
    cols: int,
    *,
    walls: object = None,
    terminals: object = None,
    start: object = None,
    goals: object = None,
    pits: object = None,
    cliff: object = None,
    marks: object = None,
    wind: object = None,
    agent: object = OMITTED,
    path: object = OMITTED,
    highlight: object = None,
    numbers: bool | None = None,
    values: object = OMITTED,
    limits: object = None,
    digits: int | None = None,
    policy: object = OMITTED,
    actions: object = DIRECTIONS,
    origin: object = None,
    outcomes: object = OMITTED,
    clickable: bool = False,
    title: str | None = None,
    caption: str | None = None,
    live: bool = False,
) -> Json:
    """Draw a grid. A cell is its number, `row * cols + col`, or a `(row, col)` pair.

    show.grid(3, 4, walls=[5], goals=[3], pits=[7], agent=8)
    """
    board = Board("grid", rows, cols)
    board.say(say("grid-of", rows=board.rows, columns=board.cols))
    board.mark("start", None if start is None else [start])
    board.mark("terminal", terminals)
    board.mark("goal", goals)
    board.mark("pit", pits)
    board.mark("cliff", cliff)
    board.mark("wall", walls)
    board.mark_each(marks)
    board.say_marks()
    if wind is not None:
        _add_wind(board, wind)
    if agent is not OMITTED:
        board.place_agent(agent, "agent")
    if path is not OMITTED:
        board.trace(path)
    board.highlight(highlight)
    if outcomes is not OMITTED:
        add_outcomes(board, origin, outcomes)
    if values is not OMITTED:
        add_values(board, values, limits, digits)
    if policy is not OMITTED:
        add_policy(board, policy, action_order(board, actions))
    if numbers or (numbers is None and values is policy is path is OMITTED):
        board.data["numbers"] = True
    if clickable:
        board.data["clickable"] = True
    return board.send(title, caption, live)


def heatmap(
    values: object, rows: int | None = None, cols: int | None = None, **options: Any
) -> Json:
    """A grid coloured by `values`. Without a size, it follows their rows, or is a square."""
    if rows is None or cols is None:
        values, rows, cols = _fit(values, rows, cols)
    return grid(rows, cols, values=values, **options)


def policy(policy: object, rows: int, cols: int, **options: Any) -> Json:
    """A grid with an arrow for each cell's action."""
    return grid(rows, cols, policy=policy, **options)


def arrows(state: object, outcomes: object, rows: int, cols: int, **options: Any) -> Json:
    """A grid with weighted arrows from `state`: `show.arrows(5, P[5][1], 4, 4)`."""
    return grid(rows, cols, origin=state, outcomes=outcomes, **options)


def lake(map: object = _LAKE, **options: Any) -> Json:
    """FrozenLake, from rows of S, F, H and G, with its own order of actions."""
    lines = map[:2000].replace("/", " ").split() if isinstance(map, str) else items(map, MAX_SIDE)
    rows = [_letters(line) for line in lines or []]
    cols = max((len(row) for row in rows), default=0)
    marks: dict[object, object] = {
        row * cols + col: _LAKE_MARKS.get(letter, "?")
        for row, letters in enumerate(rows)
        for col, letter in enumerate(letters.ljust(cols))
    }
    marks.update(entries(options.pop("marks", None), MAX_CELLS) or [])
    return grid(len(rows), cols, **{"actions": _LAKE_ACTIONS, "marks": marks, **options})


def _letters(line: object) -> str:
    """One row of a map: a string, or the single bytes of Gymnasium's `desc`."""
    parts = [scalar(part) for part in items(line, MAX_SIDE) or [line]]
    words = [part.decode(errors="replace") if isinstance(part, bytes) else part for part in parts]
    return "".join(text(word, MAX_SIDE) for word in words)[:MAX_SIDE]


def _fit(values: object, rows: int | None, cols: int | None) -> tuple[object, int, int]:
    flat = items(values, MAX_CELLS + 1)
    count = len(flat or entries(values, MAX_CELLS) or []) or 1
    if flat is not None:
        values = flat  # A generator can be read only once.
        if (first := items(flat[0], MAX_SIDE + 1) if flat else None) is not None:
            return [first, *flat[1:]], count, len(first)
    if rows := whole(rows):
        return values, rows, math.ceil(count / rows)
    side = math.isqrt(count)
    cols = whole(cols) or (count if side * side != count and count <= 12 else side)
    return values, math.ceil(count / cols), cols


def _add_wind(board: Board, wind: object) -> None:
    strengths = [whole(strength) for strength in items(wind, MAX_SIDE + 1) or []]
    if len(strengths) == board.cols and all(s is not None and abs(s) < 100 for s in strengths):
        board.data["wind"] = strengths
        board.say(say("grid-wind", strengths=", ".join(map(str, strengths))))
    else:
        board.note(say("grid-wrong-wind", count=board.cols, value=describe(wind)))
