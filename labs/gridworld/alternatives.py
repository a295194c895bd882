from collections import Counter, namedtuple
from fractions import Fraction

from steplab.grader import alternative

import solution


@alternative("move")
def clamps_to_the_grid(s, a, height, width, walls=None, wrap=False):
    r, c = divmod(s, width)
    r, c = r + (a == 2) - (a == 0), c + (a == 1) - (a == 3)
    if wrap:
        r, c = r % height, c % width
    target = min(max(r, 0), height - 1) * width + min(max(c, 0), width - 1)
    return s if target in set(walls or []) else target


@alternative("move")
def works_on_cell_numbers(state, action, rows, cols, *, wrap=False, walls=()):
    size = rows * cols
    at_edge = [state < cols, state % cols == cols - 1, state >= size - cols, state % cols == 0]
    if not at_edge[action]:
        target = state + [-cols, 1, cols, -1][action]
    elif wrap:
        target = state + [size - cols, 1 - cols, cols - size, cols - 1][action]
    else:
        target = state
    print("trying", target)
    return state if any(target == wall for wall in walls) else target


@alternative("transitions")
def counts_and_gives_sorted_lists(s, a, height, width, ends, p):
    if s in ends:
        return ([1, s, 0.0, 1],)
    totals = Counter()
    for way in range(4):
        if way % 2 != a % 2:
            totals[solution.move(s, way, height, width)] += p / 2
    totals[solution.move(s, a, height, width)] += 1 - p
    return tuple([round(q, 10), t, -1.0, int(t in ends)] for t, q in sorted((+totals).items()))


@alternative("transitions")
def asks_each_cell_in_turn(state, action, rows, cols, terminals, slip):
    if state in terminals:
        yield 1.0, state, 0, True
        return
    weights = [1 - slip, slip / 2, 0, slip / 2]
    landings = [solution.move(state, (action + turn) % 4, rows, cols) for turn in range(4)]
    for cell in reversed(range(rows * cols)):
        if chance := sum(w for w, landing in zip(weights, landings) if landing == cell):
            yield chance, cell, -1, cell in terminals


@alternative("transitions")
def gives_a_set_of_exact_fractions(state, action, rows, cols, terminals, slip):
    Outcome = namedtuple("Outcome", "probability next_state reward done")
    if state in terminals:
        return {Outcome(1, state, 0, True)}
    aimed = solution.move(state, action, rows, cols)
    sides = [solution.move(state, way, rows, cols) for way in [(1, 3), (0, 2)][action % 2]]
    slip = Fraction(slip)
    chances = {c: (c == aimed) * (1 - slip) + sides.count(c) * slip / 2 for c in [aimed, *sides]}
    return {Outcome(p, cell, -1, cell in terminals) for cell, p in chances.items() if p}
