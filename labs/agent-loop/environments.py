"""Two small environments with Gymnasium's `reset` and `step`."""

import random


class Corridor:
    """Squares 0 to 6. The observation is the square, and an action is "left" or "right".

    A move earns -1. The puddle (0) earns -10 and the samosa (6) earns 10, and both terminate the
    episode. It is truncated after `time_limit` steps, if that is given.
    """

    def __init__(self, start=3, time_limit=None):
        self.start, self.time_limit = start, time_limit
        self.square, self.steps = None, 0

    def reset(self, *, seed=None, options=None):
        self.square, self.steps = self.start, 0
        return self.square, {}

    def step(self, action):
        _require(self.square, action, ("left", "right"))
        self.square += 1 if action == "right" else -1
        self.steps += 1
        reward = {0: -10, 6: 10}.get(self.square, -1)
        return self.square, reward, self.square in (0, 6), self.steps == self.time_limit, {}

    def close(self):
        pass


class Junction:
    """Traffic lights. The observation is the number of cars waiting: (north, east).

    An action gives the green light to "north" or "east", and lets one car through. Then new cars
    may arrive, up to 9 a road. The reward is -1 for each waiting car. It never ends, and the same
    `seed` brings the same traffic.
    """

    def __init__(self, seed=0):
        self.seed = seed
        self.queues = None

    def reset(self, *, seed=None, options=None):
        self.luck = random.Random(self.seed if seed is None else seed)
        self.queues = {"north": 2, "east": 1}
        return tuple(self.queues.values()), {}

    def step(self, action):
        _require(self.queues, action, ("north", "east"))
        self.queues[action] = max(self.queues[action] - 1, 0)
        for road, chance in [("north", 0.5), ("east", 0.3)]:
            if self.luck.random() < chance and self.queues[road] < 9:
                self.queues[road] += 1
        return tuple(self.queues.values()), -sum(self.queues.values()), False, False, {}

    def close(self):
        pass


def _require(state, action, actions):
    if state is None:
        raise RuntimeError("Call env.reset() before env.step(action).")
    if action not in actions:
        given = "a function" if callable(action) else repr(action)
        raise ValueError(f'env.step needs "{actions[0]}" or "{actions[1]}", but got {given}.')
