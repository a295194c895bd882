import numpy as np

from steplab import rl, show
from steplab.grader import Budget, matches_solution, named
from steplab.rl.judging import Model


def written_out(*rows):
    """A world with one action, which messages show in full."""
    P = {state: {0: outcomes} for state, outcomes in enumerate(rows)}
    return named(repr(P), P)


def values(*numbers):
    return np.array(numbers, dtype=float)


ONWARD = written_out([(1.0, 1, 2, False)], [(1.0, 0, 3, True)])
FORK = written_out(
    [(0.25, 0, 4, False), (0.75, 1, -8, False)], [(0.6, 0, 5, False), (0.4, 0, 1, True)]
)
GRID = named("grid", rl.grid())
SLIPPERY = named("slippery_grid", rl.grid(slip=0.2))
JUMBLE = named("jumbled_world", rl.random_table(5, 3, seed=8))
COUNTING = named("np.arange(16.0)", np.arange(16.0))


def draw_outcomes(result, P, V, state, action, gamma):
    rows = [[*outcome, V[outcome[1]]] for outcome in P[state][action]]
    header = ["chance", "next", "reward", "done", "V[next]"]
    return show.table([*rows, ["q_value", "", "", "", result]], header=header, highlight=len(rows))


q_value = matches_solution(
    "q_value",
    "An action is worth its reward plus the discounted next value, unless it is done",
    cases=[
        (ONWARD, values(20, 10), 0, 0, 1),
        (ONWARD, values(20, 10), 0, 0, 0.5),
        (ONWARD, values(20, 10), 1, 0, 0.5),
        (FORK, values(20, 10), 0, 0, 0.5),
        (FORK, values(20, 10), 1, 0, 0.5),
        (FORK, values(20, 10), 0, 0, 0),
        (GRID, COUNTING, 5, 2, 1),
        (GRID, COUNTING, 15, 1, 1),
        (SLIPPERY, COUNTING, 3, 0, 0.9),
        (SLIPPERY, COUNTING, np.int64(14), np.int64(1), 0.9),
        *[(JUMBLE, values(1.5, -7, 0.25, 12, -3), s, s % 3, 0.77) for s in range(5)],
    ],
    keeps=[0, 1],
    picture=draw_outcomes,
    hints=[
        "One outcome gives you a reward now and a state to carry on from. What is that state "
        "worth? And what if the outcome is `done`?",
        "In the loop, work out what this one outcome is worth, using `gamma` and `V[next_state]`. "
        "Then multiply the whole of it by `probability`.",
        "```python\nlater = ... if done else ...\ntotal += probability * (... + ... * later)\n```",
    ],
)


def iterates(sweep, count):
    """What sweeps from 0 pass through: with a copy, in place, and in place backwards."""
    constant = sweep(np.zeros(count))
    matrix = np.array([sweep(unit) - constant for unit in np.eye(count)]).T
    for already_new in (0 * matrix, np.tril(matrix, -1), np.triu(matrix, 1)):
        undo = np.linalg.inv(np.eye(count) - already_new)
        scale, shift, V = undo @ (matrix - already_new), undo @ constant, np.zeros(count)
        yield np.array([V := scale @ V + shift for _ in range(1000)])


def how_it_stopped(actual, expected, P, policy, gamma):
    """Names the faults whose numbers depend on the learner's own threshold or kind of sweep."""
    if isinstance(actual, dict):
        actual = [actual[state] for state in P]
    theirs, true = np.array(actual, dtype=float), np.array(expected)
    if theirs.shape != true.shape or not theirs.any():
        return None
    if all(type(value) is int for value in actual):
        return "whole numbers"

    endless = {s: {a: [(*o[:3], False) for o in P[s][a]] for a in P[s]} for s in P}
    model = Model(P, gamma)

    def sweep(V, model=model):
        return np.einsum("sa,sa->s", policy, model.look_ahead(V))

    def near(V, margin=1e-5):
        return np.abs(V - theirs).max(axis=-1) < margin

    passed = np.array(list(iterates(sweep, len(P))))
    once = near(passed[:, 0])
    if once.any():
        # The cases are ordered so that each cause of a single sweep first shows in its own case.
        if abs(true.sum()) < 1e-6:
            return "changes cancel"
        if true[-1] == 0:
            return "watches the last state"
        if true.max() <= 0:
            return "misses falling values"
        return "alias" if once[1] else "one sweep"
    wiped = {s: {a: [(*o[:3], o[3] or o[1] == s) for o in P[s][a]] for a in P[s]} for s in P}
    if near(sweep(theirs, Model(wiped, gamma))) and not near(sweep(theirs), 1e-3):
        return "own value wiped"
    twice = passed[0, 0].copy()
    for state in P:
        twice[state] = sweep(twice)[state]
    if near(twice):
        return "alias after a sweep"
    if any(near(true.round(digits), 1e-9) for digits in (1, 2)):
        return "rounded"
    if near(passed).any():
        return "too early"
    if near(sweep(theirs, Model(endless, gamma)), 1e-3) and not near(sweep(theirs), 1e-3):
        return "through the end"
    return "too early" if near(true, np.abs(true).max() / 50) else None


