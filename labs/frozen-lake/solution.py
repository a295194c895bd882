import gymnasium as gym

from steplab import show

LEFT, DOWN, RIGHT, UP = 0, 1, 2, 3


def next_state_probs(P, state, action):
    """Return a dict from each next state to its total probability."""
    probs = {}
    for probability, next_state, _reward, _done in P[state][action]:
        # A next state may be listed twice, so add to what it already has.
        probs[next_state] = probs.get(next_state, 0) + probability
    return probs


def expected_reward(P, state, action):
    """Return the mean reward of taking the action once in the state."""
    total = 0
    for probability, _next_state, reward, _done in P[state][action]:
        total += probability * reward
    return total


def terminal_states(P):
    """Return the states that some possible outcome enters with done true."""
    terminals = set()
    for state in P:
        for action in P[state]:
            for probability, next_state, _reward, done in P[state][action]:
                # done is about the state entered, not the state left.
                if done and probability > 0:
                    terminals.add(next_state)
    return terminals


def estimate_probs(env, action, trials):
    """Try the action from the start. Return each next state's frequency."""
    counts = {}
    for _ in range(trials):
        # Each trial begins at the start. With no seed, each has fresh luck.
        env.reset()
        next_state, _reward, _terminated, _truncated, _info = env.step(action)
        counts[next_state] = counts.get(next_state, 0) + 1
    return {next_state: count / trials for next_state, count in counts.items()}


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
