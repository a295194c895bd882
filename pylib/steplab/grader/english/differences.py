"""Sentences about where two values differ. Each is said of the whole, of an item and of a part."""

_SUBJECTS = {
    "whole": "It",  # The value that the sentence before has shown.
    "item": "The item at {place}",  # {place} is code, such as [2]["a"].
    "part": "The value of {place}",  # {place} is a name, such as reward or .balance.
}

_DETAILS: dict[str, str | tuple[str, str]] = {
    "other-value": "should be {expected}, not {actual}.",
    # Both are kinds of value, such as "a number", from values.py.
    "other-kind": "should be {expected}, but is {actual}.",
    "other-type": "should be of type {expected}, but is of type {actual}.",
    "other-form": "does not have the expected form.",
    "other-length": (
        "should have {count:,} item, but has {actual:,}.",
        "should have {count:,} items, but has {actual:,}.",
    ),
    "lacks-member": "is missing {member}.",
    "extra-member": "should not have {member}.",
    "lacks-key": "is missing the key {member}.",
    "extra-key": "should not have the key {member}.",
    "lacks-attribute": "should have an attribute called {name}.",
    # A DataFrame or a Series
    "lacks-column": "is missing the column {column}.",
    "extra-column": "should not have the column {column}.",
    "other-column": "is missing the column {expected}, and should not have the column {actual}.",
    "column-is-index": "has {column} as its row labels (the index), but that should be a column.",
    "index-is-column": "has {column} as a column, but that should be its row labels (the index).",
    "other-rows": (
        "should have {count:,} row, but has {actual:,}.",
        "should have {count:,} rows, but has {actual:,}.",
    ),
    "other-label": "has the row label {actual} at position {position}, where {expected} should be.",
    "row-order": (
        "has its rows in another order: "
        "the row at position {position} should be the one labelled {expected}, not {actual}."
    ),
    "only-labels": (
        "has the right values, but other row labels (the index): "
        "the label at position {position} should be {expected}, not {actual}."
    ),
    # {cell} is "row-labelled", "row-at" or "cell", from tables.py.
    "other-cell": "has {actual} in {cell}, where it should have {expected}.",
}

SENTENCES: dict[str, str | tuple[str, str]] = {
    f"{subject}-{name}": (
        f"{start} {rest}" if isinstance(rest, str) else (f"{start} {rest[0]}", f"{start} {rest[1]}")
    )
    for name, rest in _DETAILS.items()
    for subject, start in _SUBJECTS.items()
    if (subject, name) != ("whole", "other-value")  # The two values then speak for themselves.
}
