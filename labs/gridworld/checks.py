from functools import cache
from itertools import islice

from steplab import rl, show
from steplab.grader import Failure, case, criterion, matches_solution, shaped, text

UP, RIGHT, DOWN, LEFT = range(4)
NAMES = ["Up", "Right", "Down", "Left"]
OUTCOME = (float, int, float, bool)


def everywhere(rows, cols, *rest, skip=(), **options):
    """Every action from every cell of one grid."""
    cells = [cell for cell in range(rows * cols) if cell not in skip]
    return [case(s, a, rows, cols, *rest, **options) for s in cells for a in range(4)]


def draw_move(result, state, action, rows, cols, walls=(), wrap=False):
    caption = f"{NAMES[action]} from cell {state}{', wrapping round' if wrap else ''}."
    return show.grid(rows, cols, walls=walls, highlight=state, agent=result, caption=caption)


edges = matches_solution(
    "move",
    "A move goes one cell, and stays put at an edge",
    cases=[
        *[(5, action, 4, 4) for action in range(4)],
        (7, RIGHT, 4, 4),
        (8, LEFT, 4, 4),
        (2, UP, 4, 4),
        (13, DOWN, 4, 4),
        *everywhere(3, 4),
        *everywhere(3, 2),
        *everywhere(1, 3),
        *everywhere(3, 1),
        *everywhere(1, 1),
        *[(state, action, 7, 10) for state in (45, 69) for action in range(4)],
        case(3, RIGHT, 2, 4, walls=[], wrap=False),
    ],
    picture=draw_move,
    hints=[
        "Which rows and which columns does a grid with `rows` rows and `cols` columns have?",
        "Look at `row` and `col` after the step, before they are joined into one number. "
        "Each can be too small or too big.",
        "```python\nif row < 0 or row >= ... or col < 0 or col >= ...:\n    return ...\n```",
    ],
)

walls = matches_solution(
    "move",
    "A move into a wall stays put",
    cases=[
        case(5, RIGHT, 4, 4, walls=[6]),
        case(5, DOWN, 4, 4, walls=[6]),
        case(5, DOWN, 4, 4, walls=[6, 9]),
        case(5, RIGHT, 4, 4),
        case(1, LEFT, 4, 4, walls=[0]),
        *everywhere(3, 4, walls={0, 5, 7}, skip={0, 5, 7}),
        *everywhere(4, 1, walls=(2,), skip=[2]),
    ],
    picture=draw_move,
    after=[edges],
    hints=[
        "Which cell might be a wall: the one you leave, or the one you would land on?",
        "`walls` holds cell numbers, so test it once `next_state` is worked out. "
        "`in` asks whether a collection holds something.",
        "```python\nnext_state = row * cols + col\nif ... in walls:\n    return ...\n```",
    ],
)

wrap = matches_solution(
    "move",
    "With wrap, a move off one edge comes in at the other, unless a wall is there",
    cases=[
        case(7, RIGHT, 4, 4, wrap=True),
        case(2, UP, 4, 4, wrap=True),
        *everywhere(3, 4, wrap=True),
        *everywhere(3, 1, wrap=True),
        *everywhere(1, 2, wrap=True),
        case(7, RIGHT, 4, 4, walls=[4], wrap=True),
        case(7, RIGHT, 4, 4, walls=[8], wrap=True),
        *everywhere(4, 3, walls={0, 5, 10}, wrap=True, skip={0, 5, 10}),
    ],
    picture=draw_move,
    after=[edges, walls],
    hints=[
        "In a grid of 4 columns, column 4 should become 0, and column -1 should become 3. "
        "Which operator does both?",
        "Wrap `row` and `col` separately, in place of the test for an edge. "
        "The test for a wall comes afterwards, whether or not the move wrapped.",
        "```python\nif wrap:\n    row, col = row % ..., col % ...\n"
        "elif ...:  # off the grid\n    return state\n```",
    ],
)


@cache
def world(rows, cols, terminals, slip):
    cells = ["T" if cell in terminals else "." for cell in range(rows * cols)]
    return rl.grid(["".join(cells[k : k + cols]) for k in range(0, len(cells), cols)], slip=slip)


def share(outcomes, cell):
    return sum(outcome[0] for outcome in outcomes if outcome[1] == cell)


def by_cell(outcomes):
    last = {outcome[1]: outcome for outcome in outcomes}
    return [(share(outcomes, cell), *last[cell][1:]) for cell in sorted(last)]


def read_outcomes(result):
    """The result as a list of 4-tuples, or None if it has another form."""
    try:
        return shaped(list(result) if isinstance(result, set | frozenset) else result, [OUTCOME])
    except Failure:
        return None


def fault(theirs, due):
    """The first thing that is wrong with the outcomes, and its symptom if it has one."""
    cells = [cell for _, cell, _, _ in theirs]
    for chance, cell, _, _ in theirs:
        if abs(chance) < 1e-12:
            return f"An outcome for cell {cell} has probability 0.", "probability 0"
    for cell in cells:
        if not share(due, cell):
            return f"Cell {cell} is listed, but this move cannot land there.", None
    for _, cell, _, _ in due:
        if cell not in cells:
            return f"Cell {cell} is missing. Its probability is {text(share(due, cell))}.", None
    for cell in cells:
        if cells.count(cell) > 1:
            return f"Cell {cell} is listed more than once.", "listed twice"
    for chance, cell, reward, done in theirs:
        ways = [outcome[0] for outcome in due if outcome[1] == cell]
        if len(ways) > 1 and any(abs(chance - way) < 1e-9 for way in ways):
            total = text(sum(ways))
            return f"Cell {cell} should have probability {total}, not {text(chance)}.", "one way"
        _, _, due_reward, due_done = next(outcome for outcome in due if outcome[1] == cell)
        for part, got, wanted in [
            ("the probability", chance, share(due, cell)),
            ("the reward", reward, due_reward),
            ("done", done, due_done),
        ]:
            if abs(got - wanted) > 1e-6:
                return f"For cell {cell}, {part} should be {text(wanted)}, not {text(got)}.", None
    return None


