from collections import Counter
from types import SimpleNamespace

import gymnasium as gym

from steplab import rl, show
from steplab.grader import (
    Budget,
    Failure,
    criterion,
    expect_frequencies,
    fresh,
    matches_solution,
    named,
    new_seed,
    shaped,
    text,
)

LEFT, DOWN, RIGHT, UP = range(4)
NAMES = ["Left", "Down", "Right", "Up"]
COLUMNS = ["probability", "next state", "reward", "done"]

# Each lake's label in messages, and how Gymnasium makes it.
LAKES = {
    "lake": {},
    "lake_without_slips": {"is_slippery": False},
    "lake_with_grip": {"success_rate": 0.8, "reward_schedule": (10, -5, -1)},
    "lake_that_always_slips": {"success_rate": 0.0},
    "pond": {"desc": ["FFHFG", "GFSFH"], "success_rate": 0.6},
    "channel": {"desc": ["FSFG"]},
    "big_lake": {"desc": ["FFFFFF", "FHFFFF", "FFFFHF", "FFFFSG", "HFFFFF"]},
}


def make(label):
    return gym.make("FrozenLake-v1", disable_env_checker=True, **LAKES[label])


MAPS, TABLES = {}, {}
for label in LAKES:
    inner = make(label).unwrapped
    MAPS[label], TABLES[label] = inner.desc, inner.P

TABLES["small_table"] = {
    0: {
        0: [(0.5, 1, 4, False), (0.25, 0, -2, False), (0.25, 1, 10, False)],
        1: [(0.25, 2, 3, True), (0.25, 2, 3, True), (0.5, 0, 1.5, False), (0.0, 1, 100, True)],
    },
    1: {0: [(1.0, 0, -7, False)], 1: [(0.9, 1, 0, False), (0.1, 3, -20, True)]},
    2: {0: [(1.0, 2, 0, True)], 1: [(1.0, 2, 0, True)]},
    3: {0: [(1.0, 0, 1, False)], 1: [(1.0, 3, 1, False)]},
}
TABLES["endless_table"] = {0: {0: [(1.0, 1, 1, False)]}, 1: {0: [(1.0, 1, 0, False)]}}
TABLES["six_action_table"] = {
    0: {0: [(1.0, 1, 0, False)], 1: [(0.999, 1, 0, False), (0.001, 2, 0, True)]}
    | {action: [(1.0, 1, 0, False)] for action in range(2, 6)},
    1: {action: [(1.0, 2, 0, False)] for action in range(6)},
    2: {action: [(1.0, 1, 0, False)] for action in range(5)} | {5: [(1.0, 0, 2, True)]},
}
TABLES["ends_in_place_table"] = {
    0: {0: [(0.5, 0, 1, True), (0.5, 1, 0, False)]},
    1: {0: [(1.0, 0, 0, False)]},
}
TABLES["random_table"] = rl.random_table(3, 2, seed=6)


def on(label, *pairs):
    return [(named(label, TABLES[label]), *pair) for pair in pairs]


def map_of(P):
    return next((MAPS[label] for label in MAPS if TABLES[label] == P), None)


STEPS = [
    *on("lake", (0, DOWN), (6, DOWN), (0, LEFT), (14, RIGHT), (14, LEFT), (3, UP), (15, UP)),
    *on("lake_without_slips", (14, RIGHT), (0, UP)),
    *on("lake_with_grip", (14, RIGHT), (14, DOWN), (6, LEFT), (0, UP)),
    *on("lake_that_always_slips", (14, RIGHT), (14, UP)),
    *on("channel", (2, RIGHT), (0, LEFT)),
    *on("big_lake", (22, UP)),
    *on("small_table", (0, 0), (0, 1), (1, 0), (1, 1)),
    *on("six_action_table", (0, 1), (2, 5)),
    *on("random_table", (0, 0), (1, 1), (2, 0)),
]


def list_outcomes(result, P, state, action):
    caption = f"Result: {text(result)}, from these outcomes of P[{state}][{action}]."
    return show.table(P[state][action], header=COLUMNS, caption=caption)


