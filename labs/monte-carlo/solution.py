import numpy as np

from steplab import show
from steplab.rl import grid

UP, RIGHT, DOWN, LEFT = 0, 1, 2, 3


def sample_return(P, policy, start, gamma, rng, max_steps):
    """Play one episode. Return (discounted_return, finished)."""
    state = start
    total = 0.0
    for k in range(max_steps):
        # Ask once: a random policy might answer differently a second time.
        action = policy(state)
        outcomes = P[state][action]
        chances = [outcome[0] for outcome in outcomes]
        chosen = rng.choice(len(outcomes), p=chances)
        _, state, reward, done = outcomes[chosen]
        total += gamma**k * reward
        if done:
            return total, True  # Also when this was the last allowed step.
    return total, False


def estimate(returns):
    """Return (mean, standard_error) of two or more returns."""
    spread = np.std(returns, ddof=1)  # ddof=1 divides by n - 1.
    return np.mean(returns), spread / np.sqrt(len(returns))


def nearest_corner(state):
    """Return an action on a shortest path to cell 0 or cell 15."""
    row, col = divmod(state, 4)
    # Cell 0 is row + col steps away, and cell 15 is 6 - (row + col).
    if row + col <= 3:
        return LEFT if row == 0 else UP
    return RIGHT if row == 3 else DOWN


# Everything below already works.


def show_values(title, policy, episodes, rng):
    """Play from cells 1 to 14, and draw the values as they settle."""
    P = grid()
    returns = {start: [] for start in range(1, 15)}
    cut_short = 0
    for played in range(1, episodes + 1):
        for start in returns:
            total, finished = sample_return(P, policy, start, 1, rng, 200)
            returns[start].append(total)
            if not finished:
                cut_short += 1
        if played % 10 == 0:
            values = {cell: estimate(returns[cell])[0] for cell in returns}
            show.heatmap(
                values,
                4,
                4,
                terminals=[0, 15],
                title=title,
                caption=f"After {played} episodes from each cell.",
                live=True,
            )
    mean, error = estimate(returns[1])
    print(f"Cell 1 is worth {mean:.2f}, with standard error {error:.2f}.")
    print(f"The 14 cells average {np.mean(list(values.values())):.2f}.")
    print(f"Episodes that did not finish: {cut_short}.")


if __name__ == "__main__":
    rng = np.random.default_rng()

    def random_policy(state):
        return int(rng.integers(4))

    show_values("Random policy", random_policy, 100, rng)
    show_values("Nearest corner", nearest_corner, 10, rng)
