"""The cells that corridors and grids are made of, and what stands on them."""

from steplab.grader.messages import say
from steplab.show.draft import Draft
from steplab.show.reading import describe, entries, items, listed, number, text, whole
from steplab.show.screen import Json

MAX_SIDE = 30
MAX_CELLS = 400
MAX_PATH = 500

# Marks that have a drawing. Any other mark is written in its cell.
MARKS = {"start", "coin", "ice", "wall", "terminal", "goal", "pit", "cliff", "hole"}
MARKS |= {"puddle", "samosa"}
_NO_ACTIONS = MARKS - {"start", "coin", "ice"}
_TOKENS = ("agent", "player", "ball")  # Any other name is the author's own word.


class Board(Draft):
    def __init__(self, kind: str, rows: object, cols: object) -> None:
        super().__init__(kind)
        self.noun = "square" if kind == "corridor" else "cell"
        """It ends the id of a message that has a form for each."""
        self.cols = self._side(cols, "board-wrong-columns", MAX_SIDE)
        self.rows = self._side(rows, "board-wrong-rows", min(MAX_SIDE, MAX_CELLS // self.cols))
        self.size = self.rows * self.cols
        self.cells: list[Json] = [{} for _ in range(self.size)]
        self.data.update(rows=self.rows, cols=self.cols, cells=self.cells)

    def _side(self, value: object, note: str, most: int) -> int:
        count = whole(value)
        if count is None or not 1 <= count <= most:
            self.note(say(note, count=most, value=describe(value)))
        return min(max(count or 1, 1), most)

    def locate(self, place: object) -> int | None:
        """The cell that a number or a `(row, col)` pair names, if it is on the board."""
        if (cell := whole(place)) is not None:
            return cell if 0 <= cell < self.size else None
        if self.data["kind"] == "grid":
            match [whole(part) for part in items(place, 3) or []]:
                case [int(row), int(col)] if 0 <= row < self.rows and 0 <= col < self.cols:
                    return row * self.cols + col
        return None

    def require(self, place: object, subject: str) -> int | None:
        """Like `locate`, with a note when there is no such cell."""
        cell = self.locate(place)
        if cell is None:
            name = f"board-no-such-{self.noun}"
            self.note(say(name, subject=subject, place=describe(place), last=self.size - 1))
        return cell

    def locate_all(self, places: object, subject: str) -> list[int]:
        if places is None:
            return []
        several = items(places, MAX_CELLS)
        found = [
            self.require(place, subject) for place in ([places] if several is None else several)
        ]
        return sorted({cell for cell in found if cell is not None})

    def has_actions(self, cell: int) -> bool:
        return self.cells[cell].get("mark") not in _NO_ACTIONS

    def mark(self, name: str, places: object) -> None:
        for cell in self.locate_all(places, say(f"board-subject-{name}")):
            self.cells[cell]["mark"] = name

    def mark_each(self, marks: object) -> None:
        """Marks and short labels, from a dict keyed by cell or a list with one for each."""
        if marks is None:
            return
        pairs = entries(marks, MAX_CELLS)
        if pairs is None and (in_order := items(marks, MAX_CELLS)) is not None:
            pairs = list(enumerate(in_order))
        if pairs is None:
            self.note(say("board-wrong-marks", value=describe(marks)))
        for place, mark in pairs or []:
            words = "" if mark is None else text(mark, 8)
            if words and (cell := self.require(place, say("board-subject-mark"))) is not None:
                self.cells[cell]["mark" if words in MARKS else "label"] = words

    def say_marks(self) -> None:
        places: dict[tuple[str, str], list[str]] = {}
        for index, cell in enumerate(self.cells):
            if cell.get("mark", "ice") != "ice":
                places.setdefault((cell["mark"], ""), []).append(str(index))
            if "label" in cell:
                places.setdefault(("label", cell["label"]), []).append(str(index))
        for (mark, label), cells in list(places.items())[:16]:
            self.say(say(f"board-{mark}-at", label=label, places=listed(cells)))

    def highlight(self, places: object) -> None:
        is_pair = self.data["kind"] == "grid" and isinstance(places, tuple) and len(places) == 2
        if cells := self.locate_all(
            [places] if is_pair else places, say("board-subject-highlight")
        ):
            self.data["highlight"] = cells
            self.say(say("picture-highlighted", items=listed([str(cell) for cell in cells])))

    def place_agent(self, place: object, name: str) -> None:
        subject = say(f"board-subject-{name if name in _TOKENS else 'token'}", name=name)
        cell = self.require(place, subject)
        agent: Json = {"token": "ball" if name == "ball" else "player", "cell": cell}
        self.data["agent"] = agent
        if cell is not None:
            self.say(say(f"board-token-on-{self.noun}", subject=subject, place=cell))
            return
        agent["text"] = text(describe(place), 12)
        if (at := number(place)) is not None and not 0 <= at <= self.size - 1:
            agent["side"] = "left" if at < 0 else "right"

    def trace(self, path: object) -> None:
        """Draw a path as far as its first step off the board."""
        places = items(path, MAX_PATH + 1)
        if places is None:
            self.note(say("board-wrong-path", value=describe(path)))
            return
        if len(places) > MAX_PATH:
            self.note(say("board-path-too-long", count=MAX_PATH))
        cells: list[int] = []
        for step, place in enumerate(places[:MAX_PATH]):
            if (cell := self.require(place, say("board-subject-path-step", step=step))) is None:
                break
            cells.append(cell)
        if cells:
            self.data["path"] = cells
            shown = listed([str(cell) for cell in cells], 30)
            self.say(say("board-path", count=len(cells) - 1, places=shown))
