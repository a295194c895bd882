"""The ids of advice on errors that older tutorials lead to. engine/packages.toml declares it."""

_WRAPPED = r"(TimeLimit|OrderEnforcing|EnvChecker)' object has no attribute"

ADVICE: list[tuple[type[BaseException], str, str]] = [
    (ModuleNotFoundError, "'gym'", "gym-renamed"),
    (AttributeError, f"{_WRAPPED} 'P'", "gym-table-inside"),
    (AttributeError, "has no attribute 'n[SA]'", "gym-space-sizes"),
    (ValueError, r"too many values to unpack \(expected 4, got 5", "gym-step-gives-five"),
    (TypeError, "cannot use 'tuple' as a dict key.*'dict'", "gym-result-as-key"),
    (AttributeError, f"{_WRAPPED} 'desc'", "gym-map-inside"),
    (AttributeError, "(TimeLimit|OrderEnforcing|Env)' object has no attribute 'seed'", "gym-seed"),
    (
        TypeError,
        r"render\(\) (got an unexpected keyword argument 'mode'|takes 1 pos)",
        "gym-render-mode",
    ),
    (Exception, "pygame is not installed", "gym-no-window"),
]
