"""Explains the errors that beginners meet in pandas. engine/packages.toml declares it."""

ADVICE: list[tuple[type[BaseException], str, str]] = [
    (
        KeyError,
        "^(?!.No time zone)",
        "There is no key, column or row label of that name. Print a dict's keys, or a table's "
        ".columns and .index. To pick a row by its position, use .iloc[position].",
    ),
    (
        ValueError,
        "truth value of a (Series|DataFrame)",
        r"One True or False is needed here, and this is a whole \1. To join conditions, "
        "use & and |, with round brackets: (a > 1) & (b < 2). "
        "To test its items, use .all() or .any().",
    ),
]
