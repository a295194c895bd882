from steplab.grader import mistake

import solution
from solution import STEPS


def stepped(state, action, cols):
    return state // cols + STEPS[action][0], state % cols + STEPS[action][1]


@mistake("move")
def ignores_the_edges(state, action, rows, cols, walls=(), wrap=False):
    """Nothing stops the move at an edge yet. After the step, which values of `row` and `col` are
    off the grid?"""
    row, col = stepped(state, action, cols)
    return row * cols + col


@mistake("move")
def tests_only_the_cell_number(state, action, rows, cols, walls=(), wrap=False):
    """A step off the side comes out on another row. Is the column tested, before you join it with
    the row?"""
    row, col = stepped(state, action, cols)
    return row * cols + col if 0 <= row * cols + col < rows * cols else state


@mistake("move")
def goes_one_past_the_edge(state, action, rows, cols, walls=(), wrap=False):
    """The move can go one cell past the right or the bottom edge. With 4 columns, what is the
    number of the last one?"""
    row, col = stepped(state, action, cols)
    return row * cols + col if 0 <= row <= rows and 0 <= col <= cols else state


@mistake("move")
def shuts_out_row_zero(state, action, rows, cols, walls=(), wrap=False):
    """The top row and the left column cannot be entered. Is row 0 on the grid or off it?"""
    row, col = stepped(state, action, cols)
    return row * cols + col if 0 < row < rows and 0 < col < cols else state


@mistake("move")
def swaps_rows_and_cols(state, action, rows, cols, walls=(), wrap=False):
    """This works only on a square grid. Is `row` compared with `rows`, and `col` with `cols`?"""
    row, col = stepped(state, action, cols)
    return row * cols + col if 0 <= row < cols and 0 <= col < rows else state


@mistake("move")
def numbers_cells_by_rows(state, action, rows, cols, walls=(), wrap=False):
    """This works only on a square grid. Look at how you join `row` and `col` into one number. How
    many cells does each full row hold: `rows` or `cols`?"""
    row, col = stepped(state, action, cols)
    return row * rows + col if 0 <= row < rows and 0 <= col < cols else state


@mistake("move")
def assumes_four_by_four(state, action, rows, cols, walls=(), wrap=False):
    """The edges are always those of a 4 by 4 grid. Which parameters give the real size?"""
    row, col = stepped(state, action, cols)
    return row * cols + col if 0 <= row < 4 and 0 <= col < 4 else state


@mistake("move")
def walks_through_walls(state, action, rows, cols, walls=(), wrap=False):
    """The move goes straight into the wall. `walls` holds cell numbers: is the number of the cell
    where it lands among them?"""
    return solution.move(state, action, rows, cols, wrap=wrap)


@mistake("move")
def never_wraps(state, action, rows, cols, walls=(), wrap=False):
    """The move stays put at the edge although `wrap` is `True`. Is `wrap` looked at yet, and before
    the test for an edge returns?"""
    return solution.move(state, action, rows, cols, walls)


@mistake("move")
def wraps_the_cell_number(state, action, rows, cols, walls=(), wrap=False):
    """With `wrap`, a move off the side changes its row. Are the row and the column each wrapped on
    their own, before you join them?"""
    if not wrap:
        return solution.move(state, action, rows, cols, walls)
    row, col = stepped(state, action, cols)
    next_state = (row * cols + col) % (rows * cols)
    return state if next_state in walls else next_state


@mistake("move")
def wraps_into_a_wall(state, action, rows, cols, walls=(), wrap=False):
    """The move wraps round and lands in a wall. Does your test for walls come after the wrapping,
    so that it sees the final cell?"""
    row, col = stepped(state, action, cols)
    inside = 0 <= row < rows and 0 <= col < cols
    return solution.move(state, action, rows, cols, walls if inside else (), wrap)


@mistake("move")
def wrap_switches_walls_off(state, action, rows, cols, walls=(), wrap=False):
    """With `wrap`, walls stop nothing. Does that branch return before it reaches the test for
    walls?"""
    return solution.move(state, action, rows, cols, () if wrap else walls, wrap)


def usual(action, slip):
    return [(action, 1 - slip), ((action + 1) % 4, slip / 2), ((action - 1) % 4, slip / 2)]


def listed(state, rows, cols, terminals, ways):
    """One outcome for each way, with nothing merged or left out."""
    if state in terminals:
        return [(1.0, state, 0, True)]
    landings = [(chance, solution.move(state, way, rows, cols)) for way, chance in ways]
    return [(chance, cell, -1, cell in terminals) for chance, cell in landings]


def merged(outcomes):
    totals = {}
    for chance, *rest in outcomes:
        totals[tuple(rest)] = totals.get(tuple(rest), 0) + chance
    return [(chance, *rest) for rest, chance in totals.items() if chance]


@mistake("transitions")
def nothing_ends(state, action, rows, cols, terminals, slip):
    """The terminals are treated like any other cell. When should `done` be `True`?"""
    return [(1.0, solution.move(state, action, rows, cols), -1, False)]


@mistake("transitions")
def done_only_when_leaving(state, action, rows, cols, terminals, slip):
    """The move that reaches a terminal is not marked as done. Does `done` depend on the cell where
    the move lands?"""
    outcomes = solution.transitions(state, action, rows, cols, terminals, slip)
    return [(chance, cell, reward, state in terminals) for chance, cell, reward, _ in outcomes]


