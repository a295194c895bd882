PUDDLE = 0
START = 3
SAMOSA = 6


def step(state, action):
    """Make one move. Return (next_state, reward, done)."""
    if action == "right":
        next_state = state + 1
    else:
        next_state = state - 1

    # Task 1: this pays nothing, and the game never ends.
    reward = 0
    done = False
    return next_state, reward, done


def discounted_return(rewards, gamma):
    """Add up the rewards, with later ones counting for less."""
    # Task 2: this is a plain sum. It does not use gamma yet.
    total = 0
    for reward in rewards:
        total += reward
    return total


def left_at_one(state):
    # Task 4: go left on square 1, and right everywhere else.
    return "right"


LANDS_ON = None  # Task 4: a square's number
EVER_BETTER = None  # Task 4: True or False


# Everything below already works.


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
