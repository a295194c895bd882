"""Sentences about data frames."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # Kinds of value, as in values.py
    "data-frame": "a DataFrame",
    "series": "a Series",
    "date": "a date",
    # What a cell holds, in "It has {actual} in row 2, where it should have {expected}."
    "missing-value": "a missing value",
    "value-of-kind": "{value} ({kind})",
    # Where a cell is, after the "in" of that sentence. {row} is one of the first two.
    "row-labelled": "row {label}",
    "row-at": "the row at position {position}",
    "cell": "{row}, column {column}",
    # These follow a sentence of differences.py.
    "lacks-row": "The row labelled {label} is missing.",
    "extra-row": "The row labelled {label} is one too many.",
    "more-cells": ("{count:,} other value differs too.", "{count:,} other values differ too."),
}
