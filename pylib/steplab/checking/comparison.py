"""A result's comparison of two outputs, as text for a terminal."""

from itertools import zip_longest

from ..engine.jobs import Json

_WRITTEN = {"typed": "‹{}›", "unanswered": "‹no more input›", "skipped": "… {} more lines"}


def as_text(comparison: Json) -> str:
    """In two columns, with typed input in ‹ ›, and ^ under the first difference."""
    yours = _column("Yours", comparison["yours"])
    if comparison["expected"] is None:
        return "\n".join(yours)
    pairs = zip_longest(yours, _column("Expected", comparison["expected"]), fillvalue="")
    width = max(map(len, yours))
    return "\n".join(f"{left:{width}} | {right}".rstrip() for left, right in pairs)


def _column(heading: str, rows: list[list[list[str]]]) -> list[str]:
    lines = [heading]
    for row in rows:
        line, pointer = "", ""
        for kind, text in row:
            if kind in ("differs", "absent"):
                pointer = " " * len(line) + "^" * max(len(text), 1)
            line += _WRITTEN.get(kind, "{}").format(text)
        lines += [line] * bool(line or not pointer) + [pointer] * bool(pointer)
    return lines
