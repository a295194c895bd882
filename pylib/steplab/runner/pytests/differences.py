"""Says how two values differ, however long they are."""

import difflib
import re
from collections.abc import Mapping, Sequence, Set
from typing import Any, NamedTuple

from ...grader.messages import joined, say
from .statements import clipped

WIDTH = 160
_LISTED = 8
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")


class Labels(NamedTuple):
    """The ids of the words that introduce each value."""

    yours: str = "your-side"
    expected: str = "expected-side"


def shown(value: object) -> str:
    """Unlike `text`, it hides nothing that `==` can see, such as a float's last digits."""
    written = in_full(value)
    return written if len(written) <= WIDTH else f"{written[:WIDTH]}..."


def as_texts(yours: object, expected: object) -> tuple[str, str] | None:
    """Both, if they are worth seeing side by side: texts of several lines, or lists of lines."""
    if type(yours) is not type(expected):
        return None
    if isinstance(yours, bytes) and isinstance(expected, bytes):
        return as_texts(yours.decode(errors="replace"), expected.decode(errors="replace"))
    if isinstance(yours, str) and isinstance(expected, str):
        return (yours, expected) if "\n" in yours.rstrip() + expected.rstrip() else None
    if isinstance(yours, list) and isinstance(expected, list):
        items = [*yours, *expected]
        if len(items) > 2 and all(isinstance(item, str) and "\n" not in item for item in items):
            return "\n".join(yours), "\n".join(expected)
    return None


