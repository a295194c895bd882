from steplab.grader import mistake

import solution


def play(env, policy, max_steps, stop=lambda terminated, truncated: terminated or truncated):
    """The rewards, and the last step's two flags."""
    observation, _ = env.reset()
    rewards, terminated, truncated = [], False, False
    while len(rewards) < max_steps and not stop(terminated, truncated):
        observation, reward, terminated, truncated, _ = env.step(policy(observation))
        rewards.append(reward)
    return rewards, terminated, truncated


@mistake("run_episode")
def takes_a_single_step(env, policy, max_steps):
    """Only one step is taken. Which lines need to repeat? If you have a loop already, does a
    `return` or a `break` end it on its first turn?"""
    return solution.run_episode(env, policy, 1)


@mistake("run_episode")
def never_resets(env, policy, max_steps):
    """An episode has to be started before it can be played. Which call starts it, and gives the
    first observation?"""
    env.step(policy(0))


@mistake("run_episode")
def makes_its_own_environment(env, policy, max_steps):
    """The environment that was passed in is never used. Does your function make one of its own, or
    play nothing at all? It should work with whichever `env` it is given."""
    return solution.run_episode(solution.Corridor(), lambda square: "right", max_steps)


@mistake("run_episode")
def resets_twice(env, policy, max_steps):
    """Each `env.reset()` starts a new episode. One call gives both the observation and the info,
    and none is needed at the end. Which of yours can go?"""
    env.reset()
    return solution.run_episode(env, policy, max_steps)


@mistake("run_episode")
def resets_at_every_step(env, policy, max_steps):
    """The player is sent back to the start again and again. Is `env.reset()` inside the loop? It
    belongs above it."""
    rewards = []
    for _ in range(max_steps):
        [reward], terminated = solution.run_episode(env, policy, 1)
        rewards.append(reward)
        if terminated:
            break
    return rewards, terminated


@mistake("run_episode")
def keeps_the_info_with_the_observation(env, policy, max_steps):
    """`env.reset()` gives two things, the observation and the info. The policy needs only the
    first. How can you take the pair apart?"""
    policy(env.reset())


@mistake("run_episode")
def keeps_the_first_observation(env, policy, max_steps):
    """The policy keeps seeing an old observation, so it chooses as if nothing had moved. Where
    does the first value from `env.step` go?"""
    first, rewards = env.reset()[0], []
    for _ in range(max_steps):
        _, reward, terminated, truncated, _ = env.step(policy(first))
        rewards.append(reward)
        if terminated or truncated:
            break
    return rewards, terminated


@mistake("run_episode")
def asks_the_policy_once(env, policy, max_steps):
    """One action is chosen and then repeated. The agent should look again after every step. Is
    `policy(observation)` inside the loop?"""
    action, rewards = policy(env.reset()[0]), []
    for _ in range(max_steps):
        _, reward, terminated, truncated, _ = env.step(action)
        rewards.append(reward)
        if terminated or truncated:
            break
    return rewards, terminated


@mistake("run_episode")
def chooses_without_the_policy(env, policy, max_steps):
    """The action does not come from the policy that was passed in. Which call turns an observation
    into an action?"""
    return solution.run_episode(env, lambda observation: "right", max_steps)


@mistake("run_episode")
def unpacks_four_values(env, policy, max_steps):
    """A `ValueError` here usually means the wrong number of names. `env.step` gives five values,
    and `env.reset` gives two. Does each have a name of its own?"""
    _, reward, done, _ = env.step(policy(env.reset()[0]))
    return [reward], done


@mistake("run_episode")
def plays_on_after_terminated(env, policy, max_steps):
    """The loop carries on after the game is over. Either flag should be enough to stop it. Is
    there a `break`, and does its test use `or`?"""
    return play(env, policy, max_steps, lambda *flags: all(flags))[:2]


@mistake("run_episode")
def drops_the_last_reward(env, policy, max_steps):
    """The last reward is missing. The step that ends an episode earns one too. Which comes first
    in your loop, the `append` or the `break`?"""
    rewards, terminated, truncated = play(env, policy, max_steps)
    return rewards[:-1] if terminated or truncated else rewards, terminated


SHARED = []


@mistake("run_episode")
def keeps_rewards_between_calls(env, policy, max_steps):
    """The list still holds the rewards of an earlier call. Is it made afresh inside the
    function?"""
    rewards, terminated, _ = play(env, policy, max_steps)
    SHARED.extend(rewards)
    return SHARED, terminated


@mistake("run_episode")
def returns_the_total(env, policy, max_steps):
    """The first value is the total. The task asks for the rewards one by one, in a list."""
    rewards, terminated, _ = play(env, policy, max_steps)
    return sum(rewards), terminated


@mistake("run_episode")
def returns_only_the_rewards(env, policy, max_steps):
    """The rewards are there, but the caller also needs to know how the episode ended. What goes
    after them in the `return`?"""
    return play(env, policy, max_steps)[0]


@mistake("run_episode")
def never_reports_the_ending(env, policy, max_steps):
    """The second value is `False` even when the episode really ended. Which of the five values
    from `env.step` says whether it did?"""
    return play(env, policy, max_steps)[0], False


