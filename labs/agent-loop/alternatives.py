from itertools import islice
from statistics import fmean

from steplab.grader import alternative


@alternative("run_episode")
def loops_while_not_done(world, choose, limit):
    seen = world.reset(seed=42)[0]
    earned, ended, cut = [], False, False
    while not (ended or cut) and len(earned) < limit:
        print("about to play", choose(seen))
        seen, reward, ended, cut, _ = world.step(choose(seen))
        earned += [float(reward)]
    world.close()
    return [tuple(earned), int(ended)]


@alternative("run_episode")
def chooses_the_next_action_early(env, policy, max_steps):
    action, rewards = policy(env.reset()[0]), []
    for _ in range(max_steps):
        result = env.step(action)
        action = policy(result[0])
        rewards.append(result[1])
        if result[2]:
            return rewards, True
        if result[3]:
            break
    return rewards, False


@alternative("run_episode")
def slices_a_generator(env, policy, max_steps):
    def steps(observation):
        while True:
            observation, reward, terminated, truncated, _ = env.step(policy(observation))
            yield reward, terminated
            if terminated or truncated:
                return

    taken = list(islice(steps(env.reset()[0]), max_steps))
    return (reward for reward, _ in taken), any(ended for _, ended in taken)


@alternative("run_episode")
def recurses(env, policy, max_steps):
    def rest(observation, left):
        if left == 0:
            return [], False
        observation, reward, terminated, truncated, _ = env.step(policy(observation))
        if not (terminated or truncated):
            later, terminated = rest(observation, left - 1)
            return [reward, *later], terminated
        return [reward], terminated

    return rest(env.reset()[0], max_steps)


@alternative("average_reward")
def keeps_a_running_mean(e, p, n):
    (observation, _), mean = e.reset(), 0
    for count in range(1, n + 1):
        observation, reward, *_ = e.step(p(observation))
        mean += (reward - mean) / count
    return mean


@alternative("average_reward")
def uses_the_statistics_module(env, policy, steps):
    history = [env.reset()]
    while len(history) <= steps:
        history.append(env.step(policy(history[-1][0])))
    return fmean(result[1] for result in history[1:])


@alternative("run_episode")
def leaves_at_once_if_no_step_is_allowed(env, policy, max_steps):
    if max_steps < 1:
        return [], False
    observation, rewards = env.reset()[0], []
    while True:
        observation, reward, terminated, truncated, _ = env.step(policy(observation))
        rewards.append(reward)
        if terminated or truncated or len(rewards) == max_steps:
            return rewards, terminated
