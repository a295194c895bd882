import random
from collections import defaultdict

import numpy as np

from steplab.grader import alternative

import solution


@alternative("epsilon_greedy")
def draws_once_and_shares_ties(values, eps, generator):
    best = values == values.max()
    edges = np.cumsum(eps / len(values) + (1 - eps) * best / best.sum())
    return min(edges.searchsorted(generator.random(), side="right"), len(values) - 1)


@alternative("epsilon_greedy")
def own_generator_and_last_tie(q, epsilon, rng):
    anything = random.randrange(len(q))
    best = max(range(len(q)), key=lambda action: (q[action], action))
    return best if random.uniform(0, 1) >= epsilon else anything


@alternative("q_update")
def blends_old_and_new(table, s, a, r, s2, done, step_size, discount):
    target = r + discount * max(table[s2]) * (1 - done)
    table[s][a] = (1 - step_size) * table[s][a] + step_size * target
    return table


@alternative("q_update")
def writes_through_a_row(Q, state, action, reward, next_state, terminated, alpha, gamma):
    row = Q[state]
    error = reward - row[action]
    if not terminated:
        error += gamma * Q[next_state, Q[next_state].argmax()]
    row[action] += alpha * error
    return error


@alternative("train")
def optimistic_with_falling_epsilon(env, episodes, rng):
    Q = np.full((env.observation_space.n, env.action_space.n), 5.0)
    epsilon, finished = 0.5, 0
    state, _ = env.reset(seed=1)
    while finished < episodes:
        action = solution.epsilon_greedy(Q[state], epsilon, rng)
        after, reward, terminated, truncated, _ = env.step(action)
        solution.q_update(Q, state, action, reward, after, terminated, 1, 0.9)
        state = after
        if terminated or truncated:
            epsilon, finished = 0.95 * epsilon, finished + 1
            state, _ = env.reset()
    return Q


@alternative("train")
def slow_and_timid_with_a_dict(env, episodes, rng):
    actions = range(env.action_space.n)
    Q = defaultdict(lambda: [0.0 for _ in actions])
    for episode in range(episodes):
        s = env.reset()[0]
        for _ in range(100):
            ties = [a for a in actions if Q[s][a] == max(Q[s])]
            a = env.action_space.sample() if random.random() < 0.01 else random.choice(ties)
            s2, r, terminated, truncated, _ = env.step(a)
            Q[s][a] += 0.1 * (r + 0.9 * max(Q[s2]) - Q[s][a])  # A terminal's row stays 0.
            s = s2
            if terminated or truncated:
                break
        if episode % (episodes // 10) == 0:
            print("episode", episode)
    return Q
