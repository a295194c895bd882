"""Makes the grader's messages. Code picks an id and its parameters, and never reads words."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from .language import Language
from .location import Location


class Message(str):
    """A sentence that keeps the id and the parameters that it was made from.

    It is a `str` because labs read a failure's message, and add words of their own to it.
    """

    id: str
    params: dict[str, Any]

    @classmethod
    def of(cls, words: str, name: str, params: dict[str, Any]) -> Self:
        message = cls(words)
        message.id, message.params = name, params
        return message


_language = Language()


def use(
    messages: Mapping[str, str | list[str]] | None = None,
    plurals: Sequence[int] = (),
    signs: str = ",.",
) -> None:
    """`use(**catalogue.for_feedback())` sets the language of all that is said. `use()` ends it."""
    global _language
    _language = Language(messages, plurals, signs)


def say(name: str, /, **params: Any) -> Message:
    """`say("blocked", title="Adds")`. A parameter is text, a number or another message."""
    return Message.of(_language.words(name, params), name, params)


def say_at(name: str, location: Location | None, /, **params: Any) -> Message:
    """The form of a message that names the line, if one is known, and its file among several."""
    if location is None:
        return say(name, **params)
    if location.is_only_file:
        return say(f"{name}-on-line", line=location.line, **params)
    return say(f"{name}-in-file", file=location.file, line=location.line, **params)


def joined(*parts: str, by: str = " ") -> str:
    """The parts that are not empty, as one message."""
    kept = [part for part in parts if part]
    if len(kept) < 2:
        return kept[0] if kept else ""
    return Message.of(by.join(kept), "joined", {"parts": kept, "by": by})


def as_data(message: str) -> dict[str, Any]:
    """The id and the parameters, as JSON data. A lab's own words have the id `text`."""
    if not isinstance(message, Message):
        return {"id": "text", "params": {"text": message}}
    return {"id": message.id, "params": {k: _param(v) for k, v in message.params.items()}}


def _param(value: Any) -> Any:
    if isinstance(value, list):
        return [_param(item) for item in value]
    if isinstance(value, float) and value - value != 0:
        return str(value)  # JSON has no nan or infinity.
    return as_data(value) if isinstance(value, Message) else value
