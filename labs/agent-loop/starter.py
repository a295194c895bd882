from environments import Corridor, Junction


def run_episode(env, policy, max_steps):
    """Play one episode. Return (rewards, terminated)."""
    observation, _ = env.reset()  # _ takes the info, which we do not need.
    rewards = []

    # Tasks 1 and 3: this takes a single step, whatever happens.
    action = policy(observation)
    observation, reward, terminated, truncated, _ = env.step(action)
    rewards.append(reward)

    # Task 2: this reports running out of time as a real ending.
    return rewards, terminated or truncated


def average_reward(env, policy, steps):
    """The mean reward of this many steps, in a task that never ends."""
    # Task 4: nothing is played yet.
    return 0.0


# Everything below already works.


def always_right(square):
    return "right"


def back_and_forth(square):
    return "right" if square <= 3 else "left"


def longer_queue(queues):
    north, east = queues
    return "north" if north >= east else "east"


if __name__ == "__main__":
    print("Always right:    ", run_episode(Corridor(), always_right, 10))
    hurried = Corridor(time_limit=2)
    print("Time limit of 2: ", run_episode(hurried, always_right, 10))
    print("Back and forth:  ", run_episode(Corridor(), back_and_forth, 5))
    print("Traffic lights:  ", average_reward(Junction(), longer_queue, 1000))
