import random
import statistics

import numpy as np

from steplab.grader import alternative


@alternative("sample_return")
def walks_along_the_probabilities(table, pi, s, g, generator, limit):
    rewards, done = [], False
    while not done and len(rewards) < limit:
        luck = generator.random()
        for outcome in reversed(table[s][pi(s)]):
            luck -= outcome[0]
            if luck < 0:
                break
        _, s, reward, done = outcome
        rewards.append(reward)
    total = 0
    for reward in reversed(rewards):
        total = reward + g * total
    return [total, done]


@alternative("sample_return")
def recurses_with_its_own_generator(P, policy, start, gamma, rng, max_steps):
    def rest(state, left):
        if left == 0:
            return 0, False
        outcomes = P[state][policy(state)]
        [(_, state, reward, done)] = random.choices(outcomes, [o[0] for o in outcomes])
        later, finished = (0, True) if done else rest(state, left - 1)
        return reward + gamma * later, finished

    return np.array(rest(start, max_steps))


@alternative("sample_return")
def chooses_the_next_action_early(P, policy, start, gamma, rng, max_steps):
    state, action, rewards = start, policy(start), []
    for _ in range(max_steps):
        outcomes = np.array(P[state][action], dtype=float)
        edges = np.cumsum(outcomes[:, 0])
        _, state, reward, done = outcomes[np.searchsorted(edges, np.random.rand() * edges[-1])]
        state = int(state)
        action = policy(state)
        rewards.append(reward)
        if done:
            break
    return np.dot(rewards, gamma ** np.arange(len(rewards))), np.bool_(done)


@alternative("estimate")
def uses_the_statistics_module(samples):
    return [statistics.fmean(samples), statistics.stdev(samples) / len(samples) ** 0.5]


@alternative("estimate")
def moves_the_minus_one(returns):
    returns = np.asarray(returns)
    return np.array([returns.mean(), np.sqrt(returns.var() / (returns.size - 1))])


@alternative("nearest_corner")
def looks_up_a_table(cell):
    return np.array([0, 3, 3, 2, 0, 3, 1, 2, 0, 2, 1, 2, 1, 1, 1])[cell]


@alternative("nearest_corner")
def breaks_ties_at_random(state):
    row, col = divmod(state, 4)
    neighbours = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]
    steps = [min(abs(r) + abs(c), abs(3 - r) + abs(3 - c)) for r, c in neighbours]
    return random.choice([action for action in range(4) if steps[action] == min(steps)])