@mistake("run_episode")
def ignores_truncated(env, policy, max_steps):
    """The environment's time ran out, but the loop went on. Which other flag should stop it?"""
    return play(env, policy, max_steps, lambda terminated, truncated: terminated)[:2]


@mistake("run_episode")
def counts_truncated_as_terminated(env, policy, max_steps):
    """Running out of time is reported as a real ending. Both flags stop the loop, but which one
    belongs in the result?"""
    rewards, terminated, truncated = play(env, policy, max_steps)
    return rewards, terminated or truncated


@mistake("run_episode")
def lets_truncated_overrule_terminated(env, policy, max_steps):
    """Both flags were true: the task ended just as time ran out. That is still a real ending.
    Does your code look at `truncated` first?"""
    rewards, terminated, truncated = play(env, policy, max_steps)
    return rewards, terminated and not truncated


@mistake("run_episode")
def misses_an_ending_on_the_last_step(env, policy, max_steps):
    """The episode ended on its last allowed step, and that still counts as an ending. Which value
    from `env.step` says so, whatever the number of steps?"""
    rewards, terminated, _ = play(env, policy, max_steps)
    return rewards, terminated and len(rewards) < max_steps


@mistake("run_episode")
def counts_the_limit_as_terminated(env, policy, max_steps):
    """Reaching `max_steps` is reported as a real ending, but you only stopped watching. What did
    the last step say?"""
    rewards, terminated, truncated = play(env, policy, max_steps)
    return rewards, terminated or not truncated


@mistake("run_episode")
def takes_one_step_too_many(env, policy, max_steps):
    """The loop goes round once too often. How many turns does your `range` give? In a `while`
    loop that counts from 0, should the test be `<` or `<=`?"""
    return solution.run_episode(env, policy, max_steps + 1)


@mistake("run_episode")
def takes_one_step_too_few(env, policy, max_steps):
    """The loop stops one step early. Where does your count start, and where does it stop?
    `range(1, max_steps)` is one short."""
    return solution.run_episode(env, policy, max_steps - 1)


@mistake("run_episode")
def ignores_max_steps(env, policy, max_steps):
    """Some policies never reach an end, so the loop needs a limit of its own. Where does
    `max_steps` come in?"""
    return solution.run_episode(env, policy, 10**6)


@mistake("run_episode")
def steps_before_testing_the_limit(env, policy, max_steps):
    """One step is always taken, even when none is allowed. Can you test the limit before the
    step?"""
    return solution.run_episode(env, policy, max(max_steps, 1))


@mistake("run_episode")
def has_no_answer_without_a_step(env, policy, max_steps):
    """With `max_steps` 0 no step is taken, and a variable is left without a value. Is it set only
    inside the loop? What should `terminated` be before the first step?"""
    rewards, last, _ = play(env, policy, max_steps)
    if rewards:
        terminated = last
    return rewards, terminated


@mistake("average_reward")
def plays_nothing(env, policy, steps):
    """Nothing is played yet. Which of your functions already resets an environment and collects
    its rewards?"""
    return 0.0


@mistake("average_reward")
def averages_from_an_old_observation(env, policy, steps):
    """The policy keeps seeing the first queues, so it cannot react to the traffic. Where does the
    first value from `env.step` go?"""
    first, _ = env.reset()
    return sum(env.step(policy(first))[1] for _ in range(steps)) / steps


@mistake("average_reward")
def averages_with_the_info_attached(env, policy, steps):
    """`env.reset()` gives two things, the observation and the info. The policy needs only the
    first. How can you take the pair apart?"""
    policy(env.reset())


@mistake("average_reward")
def divides_by_the_last_index(env, policy, steps):
    """The total is divided by one less than the number of steps. A loop's counter starts at 0, so
    where does it finish?"""
    return sum(play(env, policy, steps)[0]) / (steps - 1)


@mistake("average_reward")
def forgets_to_divide(env, policy, steps):
    """That is the total, which keeps growing the longer you watch. What turns it into a mean?"""
    return sum(play(env, policy, steps)[0])


@mistake("average_reward")
def rounds_down(env, policy, steps):
    """The mean is rounded down to a whole number. Do you divide with `//`? Which operator keeps the
    decimals?"""
    return sum(play(env, policy, steps)[0]) // steps


@mistake("average_reward")
def keeps_only_the_last_reward(env, policy, steps):
    """Only the last reward is counted. Does your total use `=` where it needs `+=`?"""
    return play(env, policy, steps)[0][-1] / steps


@mistake("average_reward")
def resets_before_run_episode(env, policy, steps):
    """The environment is reset twice. If you call `run_episode`, it already does that for you."""
    env.reset()
    return solution.average_reward(env, policy, steps)


@mistake("average_reward")
def restarts_for_every_step(env, policy, steps):
    """The task starts afresh at every step, so no queue ever builds up. How can you play all the
    steps after one reset?"""
    return sum(play(env, policy, 1)[0][0] for _ in range(steps)) / steps
