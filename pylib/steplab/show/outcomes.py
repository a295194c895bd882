"""Weighted arrows from one cell to the cells that may follow it."""

from typing import Any

from steplab.grader.messages import as_plain_text, joined, say
from steplab.show.board import Board
from steplab.show.reading import describe, entries, items, number, number_text, scalar, text

MAX_OUTCOMES = 16


def add_outcomes(board: Board, origin: object, outcomes: object) -> None:
    start = board.require(origin, say("board-subject-origin"))
    if start is None:
        return
    board.data.setdefault("highlight", [start])
    rows = _read(board, outcomes)
    if rows is None:
        board.cells[start]["label"] = "?"
        return
    weights: dict[int, float] = {}
    lines = []
    total = 0.0
    for chance, place, *rest in rows:
        cell = board.require(place, say("board-subject-outcome"))
        weight = number(chance)
        if weight is None or not 0 <= weight <= 1 + 1e-9:
            board.note(say("outcome-wrong-probability", value=describe(chance)))
        elif cell is not None:
            weights[cell] = weights.get(cell, 0) + weight
        total += weight or 0
        name, reward = "outcome", ""
        if rest:
            name = "outcome-that-ends" if scalar(rest[1]) is True else "outcome-with-reward"
            reward = describe(rest[0])
        written = _chance(weight) if weight else describe(chance)
        lines.append(say(name, place=describe(place), probability=written, reward=reward))
    if abs(total - 1) > 1e-6:
        board.note(say("outcomes-wrong-total", total=total))
    board.data["moves"] = [
        {"from": start, "to": cell, "weight": min(weight, 1), "label": _chance(weight)}
        for cell, weight in weights.items()
    ]
    if lines:
        board.data["status"] = as_plain_text(text(joined(*lines, by="\n"), 400))
        board.say(
            joined(say("outcomes-from", place=start), joined(joined(*lines, by=". "), ".", by=""))
        )


def _read(board: Board, outcomes: object) -> list[list[Any]] | None:
    rows: list[list[Any]] = []
    if (pairs := entries(outcomes, MAX_OUTCOMES + 1)) is not None:
        rows = [[chance, place] for place, chance in pairs]
    elif (several := items(outcomes, MAX_OUTCOMES + 1)) is not None:
        for outcome in several:
            if len(row := items(outcome, 5) or []) != 4:
                board.note(say("outcome-wrong-form", value=describe(outcome)))
                return None
            rows.append(row)
    else:
        board.note(say("outcomes-not-a-list", value=describe(outcomes)))
        return None
    if len(rows) > MAX_OUTCOMES:
        board.note(say("outcomes-too-many", count=MAX_OUTCOMES))
    return rows[:MAX_OUTCOMES]


def _chance(weight: float) -> str:
    for thirds in (1, 2):
        if abs(weight - thirds / 3) < 1e-9:
            return f"{thirds}/3"
    return number_text(round(weight, 3) or weight)
