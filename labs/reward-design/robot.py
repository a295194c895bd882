"""Three worlds, and a robot that finds the best plan for whatever rewards it is given.

    from robot import MAZE, watch
    watch(MAZE, my_reward)

A state is a cell, or in a world with a coin, a cell and whether the robot has the coin.
"""

import sys
from typing import NamedTuple

import numpy as np

from steplab import rl, show
from steplab.grader import text
from steplab.rl.judging import Model

GAMMA = 0.9
FALL = 0.1
TIE = 1e-9
"""Two actions tie if they differ by less than this share of the rewards at stake."""


class RewardError(Exception):
    """A reward function that cannot be planned for. `kind` says why, in a few words."""

    def __init__(self, message, kind):
        super().__init__(message)
        self.kind = kind


class World:
    """S is the start, G the goal, P a pit, C a coin and # a wall. A move from I, ice, may fall."""

    def __init__(self, *rows):
        cells = "".join(rows)
        self.rows, self.cols = len(rows), len(rows[0])
        self.start, self.goal, self.pit, self.coin, self.ice = (
            cells.index(letter) if letter in cells else None for letter in "SGPCI"
        )
        self.walls = [cell for cell, letter in enumerate(cells) if letter == "#"]
        self.ends = {self.goal, self.pit} - {None}
        self._moves = rl.grid(rows)
        layers = [False] if self.coin is None else [False, True]
        self.states = [(c, has) for has in layers for c in range(len(cells)) if cells[c] != "#"]

    def draw(self, **more):
        marks = {self.coin: "coin", self.ice: "ice"}
        return show.grid(
            self.rows,
            self.cols,
            walls=self.walls,
            start=self.start,
            goals=[self.goal],
            pits=[] if self.pit is None else [self.pit],
            marks={cell: mark for cell, mark in marks.items() if cell is not None},
            **more,
        )

    def arguments(self, state, action, cell):
        """What a reward function is told about a move that lands on `cell`."""
        return (state[0], action, cell) + (() if self.coin is None else (state[1],))

    def outcomes(self, state, action):
        if state[0] == self.ice:
            return [(1 - FALL, self.aim(state, action)), (FALL, (self.pit, state[1]))]
        return [(1.0, self.aim(state, action))]

    def aim(self, state, action):
        """Where the action leads if it does not slip."""
        [(_, cell, _, _)] = self._moves[state[0]][action]
        return cell, state[1] or cell == self.coin

    def moves_left(self):
        """For each state, the fewest moves to the goal: with the coin, and keeping off the ice."""
        left = {(self.goal, self.coin is not None): 0}
        allowed = [s for s in self.states if s[0] not in self.ends and s[0] != self.ice]
        for moves in range(1, len(self.states)):
            reached = [s for s in allowed if any(self.aim(s, a) in left for a in range(4))]
            if set(reached) <= set(left):
                break
            left = dict.fromkeys(reached, moves) | left
        return left


MAZE = World("S.#...", "P.#.#.", "....#G")
YARD = World("S...G", "..C..", ".....")
LEDGE = World("....", ".##.", ".SIG", "##P#")


def _number(reward, arguments):
    given = reward(*arguments)
    value = given.tolist() if isinstance(given, np.generic | np.ndarray) else given
    if hasattr(value, "__float__") and abs(value) <= sys.float_info.max:
        return float(value)
    call = f"{reward.__name__}({', '.join(map(str, arguments))})"
    kind = "no reward" if value is None else "infinite" if isinstance(value, float) else "odd"
    raise RewardError(f"{call} returned {text(value)}, but a reward must be a finite number.", kind)


