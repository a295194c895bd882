from itertools import pairwise

import robot

from steplab.grader import Failure, criterion


def symptom(world, paid, found):
    """Why the robot strays, as far as its route and the rewards along it show."""
    route = found.unwanted
    cell, has_coin = route[-1]
    if found.wanted:
        return "tie"
    if cell == world.pit:
        return "quits" if len(set(paid.values())) > 1 else "every move alike"
    if cell == world.goal:
        if world.coin is not None and not has_coin:
            return "skips the coin"
        return "risks the pit" if (world.ice, False) in route else "detour"
    circle = robot.loop(route)
    earned = [
        max(paid[world.arguments(s, a, to[0])] for a in range(4) if world.aim(s, a) == to)
        for s, to in pairwise(circle)
    ]
    if sum(earned) <= 0:
        return "goal not worth it"
    on_coin = any(cell == world.coin for cell, _ in circle)
    return "circles the coin" if on_coin and len(set(earned)) > 1 else "paid to wander"


def judge(world, reward, wish):
    try:
        paid = robot.prices(world, reward)
    except robot.RewardError as error:
        raise Failure(str(error), symptom=error.kind) from None
    found = robot.plan(world, paid)
    if found.unwanted is None:
        return
    does = robot.story(world, found.unwanted)
    pictures = [lambda: robot.draw_route(world, found.unwanted, title="What your robot does")]
    message = f"With your {reward.__name__}, the robot {does}. It should {wish}."
    if found.wanted:
        message = (
            f"With your {reward.__name__}, the robot may {wish}, but only by luck. "
            f"It scores just as well if it {does}."
        )
        pictures = [
            lambda: robot.draw_route(world, found.unwanted, title="What your robot may do"),
            lambda: robot.draw_route(world, found.wanted, title="What ties with it"),
        ]
    raise Failure(message, symptom=symptom(world, paid, found), pictures=pictures)


@criterion(
    "The robot hurries through the maze to the goal",
    hints=[
        "The robot has three plans: wander for ever, step into the pit, or walk to the goal. "
        "What does each one earn?",
        "Start with the last line of `hurry_reward`, the reward for an ordinary move. If the robot "
        "then picks the pit, compare the pit's reward with the return of the whole walk.",
        "```python\nif next_state == MAZE.pit:\n    return ...  # worse than the whole walk\n"
        "return ...  # nothing to gain by wandering\n```",
    ],
)
def hurry(learner):
    judge(robot.MAZE, learner.hurry_reward, "reach the goal in 11 moves")


@criterion(
    "The robot fetches the coin, and then goes to the goal",
    hints=[
        "How many times do you want to pay for the coin? How many times can the robot be paid now?",
        "`has_coin` is `False` on the move that first lands on the coin, and `True` on every move "
        "after it. Use it in the test for the coin.",
        "```python\nif next_state == YARD.coin and ...:\n    return ...\n```\n"
        "The coin must still pay enough to be worth two extra moves.",
    ],
)
def coin(learner):
    judge(robot.YARD, learner.coin_reward, "reach the goal in 6 moves, with the coin")


@criterion(
    "The robot takes the safe way round the pit",
    hints=[
        "The short way falls in one time in ten. On average, how much does the pit cost it? "
        "How much does the long way cost in extra moves?",
        "Look at the pit's reward in `safe_reward`. The short way is about 8 better when nothing "
        "goes wrong, so the risk has to cost more than that.",
        "```python\nif next_state == LEDGE.pit:\n    return ...  # a tenth of this must hurt\n```\n"
        "Keep doubling the cost and pressing Run, until the route changes.",
    ],
)
def safe(learner):
    judge(robot.LEDGE, learner.safe_reward, "reach the goal in 8 moves, keeping off the ice")
