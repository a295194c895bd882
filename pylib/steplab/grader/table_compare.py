"""Says where a DataFrame or a Series differs from the expected one.

Columns are matched by name, in any order. Rows count in order, with their labels.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from . import tables
from .details import Detail, detail
from .messages import say
from .objects import Instance
from .tables import Table
from .values import plain, with_objects
from .wording import kind, text

Differ = Callable[[Any, Any], object]
"""Gives None for two plain values that agree."""


def as_table(value: Any, expected: Table) -> Table | None:
    """A dict can stand for a Series, and so can a sequence where the labels are 0 to n - 1."""
    if isinstance(value, Table):
        return value if value.is_series == expected.is_series else None
    if not expected.is_series:
        return None
    if isinstance(value, list | tuple) and expected.is_numbered:
        value = dict(enumerate(value))
    if not isinstance(value, dict):
        return None
    labels = [tables.label(with_objects(key), plain) for key in value]
    return Table(None, labels, [[tables.cell(with_objects(v), plain) for v in value.values()]], [])


def series_like(value: Table, expected: Any) -> Any:
    """A Series as the dict or the sequence that is expected. Anything else is left as it is."""
    if not value.is_series or value.original is None:
        return value
    if isinstance(expected, dict) and value.original.index.is_unique:
        return plain(value.original.to_dict())
    if isinstance(expected, list | tuple | frozenset):
        return plain(value.original.tolist())
    return value


def table_difference(
    actual: Table, expected: Table, differ: Differ, exact: Differ
) -> Detail | None:
    """None if they agree. `differ` is for cells, and `exact` for labels."""
    if how := _columns_difference(actual, expected):
        return how
    if len(actual.labels) != len(expected.labels):
        return _count_difference(actual, expected)
    rows = range(len(expected.labels))
    columns = _paired_columns(actual, expected)
    wrong = [
        (row, name, theirs[row], ours[row])
        for row in rows
        for name, theirs, ours in columns
        if differ(theirs[row], ours[row])
    ]
    row = next((row for row in rows if exact(actual.labels[row], expected.labels[row])), None)
    if row is not None:
        return _labels_difference(actual, expected, row, values_agree=not wrong)
    return _cell_difference(expected, *wrong[0], others=len(wrong) - 1) if wrong else None


def _columns_difference(actual: Table, expected: Table) -> Detail | None:
    theirs, ours = actual.columns or [], expected.columns or []
    missing, extra = _lacking(ours, theirs), _lacking(theirs, ours)
    if missing and missing[0] is not None and missing[0] in actual.label_names:
        return detail("column-is-index", column=text(missing[0]))
    if missing and extra:
        return detail("other-column", expected=text(missing[0]), actual=text(extra[0]))
    if missing:
        return detail("lacks-column", column=text(missing[0]))
    if extra and extra[0] is not None and extra[0] in expected.label_names:
        return detail("index-is-column", column=text(extra[0]))
    return detail("extra-column", column=text(extra[0])) if extra else None


def _paired_columns(actual: Table, expected: Table) -> list[tuple[Any, list[Any], list[Any]]]:
    """Each name with their cells and ours. Columns that share a name are paired in order."""
    if actual.columns is None or expected.columns is None:
        return [(None, actual.cells[0], expected.cells[0])]
    theirs: dict[Any, list[list[Any]]] = {}
    for name, cells in zip(actual.columns, actual.cells, strict=True):
        theirs.setdefault(name, []).append(cells)
    pairs = zip(expected.columns, expected.cells, strict=True)
    return [(name, theirs[name].pop(0), ours) for name, ours in pairs]


def _count_difference(actual: Table, expected: Table) -> Detail:
    counts = detail("other-rows", count=len(expected.labels), actual=len(actual.labels))
    if actual.is_numbered and expected.is_numbered:
        return counts
    if missing := _lacking(expected.labels, actual.labels):
        return counts._replace(sequel=say("lacks-row", label=text(missing[0])))
    extra = _lacking(actual.labels, expected.labels)
    return counts._replace(sequel=say("extra-row", label=text(extra[0])))


def _labels_difference(actual: Table, expected: Table, row: int, values_agree: bool) -> Detail:
    labels = {"actual": text(actual.labels[row]), "expected": text(expected.labels[row])}
    if labels["actual"] == labels["expected"]:
        labels = {"actual": repr(actual.labels[row]), "expected": repr(expected.labels[row])}
    if values_agree:
        return detail("only-labels", position=row, **labels)
    is_reordered = not _lacking(expected.labels, actual.labels)
    return detail("row-order" if is_reordered else "other-label", position=row, **labels)


def _cell_difference(
    table: Table, row: int, column: Any, actual: Any, expected: Any, others: int
) -> Detail:
    label = table.labels[row]
    if table.labels.count(label) > 1:
        place = say("row-at", position=row)
    else:
        place = say("row-labelled", label=text(label))
    if not table.is_series:
        place = say("cell", row=place, column=text(column))
    found, due = _cell(actual, expected), _cell(expected, actual)
    how = detail("other-cell", cell=place, actual=found, expected=due)
    return how._replace(sequel=say("more-cells", count=others)) if others else how


def _cell(value: Any, other: Any) -> str:
    """With its kind where that is what differs, since a table prints "3" and 3 alike."""
    if tables.is_missing(value):
        return say("missing-value")
    if tables.is_missing(other) or kind(value) == kind(other):
        return text(value)
    is_date = isinstance(value, Instance) and value.name == "date"
    return say("value-of-kind", value=text(value), kind=say("date") if is_date else kind(value))


def _lacking(wanted: list[Any], present: list[Any]) -> list[Any]:
    return list(Counter(wanted) - Counter(present))