def prices(world, reward):
    """The reward for each move that can happen, by the arguments that describe it."""
    moves = dict.fromkeys(
        world.arguments(state, action, cell)
        for state in world.states
        if state[0] not in world.ends
        for action in range(4)
        for _, (cell, _) in world.outcomes(state, action)
    )
    paid = {move: _number(reward, move) for move in moves}
    for move, first in paid.items():
        if (second := _number(reward, move)) != first:
            raise RewardError(
                f"{reward.__name__}{move} returned {text(first)}, and later {text(second)}. "
                "The same move must always earn the same reward.",
                "changeable",
            )
    return paid


def best_actions(world, paid):
    """Every action that ties for best in each state, however large or small the rewards are."""
    number = {state: index for index, state in enumerate(world.states)}
    scale = max(map(abs, paid.values())) or 1

    def outcomes(state, action, size):
        if state[0] in world.ends:
            return [(1.0, number[state], 0, True)]
        return [
            (p, number[to], size(paid[world.arguments(state, action, to[0])] / scale), False)
            for p, to in world.outcomes(state, action)
        ]

    model, sizes = (
        Model([[outcomes(s, a, size) for a in range(4)] for s in world.states], GAMMA)
        for size in (float, abs)
    )
    # Sweeps keep a huge penalty's rounding error out of the states that can avoid it.
    values = np.zeros(len(number))
    for _ in range(400):
        values = model.look_ahead(values).max(axis=1)
    worth, at_stake = model.look_ahead(values), sizes.look_ahead(np.abs(values))
    return {
        state: np.flatnonzero(worth[k] >= values[k] - TIE * at_stake[k, worth[k].argmax()]).tolist()
        for state, k in number.items()
    }


class Plan(NamedTuple):
    """What the best plans do when no move slips. Either route is None if no best plan takes it."""

    wanted: list | None
    unwanted: list | None


def plan(world, paid):
    """Follows every tied action, so that a lucky way of breaking ties hides nothing."""
    best, left = best_actions(world, paid), world.moves_left()
    start = (world.start, False)
    routes, stray = {start: [start]}, None
    for to_go in reversed(range(left[start])):
        onward = [[*route, world.aim(s, a)] for s, route in routes.items() for a in best[s]]
        routes = {route[-1]: route for route in onward if left.get(route[-1]) == to_go}
        stray = stray or next((route for route in onward if left.get(route[-1]) != to_go), None)
    while stray and stray[-1][0] not in world.ends and stray[-1] not in stray[:-1]:
        stray.append(world.aim(stray[-1], best[stray[-1]][0]))
    return Plan(next(iter(routes.values()), None), stray)


def loop(route):
    """The states that a route repeats for ever, the first of them again at the end."""
    return route[route.index(route[-1]) :]


def story(world, route):
    """What a robot on this route does, to follow the words "The robot"."""
    cells, moves = [cell for cell, _ in route], len(route) - 1
    if cells[-1] == world.pit:
        return f"walks into the pit on move {moves}"
    if cells[-1] != world.goal:
        circle = [str(cell) for cell, _ in loop(route)[:-1]]
        if len(circle) == 1:
            return f"stays on cell {circle[0]} for ever, pushing against a wall or an edge"
        return f"goes round cells {', '.join(circle[:-1])} and {circle[-1]} for ever"
    how = ""
    if world.coin is not None:
        how = ", with the coin" if route[-1][1] else ", without the coin"
    if world.ice is not None:
        how = ", risking the ice" if world.ice in cells else ", keeping off the ice"
    return f"reaches the goal in {moves} moves{how}"


def draw_route(world, route, **more):
    cells = [cell for cell, _ in route]
    return world.draw(path=cells, agent=cells[-1], numbers=True, **more)


def watch(world, reward):
    """Draws what the robot does for these rewards, when no move slips."""
    try:
        found = plan(world, prices(world, reward))
    except RewardError as error:
        world.draw(title=reward.__name__, caption=str(error))
        return
    route = found.unwanted or found.wanted
    tie = "Plans tie, and in one of them the" if found.unwanted and found.wanted else "The"
    draw_route(world, route, title=reward.__name__, caption=f"{tie} robot {story(world, route)}.")
