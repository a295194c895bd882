import gymnasium as gym

from steplab import show

LEFT, DOWN, RIGHT, UP = 0, 1, 2, 3


def next_state_probs(P, state, action):
    """Return a dict from each next state to its total probability."""
    # Task 1: this loses some probability when a next state is listed twice.
    probs = {}
    for probability, next_state, reward, done in P[state][action]:
        probs[next_state] = probability
    return probs


def expected_reward(P, state, action):
    """Return the mean reward of taking the action once in the state."""
    # Task 2: use the outcomes in P[state][action].
    return 0


def terminal_states(P):
    """Return the states that some possible outcome enters with done true."""
    # Task 3: look through the whole table.
    terminals = set()
    return terminals


def estimate_probs(env, action, trials):
    """Try the action from the start. Return each next state's frequency."""
    # Task 4: this makes one trial only, and trusts it completely.
    env.reset()
    next_state, _reward, _terminated, _truncated, _info = env.step(action)
    return {next_state: 1.0}


# Everything below already works.

if __name__ == "__main__":
    lake = gym.make("FrozenLake-v1")
    table = lake.unwrapped.P

    print("Outcomes of left from 0:", table[0][LEFT])
    reward = expected_reward(table, 14, RIGHT)
    print("Expected reward of right from 14:", reward)
    print("Terminal states:", terminal_states(table))

    exact = next_state_probs(table, 0, LEFT)
    estimate = estimate_probs(lake, LEFT, 1000)
    with show.side_by_side():
        show.lake(origin=0, outcomes=exact, title="Left: the table")
        show.lake(origin=0, outcomes=estimate, title="Left: 1,000 trials")
