import numpy as np


def discounts(n, gamma):
    """The first n powers of gamma, starting from power 0."""
    # NumPy raises gamma to each of 0, 1, ..., n - 1.
    return gamma ** np.arange(n)


def returns_to_go(rewards, gamma):
    """The return from each step onwards, in time order."""
    returns = np.zeros(len(rewards))
    # Each return needs the one after it, so start at the end,
    # where nothing is left to earn.
    later = 0
    for t in reversed(range(len(rewards))):
        returns[t] = rewards[t] + gamma * later
        later = returns[t]
    return returns


def continuing_return(reward, gamma):
    """The return of getting this reward at every step, for ever."""
    if gamma == 1:
        raise ValueError("gamma must be below 1 when the rewards never stop")
    # One step later the future looks the same, so G = reward + gamma * G.
    # Solve that for G.
    return reward / (1 - gamma)


# Everything below already works.

if __name__ == "__main__":
    rewards = [1, 6, 3]
    weights = discounts(3, 0.9)
    print("Rewards:      ", rewards)
    print("Discounts:    ", weights)
    print("Return:       ", round(np.sum(np.array(rewards) * weights), 2))
    print("Returns to go:", returns_to_go(rewards, 0.9))
    print("1 for ever:   ", continuing_return(1, 0.5), "with gamma 0.5")
