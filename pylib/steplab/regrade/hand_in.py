"""One hand-in file. `HandIn` in site/storage/format.ts is what the page writes."""

import json
import re
import unicodedata
from itertools import islice
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from .uploads import Unusable

MAX_TOKENS = 100_000
"""A lab has about fifty. However short, each can take a kilobyte to read or to find fault with."""

_LAST_TIME = 8e15
_ASK = "Ask for the file from My work > Download hand-in."
# A whole string, or else the mark that comes before a value.
_TOKEN = re.compile(r""""(?:[^"\\]++|\\.)*+"?|[,\[{]""", re.DOTALL)


class _Part(BaseModel):
    model_config = ConfigDict(strict=True)


class Work(_Part):
    code: str | None = None
    """The entry file."""
    files: dict[str, str] = {}
    """The other files. The starter stands in for any that the learner has not changed."""
    written: dict[str, str] = {}
    answers: dict[str, str] = {}
    at: float | None = None
    """When the code was last edited."""

    @field_validator("at", mode="before")
    @classmethod
    def _milliseconds(cls, value: object) -> float | None:
        """A time that cannot be read costs nobody their mark."""
        return float(value) if isinstance(value, int | float) and 0 < value <= _LAST_TIME else None


class _Course(_Part):
    id: str
    title: str


class _Learner(_Part):
    name: str = ""
    id: str = ""


class HandIn(_Part):
    """Any other field, such as a verdict, is dropped."""

    course: _Course
    at: float = Field(ge=0, le=_LAST_TIME)
    learner: _Learner
    labs: dict[str, Work]


def is_steplabs(content: bytes) -> bool:
    """Whether it seems meant as a hand-in, sound or not."""
    start = content[:4000].decode(json.detect_encoding(content), errors="replace").lstrip()
    return start.startswith("{") and '"steplab-' in start


def parse(content: bytes, course_id: str) -> HandIn:
    data = _read_json(content)
    kind = data.get("kind") if isinstance(data, dict) else None
    if kind == "steplab-progress":
        raise Unusable(f"It is a progress file, not a hand-in. {_ASK}")
    if kind != "steplab-hand-in":
        raise Unusable(f"It is not a Steplab hand-in. {_ASK}")
    if (version := data.get("format")) != 1:
        if isinstance(version, int) and version > 1:
            raise Unusable("It is in a newer format than this Steplab reads. Upgrade Steplab.")
        raise Unusable(f"It is damaged, at format. {_ASK}")
    try:
        hand_in = HandIn.model_validate(data)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Unusable(f"It is damaged, at {one_line(place)}. {_ASK}") from None
    if hand_in.course.id != course_id:
        theirs = f"{one_line(hand_in.course.title)}, with the id {one_line(hand_in.course.id)}"
        raise Unusable(f"It belongs to another course: {theirs}. This one's id is {course_id}.")
    return hand_in


def _read_json(content: bytes) -> Any:
    try:
        text = content.decode(json.detect_encoding(content))
        if next(islice(_TOKEN.finditer(text), MAX_TOKENS, None), None):
            raise Unusable(f"It has far more parts than any hand-in. {_ASK}")
        return json.loads(text)
    except UnicodeDecodeError:
        raise Unusable(f"It is not a hand-in: it is not UTF-8 text. {_ASK}") from None
    except (ValueError, RecursionError):
        raise Unusable(f"It is damaged, or is not a hand-in. {_ASK}") from None


def one_line(text: str, length: int = 200) -> str:
    """A learner's text as a label, with nothing that steers a terminal or the text's direction."""
    shown = re.sub(
        r"[\s\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]+",
        " ",
        text[:length],
    )
    return unicodedata.normalize("NFC", shown).strip()
