import numpy as np

from steplab.grader import alternative


@alternative("hurry_reward")
def lets_the_discount_do_the_hurrying(s, a, to):
    return to == 17


@alternative("hurry_reward")
def only_charges(s, a, to):
    print(s, a, to)
    return np.where(to == 6, -50, -1)


@alternative("hurry_reward")
def pays_a_tiny_prize(s, a, to):
    return 1e-15 if to == 17 else 0


@alternative("hurry_reward")
def pays_for_moves_but_more_for_the_goal(s, a, to):
    return {17: 1000, 6: 0}.get(to, 2)


@alternative("coin_reward")
def pays_on_delivery(cell, move, landing, carrying):
    return np.float32(landing == 4 and carrying)


@alternative("coin_reward")
def pays_for_progress(cell, move, landing, carrying):
    def distance(place):
        row, column = divmod(place, 5)
        return row + 4 - column if carrying else abs(row - 1) + abs(column - 2)

    if landing == 4 and not carrying:
        return -10
    return 1 if distance(landing) < distance(cell) else -3


@alternative("safe_reward")
def charges_for_going_near(state, action, next_state):
    return {11: 10, 10: -30, 14: -30}.get(next_state, -1)


@alternative("safe_reward")
def charges_hugely_for_a_fall(state, action, next_state):
    return {11: 1, 14: -1e30}.get(next_state, 0)


@alternative("safe_reward")
def spells_out_the_route(state, action, next_state):
    route = {9: 3, 8: 0, 4: 0, 0: 1, 1: 1, 2: 1, 3: 2, 7: 2}
    return 0 if route.get(state) == action else -1
