PUDDLE = 0
START = 3
SAMOSA = 6


def step(state, action):
    """Make one move. Return (next_state, reward, done)."""
    if action == "right":
        next_state = state + 1
    else:
        next_state = state - 1

    # The reward depends on where the move lands, not on where it began.
    if next_state == PUDDLE:
        return next_state, -10, True
    if next_state == SAMOSA:
        return next_state, 10, True
    return next_state, -1, False


def discounted_return(rewards, gamma):
    """Add up the rewards, with later ones counting for less."""
    total = 0
    for k, reward in enumerate(rewards):
        total += gamma**k * reward
    return total


def left_at_one(state):
    if state == 1:
        return "left"
    return "right"


# From square 1 it steps into the puddle. From any other square it never
# visits square 1, so it does exactly what always right does.
LANDS_ON = 0
EVER_BETTER = False


def always_right(state):
    return "right"


def always_left(state):
    return "left"


def play(policy, max_steps=10):
    """Play one episode from the start. Return the list of rewards."""
    state = START
    rewards = []
    for _ in range(max_steps):
        state, reward, done = step(state, policy(state))
        rewards.append(reward)
        if done:
            break
    return rewards


for name, policy in [("right", always_right), ("left", always_left)]:
    rewards = play(policy)
    score = discounted_return(rewards, 0.9)
    print(f"Always {name}: rewards {rewards}, return {score:.2f}")
