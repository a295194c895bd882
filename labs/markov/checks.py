import random

from steplab import show
from steplab.grader import Budget, criterion, every, expect, matches_solution, named, shaped

LOOP = Budget(200_000, "Does the position in the trajectory change on every turn?")


def draw_ball(result, position, velocity):
    return show.corridor(
        result[0], size=10, marks={}, token="ball", came_from=position, velocity=result[1]
    )


bounce = matches_solution(
    "bounce",
    "The ball moves one cell, and reverses first if it would leave the cells",
    cases=every(position=[4, 9, 0, 8, 1, 2, 3, 5, 6, 7], velocity=[1, -1]),
    returns=("position", "velocity"),
    picture=draw_ball,
    hints=[
        "The ball is on cell 9 with velocity +1. Where would it land if it did not turn? Where "
        "should it land?",
        "Before moving, work out `position + velocity`. If that is not one of the cells, change "
        "the sign of `velocity`. Then move, whether it turned or not.",
        "```python\nif position + velocity < ... or position + velocity > ...:\n"
        "    velocity = ...\nreturn ..., velocity\n```",
    ],
)


def shuffled(items, length, seed):
    return random.Random(seed).choices(items, k=length)


memory_one = matches_solution(
    "best_accuracy",
    "With memory 1, best_accuracy makes the best guess after each item",
    cases=[
        ([1, 2, 1, 2, 1], 1),
        ([1, 2, 1, 3, 1, 3], 1),
        ([5, 5, 7, 5, 5, 5, 9], 1),
        ([0, 1, 0, 2, 0, 3, 0, 3, 0, 1, 0, 3], 1),
        ([4, 8], 1),
        ([6, 6, 6, 6], 1),
        ([7, 20, 7, 0, 20, 7, 20, 20], 1),
        ([2, 2, 0, 1, 2, 2, 2, 0, 0], 1),
        (shuffled(range(6), 150, seed=1), 1),
    ],
    keeps=[0],
    budget=LOOP,
    hints=[
        "In `[1, 2, 1, 3, 1, 3]`, what comes after 1, and how often? If you must always make the "
        "same guess after 1, how many times can you be right?",
        "Use a dict that gives each window a `Counter` of its own, and count the next item in "
        "that. After the loop, add up the largest count of each `Counter`.",
        "```python\ntallies = {}\nfor t in range(memory, len(trajectory)):\n    window = ...\n"
        "    if window not in tallies:\n        tallies[window] = Counter()\n"
        "    tallies[window][...] += 1\n\nright = 0\nfor tally in tallies.values():\n"
        "    right += ...\n```",
    ],
)

longer_memory = matches_solution(
    "best_accuracy",
    "With a longer memory, it guesses from the whole window, in order",
    cases=[
        ([1, 1, 2, 1, 1, 2, 1], 2),
        ([1, 2, 3, 1, 2, 4, 1, 2, 4], 2),
        ([1, 2, 5, 2, 1, 6], 2),
        ([3, 1, 4], 2),
        ([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0], 3),
        ([1, 11, 5, 11, 1, 6, 1, 11, 7], 2),
        ([2, 7, 1, 8, 2, 8], 5),
        ([0, 1, 2, 1, 0, 1, 2, 1, 2], 2),
        (shuffled([0, 1, 2], 120, seed=2), 2),
        (shuffled([0, 1], 200, seed=3), 4),
        (shuffled([0, 0, 0, 1], 120, seed=4), 7),
    ],
    keeps=[0],
    after=[memory_one],
    budget=LOOP,
    hints=[
        "With memory 2, which is the first item that can be guessed? Which items does the guesser "
        "see, and how many guesses are there in all?",
        "The window for the item at `t` is the slice of `memory` items that stops just before "
        "`t`. Turn it into a tuple, so that it keeps its order and can be a key.",
        "```python\nfor t in range(memory, len(trajectory)):\n"
        "    window = tuple(trajectory[... : ...])\n```",
    ],
)


@criterion(
    "One position predicts your ball 0.556 of the time; two predict it always",
    after=[bounce, memory_one],
    budget=LOOP,
    hints=[
        "This uses your own `bounce` and `best_accuracy` together. Do both pass above?",
        "Press Run and read the ball's positions. They should climb from 0 to 9 and come back, "
        "with no cell twice in a row.",
        "A round trip has 18 steps. With memory 1, the guess is right at both ends, and once in "
        "two visits on the other 8 cells. Print your tallies and compare.",
    ],
)
def hidden_velocity(learner):
    states = [(0, 1)]
    for _ in range(10 * 18):
        states.append(shaped(learner.bounce(*states[-1]), (int, int)))
    positions = named("positions", [position for position, _ in states])
    for memory, accuracy in [(1, 10 / 18), (2, 1)]:
        what = f"Over ten round trips, your accuracy with memory {memory}"
        expect(learner.best_accuracy(positions, memory), accuracy, what)
