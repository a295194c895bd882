from collections import Counter


def bounce(position, velocity):
    """Move the ball one step on cells 0 to 9. Return (position, velocity)."""
    # Look ahead first. The ball turns and moves in the same step.
    if not 0 <= position + velocity <= 9:
        velocity = -velocity
    return position + velocity, velocity


def best_accuracy(trajectory, memory):
    """How often the last `memory` items can predict the next, at best."""
    # For each window, tally what came next.
    tallies = {}
    for t in range(memory, len(trajectory)):
        window = tuple(trajectory[t - memory : t])
        if window not in tallies:
            tallies[window] = Counter()
        tallies[window][trajectory[t]] += 1

    # A window's best guess is its commonest follower,
    # which is right as often as it came.
    right = sum(max(tally.values()) for tally in tallies.values())
    return right / (len(trajectory) - memory)


# Everything below already works.


def watch(steps):
    """The ball's position at each step. Its velocity is not recorded."""
    position, velocity = 0, 1
    positions = []
    for _ in range(steps):
        positions.append(position)
        position, velocity = bounce(position, velocity)
    return positions


if __name__ == "__main__":
    print("The ball:", watch(20))
    trajectory = watch(2000)
    for memory in [1, 2, 3]:
        accuracy = best_accuracy(trajectory, memory)
        print(f"Memory {memory}: accuracy {accuracy:.3f}")