@mistake("transitions")
def walks_out_of_a_terminal(state, action, rows, cols, terminals, slip):
    """This move starts on a terminal, where the episode is already over. Deal with that case first,
    before any moving."""
    outcomes = solution.transitions(state, action, rows, cols, (), slip)
    return [(chance, cell, -1, cell in terminals) for chance, cell, _, _ in outcomes]


@mistake("transitions")
def last_move_is_free(state, action, rows, cols, terminals, slip):
    """The move into a terminal is still a move, so it costs -1. The reward is 0 only when you are
    already on one."""
    outcomes = solution.transitions(state, action, rows, cols, terminals, slip)
    return [(chance, cell, 0 if done else -1, done) for chance, cell, _, done in outcomes]


@mistake("transitions")
def terminal_keeps_charging(state, action, rows, cols, terminals, slip):
    """Staying on a terminal costs -1 here. What is earned once an episode is over?"""
    outcomes = solution.transitions(state, action, rows, cols, terminals, slip)
    return [(chance, cell, -1, done) for chance, cell, _, done in outcomes]


@mistake("transitions")
def outcome_without_a_list(state, action, rows, cols, terminals, slip):
    """That is one outcome on its own. Even a single outcome goes in a list: `[(...)]`."""
    outcomes = solution.transitions(state, action, rows, cols, terminals, slip)
    return outcomes[0] if state in terminals else outcomes


@mistake("transitions")
def keeps_impossible_outcomes(state, action, rows, cols, terminals, slip):
    """With slip 0 the sides never happen, and with slip 1 the aimed move never does. Leave out any
    outcome whose probability is 0."""
    return listed(state, rows, cols, terminals, usual(action, slip))


@mistake("transitions")
def never_slips(state, action, rows, cols, terminals, slip):
    """The move always goes where it aims. Which two other directions can it take, and how
    often?"""
    return solution.transitions(state, action, rows, cols, terminals, 0)


@mistake("transitions")
def keeps_the_aimed_move_at_slip_one(state, action, rows, cols, terminals, slip):
    """With slip 1, the move never goes where it aims. That outcome has probability 0, so leave it
    out too."""
    ways = usual(action, slip) if slip else [(action, 1)]
    return listed(state, rows, cols, terminals, ways)


@mistake("transitions")
def side_past_the_last_action(state, action, rows, cols, terminals, slip):
    """Looking something up fails when the move aims left (3). One side of left is up (0), but
    `action + 1` gives 4. If that is yours, which operator brings 4 round to 0?"""
    ways = [(action, 1 - slip), (action + 1, slip / 2), (action - 1, slip / 2)]
    return merged(listed(state, rows, cols, terminals, [way for way in ways if way[1] > 0]))


@mistake("transitions")
def tries_action_four_on_a_dry_floor(state, action, rows, cols, terminals, slip):
    """Is one side of left (3) worked out as action 4? There is no such action, and `% 4` brings it
    round to 0. It needs brackets: `action + 1 % 4` works out `1 % 4` first."""
    ways = [(action, 1 - slip), (action + 1, slip / 2), (action - 1, slip / 2)]
    return merged(listed(state, rows, cols, terminals, ways))


@mistake("transitions")
def whole_slip_to_each_side(state, action, rows, cols, terminals, slip):
    """The probabilities add up to more than 1. `slip` is the chance of veering at all, and the two
    sides share it."""
    ways = [(action, 1 - slip), ((action + 1) % 4, slip), ((action - 1) % 4, slip)]
    return merged(listed(state, rows, cols, terminals, ways))


@mistake("transitions")
def slips_backwards_too(state, action, rows, cols, terminals, slip):
    """The slip is shared among all three other directions. It goes only to the two sides, never
    backwards."""
    ways = [(way, 1 - slip if way == action else slip / 3) for way in range(4)]
    return merged(listed(state, rows, cols, terminals, ways))


@mistake("transitions")
def sides_are_always_left_and_right(state, action, rows, cols, terminals, slip):
    """The slip always goes to the grid's left and right. The sides depend on the action: if you aim
    right, they are up and down."""
    ways = [(action, 1 - slip), (1, slip / 2), (3, slip / 2)]
    return merged(listed(state, rows, cols, terminals, ways))


@mistake("transitions")
def one_done_for_all_outcomes(state, action, rows, cols, terminals, slip):
    """All the outcomes share the `done` of the aimed move. Each lands on its own cell, so each
    needs its own `done`."""
    outcomes = solution.transitions(state, action, rows, cols, terminals, slip)
    done = state in terminals or solution.move(state, action, rows, cols) in terminals
    return [(chance, cell, reward, done) for chance, cell, reward, _ in outcomes]


@mistake("transitions")
def lists_a_cell_twice(state, action, rows, cols, terminals, slip):
    """Two of the ways bump into an edge, so both stay on the same cell. Give that cell one outcome,
    with their probabilities added up."""
    return [o for o in listed(state, rows, cols, terminals, usual(action, slip)) if o[0] > 0]


@mistake("transitions")
def overwrites_a_probability(state, action, rows, cols, terminals, slip):
    """Two ways land on one cell, and only one of them is counted. Does the second replace the
    first, where it should add to it?"""
    outcomes = listed(state, rows, cols, terminals, usual(action, slip))
    return list({outcome[1]: outcome for outcome in outcomes if outcome[0] > 0}.values())
