import numpy as np

from steplab.grader import mistake

import solution


@mistake("epsilon_greedy")
def never_explores(q_values, epsilon, rng):
    """This always takes the best action, whatever `epsilon` is. How could `rng` decide when to
    try a random one?"""
    return np.argmax(q_values)


@mistake("epsilon_greedy")
def explores_without_the_best_action(q_values, epsilon, rng):
    """Exploring leaves out the best action. It should pick evenly from all the actions, the best
    one included."""
    best = np.argmax(q_values)
    if rng.random() < epsilon:
        return rng.choice([action for action in range(len(q_values)) if action != best])
    return best


@mistake("epsilon_greedy")
def exploits_with_probability_epsilon(q_values, epsilon, rng):
    """The two branches have changed places: a small epsilon explores most. Which way round is
    the comparison with `epsilon`?"""
    return solution.epsilon_greedy(q_values, 1 - epsilon, rng)


@mistake("epsilon_greedy")
def returns_the_value(q_values, epsilon, rng):
    """That is the best value, and an action is its position. `np.max` gives the one, and
    `np.argmax` gives the other."""
    return rng.integers(len(q_values)) if rng.random() < epsilon else np.max(q_values)


@mistake("epsilon_greedy")
def explores_among_the_values(q_values, epsilon, rng):
    """Exploring gives one of the values, as `rng.choice(q_values)` does. An action is a position,
    from 0 to `len(q_values) - 1`."""
    return rng.choice(q_values) if rng.random() < epsilon else np.argmax(q_values)


@mistake("epsilon_greedy")
def never_explores_the_last_action(q_values, epsilon, rng):
    """Exploring never picks the last action. `rng.integers(n)` already stops at `n - 1`."""
    return rng.integers(len(q_values) - 1) if rng.random() < epsilon else np.argmax(q_values)


@mistake("epsilon_greedy")
def assumes_four_actions(q_values, epsilon, rng):
    """Exploring always picks from four actions, but other worlds have more or fewer. How can
    `q_values` tell you how many there are?"""
    return rng.integers(4) if rng.random() < epsilon else np.argmax(q_values)


@mistake("epsilon_greedy")
def ignores_the_given_epsilon(q_values, epsilon, rng):
    """This explores one time in ten, whatever it is given. Does it use `EPSILON` from the top of
    the file, in place of the parameter `epsilon`?"""
    return solution.epsilon_greedy(q_values, 0.1, rng)


@mistake("q_update")
def keeps_only_the_reward(Q, state, action, reward, next_state, terminated, alpha, gamma):
    """The entry is replaced by the reward. An action is also worth what can follow it, and the
    entry should move only `alpha` of the way there."""
    Q[state, action] = reward


@mistake("q_update")
def bootstraps_through_a_terminal(Q, state, action, reward, next_state, terminated, alpha, gamma):
    """This step terminated the episode, but the next state's value was still added. Nothing is
    earned after the end, so what is the target then?"""
    solution.q_update(Q, state, action, reward, next_state, False, alpha, gamma)


@mistake("q_update")
def updates_a_copy(Q, *step):
    """The table that was passed in is as it was. A change to a copy of `Q`, or to a variable such
    as `value = Q[state, action]`, does not reach it. Assign to `Q[state, action]` itself."""
    solution.q_update(Q.copy(), *step)


@mistake("q_update")
def drops_the_last_reward(Q, state, action, reward, next_state, terminated, alpha, gamma):
    """The last step's reward is lost. When the episode terminates there is no future, but does
    the step itself still earn something?"""
    reward = 0 if terminated else reward
    solution.q_update(Q, state, action, reward, next_state, terminated, alpha, gamma)


@mistake("q_update")
def jumps_to_the_target(Q, state, action, reward, next_state, terminated, alpha, gamma):
    """The entry jumps all the way to the target. What share of the way should it move?"""
    solution.q_update(Q, state, action, reward, next_state, terminated, 1, gamma)


@mistake("q_update")
def ignores_the_given_alpha(Q, state, action, reward, next_state, terminated, alpha, gamma):
    """The entry always moves half of the way. Does this use `ALPHA` from the top of the file, in
    place of the parameter `alpha`?"""
    solution.q_update(Q, state, action, reward, next_state, terminated, 0.5, gamma)


