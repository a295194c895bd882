"""An environment that records how a learner's code uses it, and objects to misuse."""

import operator
from typing import Any, NamedTuple

from ..grader import Failure, text
from ..grader.messages import say


class Step(NamedTuple):
    observation: Any
    action: Any
    reward: float
    next_observation: Any
    terminated: bool
    truncated: bool


class Watched:
    """Wraps anything with Gymnasium's `reset` and `step`.

        fresh("env", lambda: Watched(TableEnv(cliff(), start=36), episode_budget=20_000))

    `episodes` has a list of `Step`s for each reset. `episode_budget` and `total_budget` cap the
    steps. With `sealed`, only `reset`, `step`, `close` and the two spaces can be used.
    """

    def __init__(
        self,
        env: Any,
        *,
        episode_budget: int = 100_000,
        total_budget: int = 1_000_000,
        sealed: bool = False,
    ) -> None:
        self._env = env
        self._episode_budget, self._total_budget, self._sealed = (
            episode_budget,
            total_budget,
            sealed,
        )
        self._actions = getattr(getattr(env, "action_space", None), "n", None)
        self._observation: Any = None
        self.episodes: list[list[Step]] = []
        self.steps = 0

    @property
    def resets(self) -> int:
        return len(self.episodes)

    def reset(self, *args: Any, **kwargs: Any) -> Any:
        if self.resets >= self._total_budget:
            raise Failure(say("world-endless-resets", count=self.resets), symptom="endless resets")
        result = self._env.reset(*args, **kwargs)
        self._observation = result[0]
        self.episodes.append([])
        return result

    def step(self, action: Any) -> Any:
        self._allow(action)
        result = self._env.step(action)
        observation, reward, terminated, truncated, _ = result
        self.episodes[-1].append(
            Step(self._observation, action, reward, observation, terminated, truncated)
        )
        self._observation = observation
        self.steps += 1
        return result

    def _allow(self, action: Any) -> None:
        if not self.episodes:
            message = say("world-never-reset")
            raise Failure(message, symptom="never reset")
        episode = self.episodes[-1]
        if episode and (episode[-1].terminated or episode[-1].truncated):
            how = "terminated" if episode[-1].terminated else "truncated"
            message = say("world-step-after-end", step=len(episode), flag=how)
            raise Failure(message, symptom=f"stepped after {how}")
        if len(episode) >= self._episode_budget:
            message = say("world-endless-episode", count=len(episode))
            raise Failure(message, symptom="endless episode")
        if self.steps >= self._total_budget:
            message = say("world-too-many-steps", count=self.steps)
            raise Failure(message, symptom="too many steps")
        if self._actions is not None and not _is_index(action, self._actions):
            last = int(self._actions) - 1
            message = say("world-wrong-action", value=text(action), last=last)
            raise Failure(message, symptom="not an action")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if self._sealed and name in ("P", "unwrapped", "env", "get_wrapper_attr"):
            message = say("world-looked-inside", name=name)
            raise Failure(message, symptom="looked inside")
        return getattr(self._env, name)


def _is_index(action: Any, count: int) -> bool:
    try:
        return 0 <= operator.index(action) < count
    except TypeError:
        return False