def draw_values(result, P, policy, gamma):
    if len(P) in (12, 16):
        return show.heatmap(result, len(P) // 4, 4, digits=3)
    return show.table([[state, result[state]] for state in P], header=["state", "value"])


def leaning(states, actions):
    """A policy that differs from state to state, and never takes some actions."""
    weights = np.array([[(s + 2 * a) % 5 for a in range(actions)] for s in range(states)])
    return named("uneven_policy", weights / weights.sum(axis=1, keepdims=True))


def only_action(states):
    return named("only_action", np.ones((states, 1)))


def ends(state):
    return [(1.0, state, 0, True)]


def climb(reward):
    return written_out(
        ends(0), [(1.0, 2, reward, False)], [(0.4, 0, reward, True), (0.6, 1, reward, False)]
    )


RANDOM = named("random_policy", np.full((16, 4), 0.25))
END_LAST = written_out([(0.3, 1, 1, True), (0.7, 0, 1, False)], ends(1))
LINGER = written_out(
    ends(0), [(1.0, 2, 1.1, False)], [(0.5, 0, 2, True), (0.3, 1, 2, False), (0.2, 2, 2, False)]
)
SEESAW = written_out(*[[(0.4, s, r, True), (0.6, s, r, False)] for s, r in enumerate([1, -1])])
RING = named("ring_of_20", {s: {0: [(1.0, (s + 1) % 20, s, False)]} for s in range(20)})
CHOICE = {0: {0: [(1.0, 1, 8, True)], 1: [(1.0, 1, -4, True)]}, 1: {0: ends(1), 1: ends(1)}}
DAWDLE = {0: {0: [(1.0, 0, -1, False)], 1: [(1.0, 0, 2, True)]}}
ROUND_TRIP = written_out([(1.0, 1, 0.15, False)], [(1.0, 0, 0.05, False)])
MAZE = named("maze", rl.grid(["...G", ".#.P", "...."], slip=0.2))

evaluate_policy = matches_solution(
    "evaluate_policy",
    "Every state's value is within 0.001 of the truth",
    cases=[
        (written_out(ends(0), [(1.0, 0, 5, True)]), only_action(2), 1),
        (climb(1.1), only_action(3), 1),
        (LINGER, only_action(3), 1),
        (END_LAST, only_action(2), 1),
        (climb(-1.1), only_action(3), 1),
        (climb(1.1), only_action(3), 0.5),
        (named(repr(CHOICE), CHOICE), np.array([[0.25, 0.75], [0.5, 0.5]]), 0),
        (ONWARD, only_action(2), 0.5),
        (ONWARD, only_action(2), 0),
        (SEESAW, only_action(2), 1),
        # Two small worlds, so that values which never settle with gamma 1 are found quickly.
        (ONWARD, only_action(2), 1),
        (named(repr(DAWDLE), DAWDLE), np.array([[0.75, 0.25]]), 1),
        (GRID, RANDOM, 1),
        (MAZE, leaning(12, 4), 0.9),
        (named("lake", rl.lake()), RANDOM, 0.99),
        (JUMBLE, leaning(5, 3), 0.8),
        (ROUND_TRIP, only_action(2), 0.99),
        (JUMBLE, leaning(5, 3), 1),
        (written_out([(1.0, 0, 3, True)], [(1.0, 0, 1, False)]), only_action(2), 0.5),
        (named("six_action_world", rl.random_table(2, 6, seed=1)), leaning(2, 6), 0.5),
        (RING, only_action(20), 0.5),
    ],
    tolerance=0.001,
    keeps=[0, 1],
    symptom=how_it_stopped,
    picture=draw_values,
    after=[q_value],
    time_limit=60,  # A generous fixed number of sweeps is slow, but it is right.
    budget=Budget(120_000, "The values never settle. Print the change after each sweep."),
    hints=[
        "If `V` were already right, how would you get one state's value from `q_value` and the "
        "policy? And how can you tell that another sweep would change nothing?",
        "You need three loops: sweeps, states and actions. Fill a new array in each sweep, "
        "compare it with the old one, and only then make it the new `V`.",
        "```python\nwhile True:\n    new_V = np.zeros(len(P))\n    for state in range(len(P)):\n"
        "        for action in range(len(P[state])):\n            new_V[state] += ... * ...\n"
        "    change = ...\n    V = new_V\n    if change < ...:\n        return V\n```",
    ],
)
