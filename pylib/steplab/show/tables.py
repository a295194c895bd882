"""Small tables."""

from steplab.grader.messages import say
from steplab.show.draft import Draft
from steplab.show.reading import describe, entries, items, text, whole
from steplab.show.screen import Json

MAX_ROWS = 50
MAX_COLUMNS = 10


def table(
    rows: object,
    header: object = None,
    *,
    highlight: object = None,
    title: str | None = None,
    caption: str | None = None,
    live: bool = False,
) -> Json:
    """Draw a list of rows, or a dict whose keys are the first column.

    `highlight` is a row's index, a `(row, column)` pair, or a list of these.
    """
    sheet = Draft("table")
    body = _read_rows(sheet, rows)
    head = [] if header is None else _cells(header)
    width = max(len(row) for row in [head, *body])
    if width > MAX_COLUMNS:
        sheet.note(say("table-too-many-columns", count=MAX_COLUMNS))
        width = MAX_COLUMNS
    sheet.data["rows"] = body = [(row + [""] * width)[:width] for row in body]
    sheet.say(say("table-of", count=len(body)))
    if head:
        sheet.data["header"] = (head + [""] * width)[:width]
        sheet.say(say("table-columns", names=", ".join(head[:width])))
    for row in body:
        sheet.say(f"{', '.join(row)}.")
    if highlight is not None:
        sheet.data["highlight"] = _highlighted(sheet, highlight, len(body), width)
    return sheet.send(title, caption, live)


def _cells(row: object) -> list[str]:
    cells = items(row, MAX_COLUMNS + 1)
    return [text(cell, 80) for cell in ([row] if cells is None else cells)]


def _read_rows(sheet: Draft, rows: object) -> list[list[str]]:
    body = []
    if (pairs := entries(rows, MAX_ROWS + 1)) is not None:
        body = [[text(key, 80), *_cells(row)] for key, row in pairs]
    elif (several := items(rows, MAX_ROWS + 1)) is not None:
        body = [_cells(row) for row in several]
    else:
        sheet.note(say("table-wrong-rows", value=describe(rows)))
    if len(body) > MAX_ROWS:
        sheet.note(say("table-too-many-rows", count=MAX_ROWS))
    return body[:MAX_ROWS]


def _highlighted(sheet: Draft, highlight: object, height: int, width: int) -> list[int]:
    """The highlighted cells, numbered row by row."""
    cells: set[int] = set()
    several = None if isinstance(highlight, tuple) else items(highlight, MAX_ROWS * MAX_COLUMNS)
    for part in [highlight] if several is None else several:
        match [whole(index) for index in items(part, 3) or [part]]:
            case [int(row)] if 0 <= row < height:
                cells.update(range(row * width, (row + 1) * width))
                sheet.say(say("table-highlighted-row", row=row))
            case [int(row), int(col)] if 0 <= row < height and 0 <= col < width:
                cells.add(row * width + col)
                sheet.say(say("table-highlighted-cell", row=row, column=col))
            case _:
                sheet.note(say("table-wrong-highlight", value=describe(part)))
    return sorted(cells)