@mistake("q_update")
def forgets_gamma(Q, state, action, reward, next_state, terminated, alpha, gamma):
    """The next state's value counts in full, whatever `gamma` is. It lies one step ahead, so what
    should it be multiplied by?"""
    solution.q_update(Q, state, action, reward, next_state, terminated, alpha, 1)


@mistake("q_update")
def adds_the_target(Q, state, action, reward, next_state, terminated, alpha, gamma):
    """This adds a share of the target, so the entry would grow for ever. It should add a share of
    the gap between the target and the old value."""
    Q[state, action] += alpha * (reward + (0 if terminated else gamma * np.max(Q[next_state])))


def looking_ahead(future):
    def q_update(Q, state, action, reward, next_state, terminated, alpha, gamma):
        target = reward + (0 if terminated else gamma * future(Q, state, action, next_state))
        Q[state, action] += alpha * (target - Q[state, action])

    return q_update


@mistake("q_update")
def adds_the_best_position(*step):
    """The target uses the number of the best next action, as `np.argmax` gives. Which function
    gives that action's value?"""
    looking_ahead(lambda Q, state, action, next_state: np.argmax(Q[next_state]))(*step)


@mistake("q_update")
def repeats_the_action(*step):
    """The target supposes that the same action is taken again in the next state. Q-learning
    supposes the best one, whichever that is."""
    looking_ahead(lambda Q, state, action, next_state: Q[next_state, action])(*step)


@mistake("q_update")
def looks_at_the_old_state(*step):
    """The target takes the best value of the state being left. Which state does the future
    start from?"""
    looking_ahead(lambda Q, state, action, next_state: np.max(Q[state]))(*step)


@mistake("q_update")
def takes_the_best_of_the_whole_table(*step):
    """The target takes the biggest number in the whole table. Which one row should it look in?"""
    looking_ahead(lambda Q, state, action, next_state: np.max(Q))(*step)


def zeros(env):
    return np.zeros((env.observation_space.n, env.action_space.n))


def learn_step(env, Q, state, rng, epsilon=0.1):
    action = solution.epsilon_greedy(Q[state], epsilon, rng)
    next_state, reward, terminated, truncated, _ = env.step(action)
    solution.q_update(Q, state, action, reward, next_state, terminated, 0.5, 1)
    return next_state, terminated, truncated


def learn_episode(env, Q, state, rng, epsilon=0.1):
    ended = [False]
    while not any(ended):
        state, *ended = learn_step(env, Q, state, rng, epsilon)


def learn(env, Q, episodes, rng, epsilon=0.1):
    for _ in range(episodes):
        learn_episode(env, Q, env.reset()[0], rng, epsilon)
    return Q


@mistake("train")
def plays_nothing(env, episodes, rng):
    """No step was taken, so there was nothing to learn from. Each episode needs `env.reset()`,
    and then a loop that calls `env.step` until the episode ends."""
    return zeros(env)


@mistake("train")
def never_resets(env, episodes, rng):
    """Only the environment knows where an episode starts. Begin each one with
    `state, info = env.reset()`."""
    learn_episode(env, zeros(env), 0, rng)


@mistake("train")
def resets_only_once(env, episodes, rng):
    """An episode that has ended cannot go on. Does the loop over steps stop there, and is
    `env.reset()` inside the loop over episodes?"""
    Q, (state, _) = zeros(env), env.reset()
    for _ in range(episodes):
        learn_episode(env, Q, state, rng)


@mistake("train")
def steps_on_after_truncation(env, episodes, rng):
    """An episode can also end because its time is up. Which two flags should stop the loop?"""
    Q = zeros(env)
    for _ in range(episodes):
        state, terminated = env.reset()[0], False
        while not terminated:
            state, terminated, _ = learn_step(env, Q, state, rng)
    return Q


@mistake("train")
def stops_after_one_episode(env, episodes, rng):
    """Only the first episode is played. Is `return Q` inside the loop? Or is `done` still true
    when the second episode starts?"""
    return learn(env, zeros(env), 1, rng)


