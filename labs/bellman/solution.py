import numpy as np

from steplab import show
from steplab.rl import grid


def q_value(P, V, state, action, gamma):
    """Return this action's worth, if V holds the states' values."""
    total = 0.0
    for probability, next_state, reward, done in P[state][action]:
        # Nothing is earned after the end, whatever V says about that state.
        later = 0.0 if done else V[next_state]
        total += probability * (reward + gamma * later)
    return total


def evaluate_policy(P, policy, gamma):
    """Return each state's value. policy[state][action] is a chance."""
    V = np.zeros(len(P))
    while True:
        # A new array for each sweep keeps the old values to compare with.
        new_V = np.zeros(len(P))
        for state in range(len(P)):
            for action in range(len(P[state])):
                worth = q_value(P, V, state, action, gamma)
                new_V[state] += policy[state][action] * worth
        change = np.max(np.abs(new_V - V))
        V = new_V
        # The error can be many times the change, so aim far below 0.001.
        if change < 1e-8:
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
