"""Judges a policy by what it achieves, so that any choice among tied actions is right."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..grader import Failure, fresh, new_seed, shaped, text
from ..grader.messages import joined, say
from .tables import Table

Array = NDArray[np.float64]

RNG = fresh("rng", lambda: np.random.default_rng(new_seed()))
"""An argument for a case: a seeded `numpy.random.Generator` of its own."""


class Model:
    """A table as matrices. With gamma 1, only policies that end from every state have a value."""

    def __init__(self, P: Table, gamma: float) -> None:
        self.states, self.actions = len(P), len(P[0])
        self._rewards = np.zeros((self.states, self.actions))
        self._onward = np.zeros((self.states, self.actions, self.states))
        for state in range(self.states):
            for action in range(self.actions):
                for chance, target, reward, done in P[state][action]:
                    self._rewards[state, action] += chance * reward
                    self._onward[state, action, target] += 0 if done else chance * gamma

    def worth(self, actions: Sequence[int]) -> Array:
        """What taking `actions[state]` everywhere earns from each state, exactly."""
        chosen = np.arange(self.states), np.asarray(actions)
        system = np.eye(self.states) - self._onward[chosen]
        return np.asarray(np.linalg.solve(system, self._rewards[chosen]), dtype=float)

    def look_ahead(self, values: Any) -> Array:
        """Each action's worth in each state, if `values` is what comes after it."""
        return np.asarray(self._rewards + self._onward @ np.asarray(values, dtype=float))

    def best_worth(self) -> Array:
        """The most that can be earned from each state. Gamma must be below 1."""
        values = self.worth([0] * self.states)
        while (self.look_ahead(values).max(axis=1) > values + 1e-10).any():
            values = self.worth(self.look_ahead(values).argmax(axis=1).tolist())
        return values

    def best_actions(self, values: Any = None, tolerance: float = 1e-7) -> list[list[int]]:
        """Every action that ties for best in each state; by default, for the optimal values."""
        ahead = self.look_ahead(self.best_worth() if values is None else values)
        return [np.flatnonzero(row >= row.max() - tolerance).tolist() for row in ahead]

    def read_policy(self, policy: object) -> list[int]:
        """A learner's result as one action a state, or a `Failure` that says why it is not."""
        actions: list[int] = shaped(policy, [int])
        if len(actions) != self.states:
            raise Failure(
                joined(
                    say("policy-length", policy=text(actions), count=len(actions)),
                    say("policy-length-wanted", count=self.states),
                )
            )
        for state, action in enumerate(actions):
            if not 0 <= action < self.actions:
                raise Failure(
                    say(
                        "policy-wrong-action",
                        action=int(action),
                        state=state,
                        last=self.actions - 1,
                    )
                )
        return actions


def expect_optimal(
    policy: object,
    P: Table,
    gamma: float,
    what: str,
    *,
    tolerance: float = 1e-3,
    pictures: Sequence[Any] = (),
) -> None:
    """Fails unless `policy`, which the call `what` returned, earns the most from every state."""
    model = Model(P, gamma)
    actions = model.read_policy(policy)
    earned, best = model.worth(actions), model.best_worth()
    if (best - earned).max() <= tolerance:
        return
    state = int((best - model.look_ahead(best)[np.arange(model.states), actions]).argmax())
    raise Failure(
        say(
            "policy-not-optimal",
            call=str(what),
            action=int(actions[state]),
            state=state,
            earned=float(earned[state]),
            best=float(best[state]),
        ),
        pictures=pictures,
    ).marked({"": earned.tolist()})


def walk(P: Table, actions: Sequence[int], start: int, limit: int = 100) -> tuple[list[int], bool]:
    """The states that a policy visits when each move has its likeliest outcome, and if it ended."""
    path, done = [start], False
    while not done and len(path) <= limit:
        _, state, _, done = max(P[path[-1]][actions[path[-1]]], key=lambda outcome: outcome[0])
        path.append(int(state))
    return path, bool(done)
