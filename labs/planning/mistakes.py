import numpy as np

from steplab.grader import mistake

import solution


def q_past_the_end(P, V, state, action, gamma):
    return sum(p * (reward + gamma * V[to]) for p, to, reward, _ in P[state][action])


def q_values(P, V, state, gamma, q=solution.q_value):
    return [q(P, V, state, action, gamma) for action in range(len(P[state]))]


def greedy_by(q, P, V, gamma):
    return [int(np.argmax(q_values(P, V, state, gamma, q))) for state in range(len(P))]


def sweeps(P, gamma, best=max, q=solution.q_value, change=np.abs, threshold=1e-8, dtype=float):
    V = np.zeros(len(P), dtype=dtype)
    while True:
        old = V.copy()
        for state in range(len(P)):
            V[state] = best(q_values(P, V, state, gamma, q))
        if np.max(change(V - old)) < threshold:
            return V


@mistake("greedy_policy")
def always_action_zero(P, V, gamma):
    """Every state gets action 0, whatever it is worth. How can `q_value` tell you which action is
    best?"""
    return [0] * len(P)


@mistake("greedy_policy")
def gives_the_worth_for_the_action(P, V, gamma):
    """This is how much the best action is worth, not which action it is. `max` gives the largest
    item. Which function gives its position?"""
    return [max(q_values(P, V, state, gamma)) for state in range(len(P))]


@mistake("greedy_policy")
def best_action_starts_from_zero(P, V, gamma):
    """Where no action is worth more than 0, none is ever picked, but every state needs one. Does
    your search start with a best worth of 0? Start it from `-np.inf`, or use `np.argmax`."""
    return [int(np.argmax(np.maximum(q_values(P, V, s, gamma), 0))) for s in range(len(P))]


@mistake("greedy_policy")
def chooses_past_the_end(P, V, gamma):
    """The next state's value is counted even when the episode is over. What is earned after an
    outcome whose `done` is true?"""
    return greedy_by(q_past_the_end, P, V, gamma)


@mistake("greedy_policy")
def grabs_the_next_reward(P, V, gamma):
    """This takes the best reward now, and ignores where the action leads. Where does `V` come
    in?"""
    return solution.greedy_policy(P, V, 0)


@mistake("greedy_policy")
def chooses_without_discount(P, V, gamma):
    """The next state's value counts in full here, but it is one step away. Where does `gamma` come
    in?"""
    return solution.greedy_policy(P, V, 1)


@mistake("greedy_policy")
def reads_only_the_first_outcome(P, V, gamma):
    """Only each action's first outcome is counted. `P[state][action]` is a list: how should all
    its outcomes be combined?"""
    first = {s: {a: [(1.0, *P[s][a][0][1:])] for a in P[s]} for s in P}
    return solution.greedy_policy(first, V, gamma)


@mistake("greedy_policy")
def ignores_the_probabilities(P, V, gamma):
    """A rare outcome counts as much as a likely one here. What should each be multiplied by?"""
    even = {s: {a: [(1.0, *outcome[1:]) for outcome in P[s][a]] for a in P[s]} for s in P}
    return solution.greedy_policy(even, V, gamma)


@mistake("greedy_policy")
def assumes_four_actions(P, V, gamma):
    """Not every world has four actions. `len(P[state])` says how many this one has."""
    return [int(np.argmax([solution.q_value(P, V, s, a, gamma) for a in range(4)])) for s in P]


@mistake("value_iteration")
def never_sweeps(P, gamma):
    """Every value is still the first guess, 0. What should a sweep put into `V[state]`?"""
    return np.zeros(len(P))


@mistake("value_iteration")
def bootstraps_through_a_terminal(P, gamma):
    """The next state's value is added even when the episode is over. What is earned after an
    outcome whose `done` is true?"""
    return sweeps(P, gamma, q=q_past_the_end)


@mistake("value_iteration")
def integer_array_truncates(P, gamma):
    """The values have lost their decimals. Is `V` made from whole numbers, as by
    `np.array([0, 0])`? Such an array cuts off whatever you store in it. `np.zeros(len(P))` holds
    decimals."""
    return sweeps(P, gamma, dtype=int)


@mistake("value_iteration")
def integer_array_never_settles(P, gamma):
    """The loop ends when the values are whole numbers, but not when they have decimals. Is `V` an
    array of whole numbers? It would store 2.5 as 2, and see the same change in every sweep.
    `np.zeros(len(P))` holds decimals."""
    V = np.array([0] * len(P))
    while True:
        change = 0
        for state in range(len(P)):
            value = max(q_values(P, V, state, gamma))
            change = max(change, abs(value - V[state]))
            V[state] = value
        if change < 1e-8:
            return V


@mistake("value_iteration")
def never_resets_the_change(P, gamma):
    """Here the values are right after one sweep, so it is the test for stopping that never comes
    true. If you keep the largest change so far, does it go back to 0 before each sweep?"""
    return sweeps(P, gamma, change=lambda _: 1)


