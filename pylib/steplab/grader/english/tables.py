"""Sentences about data frames."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # Kinds of value
    "data-frame": "a DataFrame",
    "series": "a Series",
    "date": "a date",
    "missing-value": "a missing value",
    "value-of-kind": "{value} ({kind})",
    # Columns. These and the rest follow "It", or the name of a part.
    "lacks-column": "is missing the column {column}",
    "extra-column": "should not have the column {column}",
    "other-column": "is missing the column {expected}, and should not have the column {actual}",
    "column-is-index": "has {column} as its row labels (the index), but that should be a column",
    "index-is-column": "has {column} as a column, but that should be its row labels (the index)",
    # Rows
    "other-rows": (
        "should have {count:,} row, but has {actual:,}",
        "should have {count:,} rows, but has {actual:,}",
    ),
    "lacks-row": "{counts}. The row labelled {label} is missing",
    "extra-row": "{counts}. The row labelled {label} is one too many",
    "other-label": "has the row label {actual} at position {position}, where {expected} should be",
    "row-order": (
        "has its rows in another order: "
        "the row at position {position} should be the one labelled {expected}, not {actual}"
    ),
    "only-labels": (
        "has the right values, but other row labels (the index): "
        "the label at position {position} should be {expected}, not {actual}"
    ),
    # Cells
    "row-labelled": "row {label}",
    "row-at": "the row at position {position}",
    "cell": "{row}, column {column}",
    "other-cell": "has {actual} in {place}, where it should have {expected}",
    "more-cells": (
        "{detail}. {count:,} other value differs too",
        "{detail}. {count:,} other values differ too",
    ),
}
