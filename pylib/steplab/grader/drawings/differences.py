"""Says in words how a learner's picture first differs from the expected one."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from ..messages import Message, say
from ..wording import text
from .area_differences import first_patch
from .areas import Disc
from .color_names import name_of
from .geometry import are_alike, box_of, middle
from .line_differences import Unmatched, first_unmatched
from .marks import Point, Text
from .scene import Scene


class Difference(NamedTuple):
    message: Message
    spot: Point | None = None


class _Mark(NamedTuple):
    """What a sentence is about."""

    kind: str
    params: dict[str, str]

    def has(self, fault: str, **params: str) -> Message:
        return say(f"drawing-{self.kind}-{fault}", **self.params, **params)


class Comparison:
    def __init__(self, yours: Scene, expected: Scene, tolerance: float, scale: Point) -> None:
        """`scale` is the pixels to a unit of the coordinates that messages use."""
        self.yours, self.expected, self.tolerance, self.scale = yours, expected, tolerance, scale

    def differences(self) -> Iterator[Difference]:
        """Each takes time to find, so take only as many as are needed."""
        yours, expected = self.yours, self.expected
        if yours.background != expected.background:
            yield Difference(
                say("drawing-background", **_colors(yours.background, expected.background))
            )
            return
        if missing := first_unmatched(expected, yours, self.tolerance):
            yield self._of_line(missing, "missing")
        if extra := first_unmatched(yours, expected, self.tolerance):
            yield self._of_line(extra, "extra")
        for one, other in ((expected, yours), (yours, expected)):
            if spot := first_patch(one, other, self.tolerance):
                yield self._of_patch(spot)
        yield from self._of_texts()

    def _point(self, x: float, y: float) -> str:
        def written(pixels: float, scale: float) -> str:
            digits = max(0, math.ceil(math.log10(abs(scale))))
            return f"{round(pixels / scale, digits) + 0:.10g}"

        return f"({written(x, self.scale[0])}, {written(y, self.scale[1])})"

    def _of_line(self, found: Unmatched, fault: str) -> Difference:
        stroke, (start, end), spot, instead = found
        # A match reaches a little past the end of the line that makes it.
        start = start - self.tolerance if start > 2 + self.tolerance else 0
        end = end + self.tolerance if stroke.length - end > 2 + self.tolerance else stroke.length
        if stroke.stamp:
            what = _Mark("stamp", {"place": self._point(*middle(box_of(stroke.stamp.points)))})
        elif stroke.slack:
            what = _Mark("curve", {"place": self._point(*spot)})
        else:
            ends = {"start": self._point(*stroke.at(start)), "end": self._point(*stroke.at(end))}
            what = _Mark("line", ends)
        if instead is None:
            is_line = fault == "extra" and not stroke.stamp
            return Difference(what.has("stray" if is_line else fault), spot)
        yours, due = (instead, stroke) if fault == "missing" else (stroke, instead)
        if yours.color != due.color:
            return Difference(what.has("color", **_colors(yours.color, due.color)), spot)
        widths = {"actual": text(yours.width), "expected": text(due.width)}
        return Difference(what.has("width", **widths), spot)

    def _of_patch(self, spot: Point) -> Difference:
        yours, due = self.yours.area_at(*spot), self.expected.area_at(*spot)
        area = min(
            filter(None, (due, yours)), key=lambda area: math.dist(area.box[:2], area.box[2:])
        )
        place = self._point(*(spot if area.kind == "fill" else middle(area.box)))
        what = _Mark(area.kind, {"place": place})
        if yours and due and are_alike(yours.box, due.box, 3):
            return Difference(what.has("color", **_colors(yours.color, due.color)), spot)
        other = self.yours if area is due else self.expected
        for twin in other.area_index.near(area.box):
            if twin.color != area.color or twin.kind != area.kind:
                continue
            if are_alike(twin.box, area.box, 0.1) and yours and due:
                return Difference(what.has("covered"), spot)
            if (
                isinstance(twin, Disc)
                and isinstance(area, Disc)
                and are_alike(middle(twin.box), middle(area.box), self.tolerance)
            ):
                sizes = (twin.size, area.size) if area is due else (area.size, twin.size)
                actual, expected = map(text, sizes)
                return Difference(what.has("size", actual=actual, expected=expected), spot)
        if area is due and area.kind == "fill":
            return Difference(say("drawing-unfilled", place=place), spot)
        return Difference(what.has("missing" if area is due else "extra"), spot)

    def _of_texts(self) -> Iterator[Difference]:
        missing = self._unmatched_texts(self.expected, self.yours)
        extra = self._unmatched_texts(self.yours, self.expected)
        if not missing:
            for yours in extra[:1]:
                yield Difference(self._text(yours).has("extra"), yours[:2])
            return
        due = missing[0]
        extra.sort(key=lambda yours: (_words(yours) != _words(due), math.dist(yours[:2], due[:2])))
        if not extra or (_words(extra[0]) != _words(due) and math.dist(extra[0][:2], due[:2]) > 10):
            yield Difference(self._text(due).has("missing"), due[:2])
            return
        yours = extra[0]
        what = self._text(yours)
        if _words(yours) != _words(due):
            message = what.has("words", expected=text(due.text))
        elif math.dist(yours[:2], due[:2]) > self.tolerance:
            message = what.has("place", expected=self._point(*due[:2]))
        elif yours.color != due.color:
            message = what.has("color", **_colors(yours.color, due.color))
        elif yours.align != due.align:
            message = what.has("align", actual=yours.align, expected=due.align)
        else:
            message = what.has("size", actual=f"{yours.size:g}", expected=f"{due.size:g}")
        yield Difference(message, yours[:2])

    def _text(self, mark: Text) -> _Mark:
        return _Mark("text", {"text": text(mark.text), "place": self._point(mark.x, mark.y)})

    def _unmatched_texts(self, one: Scene, other: Scene) -> list[Text]:
        """Computers differ in their fonts, so the family and the style are not compared."""
        places: dict[object, set[Point]] = {}
        for mark in other.texts:
            places.setdefault((_words(mark), mark.color, mark.align, mark.size), set()).add(
                mark[:2]
            )
        return [
            mark
            for mark in one.texts
            if mark[:2]
            not in (found := places.get((_words(mark), mark.color, mark.align, mark.size), ()))
            and not any(math.dist(mark[:2], place) <= self.tolerance for place in found)
        ]


def _words(mark: Text) -> str:
    return mark.text.strip()


def _colors(actual: str, expected: str) -> dict[str, str]:
    return {"actual": name_of(actual), "expected": name_of(expected)}
