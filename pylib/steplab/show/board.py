"""The cells that corridors and grids are made of, and what stands on them."""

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


class Board(Draft):
    def __init__(self, kind: str, rows: object, cols: object) -> None:
        super().__init__(kind)
        self.noun = "square" if kind == "corridor" else "cell"
        self.cols = self._side(cols, "columns", MAX_SIDE)
        self.rows = self._side(rows, "rows", min(MAX_SIDE, MAX_CELLS // self.cols))
        self.size = self.rows * self.cols
        self.cells: list[Json] = [{} for _ in range(self.size)]
        self.data.update(rows=self.rows, cols=self.cols, cells=self.cells)

    def _side(self, value: object, name: str, most: int) -> int:
        count = whole(value)
        if count is None or not 1 <= count <= most:
            self.note(f"There can be 1 to {most} {name}, not {describe(value)}.")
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

    def require(self, place: object, what: str) -> int | None:
        """Like `locate`, with a note when there is no such cell."""
        cell = self.locate(place)
        if cell is None:
            self.note(
                f"{what} is at {describe(place)}, "
                f"which is not one of the {self.noun}s 0 to {self.size - 1}."
            )
        return cell

    def locate_all(self, places: object, what: str) -> list[int]:
        if places is None:
            return []
        several = items(places, MAX_CELLS)
        found = [self.require(place, what) for place in ([places] if several is None else several)]
        return sorted({cell for cell in found if cell is not None})

    def has_actions(self, cell: int) -> bool:
        return self.cells[cell].get("mark") not in _NO_ACTIONS

    def mark(self, name: str, places: object) -> None:
        for cell in self.locate_all(places, f"A {name}"):
            self.cells[cell]["mark"] = name

    def mark_each(self, marks: object) -> None:
        """Marks and short labels, from a dict keyed by cell or a list with one for each."""
        if marks is None:
            return
        pairs = entries(marks, MAX_CELLS)
        if pairs is None and (in_order := items(marks, MAX_CELLS)) is not None:
            pairs = list(enumerate(in_order))
        if pairs is None:
            self.note(f"The marks should be a dict or a list, but are {describe(marks)}.")
        for place, mark in pairs or []:
            words = "" if mark is None else text(mark, 8)
            if words and (cell := self.require(place, "A mark")) is not None:
                self.cells[cell]["mark" if words in MARKS else "label"] = words

    def say_marks(self) -> None:
        places: dict[str, list[str]] = {}
        for index, cell in enumerate(self.cells):
            if cell.get("mark", "ice") != "ice":
                places.setdefault(cell["mark"].capitalize(), []).append(str(index))
            if "label" in cell:
                places.setdefault(f'"{cell["label"]}"', []).append(str(index))
        for name, cells in list(places.items())[:16]:
            self.say(f"{name} at {listed(cells)}.")

    def highlight(self, places: object) -> None:
        is_pair = self.data["kind"] == "grid" and isinstance(places, tuple) and len(places) == 2
        if cells := self.locate_all([places] if is_pair else places, "The highlight"):
            self.data["highlight"] = cells
            self.say(f"Highlighted: {listed([str(cell) for cell in cells])}.")

    def place_agent(self, place: object, name: str) -> None:
        cell = self.require(place, f"The {name}")
        agent: Json = {"token": "ball" if name == "ball" else "player", "cell": cell}
        self.data["agent"] = agent
        if cell is not None:
            self.say(f"The {name} is on {self.noun} {cell}.")
            return
        agent["text"] = text(describe(place), 12)
        if (at := number(place)) is not None and not 0 <= at <= self.size - 1:
            agent["side"] = "left" if at < 0 else "right"

    def trace(self, path: object) -> None:
        """Draw a path as far as its first step off the board."""
        places = items(path, MAX_PATH + 1)
        if places is None:
            self.note(f"The path should be a list of cells, but is {describe(path)}.")
            return
        if len(places) > MAX_PATH:
            self.note(f"Only the first {MAX_PATH} cells of the path are drawn.")
        cells: list[int] = []
        for step, place in enumerate(places[:MAX_PATH]):
            if (cell := self.require(place, f"Step {step} of the path")) is None:
                break
            cells.append(cell)
        if cells:
            self.data["path"] = cells
            steps = "1 step" if len(cells) == 2 else f"{len(cells) - 1} steps"
            self.say(f"A path of {steps}: {listed([str(cell) for cell in cells], 30)}.")