def draw_probs(result, P, state, action):
    if (lake := map_of(P)) is None:
        return list_outcomes(result, P, state, action)
    caption = f"{NAMES[action]} from state {state}."
    return show.lake(lake, origin=state, outcomes=result, caption=caption)


def without_zeros(result, *_):
    if not isinstance(result, dict):
        return result
    return {key: value for key, value in result.items() if value != 0}


next_state_probs = matches_solution(
    "next_state_probs",
    "Each next state gets its total probability",
    cases=STEPS,
    view=without_zeros,
    keeps=[0],
    picture=draw_probs,
    hints=[
        "Press Run and read the outcomes of left from 0. How many of them lead to state 0? "
        "How many does the dict remember?",
        "`probs[next_state] = probability` replaces what was there. It should add to it, "
        "starting from 0 for a state that is not in the dict yet.",
        "```python\nprobs[next_state] = probs.get(..., ...) + ...\n```",
    ],
)

expected_reward = matches_solution(
    "expected_reward",
    "The expected reward weights each reward by its probability",
    cases=[STEPS[3], *STEPS[:3], *STEPS[4:]],
    keeps=[0],
    picture=list_outcomes,
    hints=[
        "A ticket wins 10 one time in five, and otherwise nothing. What is it worth on average, "
        "and how did you work that out?",
        "Loop over `P[state][action]`, as `next_state_probs` does. Every outcome adds something "
        "to a total, whether or not it is done.",
        "```python\ntotal = 0\nfor probability, next_state, reward, done in P[state][action]:\n"
        "    total += ... * ...\nreturn total\n```",
    ],
)


def draw_terminals(result, P):
    if (lake := map_of(P)) is not None:
        return show.lake(lake, highlight=list(result), caption="The listed states are outlined.")
    rows = [(s, a, *outcome) for s in P for a in P[s] for outcome in P[s][a] if outcome[3]]
    caption = f"Result: {text(result)}. The table has {len(rows)} outcomes with done true."
    return show.table(rows, header=["state", "action", *COLUMNS], caption=caption)


terminal_states = matches_solution(
    "terminal_states",
    "The terminal states are those that a possible outcome enters with done true",
    cases=[
        named(label, TABLES[label])
        for label in [
            "lake",
            "pond",
            "big_lake",
            "endless_table",
            "small_table",
            "six_action_table",
            "ends_in_place_table",
        ]
    ],
    keeps=[0],
    picture=draw_terminals,
    hints=[
        "Down from state 6 has the outcome `(1/3, 5, 0, True)`. Which state does that show to be "
        "terminal: 6 or 5?",
        "You need three loops, one inside another: over the states, over each state's actions, "
        "and over each action's outcomes. An outcome counts only if it can happen.",
        "```python\nfor state in P:\n    for action in P[state]:\n"
        "        for probability, next_state, reward, done in ...:\n"
        "            if ... and ... > 0:\n                terminals.add(...)\n```",
    ],
)


class Trials(rl.Watched):
    """Watches a real environment from the inside, so that the learner gets the real thing."""

    def __init__(self, env, trials):
        inner = env.unwrapped
        real = SimpleNamespace(reset=inner.reset, step=inner.step, action_space=inner.action_space)
        super().__init__(real, total_budget=10 * trials + 100)
        self.seeds = []
        inner.reset = lambda **options: self.reset(**options)
        inner.step = lambda action: self.step(action)

    def reset(self, *, seed=None, options=None):
        if seed is not None:
            self.seeds.append(seed)
        return super().reset(seed=seed, options=options)

    def step(self, action):
        if self.episodes and self.episodes[-1]:
            raise Failure("You stepped twice with no reset in between.", symptom="no reset")
        return super().step(action)


