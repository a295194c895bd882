import random

import numpy as np

from steplab.grader import alternative


def worth(outcomes, V, gamma):
    return sum(p * (r + gamma * V[to] * (not done)) for p, to, r, done in outcomes)


def matrices(P, gamma):
    R = np.zeros((len(P), len(P[0])))
    T = np.zeros((*R.shape, len(P)))
    for s, a in np.ndindex(R.shape):
        for p, to, r, done in P[s][a]:
            R[s, a] += p * r
            T[s, a, to] += gamma * p * (not done)
    return R, T


@alternative("greedy_policy")
def breaks_ties_at_random(table, values, discount):
    policy = {}
    for s, actions in table.items():
        q = np.array([worth(actions[a], values, discount) for a in actions])
        policy[s] = random.choice(np.flatnonzero(np.isclose(q, q.max(), rtol=0, atol=1e-12)))
    return policy


@alternative("greedy_policy")
def takes_the_last_of_equals(P, V, gamma):
    return tuple(max((worth(P[s][a], V, gamma), a) for a in P[s])[1] for s in P)


@alternative("greedy_policy")
def multiplies_matrices(P, V, gamma):
    R, T = matrices(P, gamma)
    return (R + T @ V).argmax(axis=1)


@alternative("value_iteration")
def pure_python_with_a_strict_threshold(P, gamma):
    V = dict.fromkeys(P, 0)
    while True:
        new = {s: max(worth(outcomes, V, gamma) for outcomes in P[s].values()) for s in P}
        change = max(abs(new[s] - V[s]) for s in P)
        print("change", change)
        V = new
        if change < 1e-10:
            return V


@alternative("value_iteration")
def a_fixed_but_ample_number_of_sweeps(P, gamma):
    R, T = matrices(P, gamma)
    V = np.zeros(len(P))
    for _ in range(2000):
        V = (R + T @ V).max(axis=1)
    return V


@alternative("value_iteration")
def backwards_from_a_high_guess_until_the_error_is_small(P, gamma):
    V, change = [5.0] * len(P), float("inf")
    while change * gamma > 0.0009 * (1 - gamma) or change == float("inf"):
        change = 0
        for s in reversed(range(len(P))):
            before, V[s] = V[s], max(worth(P[s][a], V, gamma) for a in P[s])
            change = max(change, abs(V[s] - before))
    return V


@alternative("policy_iteration")
def evaluates_from_scratch_until_the_policy_repeats(P, gamma):
    policy, seen = tuple(random.choice(list(P[s])) for s in P), set()
    while policy not in seen:
        seen.add(policy)
        V, change = [0.0] * len(P), 1
        while change > 1e-10:
            old, V = V, [worth(P[s][policy[s]], V, gamma) for s in P]
            change = max(abs(a - b) for a, b in zip(old, V, strict=True))
        policy = tuple(max(P[s], key=lambda a: worth(P[s][a], V, gamma)) for s in P)
    return policy


@alternative("policy_iteration")
def solves_exactly_until_the_values_stop_rising(P, gamma):
    R, T = matrices(P, gamma)
    states = np.arange(len(P))
    V = np.linalg.solve(np.eye(len(P)) - T.mean(axis=1), R.mean(axis=1))
    while True:
        policy = (R + T @ V).argmax(axis=1)
        old, V = V, np.linalg.solve(np.eye(len(P)) - T[states, policy], R[states, policy])
        if (V - old).max() < 1e-9:
            return policy.astype(float)
