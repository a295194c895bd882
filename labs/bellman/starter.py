import numpy as np

from steplab import show
from steplab.rl import grid


def q_value(P, V, state, action, gamma):
    """Return this action's worth, if V holds the states' values."""
    # Task 1: this is only the expected reward. What comes after it?
    total = 0.0
    for probability, next_state, reward, done in P[state][action]:
        total += probability * reward
    return total


def evaluate_policy(P, policy, gamma):
    """Return each state's value. policy[state][action] is a chance."""
    V = np.zeros(len(P))
    # Task 2: this is only the first guess. Sweep until the values settle.
    return V


# Everything below already works.

A, B, END = 0, 1, 2
CHAIN = {
    A: {0: [(1.0, B, -1, False)]},
    B: {0: [(0.5, END, -1, True), (0.5, A, -1, False)]},
    END: {0: [(1.0, END, 0, True)]},
}

if __name__ == "__main__":
    guess = np.array([-4.0, -3.0, 0.0])
    from_b = q_value(CHAIN, guess, B, 0, 1)
    print("Looking ahead from B gives", from_b, "(by hand: -3)")

    only_action = np.ones((3, 1))
    values = evaluate_policy(CHAIN, only_action, 1)
    print("The chain's values:", values, "(by hand: -4, -3, 0)")

    random_policy = np.full((16, 4), 0.25)
    values = evaluate_policy(grid(), random_policy, 1)
    show.heatmap(values, 4, 4, terminals=[0, 15], title="Random policy")