def judge_use(call, steps, action, trials):
    if not steps:
        raise Failure(f"{call} never stepped the environment it was given.", symptom="no steps")
    for step in steps:
        if step.action != action:
            message = f"{call} took action {step.action}, but was asked to try action {action}."
            raise Failure(message, symptom="other action")
    if len(steps) != trials:
        made = "1 trial" if len(steps) == 1 else f"{len(steps):,} trials"
        symptom = {1: "one trial", trials - 1: "one short"}.get(len(steps))
        raise Failure(f"{call} made {made}, not {trials:,}.", symptom=symptom)


def agree(theirs, due):
    return all(abs(theirs.get(key, 0) - due.get(key, 0)) < 6e-4 for key in {*theirs, *due})


def judge_counting(call, theirs, steps, pictures):
    seen = Counter(step.next_observation for step in steps)
    due = {state: seen[state] / len(steps) for state in sorted(seen)}
    if agree(theirs, due):
        return
    lookalikes = {
        "counts": seen,
        "percentages": {state: 100 * share for state, share in due.items()},
        "the start": {steps[0].observation: 1},
        "counted once": dict.fromkeys(seen, 1 / len(steps)),
        "shared by states": {state: count / len(seen) for state, count in seen.items()},
    }
    symptom = next((name for name, alike in lookalikes.items() if agree(theirs, alike)), None)
    times = ", ".join(f"{seen[state]:,} on state {state}" for state in due)
    raise Failure(
        f"{call} returned {text(theirs)}, expected {text(due)}. Of its {len(steps):,} trials, "
        f"the landings were: {times}.",
        symptom=symptom,
        pictures=pictures(due),
    )


def judge_luck(call, steps, seeds, outcomes, pictures):
    seen = Counter(step.next_observation for step in steps)
    chances = {state: sum(o[0] for o in outcomes if o[1] == state) for _, state, _, _ in outcomes}
    try:
        expect_frequencies(seen, chances, call, write=lambda state: f"state {state}")
    except Failure as failure:
        message, symptom = failure.message, None
        if len(set(seeds)) < len(seeds) / 2:
            seed, times = Counter(seeds).most_common(1)[0]
            message += f" It called reset with seed={seed} {times:,} times."
            symptom = "same seed"
        raise Failure(message, symptom=symptom, pictures=pictures(chances)) from None


@criterion(
    "Many trials from the start give each next state's frequency",
    cases=[
        ("lake", DOWN, 400),
        ("lake", LEFT, 7),
        ("lake", RIGHT, 1),
        ("lake_without_slips", RIGHT, 5),
        ("lake_with_grip", UP, 1010),
        ("pond", UP, 150),
        ("big_lake", RIGHT, 41),
    ],
    budget=Budget(20_000, "Does the loop count its trials?"),
    hints=[
        "How would you find out by hand how often a bent coin lands heads? "
        "What must be the same before every toss?",
        "Put both `env.reset()` and `env.step(action)` inside a loop, and count each next state "
        "in a dict. After the loop, turn the counts into shares of `trials`.",
        "```python\ncounts = {}\nfor _ in range(trials):\n    ...  # reset, then step\n"
        "    counts[next_state] = counts.get(next_state, 0) + ...\n"
        "return {state: ... / ... for state, count in counts.items()}\n```",
    ],
)
def estimate_probs(learner, label, action, trials):
    env = make(label)
    env.unwrapped.reset(seed=new_seed())
    env.action_space.seed(new_seed())
    watch = Trials(env, trials)
    call = f"estimate_probs({label}_env, {action}, {trials})"
    result = learner.estimate_probs(fresh(f"{label}_env", lambda: env), action, trials)
    theirs = shaped(result, {int: float})
    steps = [step for episode in watch.episodes for step in episode]
    judge_use(call, steps, action, trials)
    start = steps[0].observation

    def pictures(due):
        return [
            lambda: show.lake(MAPS[label], origin=start, outcomes=theirs, title="Yours"),
            lambda: show.lake(MAPS[label], origin=start, outcomes=due, title="Expected"),
        ]

    judge_counting(call, theirs, steps, pictures)
    judge_luck(call, steps, watch.seeds, TABLES[label][start][action], pictures)
