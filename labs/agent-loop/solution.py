from environments import Corridor, Junction


def run_episode(env, policy, max_steps):
    """Play one episode. Return (rewards, terminated)."""
    observation, _ = env.reset()  # _ takes the info, which we do not need.
    rewards = []
    terminated = False  # The answer if max_steps is 0.

    for _ in range(max_steps):
        action = policy(observation)
        # The new observation replaces the old one, ready for the next turn.
        observation, reward, terminated, truncated, _ = env.step(action)
        # Keep the reward before leaving the loop: the last step earns one too.
        rewards.append(reward)
        if terminated or truncated:
            break

    return rewards, terminated


def average_reward(env, policy, steps):
    """The mean reward of this many steps, in a task that never ends."""
    # This task never ends by itself, so it takes exactly that many steps.
    rewards, _ = run_episode(env, policy, steps)
    return sum(rewards) / steps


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
