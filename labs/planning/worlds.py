"""The worlds that Check plans in, and how each is drawn."""

from functools import partial

import numpy as np

from steplab import rl, show


class World:
    """`board` draws values or a policy on the world's map. Without one, its table is drawn."""

    def __init__(self, name, about, P, board=None):
        self.name, self.about, self.P, self.board = name, about, P, board

    def __deepcopy__(self, memo):
        """Cases share a world, since a learner's code only ever gets a copy of its table."""
        return self

    def pictures(self, kind, theirs, right):
        if self.board is None:
            return [self._table]
        return [
            lambda: self.board(**{kind: theirs}, title="Yours"),
            lambda: self.board(**{kind: right}, title="Expected"),
        ]

    def _table(self):
        rows = [
            [state, action, *outcome[:3], str(outcome[3])]
            for state, actions in self.P.items()
            for action, outcomes in actions.items()
            for outcome in outcomes
        ]
        header = ["state", "action", "probability", "next", "reward", "done"]
        return show.table(rows, header=header, title=f"The table of {self.name}")


def _table(*states):
    return {state: dict(enumerate(actions)) for state, actions in enumerate(states)}


def _ends(*rewards, at):
    """One action for each reward, all of which end the episode in the state `at`."""
    return [[(1.0, at, reward, True)] for reward in rewards]


def _one_choice(*rewards):
    """State 0 chooses a reward, and state 1 is the end."""
    return _table(_ends(*rewards, at=1), _ends(*[0] * len(rewards), at=1))


def _lock(code):
    """The code's digits, in order, pay 10 at the last. Any other action pays 1 and ends."""
    end = len(code)
    P = _table(*[_ends(1, 1, 1, at=end) for _ in code], _ends(0, 0, 0, at=end))
    for state, action in enumerate(code):
        last = state == end - 1
        P[state][action] = [(1.0, state + 1, 10 if last else 0, last)]
    return P


def _with_numpy_numbers(P):
    """Gymnasium's tables may hold these in place of Python's."""
    return {
        state: {
            action: [
                (p, np.int64(to), np.int64(reward), np.bool_(done)) for p, to, reward, done in o
            ]
            for action, o in actions.items()
        }
        for state, actions in P.items()
    }


PRIZES = World(
    "prizes",
    "each action pays a prize and ends the episode",
    _one_choice(2, 7, 4, 1),
)
NO_TIES = World(
    "no_ties",
    "each action pays a different prize and ends the episode",
    _table(_ends(2, 7, 4, 1, at=1), _ends(-1, -2, 0, -3, at=1)),
)
TIES = World(
    "ties",
    "every action pays 1 and ends the episode, so any policy is right",
    _table(*[_ends(1, 1, 1, 1, at=state) for state in range(10)]),
)
PENNIES = World("pennies", "the prizes are not whole numbers", _one_choice(1.5, 2.5, 0.25, 2.504))
BILLS = World("bills", "every action in state 0 costs something", _one_choice(-5, -4, -2, -3))
FINES = World("fines", "every action in state 0 costs a lot", _one_choice(-5e3, -4e3, -2e3, -3e3))
CRUMBS = World(
    "crumbs",
    "action 1 pays only 0.00005 more than action 0, but it does so at every step for ever",
    _table([[(1.0, 0, 0.01, False)], [(1.0, 0, 0.01005, False)]]),
)
LAST_ORDERS = World(
    "last_orders",
    "every action ends the episode, but one ends it in a state that has a value",
    _table(
        [*_ends(1, at=1), *_ends(3, at=2)],
        _ends(20, 20, at=2),
        _ends(0, 0, at=2),
    ),
)
POCKET_MONEY = World(
    "pocket_money",
    "action 1 pays 1 and can be taken again, for ever",
    _table([[(1.0, 0, 0, False)], [(1.0, 0, 1, False)]]),
)
LOCK = World(
    "lock",
    "eight right actions in a row pay 10, and a wrong one pays 1 and ends the episode",
    _lock([1, 2, 0, 2, 1, 0, 1, 2]),
)
LONG_LOCK = World(
    "long_lock",
    "14 right actions in a row pay 10, and a wrong one pays 1 and ends the episode",
    _lock([1, 2] * 7),
)
CORRIDOR = World(
    "corridor", "action 0 goes left and action 1 goes right", rl.corridor(), show.corridor
)
ROOM = World(
    "room",
    "moves cost 1, the goal pays 10, the pit costs 10, and the slip is 0.2",
    rl.grid(["...G", ".#.P", "...."], slip=0.2),
    partial(show.grid, 3, 4, walls=[5], goals=[3], pits=[7]),
)
CORNERS = World(
    "corners",
    "every move costs 1.5 until a marked corner is reached",
    rl.grid(["T..", "...", "..T"], move=-1.5),
    partial(show.grid, 3, 3, terminals=[0, 8]),
)
LAKE = World("lake", "the ice is slippery and only the goal pays", rl.lake(), show.lake)
TANGLE = World("tangle", "each action has three outcomes", rl.random_table(5, 3, seed=4))
KNOT = World("knot", "there are five actions", _with_numpy_numbers(rl.random_table(3, 5, seed=11)))