@mistake("value_iteration")
def compares_with_its_own_alias(P, gamma):
    """These are the values after just one sweep. Does the sweep repeat, and does `return` wait for
    the test? If so, are you comparing `V` with itself? `old = V` is a second name for the same
    array: write `old = V.copy()`."""
    return sweeps(P, gamma, change=np.zeros_like)


@mistake("value_iteration")
def becomes_its_own_alias(P, gamma):
    """These are the values after just two sweeps. Do you have a line like `V = new_V`? Both names
    then mean the same array, so the next sweep sees no change. Write `V = new_V.copy()`, or make a
    new array for each sweep."""
    V, new_V = np.zeros(len(P)), np.zeros(len(P))
    while True:
        for state in range(len(P)):
            new_V[state] = max(q_values(P, V, state, gamma))
        if np.abs(new_V - V).max() < 1e-8:
            return new_V
        V = new_V


@mistake("value_iteration")
def sweeps_once(P, gamma):
    """Each state has looked only one step ahead, so distant rewards are missing. What makes the
    sweep happen again? If you do have a loop, `old = V` may need to be `old = V.copy()`."""
    return [max(q_values(P, np.zeros(len(P)), state, gamma)) for state in range(len(P))]


@mistake("value_iteration")
def watches_only_the_last_state(P, gamma):
    """The sweeps stop as soon as the last state is still, while others are moving. The test needs
    the largest change of the whole sweep."""
    return sweeps(P, gamma, change=lambda moved: abs(moved[-1]))


@mistake("value_iteration")
def misses_falling_values(P, gamma):
    """The sweeps stop while values are still going down. A fall is a change too: where does `abs`
    belong?"""
    return sweeps(P, gamma, change=lambda moved: moved)


@mistake("value_iteration")
def stops_too_early(P, gamma):
    """The value was on its way, but the sweeps stopped too early. With gamma 0.99, the error can be
    99 times the last change. Keep sweeping, however many sweeps it takes, until the largest change
    is below `1e-8`."""
    return sweeps(P, gamma, threshold=0.001)


@mistake("value_iteration")
def max_starts_from_zero(P, gamma):
    """No value can go below 0 here, though every action costs something. Does your search for the
    best start from 0? Start it from `-np.inf`, or call `max` on a list of the actions' worths."""
    return sweeps(P, gamma, best=lambda worths: max(0, *worths))


@mistake("value_iteration")
def averages_the_actions(P, gamma):
    """This averages the actions, which gives the values of the random policy. Which action would
    the best policy take?"""
    return sweeps(P, gamma, best=lambda worths: sum(worths) / len(worths))


@mistake("policy_iteration")
def never_improves(P, gamma):
    """This is still the first policy, action 0 everywhere. Once you know its values, how can you
    find a better one?"""
    return [0] * len(P)


@mistake("policy_iteration")
def improves_only_once(P, gamma):
    """The policy is right next to the prize, but not further back: it stopped improving too soon.
    A better policy has new values, which can show new gains. Evaluate and improve again, until a
    whole round switches nothing. If you compare with the old policy, is that a copy?"""
    return solution.greedy_policy(P, solution.policy_values(P, [0] * len(P), gamma), gamma)


@mistake("policy_iteration")
def improvement_starts_from_zero(P, gamma):
    """Where no action is worth more than 0, none is ever picked. Does your search start with a best
    worth of 0? Start it from `-np.inf`, or let `greedy_policy` do the search."""
    V = solution.value_iteration(P, gamma)
    return [int(np.argmax(np.maximum(q_values(P, V, s, gamma), 0))) for s in range(len(P))]


@mistake("policy_iteration")
def evaluates_past_the_end(P, gamma):
    """The next state's value is counted even when the episode is over. What is earned after an
    outcome whose `done` is true?"""
    endless = {s: {a: [(*outcome[:3], False) for outcome in P[s][a]] for a in P[s]} for s in P}
    return solution.policy_iteration(endless, gamma)


@mistake("policy_iteration")
def never_notices_it_is_stable(P, gamma):
    """No actions tie in this world, and two rounds are enough, so it is a test for stopping that
    never comes true. Is your flag set afresh in each round? Does the action that a state already
    has count as a gain?"""
    policy, stable = [0] * len(P), False
    while not stable:
        policy = solution.greedy_policy(P, solution.policy_values(P, policy, gamma), gamma)
    return policy


@mistake("policy_iteration")
def flips_between_tied_actions(P, gamma):
    """The actions tie in this world, and your loop does not end. Does the policy swap between
    equals for ever? Switch only when the new action is better by more than `1e-6`."""
    policy = [0] * len(P)
    while True:
        V, stable = solution.policy_values(P, policy, gamma), True
        for state in range(len(P)):
            q = q_values(P, V, state, gamma)
            for action in range(len(q)):
                if action != policy[state] and q[action] >= q[policy[state]]:
                    policy[state], stable = action, False
        if stable:
            return policy
