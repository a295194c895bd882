"""Weighted arrows from one cell to the cells that may follow it."""

from typing import Any

from steplab.show.board import Board
from steplab.show.reading import describe, entries, items, number, number_text, scalar

MAX_OUTCOMES = 16


def add_outcomes(board: Board, origin: object, outcomes: object) -> None:
    start = board.require(origin, "The start of the arrows")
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
        cell = board.require(place, "An outcome")
        weight = number(chance)
        if weight is None or not 0 <= weight <= 1 + 1e-9:
            board.note(f"A probability is {describe(chance)}, which is not between 0 and 1.")
        elif cell is not None:
            weights[cell] = weights.get(cell, 0) + weight
        total += weight or 0
        line = (
            f"To {describe(place)}: probability {_chance(weight) if weight else describe(chance)}"
        )
        if rest:
            line += f", reward {describe(rest[0])}{', done' if scalar(rest[1]) is True else ''}"
        lines.append(line)
    if abs(total - 1) > 1e-6:
        board.note(f"The probabilities add up to {total:.7g}, not 1.")
    board.data["moves"] = [
        {"from": start, "to": cell, "weight": min(weight, 1), "label": _chance(weight)}
        for cell, weight in weights.items()
    ]
    if lines:
        board.set_text("status", "\n".join(lines), 400)
        board.say(f"Arrows from cell {start}. {'. '.join(lines)}.")


def _read(board: Board, outcomes: object) -> list[list[Any]] | None:
    rows: list[list[Any]] = []
    if (pairs := entries(outcomes, MAX_OUTCOMES + 1)) is not None:
        rows = [[chance, place] for place, chance in pairs]
    elif (several := items(outcomes, MAX_OUTCOMES + 1)) is not None:
        for outcome in several:
            if len(row := items(outcome, 5) or []) != 4:
                board.note(
                    "An outcome should be (probability, next_state, reward, done), "
                    f"but one is {describe(outcome)}."
                )
                return None
            rows.append(row)
    else:
        board.note(f"The outcomes should be a list or a dict, but are {describe(outcomes)}.")
        return None
    if len(rows) > MAX_OUTCOMES:
        board.note(f"Only the first {MAX_OUTCOMES} outcomes are drawn.")
    return rows[:MAX_OUTCOMES]


def _chance(weight: float) -> str:
    for thirds in (1, 2):
        if abs(weight - thirds / 3) < 1e-9:
            return f"{thirds}/3"
    return number_text(round(weight, 3) or weight)
