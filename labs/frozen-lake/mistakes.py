from collections import Counter

import gymnasium as gym

from steplab.grader import mistake

import solution


@mistake("next_state_probs")
def overwrites_a_repeated_state(P, state, action):
    """One next state is listed more than once, and only its last probability is kept. How can the
    dict add to what it already holds?"""
    return {next_state: p for p, next_state, _, _ in P[state][action]}


@mistake("next_state_probs")
def treats_outcomes_as_equally_likely(P, state, action):
    """Every outcome gets the same share. That is so on the usual lake, but not in every table. Each
    outcome brings its own probability."""
    outcomes = P[state][action]
    return {s: n / len(outcomes) for s, n in Counter(o[1] for o in outcomes).items()}


@mistake("next_state_probs")
def leaves_out_endings(P, state, action):
    """The outcomes that end the episode are missing. A hole is still a next state, with a
    probability of its own."""
    going_on = [outcome for outcome in P[state][action] if not outcome[3]]
    return solution.next_state_probs({0: {0: going_on}}, 0, 0)


@mistake("next_state_probs")
def merges_equal_outcomes_away(P, state, action):
    """Two outcomes that are exactly alike count only once here, as they would in a set. Each is a
    separate way for the move to go, so add both."""
    return solution.next_state_probs({0: {0: dict.fromkeys(P[state][action])}}, 0, 0)


@mistake("expected_reward")
def always_zero(P, state, action):
    """This gives 0 whatever the outcomes pay. What does each outcome add to the mean?"""
    return 0


@mistake("expected_reward")
def adds_rewards_unweighted(P, state, action):
    """The rewards are added up as if every outcome happened. Only one does. What should each reward
    be multiplied by?"""
    return sum(reward for _, _, reward, _ in P[state][action])


@mistake("expected_reward")
def takes_a_plain_average(P, state, action):
    """This is a plain average, which is right only when the outcomes are equally likely. A likelier
    outcome should count for more."""
    return sum(reward for _, _, reward, _ in P[state][action]) / len(P[state][action])


@mistake("expected_reward")
def divides_after_weighting(P, state, action):
    """The total is also divided by the number of outcomes. The probabilities add up to 1, so they
    have already done the dividing."""
    return solution.expected_reward(P, state, action) / len(P[state][action])


@mistake("expected_reward")
def drops_the_final_reward(P, state, action):
    """The outcomes with `done` are left out. Nothing is earned after such a step, but the step's
    own reward still counts."""
    return sum(p * reward for p, _, reward, done in P[state][action] if not done)


@mistake("expected_reward")
def weights_the_next_state(P, state, action):
    """This averages the next states' numbers. An outcome is `(probability, next_state, reward,
    done)`: which position holds the reward?"""
    return sum(outcome[0] * outcome[1] for outcome in P[state][action])


def entries(P):
    return [(s, a, *outcome) for s in P for a in P[s] for outcome in P[s][a]]


@mistake("terminal_states")
def finds_nothing(P):
    """No state is collected yet. Which part of an outcome says that the episode ends there?"""
    return set()


@mistake("terminal_states")
def collects_the_state_being_left(P):
    """This also lists the states from which you can fall in. `done` describes the state that the
    outcome enters."""
    return {s for s, _, p, _, _, done in entries(P) if done and p > 0}


@mistake("terminal_states")
def only_the_goal(P):
    """The holes are missing. They pay nothing, but they end the episode too. Which part of an
    outcome says so?"""
    return {t for _, _, p, t, reward, done in entries(P) if done and p > 0 and reward > 0}


@mistake("terminal_states")
def counts_impossible_outcomes(P):
    """One of these states is entered with `done` only by an outcome of probability 0, which never
    happens. Test the probability too."""
    return {t for _, _, _, t, _, done in entries(P) if done}


@mistake("terminal_states")
def looks_for_states_that_stay_put(P):
    """This finds the states that no action leaves. On a lake those are the terminals, but other
    tables differ. Go by `done` in the outcomes that enter a state."""
    return {s for s in P if all(o[1] == s for a in P[s] for o in P[s][a])}


@mistake("terminal_states")
def assumes_sixteen_states(P):
    """This goes wrong on tables of other sizes. Does it always look at states 0 to 15?
    `for state in P` visits whatever states there are."""
    return solution.terminal_states({s: P[s] for s in range(16)})


@mistake("terminal_states")
def assumes_four_actions(P):
    """This goes wrong on tables that do not have four actions. Does it always try 0 to 3?
    `for action in P[state]` visits whatever actions there are."""
    return solution.terminal_states({s: {a: P[s][a] for a in range(4)} for s in P})


def landing(env, action, seed=None):
    env.reset(seed=seed)
    return env.step(action)[0]


def shares(states):
    return {state: count / len(states) for state, count in Counter(states).items()}


@mistake("estimate_probs")
def trusts_one_trial(env, action, trials):
    """One trial shows only one of the things that can happen. Repeat the reset and the step, and
    return only when the loop has finished."""
    return {landing(env, action): 1.0}


@mistake("estimate_probs")
def one_trial_short(env, action, trials):
    """One trial is missing. How many numbers does `range(1, trials)` give?"""
    return shares([landing(env, action) for _ in range(1, trials)])


@mistake("estimate_probs")
def resets_only_once(env, action, trials):
    """The next step starts from wherever the last one landed. Every trial should begin at the
    start, so where does `env.reset()` belong?"""
    env.reset()
    return shares([env.step(action)[0] for _ in range(trials)])


@mistake("estimate_probs")
def same_seed_every_time(env, action, trials):
    """The same seed replays the same luck, so this is one trial repeated. Give a seed to the first
    reset only, or to none."""
    return shares([landing(env, action, seed=42) for _ in range(trials)])


@mistake("estimate_probs")
def takes_random_actions(env, action, trials):
    """Every trial should take the `action` that was passed in. The ice supplies the chance."""
    return shares([landing(env, env.action_space.sample()) for _ in range(trials)])


@mistake("estimate_probs")
def does_not_try_the_given_env(env, action, trials):
    """The estimate should come from trials in the `env` that is passed in, which may be another
    lake. Call its `reset` and `step`, in place of reading a table or making a new lake."""
    return solution.next_state_probs(gym.make("FrozenLake-v1").unwrapped.P, 0, action)


@mistake("estimate_probs")
def returns_counts(env, action, trials):
    """These are counts. A frequency is a share of all the trials, from 0 to 1."""
    return Counter(landing(env, action) for _ in range(trials))


@mistake("estimate_probs")
def returns_percentages(env, action, trials):
    """These are percentages. Give each frequency as a share from 0 to 1."""
    return {s: 100 * share for s, share in solution.estimate_probs(env, action, trials).items()}


@mistake("estimate_probs")
def counts_the_start(env, action, trials):
    """Every trial is counted for the start state, which is what `reset` gives. Which call tells you
    where the move landed?"""
    starts = []
    for _ in range(trials):
        starts.append(env.reset()[0])
        env.step(action)
    return shares(starts)


@mistake("estimate_probs")
def never_counts_past_one(env, action, trials):
    """Each state is counted once, however often it comes up. Does the loop add to its count, or
    set it afresh?"""
    return {landing(env, action): 1 / trials for _ in range(trials)}


@mistake("estimate_probs")
def divides_by_the_number_of_states(env, action, trials):
    """The counts are divided by the number of different states. What do all the counts add up
    to?"""
    counts = Counter(landing(env, action) for _ in range(trials))
    return {state: count / len(counts) for state, count in counts.items()}
