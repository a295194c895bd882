"""Lays out two outputs to be seen side by side. site/feedback/Comparison.tsx draws the result."""

from collections.abc import Iterator
from typing import Literal, TypedDict

from .lines import Divergence, Leniency, Line, diverge, is_unseen
from .transcript import Transcript

MAX_ROWS = 40
MAX_WIDTH = 200
_OPENING_ROWS, _CONTEXT = 6, 8

Kind = Literal["printed", "prompt", "typed", "differs", "absent", "unanswered", "skipped"]
"""`absent` marks where the other side has more. A `skipped` row holds a number of rows."""
Piece = tuple[Kind, str]
Row = list[Piece]


class Comparison(TypedDict):
    yours: list[Row]
    expected: list[Row] | None


def of_texts(yours: str, expected: str) -> Comparison:
    """Even a space at the end of a line is a difference here, if there is no other."""
    theirs, ours = Transcript(yours), Transcript(expected)
    if found := diverge(yours, expected, Leniency()):
        return of_transcripts(theirs, ours, found, Leniency())
    pairs = enumerate(zip(yours, expected, strict=False))
    same = next((n for n, (a, b) in pairs if a != b), min(len(yours), len(expected)))
    marks = [
        slice(same, min(same + 1, len(text))) if yours != expected else None
        for text in (yours, expected)
    ]
    return {"yours": _rows(theirs, marks[0]), "expected": _rows(ours, marks[1])}


def of_transcripts(
    theirs: Transcript,
    ours: Transcript | None = None,
    divergence: Divergence | None = None,
    leniency: Leniency = Leniency(),  # noqa: B008
) -> Comparison:
    """Without a `divergence`, nothing is marked."""
    marks: list[slice | None] = [None, None]
    if ours and divergence and divergence.theirs and divergence.ours:
        lines = divergence.theirs[0], divergence.ours[0]
        columns = leniency.columns(lines[0].text, lines[1].text)
        assert columns
        marks = [_within(line, part) for line, part in zip(lines, columns, strict=True)]
    elif ours and divergence:
        marks = [_rest(theirs, divergence.theirs), _rest(ours, divergence.ours)]
    return {"yours": _rows(theirs, marks[0]), "expected": _rows(ours, marks[1]) if ours else None}


def _within(line: Line, part: slice) -> slice:
    return slice(line.start + part.start, line.start + part.stop)


def _rest(whole: Transcript, left: list[Line]) -> slice:
    """The first line that one side has left, or else its end."""
    if line := next((line for line in left if line.text), None):
        return _within(line, slice(0, len(line.text)))
    return slice(len(whole.printed), len(whole.printed))


def _pieces(transcript: Transcript, mark: slice | None) -> Iterator[Piece]:
    printed, start = transcript.printed, 0
    events: list[tuple[int, list[Piece], int]] = []
    for at, prompt, answer in transcript.turns:
        reply: Piece = ("unanswered", "") if answer is None else ("typed", answer)
        events.append((at, [("prompt", prompt), reply, ("printed", "\n")], at))
    if mark:
        marked = printed[mark].replace("\n", "↵\n")
        events.append((mark.start, [("differs" if marked else "absent", marked)], mark.stop))
    for at, pieces, end in sorted(events, key=lambda event: event[0]):
        yield "printed", printed[start:at]
        yield from pieces
        start = max(start, end)
    yield "printed", printed[start:]


def _rows(transcript: Transcript, mark: slice | None) -> list[Row]:
    rows: list[Row] = [[]]
    marked = None
    for kind, text in _pieces(transcript, mark):
        if kind in ("differs", "absent"):
            marked = len(rows) - 1
        for number, part in enumerate(text.split("\n")):
            rows += [[]] if number else []
            if part or (not text and kind not in ("printed", "prompt")):
                rows[-1].append((kind, part))
    while rows and not rows[-1]:
        rows.pop()
    shown: list[Row] = []
    for part_of, skipped in _windows(len(rows), len(rows) if marked is None else marked):
        shown += [_visible(rows[n]) for n in part_of]
        shown += [[("skipped", str(skipped))]] if skipped else []
    return shown


def _windows(count: int, centre: int) -> list[tuple[range, int]]:
    """The rows to show, each run with the number that is left out after it."""
    if count <= MAX_ROWS:
        return [(range(count), 0)]
    start = max(centre - _CONTEXT, _OPENING_ROWS)
    end = min(start + 2 * _CONTEXT + 1, count)
    return [(range(_OPENING_ROWS), start - _OPENING_ROWS), (range(start, end), count - end)]


def _visible(row: Row) -> Row:
    def written(kind: Kind, text: str) -> str:
        if len(text) > MAX_WIDTH:
            text = f"{text[: MAX_WIDTH // 2]}…{text[-MAX_WIDTH // 2 :]}"
        if kind == "differs" and text.isspace():
            text = text.replace(" ", "·")
        return "".join(ascii(c)[1:-1] if is_unseen(c) else c for c in text)

    return [(kind, written(kind, text)) for kind, text in row]
