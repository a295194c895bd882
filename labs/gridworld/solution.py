UP, RIGHT, DOWN, LEFT = 0, 1, 2, 3

# What each action adds to the row and to the column.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def move(state, action, rows, cols, walls=(), wrap=False):
    """Return the cell that the action leads to."""
    row, col = state // cols, state % cols
    row_step, col_step = STEPS[action]
    row, col = row + row_step, col + col_step

    # Settle the edge while row and column are still apart. As one number,
    # a step off the right edge looks like the start of the next row.
    if wrap:
        row, col = row % rows, col % cols
    elif not (0 <= row < rows and 0 <= col < cols):
        return state

    # Walls come last, so that they also stop a move that has wrapped round.
    next_state = row * cols + col
    if next_state in walls:
        return state
    return next_state


def transitions(state, action, rows, cols, terminals, slip):
    """Return a list of outcomes: (probability, next_state, reward, done)."""
    if state in terminals:
        return [(1.0, state, 0, True)]

    # The actions go round like a clock, so the sides are one turn away.
    ways = [
        (action, 1 - slip),
        ((action + 1) % 4, slip / 2),
        ((action - 1) % 4, slip / 2),
    ]

    # Two ways can land on one cell. A dict adds up their probabilities.
    totals = {}
    for direction, probability in ways:
        next_state = move(state, direction, rows, cols)
        totals[next_state] = totals.get(next_state, 0) + probability

    outcomes = []
    for next_state, probability in totals.items():
        if probability > 0:
            done = next_state in terminals
            outcomes.append((probability, next_state, -1, done))
    return outcomes


def build_table(rows, cols, terminals, slip):
    """Return the whole table. P[state][action] is a list of outcomes."""
    P = {}
    for state in range(rows * cols):
        P[state] = {}
        for action in (UP, RIGHT, DOWN, LEFT):
            outcomes = transitions(state, action, rows, cols, terminals, slip)
            P[state][action] = outcomes
    return P


if __name__ == "__main__":
    print("Right from 7, at the edge:", move(7, RIGHT, 4, 4))
    print("Right from 5, with a wall on 6:", move(5, RIGHT, 4, 4, walls=[6]))
    print("Right from 7, wrapping round:", move(7, RIGHT, 4, 4, wrap=True))

    P = build_table(4, 4, terminals=[0, 15], slip=0.2)
    print("Right from 5:", P[5][RIGHT])
    print("Up from 3, in a corner:", P[3][UP])
    print("Down from 0, a terminal:", P[0][DOWN])
