"""Bar charts and curves."""

from typing import Any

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
        chart.note(
            f"The number of labels is {len(names)}, but the number of values is {len(keys)}."
        )
    names = (names + keys[len(names) :])[: len(keys)]
    chart.data.update(labels=names, series=[])
    for name, heights in named:
        amounts = _numbers(chart, name, [heights.get(key, 0) for key in keys], names)
        chart.data["series"].append({"name": name, "values": amounts})
        parts = [
            f"{label}: {'?' if amount is None else number_text(amount)}"
            for label, amount in zip(names, amounts, strict=True)
        ]
        chart.say(f"{name or 'Bars'}: {listed(parts, 20) or 'none'}.")
    if (index := whole(highlight)) is not None and 0 <= index < len(names):
        chart.data["highlight"] = index
        chart.say(f"Highlighted: {names[index]}.")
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
        chart.say(f"{name or 'The curve'} {_course(points)}.")
    if window > 1:
        chart.data["status"] = f"Bold: the mean of the last {number_text(window)} points."
        chart.say(f"Each point is the mean of the last {number_text(window)}.")
    if (level := number(reference)) is not None:
        label = number_text(level) if reference_label is None else text(reference_label, 40)
        chart.data["reference"] = {"value": level, "label": label}
        chart.say(f"A line marks {number_text(level)}{f' ({label})' if reference_label else ''}.")
    elif reference is not None:
        chart.note(f"The reference line is at {describe(reference)}, which is not a number.")
    return chart.send(title, caption, live)


def _chart(kind: str, x_label: object, y_label: object, limits: object) -> Draft:
    chart = Draft(kind)
    chart.set_text("xLabel", x_label, 60)
    chart.set_text("yLabel", y_label, 60)
    if fixed := chart.read_limits(limits):
        chart.data["limits"] = fixed
    of = f" of {chart.data['yLabel']}" if "yLabel" in chart.data else ""
    by = f" by {chart.data['xLabel']}" if "xLabel" in chart.data else ""
    chart.say(f"A {'bar' if kind == 'bars' else 'line'} chart{of}{by}.")
    return chart


def _split(chart: Draft, data: object, limit: int) -> list[tuple[str, object]]:
    """Named series. A dict that holds numbers is one series, keyed by label or by x."""
    pairs = entries(data, limit)
    if not pairs or any(number(value) is not None for _, value in pairs):
        return [("", data)]
    if len(pairs) > MAX_SERIES:
        chart.note(f"Only the first {MAX_SERIES} series are drawn.")
    return [(text(name, 40), values) for name, values in pairs[:MAX_SERIES]]


def _keyed(chart: Draft, name: str, given: object, limit: int) -> tuple[list[Any], list[Any]]:
    """The keys and the values of one series. A list's keys count from 0."""
    if (pairs := entries(given, limit + 1)) is not None:
        keys, values = [key for key, _ in pairs], [value for _, value in pairs]
    elif (found := items(given, limit + 1)) is not None:
        keys, values = list(range(len(found))), found
    else:
        chart.note(f"Expected a list of numbers{_of(name)}, but got {describe(given)}.")
        return [], []
    if len(values) > limit:
        chart.note(f"Only the first {limit:,} values{_of(name)} are drawn.")
    return keys[:limit], values[:limit]


def _by_label(chart: Draft, name: str, given: object) -> dict[str, object]:
    keys, values = _keyed(chart, name, given, MAX_BARS)
    return {text(key, 24): value for key, value in zip(keys, values, strict=True)}


def _numbers(chart: Draft, name: str, values: list[Any], keys: list[Any]) -> list[float | None]:
    amounts = [number(value) for value in values]
    if None in amounts:
        first, others = amounts.index(None), amounts.count(None) - 1
        chart.note(
            f"The value{_of(name)} at {text(keys[first], 24)} is {describe(values[first])}, "
            f"which cannot be drawn{f', nor can {others:,} more' if others else ''}."
        )
    return amounts


def _read_x(chart: Draft, x: object) -> list[float] | None:
    given = items(x, MAX_POINTS_READ)
    xs = [amount for amount in map(number, given or []) if amount is not None]
    if given is not None and len(xs) == len(given):
        return xs
    chart.note(f"x should be a list of numbers, but is {describe(x)}.")
    return None


def _points(chart: Draft, name: str, given: object, xs: list[float] | None) -> list[Point]:
    keys, values = _keyed(chart, name, given, MAX_POINTS_READ)
    if xs is None:
        xs = _read_x(chart, keys) or list(range(len(values)))
    elif len(xs) != len(values):
        chart.note(f"x has length {len(xs):,}, but the values{_of(name)} have {len(values):,}.")
    return list(zip(xs, _numbers(chart, name, values[: len(xs)], xs), strict=False))


def _course(points: list[Point]) -> str:
    known = [(x, y) for x, y in points if y is not None]
    if not known:
        return "has no points"
    first, last = (f"{number_text(y)} at {number_text(x)}" for x, y in (known[0], known[-1]))
    low, high = (number_text(end(y for _, y in known)) for end in (min, max))
    return f"goes from {first} to {last}; lowest {low}, highest {high}"


def _of(name: str) -> str:
    return f" of {name}" if name else ""
