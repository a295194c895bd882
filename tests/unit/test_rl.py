import gymnasium
import numpy as np
import pytest

from steplab import rl
from steplab.grader import Failure
from steplab.rl.judging import Model, expect_optimal, walk


@pytest.mark.parametrize("slippery", [True, False])
def test_the_lake_is_gymnasiums(slippery):
    real = Model(gymnasium.make("FrozenLake-v1", is_slippery=slippery).unwrapped.P, 0.9)
    values = np.arange(16.0) ** 2
    assert Model(rl.lake(slippery=slippery), 0.9).look_ahead(values) == pytest.approx(
        real.look_ahead(values)
    )


def test_a_policy_is_judged_by_what_it_earns():
    world = rl.grid()
    ties = Model(world, 0.9).best_actions()
    assert ties[5] == [0, 3]
    for pick in (min, max):
        expect_optimal({s: pick(tied) for s, tied in enumerate(ties)}, world, 0.9, "plan()")
    policy = [min(tied) for tied in ties]
    assert walk(world, policy, 5) == ([5, 1, 0], True)
    policy[1] = 0
    with pytest.raises(Failure, match="takes action 0 in state 1, and earns -10 from there"):
        expect_optimal(policy, world, 0.9, "plan()")


def play(env, *actions):
    for action in actions:
        env.reset() if action == "reset" else env.step(action)


@pytest.mark.parametrize(
    ("actions", "words"),
    [
        ([1], "You never reset"),
        (["reset", 1, 1, 1, 1], "You stepped after the episode ended: step 3 gave terminated"),
        (["reset", 0, 1, 0, 1, 0], "An episode never ended"),
        (["reset", 1, 1, 1] * 3, "still playing after 7 steps"),
        (["reset", 2], "an action is a whole number from 0 to 1"),
    ],
)
def test_misuse_is_named(actions, words):
    env = rl.Watched(rl.TableEnv(rl.corridor(), start=3), episode_budget=4, total_budget=7)
    with pytest.raises(Failure, match=words):
        play(env, *actions)


def test_use_is_recorded():
    env = rl.Watched(rl.TableEnv(rl.corridor(), start=5, max_steps=1), sealed=True)
    play(env, "reset", np.int64(1), "reset", 0)
    assert env.episodes == [[(5, 1, 10, 6, True, True)], [(5, 0, -1, 4, False, True)]]
    with pytest.raises(Failure, match="may only use reset and step"):
        _ = env.unwrapped
