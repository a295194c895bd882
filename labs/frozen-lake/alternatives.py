import random
from collections import Counter, defaultdict

import gymnasium as gym
import numpy as np

from steplab.grader import alternative


@alternative("next_state_probs")
def has_a_key_for_every_state(table, s, a):
    row = np.zeros(len(table), dtype=np.float32)
    for outcome in table[s][a]:
        row[outcome[1]] += outcome[0]
    return dict(zip(np.arange(len(table)), row))


@alternative("next_state_probs")
def skips_impossible_outcomes(P, state, action):
    totals = defaultdict(float)
    for p, next_state, *_ in reversed(P[state][action]):
        if p:
            totals[next_state] += p
    return totals


@alternative("expected_reward")
def takes_a_dot_product(P, s, a):
    outcomes = np.array(P[s][a], dtype=float)
    return outcomes[:, 0] @ outcomes[:, 2]


@alternative("expected_reward")
def takes_a_weighted_average(P, state, action):
    chances, _, rewards, _ = zip(*P[state][action])
    print(chances, rewards)
    return np.average(rewards, weights=chances)


@alternative("terminal_states")
def lists_them_with_repeats(P):
    return [t for row in P.values() for options in row.values() for p, t, _, d in options if p * d]


@alternative("terminal_states")
def marks_an_array(P):
    ends = np.zeros(len(P), dtype=bool)
    for s in range(len(P)):
        for a in range(len(P[s])):
            for p, t, _, done in P[s][a]:
                ends[t] |= done and p != 0
    return np.flatnonzero(ends)


@alternative("estimate_probs")
def seeds_first_and_resets_after_each_step(world, a, n):
    world.reset(seed=0)
    counts = Counter()
    while counts.total() < n:
        counts[world.step(a)[0]] += 1
        world.reset()
    return {state: count / n for state, count in counts.items()}


@alternative("estimate_probs")
def seeds_each_trial_and_keeps_zeros(env, action, trials):
    landings = []
    for trial in range(trials):
        env.reset(seed=trial)
        landings.append(env.step(np.int64(action))[0])
    return dict(enumerate(np.bincount(landings, minlength=env.observation_space.n) / trials))


@alternative("estimate_probs")
def draws_seeds_and_adds_small_shares(env, action, trials):
    shares = defaultdict(float)
    for _ in range(trials):
        env.unwrapped.reset(seed=random.randrange(10**6))
        env.unwrapped.step(action)
        shares[env.unwrapped.s] += 1 / trials
    return shares


@alternative("estimate_probs")
def wraps_the_env_and_rounds(env, action, trials):
    env = gym.wrappers.TimeLimit(env, 1)
    landings = [env.reset() and env.step(action)[0] for _ in range(trials)]
    env.close()
    return {state: round(landings.count(state) / trials, 3) for state in set(landings)}
