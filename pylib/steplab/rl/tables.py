"""Transition tables, most of them drawn as text maps."""

import random
from collections.abc import Mapping, Sequence

Outcome = tuple[float, int, float, bool]
Table = dict[int, dict[int, list[Outcome]]]

_COMPASS = ((-1, 0), (0, 1), (1, 0), (0, -1))
LAKE = ("SFFF", "FHFH", "FFFH", "HFFG")


def grid(
    rows: Sequence[str] = ("T...", "....", "....", "...T"),
    *,
    slip: float = 0.0,
    move: float = -1,
    ends: Mapping[str, float] | None = None,
    directions: Sequence[tuple[int, int]] = _COMPASS,
) -> Table:
    """A grid world. By default, the 4x4 grid that ends in two corners.

    Actions: 0 up, 1 right, 2 down, 3 left. A move veers to each side with probability `slip / 2`,
    and stays put at an edge or a wall (`#`). It earns `move`, unless it enters a letter of `ends`,
    which earns that reward and ends the episode: by default T for `move`, G for 10 and P for -10.
    One next state may be listed twice. Walls and ends lead only to themselves, for no reward.
    """
    ends = {"T": move, "G": 10, "P": -10} if ends is None else ends
    cells, width = "".join(rows), len(rows[0])

    def outcome(state: int, action: int, chance: float) -> Outcome:
        down, right = directions[action % len(directions)]
        row, column = state // width + down, state % width + right
        inside = 0 <= row < len(rows) and 0 <= column < width and rows[row][column] != "#"
        target = row * width + column if inside else state
        return chance, target, ends.get(cells[target], move), cells[target] in ends

    def outcomes(state: int, action: int) -> list[Outcome]:
        if cells[state] in ends or cells[state] == "#":
            return [(1.0, state, 0, True)]
        turns = ((-1, slip / 2), (0, 1.0 - slip), (1, slip / 2))
        return [outcome(state, action + turn, chance) for turn, chance in turns if chance > 0]

    return {s: {a: outcomes(s, a) for a in range(len(directions))} for s in range(len(cells))}


def corridor(*, move: float = -1, puddle: float = -10, samosa: float = 10) -> Table:
    """Squares 0 to 6, which end in a puddle and a samosa. Actions: 0 left, 1 right."""
    ends = {"P": puddle, "G": samosa}
    return grid(["P.....G"], move=move, ends=ends, directions=((0, -1), (0, 1)))


def lake(rows: Sequence[str] = LAKE, *, slippery: bool = True) -> Table:
    """FrozenLake, without loading Gymnasium. Actions: 0 left, 1 down, 2 right, 3 up.

    A hole (H) ends the episode. So does the goal (G), and only that pays: 1.
    """
    slip = 2 / 3 if slippery else 0
    return grid(rows, slip=slip, move=0, ends={"H": 0, "G": 1}, directions=_COMPASS[::-1])


def cliff(rows: int = 4, columns: int = 12) -> Table:
    """CliffWalking, without loading Gymnasium. Actions: 0 up, 1 right, 2 down, 3 left.

    The walk starts bottom left and ends bottom right. Each move earns -1, but one into the cliff
    between those two earns -100 and goes back to the start, with the episode still running.
    """
    table = grid(["." * columns] * (rows - 1) + ["." * (columns - 1) + "T"])
    start, goal = (rows - 1) * columns, rows * columns - 1
    for actions in table.values():
        for action, [(_, target, _, _)] in actions.items():
            if start < target < goal:
                actions[action] = [(1.0, start, -100, False)]
    return table


def random_table(states: int, actions: int, seed: int) -> Table:
    """A world with no pattern to learn by heart, in which every policy ends.

    Its outcomes repeat next states, and some end the episode in a state that has a value.
    """
    draw = random.Random(seed)

    def outcomes() -> list[Outcome]:
        cuts = [0, *sorted(draw.sample(range(1, 10), 2)), 10]
        ending = draw.randrange(3)
        return [
            ((cuts[k + 1] - cuts[k]) / 10, draw.randrange(states), draw.randint(-5, 5), k == ending)
            for k in range(3)
        ]

    return {s: {a: outcomes() for a in range(actions)} for s in range(states)}
