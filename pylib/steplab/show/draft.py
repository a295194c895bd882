"""A figure in the making: its data, the sentences of its alt text, and notes on wrong values."""

from steplab.grader.messages import as_plain_text, joined, say
from steplab.show import screen
from steplab.show.reading import describe, items, number, text
from steplab.show.screen import Json

MAX_NOTES = 4


class Draft:
    def __init__(self, kind: str) -> None:
        self.data: Json = {"kind": kind}
        self._sentences: list[str] = []
        self._notes: list[str] = []

    def say(self, sentence: str) -> None:
        """Add to the text alternative."""
        self._sentences.append(sentence)

    def note(self, sentence: str) -> None:
        """Explain, under the picture, something that could not be drawn as given."""
        if len(self._notes) < MAX_NOTES and sentence not in self._notes:
            self._notes.append(sentence)

    def set_text(self, key: str, value: object, limit: int) -> None:
        if value is not None and (words := text(value, limit)):
            self.data[key] = str(words)

    def read_limits(self, limits: object) -> list[float] | None:
        """The fixed `(low, high)` of a colour scale or an axis, if there is one."""
        if limits is None:
            return None
        match [number(end) for end in items(limits, 3) or []]:
            case [float(low), float(high)] if low < high:
                return [low, high]
        self.note(say("picture-wrong-limits", value=describe(limits)))
        return None

    def send(self, title: object, caption: object, live: object) -> Json:
        self.set_text("title", title, 120)
        self.set_text("caption", caption, 500)
        if live is True:
            self.data["live"] = True
        notes = [text(note, 300) for note in self._notes]
        if notes:
            self.data["notes"] = [as_plain_text(note) for note in notes]
        heading = [f"{self.data['title']}:"] if "title" in self.data else []
        alt = joined(*heading, text(joined(*self._sentences), 2000), *notes)
        self.data["alt"] = as_plain_text(alt)
        return screen.send(self.data)
