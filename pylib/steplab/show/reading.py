"""Reads whatever a learner passed as a number, a list or a dict. Nothing here raises.

Only `Exception` is caught, so Stop and the time limit still get through.
"""

import math
from collections.abc import Mapping
from itertools import islice
from typing import Any

from steplab.grader.messages import Message, joined, say, shortened


class _Omitted:
    def __repr__(self) -> str:
        return "<omitted>"


# `None` is what an unfinished function returns, so it cannot also mean "leave this out".
OMITTED: object = _Omitted()


def scalar(value: Any) -> Any:
    """A NumPy scalar or 0-d array as the Python value inside it; anything else unchanged."""
    try:
        return value.item() if getattr(value, "ndim", None) == 0 else value
    except Exception:
        return value


def number(value: Any) -> float | None:
    """A finite number, or `None`. Strings and booleans are not numbers."""
    try:
        if type(value) not in (float, int):
            value = scalar(value)
            if isinstance(value, str | bytes | bool) or hasattr(value, "__len__"):
                return None
        result = float(value)
    except Exception:
        return None
    # The bound also refuses nan, and keeps the sums and spans of accepted numbers finite.
    return result if abs(result) <= 1e300 else None


def whole(value: object) -> int | None:
    result = number(value)
    return int(result) if result is not None and result.is_integer() else None


def items(value: Any, limit: int) -> list[Any] | None:
    """The first `limit` items of a list, array, set or generator; `None` for anything else."""
    try:
        if isinstance(value, str | bytes | Mapping):
            return None
        if getattr(value, "ndim", None) == 1 and hasattr(value, "tolist"):
            return list(value[:limit].tolist())
        return list(islice(value, limit))
    except Exception:
        return None


def entries(value: Any, limit: int) -> list[tuple[Any, Any]] | None:
    """The first `limit` keys and values of a mapping; `None` for anything else."""
    try:
        return list(islice(value.items(), limit)) if isinstance(value, Mapping) else None
    except Exception:
        return None


def number_text(value: float) -> str:
    """A number without float noise: 6.2, 0.3333, 20000, 1e+20."""
    digits = 4 if abs(value) < 1000 or abs(value) >= 1e9 else int(math.log10(abs(value))) + 1
    return f"{value + 0.0:.{digits}g}"


def text(value: object, limit: int) -> str:
    """A value as a label: strings as they are, anything else described."""
    value = scalar(value)
    words = value if isinstance(value, str) else describe(value)
    if isinstance(words, Message):
        return shortened(words, limit)
    if len(words) > limit:
        words = words[: limit - 1] + "…"
    return words.encode(errors="replace").decode()


def describe(value: object, depth: int = 2) -> str:
    """A short `repr`, for a note about a wrong value."""
    value = scalar(value)
    if (amount := number(value)) is not None:
        return number_text(amount)
    try:
        if isinstance(value, list | tuple | set | frozenset) or hasattr(value, "tolist"):
            inside = (items(value, 5) or []) if depth else []
            parts = [describe(item, depth - 1) for item in inside[:4]]
            parts += ["…"] * (len(inside) > 4 or not depth)
            words = ("({})" if isinstance(value, tuple) else "[{}]").format(", ".join(parts))
        elif isinstance(value, Mapping):
            return say("dict")
        else:
            words = repr(value[:60] if isinstance(value, str | bytes) else value)
    except Exception:
        words = "<"
    if words[:1] == "<":
        words = say("picture-value-of-type", type=type(value).__name__)
    return text(words, 48)


def listed(parts: list[str], limit: int = 12) -> str:
    """Parts joined by commas, with the rest counted: "1, 2 and 5 more"."""
    shown, more = joined(*parts[:limit], by=", "), len(parts) - limit
    return say("picture-and-more", items=shown, count=more) if more > 0 else shown
