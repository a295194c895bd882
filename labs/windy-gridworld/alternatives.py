import numpy as np

from steplab.grader import alternative


@alternative("windy_step")
def clips_a_vector(s, a, gusts):
    move = np.array([[-1, 0], [0, 1], [1, 0], [0, -1]])[a]
    cell = np.clip(np.unravel_index(s, (7, 10)) + move - [gusts[s % 10], 0], 0, [6, 9])
    return [np.ravel_multi_index(cell, (7, 10)), -1.0, (cell == (3, 7)).all()]


@alternative("windy_step")
def works_on_the_cell_number(state, action, wind):
    column = state % 10
    state += {0: -10, 2: 10}.get(action, 0) - 10 * wind[column]
    if action == 1 and column < 9:
        state += 1
    if action == 3 and column > 0:
        state -= 1
    while state < 0:
        state += 10
    if state >= 70:
        state -= 10
    print("now on", state)
    return state, -1, state == 37


@alternative("sarsa_update")
def blends_old_and_new(table, s, a, r, s2, a2, done, step_size, discount):
    target = r + discount * table[s2][a2] * (not done)
    table[s][a] = (1 - step_size) * table[s][a] + step_size * target
    return table


@alternative("sarsa_update")
def returns_the_error(Q, state, action, reward, next_state, next_action, terminated, alpha, gamma):
    row = Q[state]
    error = reward - row[action]
    if not terminated:
        error += gamma * Q.item(next_state, next_action)
    row[action] += alpha * error
    return error