def unequal(yours: Any, expected: Any, labels: Labels) -> str:
    """Both values where they are short, and otherwise the first place at which they differ."""
    short = all(len(in_full(value)) <= WIDTH // 2 for value in (yours, expected))
    if short and not (isinstance(yours, str | bytes) and as_texts(yours, expected)):
        return _pair(yours, expected, labels)
    return _first_difference(yours, expected, labels, "")


def unlike_members(yours: Any, expected: Any, labels: Labels) -> str:
    """For collections whose order does not matter."""
    extra, lacking = list(yours), []
    for item in expected:
        if item in extra:
            extra.remove(item)
        else:
            lacking.append(item)
    parts = [
        say(f"only-{label}", items=_listed(items))
        for label, items in ((labels.expected, lacking), (labels.yours, extra))
        if items
    ]
    return joined(*parts, by="\n")


def absent(wanted: Any, yours: Any) -> str:
    """The test looked for `wanted` in what the learner's code gave."""
    parts: list[str] = [say("looks-for", value=shown(wanted))]
    if isinstance(wanted, bytes) and isinstance(yours, bytes):
        wanted, yours = wanted.decode(errors="replace"), yours.decode(errors="replace")
    lines = yours.splitlines() if isinstance(yours, str) else yours
    if isinstance(wanted, str) and isinstance(lines, list | tuple):
        lacking = [line for line in wanted.splitlines() if line not in yours]
        if lacking and "\n" in wanted.strip():
            parts.append(say("line-not-found", value=shown(lacking[0])))
        texts = [line[: 2 * WIDTH] for line in lines[:2000] if isinstance(line, str)]
        near = difflib.get_close_matches((lacking or [wanted])[0][: 2 * WIDTH], texts, 2, 0.7)
        parts += [say("nearest-line", value=shown(near[0]))] if len(near) == 1 < len(texts) else []
    return joined(*parts, _whole(yours), by="\n")


def unwanted(value: Any, yours: Any) -> str:
    return joined(say("should-not-hold", value=shown(value)), _whole(yours), by="\n")


def _whole(yours: Any) -> str:
    if isinstance(yours, str) and "\n" in yours.strip():
        return say("your-lines", lines=clipped(yours[:10_000]))
    return say("your-side", value=clipped(in_full(yours)))


def _first_difference(yours: Any, expected: Any, labels: Labels, path: str) -> str:
    inside = say("inside", path=path) if path else ""
    if isinstance(yours, str | bytes) and (texts := as_texts(yours, expected)):
        lines = [text.split("\n") for text in texts]
        if _trimmed(lines[0]) != _trimmed(lines[1]):
            lines = [_trimmed(each) for each in lines]
        return joined(inside, _in_lines(lines[0], lines[1], labels), by="\n")
    if isinstance(yours, Set) and isinstance(expected, Set):
        return joined(inside, unlike_members(yours, expected, labels), by="\n")
    if isinstance(yours, Mapping) and isinstance(expected, Mapping):
        if keys := unlike_members(yours, expected, labels):
            return joined(inside, say("other-keys"), keys, by="\n")
        for key in expected:
            if yours[key] != expected[key]:
                return _first_difference(yours[key], expected[key], labels, f"{path}[{key!r}]")
    if isinstance(yours, list | tuple) and type(yours) is type(expected):
        index = _same_start(yours, expected)
        if gap := _gap(yours, expected, index, labels):
            place = say("differ-at", path=f"{path}[{index}]")
            counts = say(f"items-{labels.yours}", yours=len(yours), expected=len(expected))
            return joined(joined(place, counts), gap, by="\n")
        if index < len(yours):
            return _first_difference(yours[index], expected[index], labels, f"{path}[{index}]")
    return joined(path and say("differ-at", path=path), _pair(yours, expected, labels), by="\n")


def _in_lines(yours: list[str], expected: list[str], labels: Labels) -> str:
    if _trimmed(yours) == _trimmed(expected):
        ends = ["\n".join(lines[max(len(_trimmed(lines)) - 1, 0) :]) for lines in (yours, expected)]
        return joined(say("differ-at-end"), _pair(ends[0], ends[1], labels), by="\n")
    index = _same_start(yours, expected)
    place: str = say("differ-on-line", line=index + 1)
    if len(yours) != len(expected):
        counts = say(f"lines-{labels.yours}", yours=len(yours), expected=len(expected))
        place = joined(place, counts)
    detail = _gap(yours, expected, index, labels) or _pair(yours[index], expected[index], labels)
    return joined(place, detail, by="\n")


def _gap(yours: Sequence[Any], expected: Sequence[Any], index: int, labels: Labels) -> str:
    """The item at `index` of the longer one, if the shorter one has left it out."""
    sides = [(yours, expected, labels.expected), (expected, yours, labels.yours)]
    for short, long, label in sides:
        surplus = len(long) - len(short)
        if surplus > 0 and (index == len(short) or short[index] in long[index + 1 :][:surplus]):
            return say(f"only-{label}", items=shown(long[index]))
    return ""


def _pair(yours: Any, expected: Any, labels: Labels) -> str:
    texts = [in_full(yours), in_full(expected)]
    note = ""
    if _sort(yours) != _sort(expected) and yours is not None and expected is not None:
        note = say("other-types", yours=_sort(yours), expected=_sort(expected))
    elif texts[0] == texts[1]:
        lacks_eq = vars(object)["__eq__"] is type(yours).__eq__
        note = say("no-equality", owner=type(yours).__name__) if lacks_eq else say("look-alike")
    start = max(_same_start(*texts) - WIDTH // 4, 0) if max(map(len, texts)) > WIDTH else 0
    first, second = (
        "..." * bool(start) + text[start : start + WIDTH] + "..." * (len(text) > start + WIDTH)
        for text in texts
    )
    return joined(say(labels.yours, value=first), say(labels.expected, value=second), note, by="\n")


def _sort(value: object) -> str:
    """1 and 2.5 differ by more than their type. pytest's `approx` stands for a number too."""
    is_number = type(value) in (int, float) or type(value).__module__.startswith("_pytest")
    return say("a-number") if is_number else type(value).__name__


def _same_start(one: Sequence[Any], other: Sequence[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a is not b and a != b), min(len(one), len(other)))


def _trimmed(lines: list[str]) -> list[str]:
    text = "\n".join(lines).rstrip("\n")
    return text.split("\n") if text else []


def _listed(items: list[Any]) -> str:
    written = sorted(map(shown, items))
    return ", ".join(written[:_LISTED] + ["..."] * (len(written) > _LISTED))


def in_full(value: object) -> str:
    try:
        return _ADDRESS.sub("", repr(value))
    except Exception:
        return f"<{type(value).__name__}>"