def judge(learner, state, action, rows, cols, terminals, slip):
    call = case(state, action, rows, cols, terminals, slip).written("transitions")
    ends = frozenset(terminals)
    due = world(rows, cols, ends, slip)[state][action]
    result = learner.transitions(state, action, rows, cols, terminals, slip)
    if result is None:
        shaped(result, [OUTCOME])
    if hasattr(result, "__next__"):
        result = list(islice(result, 100))
    theirs = read_outcomes(result)
    if theirs is None:
        raise Failure(
            f"{call} returned {text(result)}. It should be a list of outcomes, each of them "
            "(probability, next_state, reward, done).",
            symptom="bare outcome" if read_outcomes([result]) else None,
        ).marked({"": text(result)})
    if not (found := fault(theirs, due)):
        return
    problem, symptom = found

    def draw(title, outcomes):
        caption = f"{NAMES[action]} from cell {state}, with slip {text(slip)}."
        return lambda: show.arrows(
            state, outcomes, rows, cols, terminals=ends, title=title, caption=caption
        )

    failure = Failure(
        f"{call} returned {text(theirs)}. {problem}",
        symptom=symptom,
        pictures=[draw("Yours", theirs), draw("Expected", by_cell(due))],
    )
    raise failure if symptom else failure.marked({"": by_cell(theirs)})


endings = criterion(
    "A move costs -1 and ends on reaching a terminal; a terminal leads only to itself",
    cases=[
        (5, UP, 4, 4, [0, 15], 0),
        (1, LEFT, 4, 4, [0, 15], 0),
        (11, DOWN, 4, 4, [0, 15], 0),
        (0, RIGHT, 4, 4, [0, 15], 0),
        (15, UP, 4, 4, [0, 15], 0),
        (1, LEFT, 4, 4, [], 0),
        (0, RIGHT, 4, 4, (6,), 0.0),
        *everywhere(2, 3, {1, 3, 4}, 0),
        (15, LEFT, 4, 4, [0, 15], 0.2),
        (12, DOWN, 5, 5, (12,), 1),
    ],
    after=[edges],
    hints=[
        "Two cells matter: the one you leave and the one you land on. "
        "What changes if the first is a terminal? What if the second is?",
        "Deal with a terminal `state` at the very top of `transitions`, and return at once. "
        "Further down, `done` depends on `next_state`.",
        "```python\nif state in terminals:\n    return [(1.0, ..., ..., ...)]\n"
        "next_state = move(state, action, rows, cols)\ndone = ... in terminals\n```",
    ],
)(judge)

slip = criterion(
    "A slip veers to each side with probability slip / 2",
    cases=[
        *[(5, action, 4, 4, [0, 15], 0.2) for action in (RIGHT, DOWN, UP, LEFT)],
        (1, DOWN, 4, 4, [0, 15], 0.2),
        (1, LEFT, 4, 4, [0, 15], 0.2),
        (7, UP, 4, 4, [0, 15], 0.5),
        (5, RIGHT, 4, 4, [0, 15], 1),
        (4, UP, 3, 3, {1, 3}, 1.0),
        *[(7, action, 3, 5, (2, 8), 0.9) for action in range(4)],
        (7, DOWN, 5, 3, [], 2 / 3),
        (12, LEFT, 5, 5, {7, 11, 24}, 0.001),
        (12, RIGHT, 5, 5, {7, 11, 24}, 0.999),
    ],
    after=[endings],
    hints=[
        "If you aim right, you may veer up or down. Which action numbers are those? "
        "Try the same for up, and look for a rule.",
        "The sides are `action + 1` and `action - 1`, brought back to 0 to 3 with `% 4`. "
        "Call `move` once for each of the three directions, and leave out probability 0.",
        "```python\nways = [(action, ...), ((action + 1) % 4, ...), (..., ...)]\n"
        "for direction, probability in ways:\n    if probability > 0:\n"
        "        next_state = move(state, ..., rows, cols)\n        ...\n```",
    ],
)(judge)

one_entry = criterion(
    "Ways that land on the same cell are added into one outcome",
    cases=[
        (3, UP, 4, 4, [0, 15], 0.2),
        (12, LEFT, 4, 4, [0, 15], 0.5),
        (3, UP, 4, 4, [0, 15], 1),
        *everywhere(2, 3, [2], 0.3),
        *everywhere(1, 3, (2,), 0.4, skip=[2]),
        *everywhere(3, 1, {0}, 1, skip=[0]),
        (1, DOWN, 3, 1, [], 2 / 3),
        (0, UP, 1, 1, [], 0.3),
    ],
    after=[slip],
    hints=[
        "Aim up from the top right corner. Where does each of the three ways leave you?",
        "Keep a dict from each next state to its probability so far. "
        "Make the list of outcomes from that dict after the loop.",
        "```python\ntotals = {}\nfor direction, probability in ways:\n    next_state = ...\n"
        "    totals[next_state] = totals.get(next_state, 0) + ...\n"
        "for next_state, probability in totals.items():\n    ...\n```",
    ],
)(judge)
