"""Plays a transition table through Gymnasium's interface, several times faster than Gymnasium."""

import random
from typing import Any

from .tables import Table


class Discrete:
    """The numbers from 0 to `n - 1`."""

    def __init__(self, n: int) -> None:
        self.n = n
        self._random = random.Random()

    def sample(self) -> int:
        return self._random.randrange(self.n)

    def seed(self, seed: int | None = None) -> None:
        self._random.seed(seed)

    def contains(self, value: object) -> bool:
        return value in range(self.n)

    def __repr__(self) -> str:
        return f"Discrete({self.n})"


class TableEnv:
    """Episodes begin in `start`, and are truncated after `max_steps`, if that is given."""

    def __init__(self, P: Table, start: int = 0, max_steps: int | None = None) -> None:
        self.P = P
        self.start = start
        self.max_steps = max_steps
        self.observation_space = Discrete(len(P))
        self.action_space = Discrete(len(P[0]))
        self._random = random.Random()
        self._state, self._steps = start, 0

    @property
    def unwrapped(self) -> "TableEnv":
        return self

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[int, Any]:
        if seed is not None:
            self._random.seed(seed)
        self._state, self._steps = self.start, 0
        return self._state, {}

    def step(self, action: int) -> tuple[int, float, bool, bool, dict[str, Any]]:
        outcomes = self.P[self._state][int(action)]
        chosen, luck = outcomes[-1], self._random.random()
        for outcome in outcomes:
            luck -= outcome[0]
            if luck < 0:
                chosen = outcome
                break
        _, self._state, reward, done = chosen
        self._steps += 1
        return self._state, reward, done, self._steps == self.max_steps, {}

    def close(self) -> None:
        pass
