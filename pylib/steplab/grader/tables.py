"""What stands in plain data for a pandas DataFrame or Series. Nothing here imports pandas."""

import math
import sys
from collections.abc import Callable
from typing import Any

from .objects import Instance


class Table:
    """`cells` has a list for each column. A Series has one such list, and None for `columns`.

    A missing cell is nan, and a missing label None, however pandas holds them.
    """

    def __init__(
        self,
        columns: list[Any] | None,
        labels: list[Any],
        cells: list[list[Any]],
        label_names: list[Any],
        original: Any = None,
    ) -> None:
        self.columns = columns
        self.labels = labels
        self.cells = cells
        self.label_names = label_names
        self.original = original

    @property
    def is_series(self) -> bool:
        return self.columns is None

    @property
    def is_numbered(self) -> bool:
        """Whether the rows have the labels that pandas gives them unasked."""
        return self.labels == list(range(len(self.labels)))

    def parts(self) -> list[Any]:
        """`Table(*table.parts())` is a copy with no original."""
        return [self.columns, self.labels, self.cells, self.label_names]

    def __repr__(self) -> str:
        return f"Table{tuple(self.parts())}"


def is_table(item: object) -> bool:
    pandas = sys.modules.get("pandas")
    # A learner's own file may be called pandas.py.
    return isinstance(item, tuple(getattr(pandas, name, ()) for name in ("DataFrame", "Series")))


def read(item: Any, convert: Callable[[Any], Any]) -> Table:
    """`convert` makes plain data of any other value."""
    is_series = item.ndim == 1
    columns = [item] if is_series else [column for _, column in item.items()]
    return Table(
        None if is_series else [label(name, convert) for name in item.columns.tolist()],
        [label(name, convert) for name in item.index.tolist()],
        [[cell(value, convert) for value in column.tolist()] for column in columns],
        [label(name, convert) for name in item.index.names],
        item,
    )


def label(value: Any, convert: Callable[[Any], Any]) -> Any:
    if isinstance(value, tuple):
        return tuple(label(level, convert) for level in value)
    return None if is_missing(data := cell(value, convert)) else data


def cell(value: Any, convert: Callable[[Any], Any]) -> Any:
    """Dates and the like are known by how they are written, whatever their class or precision."""
    if type(value) in (int, float, str, bool):
        return convert(value)
    pandas = sys.modules.get("pandas")
    if pandas is None:
        return math.nan if value is None else convert(value)
    if pandas.api.types.is_scalar(value) and pandas.isna(value):
        return math.nan
    datetime = sys.modules["datetime"]
    if isinstance(value, datetime.date):
        return Instance("date", {}, str(value).removesuffix(" 00:00:00"), value)
    if isinstance(value, datetime.timedelta):
        return Instance("timedelta", {}, str(pandas.Timedelta(value)), value)
    if isinstance(value, pandas.Period | pandas.Interval):
        return Instance(type(value).__name__, {}, str(value), value)
    return convert(value)


def is_missing(data: Any) -> bool:
    return type(data) is float and math.isnan(data)
