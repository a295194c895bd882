from robot import LEDGE, MAZE, YARD

from steplab.grader import mistake

collected = []


@mistake("hurry_reward")
def pays_for_moving(state, action, next_state):
    """Wandering earns something, again and again, and arriving would put a stop to that. What
    should an ordinary move earn, if you want fewer of them?"""
    return {MAZE.goal: 10, MAZE.pit: -2}.get(next_state, 2)


@mistake("hurry_reward")
def makes_quitting_cheapest(state, action, next_state):
    """The pit ends the episode, and with it the cost of moving. That scores more than the long walk
    to the goal. Can you make the pit worse, or the walk better?"""
    return {MAZE.goal: 10, MAZE.pit: -2}.get(next_state, -1)


@mistake("hurry_reward")
def tests_the_cell_being_left(state, action, next_state):
    """Every move earns the same, even one into the goal or the pit, so the nearest end wins. Does
    your function test for those cells? Which parameter says where a move lands?"""
    return {MAZE.goal: 10, MAZE.pit: -10}.get(state, -1)


@mistake("hurry_reward")
def leaves_the_maze_to_luck(state, action, next_state):
    """The robot has no reason to prefer your plan to this one. What would make arriving soon score
    strictly more?"""
    return {MAZE.goal: 10, MAZE.pit: -2}.get(next_state, 1)


@mistake("hurry_reward")
def makes_waiting_cheapest(state, action, next_state):
    """Going nowhere costs less than the walk to the goal. A bump into a wall is a move too: what
    does it earn? Is the goal worth the walk?"""
    return 0 if next_state == state else {MAZE.goal: 10, MAZE.pit: -10}.get(next_state, -1)


@mistake("hurry_reward")
def forgets_ordinary_moves(state, action, next_state):
    """Some moves get `None`. Does each reach a `return`? Every move needs a reward, even if it is
    0."""
    return {MAZE.goal: 10, MAZE.pit: -10}.get(next_state)


@mistake("coin_reward")
def pays_for_the_coin_every_time(state, action, next_state, has_coin):
    """The robot is paid each time it lands on the coin's cell, so it keeps coming back. Which
    parameter tells you that it has been paid already?"""
    return {YARD.goal: 10, YARD.coin: 5}.get(next_state, -1)


@mistake("coin_reward")
def coin_is_not_worth_fetching(state, action, next_state, has_coin):
    """Fetching the coin takes two extra moves and delays the goal. The robot does that only if it
    is paid enough. What does the first landing earn, when `has_coin` is still `False`?"""
    return 10 if next_state == YARD.goal else -1


@mistake("coin_reward")
def pays_for_holding_the_coin(state, action, next_state, has_coin):
    """The robot is paid again and again for going nowhere. `has_coin` stays `True` for the rest of
    the episode. Which single move should earn the coin's reward?"""
    return 10 if next_state == YARD.goal else 5 if has_coin else -1


@mistake("coin_reward")
def leaves_the_yard_to_luck(state, action, next_state, has_coin):
    """The robot has no reason to prefer your plan to this one. Does fetching the coin pay? And once
    it has the coin, does reaching the goal soon pay too?"""
    return 5 if next_state == YARD.coin and not has_coin else 0


@mistake("coin_reward")
def remembers_in_a_variable(state, action, next_state, has_coin):
    """The robot asks about every possible move before it sets off, so a variable of your own cannot
    follow its journey. Whatever the reward depends on must be in the state: use `has_coin`."""
    if next_state == YARD.coin and not collected:
        collected.append(next_state)
        return 5
    return 10 if next_state == YARD.goal else -1


@mistake("safe_reward")
def underprices_the_risk(state, action, next_state):
    """The robot weighs the pit's cost by the chance of falling, one in ten. That still comes
    to less than the short way saves. How much would a fall have to cost?"""
    return {LEDGE.goal: 10, LEDGE.pit: -10}.get(next_state, -1)


@mistake("safe_reward")
def makes_the_pit_a_way_out(state, action, next_state):
    """Falling in now scores more than reaching the goal. Is the pit's reward negative, and worse
    than the cost of the walk?"""
    return {LEDGE.goal: 10, LEDGE.pit: 200}.get(next_state, -1)


@mistake("safe_reward")
def pays_for_staying_safe(state, action, next_state):
    """The robot is paid for moves that it can repeat, so the best plan is never to finish. Can you
    charge for the danger, in place of paying for other moves?"""
    return {LEDGE.goal: 10, LEDGE.pit: -200}.get(next_state, 2)


@mistake("safe_reward")
def only_punishes(state, action, next_state):
    """Hiding for ever avoids the pit just as well as finishing does. What does the robot gain by
    reaching the goal?"""
    return -200 if next_state == LEDGE.pit else 0


@mistake("safe_reward")
def makes_the_pit_infinitely_bad(state, action, next_state):
    """With infinity, a tiny risk and a certain fall are equally bad, so they cannot be compared.
    Use a large ordinary number."""
    return {LEDGE.goal: 10, LEDGE.pit: float("-inf")}.get(next_state, -1)
