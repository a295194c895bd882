"""Explains the errors that older tutorials lead to. engine/packages.toml declares it."""

_DRAW = (
    "Leave the mode out and draw with show.lake(agent=state), "
    'or give gym.make render_mode="ansi" and print(env.render()).'
)

_WRAPPED = r"(TimeLimit|OrderEnforcing|EnvChecker)' object has no attribute"

ADVICE: list[tuple[type[BaseException], str, str]] = [
    (ModuleNotFoundError, "'gym'", "Gym is now called Gymnasium. Write: import gymnasium as gym"),
    (AttributeError, f"{_WRAPPED} 'P'", "If the world has a table, it is inside: env.unwrapped.P"),
    (
        AttributeError,
        "has no attribute 'n[SA]'",
        "Write env.observation_space.n for the states, and env.action_space.n for the actions.",
    ),
    (
        ValueError,
        r"too many values to unpack \(expected 4, got 5",
        "If this is env.step, it gives five values. Write: "
        "observation, reward, terminated, truncated, info = env.step(action)",
    ),
    (
        TypeError,
        "cannot use 'tuple' as a dict key.*'dict'",
        "Is this the whole result of env.reset or env.step? Each gives several values, with the "
        "observation first. Write: "
        "observation, info = env.reset() or "
        "observation, reward, terminated, truncated, info = env.step(action)",
    ),
    (
        AttributeError,
        f"{_WRAPPED} 'desc'",
        "If the world has a map, it is inside: env.unwrapped.desc",
    ),
    (
        AttributeError,
        "(TimeLimit|OrderEnforcing|Env)' object has no attribute 'seed'",
        "A seed now goes to the first reset. Write: env.reset(seed=0)",
    ),
    (TypeError, r"render\(\) (got an unexpected keyword argument 'mode'|takes 1 pos)", _DRAW),
    (Exception, "pygame is not installed", f"A page cannot open Gymnasium's window. {_DRAW}"),
]
