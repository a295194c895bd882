"""The text alternative of a matplotlib figure: its titles, its axes, and what each series spans."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.collections import PathCollection, QuadMesh
from matplotlib.container import BarContainer
from matplotlib.dates import AutoDateFormatter, ConciseDateFormatter, DateFormatter, num2date
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Wedge

from ..grader.messages import say
from ..grader.wording import text

MAX_LISTED = 8
MAX_LENGTH = 1500


def is_blank(figure: Figure) -> bool:
    return all(child is figure.patch for child in figure.get_children())


def describe(figure: Figure) -> str:
    plots = [axes for axes in figure.axes if axes.get_label() != "<colorbar>"]
    parts = [f"{figure.get_suptitle()}."] if figure.get_suptitle() else []
    if len(plots) > 1:
        parts.append(say("plot-count", count=len(plots)))
    for axes in plots[:MAX_LISTED]:
        parts += _sentences(axes)
    words = " ".join(" ".join(parts).split()) or say("plot-empty-figure")
    return words if len(words) <= MAX_LENGTH else f"{words[:MAX_LENGTH]}..."


def _sentences(axes: Axes) -> list[str]:
    title = axes.get_title() or axes.get_title("left") or axes.get_title("right")
    labels = {"x": axes.get_xlabel(), "y": axes.get_ylabel()}
    parts: list[str] = [say("plot-titled", title=title) if title else say("plot-untitled")]
    parts += [say("plot-axis", axis=name, label=label) for name, label in labels.items() if label]
    if axes.name == "3d":  # Its lines hold only where they fall on the page.
        return [*parts, say("plot-three-dimensions")]
    try:
        series = list(_series(axes))
    except Exception:  # Data of a kind that is not foreseen here must not cost the picture.
        return parts
    more = [say("plot-more-series", count=len(series) - MAX_LISTED)] * (len(series) > MAX_LISTED)
    return [*parts, *series[:MAX_LISTED], *more]


def _series(axes: Axes) -> Iterator[str]:
    for line in axes.lines:
        # A line across the whole plot, such as axhline's, has one of its sides in other units.
        if line.get_transform() == axes.transData and len(points := np.asarray(line.get_xydata())):
            yield _points(axes, _kind_of(line), line, points)
    for bars in axes.containers:
        if isinstance(bars, BarContainer) and len(bars):
            yield _bars(axes, bars)
    for drawn in axes.collections:
        if isinstance(drawn, PathCollection):
            yield _points(axes, "plot-scatter", drawn, np.ma.asarray(drawn.get_offsets()))
        elif isinstance(drawn, QuadMesh):
            yield say("plot-heatmap", range=_span(drawn.get_array()))
    for image in axes.images:
        rows, columns = image.get_size()
        yield say("plot-image", rows=rows, columns=columns, range=_span(image.get_array()))
    if slices := [patch for patch in axes.patches if isinstance(patch, Wedge)]:
        shares = [f"{s.get_label()} {(s.theta2 - s.theta1) / 360:.0%}".strip() for s in slices]
        yield say("plot-pie", count=len(slices), shares=_listed(shares))


def _kind_of(line: Line2D) -> str:
    return "plot-scatter" if line.get_linestyle() == "None" else "plot-line"


def _named(name: str, artist: Any, **params: Any) -> str:
    """The form of a message that gives the series' label, if it has one."""
    label = str(artist.get_label() or "_")
    return say(name if label.startswith("_") else f"{name}-labelled", label=label, **params)


def _points(axes: Axes, name: str, artist: Any, points: Any) -> str:
    across, up = _span(points[:, 0], axes.xaxis), _span(points[:, 1], axes.yaxis)
    return _named(name, artist, count=len(points), x_range=across, y_range=up)


def _bars(axes: Axes, bars: BarContainer) -> str:
    side = int(bars.orientation == "horizontal")
    axis = (axes.xaxis, axes.yaxis)[side]
    edges = np.array([bar.get_bbox().get_points()[:, side] for bar in bars])
    values = np.asarray(bars.datavalues)
    if (names := _tick_names(axis)) and all(round(e.mean()) in names for e in edges):
        pairs = zip(edges.mean(axis=1), values, strict=True)
        details = _listed([f"{names[round(at)]} {text(value)}" for at, value in pairs])
    else:
        place, sizes = _span(edges, axis), _span(values)
        details = say("plot-bar-ranges", axis="xy"[side], range=place, size_range=sizes)
    return _named("plot-bars", bars, count=len(bars), details=details)


def _tick_names(axis: Axis) -> dict[float, str]:
    """Empty unless the axis has categories, which are at 0, 1, 2 and so on."""
    ticks = dict(zip(axis.get_ticklocs(), axis.get_ticklabels(), strict=False))
    names = {at: label.get_text() for at, label in ticks.items()}
    is_numbered = list(names) == list(range(len(names)))
    return names if is_numbered and any(name != f"{at:g}" for at, name in names.items()) else {}


def _span(values: Any, axis: Axis | None = None) -> str:
    known: Any = np.ma.masked_invalid(np.ma.asarray(values, dtype=float)).compressed()
    if not known.size:
        return say("plot-range-missing")
    low, high = (_written(value, axis) for value in (known.min(), known.max()))
    return low if low == high else say("plot-range", low=low, high=high)


def _written(value: float, axis: Axis | None) -> str:
    if axis is None:
        return text(value)
    dates = (AutoDateFormatter, ConciseDateFormatter, DateFormatter)
    if isinstance(axis.get_major_formatter(), dates):
        day = num2date(value)  # type: ignore[no-untyped-call]
        return f"{day:%Y-%m-%d %H:%M}".removesuffix(" 00:00")
    if axis is axis.axes.xaxis and hasattr(axis.axes, "freq"):  # pandas numbers its periods.
        return str(axis.axes.format_coord(value, 0)).partition("y =")[0].strip("t= ")
    return _tick_names(axis).get(value) or text(value)


def _listed(items: list[str]) -> str:
    return ", ".join(items[: 2 * MAX_LISTED] + ["..."] * (len(items) > 2 * MAX_LISTED))
