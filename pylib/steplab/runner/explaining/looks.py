"""Just enough about a variable's value to tell, later on, whether a line changed it."""

import marshal
from contextlib import suppress
from types import FrameType
from typing import Any, NamedTuple

_SIZED = (list, dict, set)
_ATOMS = (int, float, bool, str, type(None))
_ROOM = 2_000_000
"""The bytes of contents to read in one run."""
_BY_VALUE = 2
"""The last version of `marshal` whose output does not depend on counts of references."""


class Look(NamedTuple):
    identity: int
    length: int | None
    contents: int | None
    """A hash of them, if they could be read."""

    def is_changed_into(self, later: object) -> bool:
        """Whether it is the same object, with other contents."""
        if not isinstance(later, Look) or later.identity != self.identity:
            return False
        is_read = None not in (self.contents, later.contents)
        return later.length != self.length or (is_read and later.contents != self.contents)


class Looker:
    def __init__(self) -> None:
        self._room = _ROOM

    def at(self, frame: FrameType) -> dict[str, Any]:
        """The value of each simple variable, and a `Look` at any other."""
        return {
            name: value if type(value) in _ATOMS else self._look(value)
            for name, value in frame.f_locals.items()
            if not name.startswith("__")
        }

    def _look(self, value: Any) -> Look:
        length, contents = len(value) if type(value) in _SIZED else None, None
        if self._room > 0:
            with suppress(Exception):
                is_instance = type(value).__dictoffset__ and not isinstance(value, _SIZED)
                data = marshal.dumps(vars(value) if is_instance else value, _BY_VALUE)
                self._room -= len(data)
                contents = hash(data)
        return Look(id(value), length, contents)
