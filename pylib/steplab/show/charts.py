"""Bar charts and curves."""

from typing import Any

from steplab.grader.messages import say
from steplab.show.draft import Draft
from steplab.show.reading import describe, entries, items, listed, number, number_text, text, whole
from steplab.show.screen import Json
from steplab.show.smoothing import Point, moving_average, thin

MAX_SERIES = 6
MAX_BARS = 60
MAX_POINTS_READ = 200_000


def bars(
    values: object,
    labels: object = None,
    *,
    x_label: str | None = None,
    y_label: str | None = None,
    limits: object = None,
    highlight: object = None,
    title: str | None = None,
    caption: str | None = None,
    live: bool = False,
) -> Json:
    """Draw bars from a list, `{label: value}`, or `{series: values}` for groups of bars."""
    chart = _chart("bars", x_label, y_label, limits)
    named = [
        (name, _by_label(chart, name, given)) for name, given in _split(chart, values, MAX_BARS)
    ]
    keys = list(dict.fromkeys(key for _, heights in named for key in heights))[:MAX_BARS]
    names = [text(label, 24) for label in items(labels, MAX_BARS) or []]
    if labels is not None and len(names) != len(keys):
        chart.note(say("chart-other-label-count", labels=len(names), values=len(keys)))
    names = (names + keys[len(names) :])[: len(keys)]
    chart.data.update(labels=names, series=[])
    for name, heights in named:
        amounts = _numbers(chart, name, [heights.get(key, 0) for key in keys], names)
        chart.data["series"].append({"name": name, "values": amounts})
        parts = [
            f"{label}: {'?' if amount is None else number_text(amount)}"
            for label, amount in zip(names, amounts, strict=True)
        ]
        shown = listed(parts, 20) or say("picture-no-value")
        chart.say(_about(name, "chart-heights", bars=shown))
    if (index := whole(highlight)) is not None and 0 <= index < len(names):
        chart.data["highlight"] = index
        chart.say(say("picture-highlighted", items=names[index]))
    return chart.send(title, caption, live)


def curves(
    series: object,
    x_label: str | None = None,
    y_label: str | None = None,
    *,
    x: object = None,
    smooth: int | None = None,
    reference: object = None,
    reference_label: str | None = None,
    limits: object = None,
    title: str | None = None,
    caption: str | None = None,
    live: bool = False,
) -> Json:
    """Draw `{name: ys}`, or one list. `smooth=20` draws the mean of the last 20 points."""
    chart = _chart("curves", x_label, y_label, limits)
    xs = None if x is None else _read_x(chart, x)
    window = max(whole(smooth) or 1, 1)
    chart.data["series"] = []
    for name, given in _split(chart, series, MAX_POINTS_READ):
        points = _points(chart, name, given, xs)
        line: Json = {"name": name, "points": thin(points)}
        if window > 1:
            points = moving_average(points, window)
            line.update(raw=line["points"], points=thin(points))
        chart.data["series"].append(line)
        chart.say(_course(name or say("chart-unnamed-curve"), points))
    if window > 1:
        chart.data["status"] = say("chart-smoothed-legend", count=window)
        chart.say(say("chart-smoothed", count=window))
    if (level := number(reference)) is not None:
        label = number_text(level) if reference_label is None else text(reference_label, 40)
        chart.data["reference"] = {"value": level, "label": label}
        name = "chart-reference-labelled" if reference_label else "chart-reference"
        chart.say(say(name, level=number_text(level), label=label))
    elif reference is not None:
        chart.note(say("chart-wrong-reference", value=describe(reference)))
    return chart.send(title, caption, live)


def _chart(kind: str, x_label: object, y_label: object, limits: object) -> Draft:
    chart = Draft(kind)
    chart.set_text("xLabel", x_label, 60)
    chart.set_text("yLabel", y_label, 60)
    if fixed := chart.read_limits(limits):
        chart.data["limits"] = fixed
    across, up = chart.data.get("xLabel"), chart.data.get("yLabel")
    labelled = "-xy" if across and up else "-x" if across else "-y" if up else ""
    chart.say(say(f"chart-{kind}{labelled}", x_label=across, y_label=up))
    return chart


def _split(chart: Draft, data: object, limit: int) -> list[tuple[str, object]]:
    """Named series. A dict that holds numbers is one series, keyed by label or by x."""
    pairs = entries(data, limit)
    if not pairs or any(number(value) is not None for _, value in pairs):
        return [("", data)]
    if len(pairs) > MAX_SERIES:
        chart.note(say("chart-too-many-series", count=MAX_SERIES))
    return [(text(name, 40), values) for name, values in pairs[:MAX_SERIES]]


def _keyed(chart: Draft, name: str, given: object, limit: int) -> tuple[list[Any], list[Any]]:
    """The keys and the values of one series. A list's keys count from 0."""
    if (pairs := entries(given, limit + 1)) is not None:
        keys, values = [key for key, _ in pairs], [value for _, value in pairs]
    elif (found := items(given, limit + 1)) is not None:
        keys, values = list(range(len(found))), found
    else:
        chart.note(_about(name, "chart-not-a-list", value=describe(given)))
        return [], []
    if len(values) > limit:
        chart.note(_about(name, "chart-too-many-values", count=limit))
    return keys[:limit], values[:limit]


def _by_label(chart: Draft, name: str, given: object) -> dict[str, object]:
    keys, values = _keyed(chart, name, given, MAX_BARS)
    return {text(key, 24): value for key, value in zip(keys, values, strict=True)}


def _numbers(chart: Draft, name: str, values: list[Any], keys: list[Any]) -> list[float | None]:
    amounts = [number(value) for value in values]
    if None in amounts:
        first, others = amounts.index(None), amounts.count(None) - 1
        place, value = text(keys[first], 24), describe(values[first])
        note = "chart-wrong-values" if others else "chart-wrong-value"
        chart.note(_about(name, note, place=place, value=value, count=others))
    return amounts


def _read_x(chart: Draft, x: object) -> list[float] | None:
    given = items(x, MAX_POINTS_READ)
    xs = [amount for amount in map(number, given or []) if amount is not None]
    if given is not None and len(xs) == len(given):
        return xs
    chart.note(say("chart-wrong-x", value=describe(x)))
    return None


def _points(chart: Draft, name: str, given: object, xs: list[float] | None) -> list[Point]:
    keys, values = _keyed(chart, name, given, MAX_POINTS_READ)
    if xs is None:
        xs = _read_x(chart, keys) or list(range(len(values)))
    elif len(xs) != len(values):
        chart.note(_about(name, "chart-other-length", x_length=len(xs), length=len(values)))
    return list(zip(xs, _numbers(chart, name, values[: len(xs)], xs), strict=False))


def _course(curve: str, points: list[Point]) -> str:
    known = [(x, y) for x, y in points if y is not None]
    if not known:
        return say("chart-curve-empty", curve=curve)
    first_x, first_y, last_x, last_y = map(number_text, (*known[0], *known[-1]))
    low, high = (number_text(end(y for _, y in known)) for end in (min, max))
    return say(
        "chart-curve-course",
        curve=curve,
        first_x=first_x,
        first_y=first_y,
        last_x=last_x,
        last_y=last_y,
        low=low,
        high=high,
    )


def _about(series: str, name: str, **params: Any) -> str:
    """The form of a message that names the series, if that has a name."""
    return say(f"{name}-in-series" if series else name, series=series, **params)
