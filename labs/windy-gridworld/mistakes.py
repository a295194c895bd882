import numpy as np

from steplab.grader import mistake

import solution

CALM = [0] * 10


def calm_move(state, action):
    return solution.windy_step(state, action, CALM)[0]


def blown(state, rows):
    return max(state // 10 - rows, 0) * 10 + state % 10


def landing_on(state):
    return state, -1, state == 37


@mistake("windy_step")
def still_free_and_endless(state, action, wind):
    """This is a plain move so far. Three things are missing: the wind, the cost of a step, and
    the end of the episode at the goal."""
    return calm_move(state, action), 0, False


@mistake("windy_step")
def ignores_the_wind(state, action, wind):
    """The move is made as if the air were still. How many rows should `wind[col]` lift it?"""
    return landing_on(calm_move(state, action))


@mistake("windy_step")
def takes_the_wind_of_the_new_column(state, action, wind):
    """The wind is taken from the column where the move lands. It should come from the column
    being left."""
    return solution.windy_step(state, action, [wind[calm_move(state, action) % 10]] * 10)


@mistake("windy_step")
def blows_downwards(state, action, wind):
    """The wind blows down here. Row 0 is at the top, so does going up make the row's number
    bigger or smaller?"""
    return solution.windy_step(state, action, [-push for push in wind])


@mistake("windy_step")
def looks_up_the_wind_by_row(state, action, wind):
    """The wind is looked up by row. It changes the row, but it belongs to the column."""
    return solution.windy_step(state, action, [wind[state // 10]] * 10)


@mistake("windy_step")
def stops_at_the_edge_before_the_wind(state, action, wind):
    """The move is stopped at the bottom edge first, and the wind is added afterwards. Add the
    move and the wind together, and only then bring the result back onto the grid."""
    return landing_on(blown(calm_move(state, action), wind[state % 10]))


@mistake("windy_step")
def stops_at_the_edge_before_the_move(state, action, wind):
    """The wind is stopped at the top edge first, and the move is made afterwards. Add the move
    and the wind together, and only then bring the result back onto the grid."""
    return landing_on(calm_move(blown(state, wind[state % 10]), action))


@mistake("windy_step")
def blows_off_the_grid(state, action, wind):
    """The wind carries the agent above row 0. Is it added after the lines that keep the row on
    the grid?"""
    return landing_on(calm_move(state, action) - 10 * wind[state % 10])


@mistake("windy_step")
def ignores_the_given_wind(state, action, wind):
    """This always uses the lesson's wind. Does it read `WIND` from the top of the file, in place
    of the parameter `wind`?"""
    return solution.windy_step(state, action, solution.WIND)


@mistake("windy_step")
def moves_are_free(state, action, wind):
    """Every step earns 0, so the agent has no reason to hurry. What should a step cost?"""
    next_state, _, done = solution.windy_step(state, action, wind)
    return next_state, 0, done


@mistake("windy_step")
def last_step_is_free(state, action, wind):
    """The step onto the goal is a step like any other, and costs the same."""
    next_state, reward, done = solution.windy_step(state, action, wind)
    return next_state, 0 if done else reward, done


@mistake("windy_step")
def never_ends(state, action, wind):
    """Landing on the goal does not end the episode. Is a cell compared with `GOAL` yet, and is it
    the new one?"""
    return *solution.windy_step(state, action, wind)[:2], False


@mistake("sarsa_update")
def q_learning_in_place_of_sarsa(Q, state, action, reward, next_state, next_action, *rest):
    """The target uses the best value in the next state's row. That is Q-learning. SARSA uses the
    action that will really be taken: which parameter holds it?"""
    solution.sarsa_update(Q, state, action, reward, next_state, np.argmax(Q[next_state]), *rest)


@mistake("sarsa_update")
def repeats_the_action(Q, state, action, reward, next_state, next_action, *rest):
    """The target supposes that `action` is taken again in the next state. Which parameter says
    what is taken there?"""
    solution.sarsa_update(Q, state, action, reward, next_state, action, *rest)


@mistake("sarsa_update")
def looks_at_the_old_state(Q, state, action, reward, next_state, *rest):
    """The target reads the row of the state being left. In which state is the next action
    taken?"""
    solution.sarsa_update(Q, state, action, reward, state, *rest)


@mistake("sarsa_update")
def bootstraps_through_a_terminal(*step):
    """This step terminated the episode, but the next action's value was still added. No action
    follows the end, so what is the target then?"""
    solution.sarsa_update(*step[:6], False, *step[7:])


@mistake("sarsa_update")
def updates_a_copy(Q, *step):
    """The table that was passed in is as it was. Does a line assign to `Q[state, action]` itself? A
    change to a copy of `Q`, or to a variable that was read from it, does not reach it."""
    solution.sarsa_update(Q.copy(), *step)


@mistake("sarsa_update")
def jumps_to_the_target(*step):
    """The entry jumps all the way to the target. What share of the way should it move?"""
    solution.sarsa_update(*step[:7], 1, step[8])


@mistake("sarsa_update")
def forgets_gamma(*step):
    """The next action's value counts in full, whatever `gamma` is. It lies one step ahead, so
    what should it be multiplied by?"""
    solution.sarsa_update(*step[:8], 1)


@mistake("sarsa_update")
def adds_the_target(Q, state, action, reward, next_state, next_action, terminated, alpha, gamma):
    """This adds a share of the target, so the entry would grow for ever. It should add a share of
    the gap between the target and the old value."""
    Q[state, action] += alpha * (reward + (0 if terminated else gamma * Q[next_state, next_action]))


@mistake("sarsa_update")
def skips_the_last_step(*step):
    """Nothing is learned from a step that terminates the episode. It has no future, but it still
    earns its reward. What is the target then?"""
    if not step[6]:
        solution.sarsa_update(*step)
