from collections import Counter


def bounce(position, velocity):
    """Move the ball one step on cells 0 to 9. Return (position, velocity)."""
    # Task 1: the ball never turns round.
    return position + velocity, velocity


def best_accuracy(trajectory, memory):
    """How often the last `memory` items can predict the next, at best."""
    # Task 2: this guesser has no memory. It always guesses the commonest item.
    # It needs a separate tally, and so a separate guess, for each window.
    tally = Counter()
    for t in range(memory, len(trajectory)):
        tally[trajectory[t]] += 1

    right = max(tally.values())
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
