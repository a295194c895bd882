"""The ids of advice on errors that beginners meet in pandas. engine/packages.toml declares it."""

ADVICE: list[tuple[type[BaseException], str, str]] = [
    (KeyError, "^(?!.No time zone)", "pandas-no-label"),
    (ValueError, "truth value of a (?P<type>Series|DataFrame)", "pandas-as-truth"),
]