@mistake("train")
def takes_one_step_an_episode(env, episodes, rng):
    """An episode is many steps. Inside the loop over episodes, a second loop should go on until
    `terminated` or `truncated` is true."""
    Q = zeros(env)
    for _ in range(episodes):
        learn_step(env, Q, env.reset()[0], rng)
    return Q


@mistake("train")
def takes_the_reset_pair_for_a_state(env, episodes, rng):
    """Something is used as an index that does not fit. `env.reset()` gives a pair: is it taken
    apart, as in `state, info = env.reset()`? And is the shape of `Q` states first, then actions?"""
    learn_episode(env, zeros(env), env.reset(), rng)


@mistake("train")
def integer_table_truncates(env, episodes, rng):
    """An integer array cuts the fraction off whatever is stored in it, so small updates vanish.
    `np.zeros(shape)` and `np.full(shape, 0.0)` hold floats, but `np.full(shape, 0)` does not."""
    return learn(env, zeros(env).astype(int), episodes, rng)


@mistake("train")
def assumes_the_size(env, episodes, rng):
    """`train` must fit any world. Make `Q` inside it, with `env.observation_space.n` rows and
    `env.action_space.n` columns."""
    return learn(env, np.zeros((48, 4)), episodes, rng)


@mistake("train")
def trains_a_copy(env, episodes, rng):
    """The episodes are played, but the table that is returned has learned nothing. Is `q_update`
    called at each step, with `Q` itself and not a copy?"""
    Q = zeros(env)
    learn(env, Q.copy(), episodes, rng)
    return Q


@mistake("train")
def never_moves_on(env, episodes, rng):
    """The agent learns as if it were still at the start. What should `state` become at the end of
    each step?"""
    Q = zeros(env)
    for _ in range(episodes):
        state, ended = env.reset()[0], [False]
        while not any(ended):
            _, *ended = learn_step(env, Q, state, rng)
    return Q


@mistake("train")
def takes_truncation_for_the_end(env, episodes, rng):
    """A truncated step is learned as if nothing could follow it. The clock ran out, but the next
    state still has a future. Pass `terminated` alone to `q_update`, and keep gamma at 0.9 or
    more."""
    Q = zeros(env)
    for _ in range(episodes):
        state, done = env.reset()[0], False
        while not done:
            action = solution.epsilon_greedy(Q[state], 0.1, rng)
            next_state, reward, terminated, truncated, _ = env.step(action)
            done = terminated or truncated
            solution.q_update(Q, state, action, reward, next_state, done, 0.5, 1)
            state = next_state
    return Q


@mistake("train")
def mislearns_the_last_step(env, episodes, rng):
    """The step that ends an episode is worth just its reward. Is `q_update` called for that step
    too, before the loop stops? And is it given `terminated`?"""
    Q = zeros(env)
    for _ in range(episodes):
        state, truncated = env.reset()[0], False
        while not truncated:
            action = solution.epsilon_greedy(Q[state], 0.1, rng)
            next_state, reward, terminated, truncated, _ = env.step(action)
            if terminated:
                break
            solution.q_update(Q, state, action, reward, next_state, False, 0.5, 1)
            state = next_state
    return Q


@mistake("train")
def trains_without_exploring(env, episodes, rng):
    """The agent sticks with the first thing that pays. Does `epsilon_greedy` choose its actions,
    with an epsilon above 0? If your epsilon falls, does it start afresh in each call?"""
    return learn(env, zeros(env), episodes, rng, epsilon=0)


@mistake("train")
def sarsa_in_place_of_q_learning(env, episodes, rng):
    """Does your target use the action that the agent takes next? That is SARSA, the next lesson's
    method. Q-learning's uses the best value in the next state's row. If yours does, see that
    `state` is still the state that the move started from when you update."""
    Q = zeros(env)
    for _ in range(episodes):
        state, done = env.reset()[0], False
        action = solution.epsilon_greedy(Q[state], 0.1, rng)
        while not done:
            next_state, reward, terminated, truncated, _ = env.step(action)
            next_action = solution.epsilon_greedy(Q[next_state], 0.1, rng)
            target = reward + (0 if terminated else Q[next_state, next_action])
            Q[state, action] += 0.5 * (target - Q[state, action])
            state, action, done = next_state, next_action, terminated or truncated
    return Q
