import numpy as np


def discounts(n, gamma):
    """The first n powers of gamma, starting from power 0."""
    # Task 1: every weight is 1, so nothing is discounted yet.
    return np.ones(n)


def returns_to_go(rewards, gamma):
    """The return from each step onwards, in time order."""
    returns = np.zeros(len(rewards))
    # Task 2: each step gets its own reward, but nothing of what comes later.
    for t in range(len(rewards)):
        returns[t] = rewards[t]
    return returns


def continuing_return(reward, gamma):
    """The return of getting this reward at every step, for ever."""
    # Tasks 3 and 4: this counts only the first step, and it accepts gamma 1.
    return reward


# Everything below already works.

if __name__ == "__main__":
    rewards = [1, 6, 3]
    weights = discounts(3, 0.9)
    print("Rewards:      ", rewards)
    print("Discounts:    ", weights)
    print("Return:       ", round(np.sum(np.array(rewards) * weights), 2))
    print("Returns to go:", returns_to_go(rewards, 0.9))
    print("1 for ever:   ", continuing_return(1, 0.5), "with gamma 0.5")
