"""A value or a policy's arrows in every cell of a board."""

from collections.abc import Callable
from functools import reduce
from typing import Any

from steplab.grader.messages import joined, say
from steplab.show.board import MAX_CELLS, Board
from steplab.show.reading import (
    describe,
    entries,
    items,
    listed,
    number,
    number_text,
    scalar,
    text,
    whole,
)

DIRECTIONS = ("up", "right", "down", "left")
_SPELLED_OUT = 50  # Larger boards are summarised in the alt text.


def add_values(board: Board, values: object, limits: object, digits: object) -> None:
    known: dict[int, float] = {}
    wrong: dict[int, object] = {}
    given = _by_cell(board, values, "values")
    for cell in range(board.size) if given is None else given:
        if board.cells[cell].get("mark") == "wall":
            continue
        board.cells[cell]["value"] = amount = number(given[cell]) if given else None
        if amount is not None:
            known[cell] = amount
        elif given and given[cell] is not _MISSING:
            wrong[cell] = given[cell]
    _note_wrong(board, wrong, "value")
    fixed = board.read_limits(limits)
    if not known:
        return
    low, high = min(known.values()), max(known.values())
    board.data["scale"] = fixed or [low, high]
    places = whole(digits)
    if places is None:
        largest = max(abs(low), abs(high))
        all_whole = all(abs(amount - round(amount)) < 1e-4 * largest for amount in known.values())
        places = 0 if all_whole or largest == 0 else sum(largest < n for n in (100, 10, 0.1, 0.01))
    board.data["digits"] = places = min(max(places, 0), 4)
    board.say(say("board-value-range", low=number_text(low), high=number_text(high)))
    shown = {cell: number_text(round(amount, places)) for cell, amount in known.items()}
    _say_rows(board, "values", shown)


def add_policy(board: Board, policy: object, order: list[str]) -> None:
    cells = [cell for cell in range(board.size) if board.has_actions(cell)]
    if callable(policy):
        given: dict[int, Any] | None = {cell: _ask(policy, cell) for cell in cells}
    else:
        given = _by_cell(board, policy, "actions")
    shown: dict[int, str] = {}
    wrong: dict[int, object] = {}
    for cell in cells:
        if given is not None and cell not in given:
            continue
        board.cells[cell]["arrows"] = arrows = _directions(given[cell], order) if given else None
        if arrows:
            shown[cell] = _any_of(arrows)
        elif arrows is None and given and given[cell] is not _MISSING:
            wrong[cell] = given[cell]
    _note_wrong(board, wrong, "action", last=len(order) - 1)
    if board.size > _SPELLED_OUT:
        board.say(say("board-policy-summary", count=len(shown)))
    _say_rows(board, "policy", shown)


def action_order(board: Board, actions: object) -> list[str]:
    order = [text(name, 8) for name in items(actions, 8) or []]
    if order and all(name in DIRECTIONS for name in order):
        return order
    names = {name: name for name in DIRECTIONS}  # A program writes these in every language.
    board.note(say("board-wrong-action-names", value=describe(actions), **names))
    return list(DIRECTIONS)


def direction(action: object, order: list[str]) -> str | None:
    """The direction of an action given by number or by name."""
    index = whole(action)
    if index is not None:
        return order[index] if 0 <= index < len(order) else None
    name = text(action, 8) if isinstance(action, str) else ""
    return name if name in order else None


_MISSING = object()


def _by_cell(board: Board, layer: object, kind: str) -> dict[int, Any] | None:
    """One item a cell from a dict, a flat list or a list of rows; `None` if it is none of them."""
    if (pairs := entries(layer, MAX_CELLS)) is not None:
        subject = say(f"board-subject-{kind}")
        located = [(board.require(key, subject), item) for key, item in pairs]
        return {cell: item for cell, item in located if cell is not None}
    flat = items(layer, MAX_CELLS + 1)
    if flat is None:
        board.note(say(f"board-{kind}-not-a-list", count=board.size, value=describe(layer)))
        return None
    if len(flat) == board.rows != board.size:
        rows = [items(row, board.cols + 1) or [] for row in flat]
        if all(len(row) == board.cols for row in rows):
            flat = [item for row in rows for item in row]
    if len(flat) != board.size:
        given = say("board-more-than", limit=MAX_CELLS) if len(flat) > MAX_CELLS else len(flat)
        board.note(say(f"board-{kind}-for-each-{board.noun}", count=board.size, number=given))
    return {cell: flat[cell] if cell < len(flat) else _MISSING for cell in range(board.size)}


def _ask(policy: Callable[[int], object], cell: int) -> object:
    try:
        return policy(cell)
    except Exception as error:
        return error


def _directions(choice: object, order: list[str]) -> list[str] | None:
    """Arrows for one action, several tied actions, or a probability for each action."""
    if (pairs := entries(choice, 8)) is not None:
        if any(number(weight) is None for _, weight in pairs):
            return None
        chosen = [action for action, weight in pairs if number(weight)]
    elif (several := items(choice, 9)) is not None:
        chosen = _possible(several) if _are_weights(several, len(order)) else several
    else:
        chosen = [choice]
    names = [direction(action, order) for action in chosen]
    return None if None in names else [name for name in DIRECTIONS if name in names]


def _are_weights(row: list[Any], actions: int) -> bool:
    if len(row) != actions:
        return False
    if all(isinstance(scalar(item), bool) for item in row):
        return True
    weights = [weight for weight in map(number, row) if weight is not None and weight >= 0]
    # With two actions, the integers 0 and 1 add up to 1 but name both actions.
    names_both = actions == 2 and all(isinstance(scalar(item), int) for item in row)
    return len(weights) == actions and abs(sum(weights) - 1) < 1e-6 and not names_both


def _possible(weights: list[Any]) -> list[int]:
    return [action for action, weight in enumerate(weights) if weight]


def _note_wrong(board: Board, wrong: dict[int, object], kind: str, **params: int) -> None:
    if not wrong:
        return
    (cell, value), *others = wrong.items()
    note = say(f"board-wrong-{kind}-in-{board.noun}", place=cell, value=describe(value), **params)
    if others:
        places = listed([str(other) for other, _ in others], 6)
        board.note(joined(note, say("board-also-wrong", places=places)))
    else:
        board.note(note)


def _any_of(arrows: list[str]) -> str:
    words = [say(f"board-arrow-{name}") for name in arrows]
    return reduce(lambda one, other: say("board-either-arrow", one=one, other=other), words)


def _say_rows(board: Board, kind: str, shown: dict[int, str]) -> None:
    if not shown or board.size > _SPELLED_OUT:
        return
    none = say("picture-no-value")
    rows = [
        joined(*(shown.get(cell, none) for cell in range(first, first + board.cols)), by=", ")
        for first in range(0, board.size, board.cols)
    ]
    name = f"board-{kind}-by-row" if board.rows > 1 else f"board-{kind}-from-left"
    board.say(say(name, items=joined(*rows, by="; ")))
