UP, RIGHT, DOWN, LEFT = 0, 1, 2, 3

# What each action adds to the row and to the column.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def move(state, action, rows, cols, walls=(), wrap=False):
    """Return the cell that the action leads to."""
    row, col = state // cols, state % cols
    row_step, col_step = STEPS[action]
    row, col = row + row_step, col + col_step

    # Tasks 1 to 3: this walks off the grid and through walls, and ignores wrap.
    next_state = row * cols + col
    return next_state


def transitions(state, action, rows, cols, terminals, slip):
    """Return a list of outcomes: (probability, next_state, reward, done)."""
    # Task 4: nothing ever ends here.
    # Tasks 5 and 6: the floor is never slippery.
    next_state = move(state, action, rows, cols)
    return [(1.0, next_state, -1, False)]


# Everything below already works.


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
