"""Bars, curves, diagrams and tables."""

import numpy as np

from steplab import show


def test_bars_from_labels_or_series() -> None:
    single = show.bars({"left": -10, "right": 6.2})
    assert single["labels"] == ["left", "right"]
    assert single["series"] == [{"name": "", "values": [-10, 6.2]}]
    grouped = show.bars({"exact": {0: 0.5, 4: 0.5}, "seen": {4: 0.9, 1: None}})
    assert grouped["labels"] == ["0", "4", "1"]
    assert [one["values"] for one in grouped["series"]] == [[0.5, 0.5, 0], [0, 0.9, None]]
    assert grouped["notes"] == ["The value of seen at 1 is None, which cannot be drawn."]


def test_smoothing_is_a_trailing_mean_that_skips_gaps() -> None:
    [line] = show.curves([2, 4, None, 8, 0], x=range(1, 6), smooth=2)["series"]
    assert line["points"] == [[1, 2], [2, 3], [3, None], [4, 8], [5, 4]]
    assert line["raw"] == [[1, 2], [2, 4], [3, None], [4, 8], [5, 0]]


def test_thinning_keeps_the_ends_and_the_peaks() -> None:
    ys = np.zeros(20_000)
    ys[[777, 12_345]] = -50, 9
    figure = show.curves({"return": ys}, "episode")
    points = figure["series"][0]["points"]
    assert len(points) <= 500
    assert all(point in points for point in ([0, 0], [777, -50], [12_345, 9], [19_999, 0]))
    assert figure["alt"] == (
        "A line chart by episode. return goes from 0 at 0 to 0 at 19999; lowest -50, highest 9."
    )


def test_diagram() -> None:
    figure = show.diagram(
        {"A": (0, 0, "circle"), "B": (1, 0)},
        [("A", "B", 0.5), ("B", "B"), ("B", "C")],
        highlight=["B", ("A", "B")],
    )
    assert [node.get("highlight") for node in figure["nodes"]] == [None, True]
    assert figure["edges"] == [
        {"from": 0, "to": 1, "label": "0.5", "highlight": True},
        {"from": 1, "to": 1, "label": ""},
    ]
    assert figure["notes"] == ["The edge ('B', 'C') does not join two of the nodes."]


def test_table_pads_rows_and_drops_float_noise() -> None:
    figure = show.table({"a": [0.1 + 0.2, np.True_], "b": 7}, ["k", "v"], highlight=[1, (0, 2)])
    assert figure["rows"] == [["a", "0.3", "True"], ["b", "7", ""]]
    assert figure["header"] == ["k", "v", ""]
    assert figure["highlight"] == [2, 3, 4, 5]
