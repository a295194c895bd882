"""The objects that the program's variables lead to, and what changes inside them.

Each is counted as Python counts references, and let go at the step after the program drops it.
"""

from collections import Counter, deque
from collections.abc import Iterable
from itertools import compress
from operator import is_
from typing import Any

from . import splices
from .chunks import Chunks, Value
from .contents import reader_of
from .paths import Key
from .texts import text_of

# Work is measured in items compared.
_PER_OBJECT = 12
_OPENED_AT_ONCE = 4000
_MOST_OPENED = 30_000
_ALWAYS_COMPARED = 400
_COMPARED_PER_STEP = 60


class _Object:
    __slots__ = ("compared_at", "items", "number", "reader", "references", "size", "value")

    def __init__(self, value: Any, number: int) -> None:
        self.value, self.number, self.reader = value, number, reader_of(value)
        self.references = 0
        self.size = -1
        """Until it has been opened."""
        self.items: list[Any] = []
        self.compared_at = -1

    def items_at(self, key: Key) -> list[Any]:
        """The item with this key, or all that were read if that cannot be told."""
        kind = type(key)
        if type(key) is int and type(self.value) is list:
            return self.value[key : key + 1 or None]
        if key is None or self.reader.form not in ("dict", "object"):
            return self.items
        matches = [type(other) is kind and other == key for other in self.items[::2]]
        return [*compress(self.items[1::2], matches)]


class Heap:
    def __init__(self, chunks: Chunks) -> None:
        self._chunks = chunks
        self._objects: dict[int, _Object] = {}
        self._unopened: deque[_Object] = deque()
        self._weight = 0
        """The work of comparing every object."""
        self._compared_at = 0
        self._next_cycle_search = 1000
        self.is_in_doubt = False
        """Whether something may have changed that no statement named."""

    def hold(self, value: Any) -> Value:
        """For a variable's value, which is opened however much else has been."""
        text = text_of(value)
        if text is not None:
            self._chunks.size += len(text)
            return text
        held = self._held(value)
        if held.size < 0:
            self._open(held)
        return held.number

    def release(self, value: Any) -> None:
        if id(value) not in self._objects:
            return
        waiting = [value]
        for each in waiting:
            if held := self._objects.get(id(each)):
                held.references -= 1
                if not held.references:
                    self._forget(held)
                    waiting += held.items

    def holds(self, value: Any) -> bool:
        return id(value) in self._objects

    def compare(self, value: Any, keys: list[Key]) -> None:
        """Looks for changes in the object that `keys` lead to, or in each that they might."""
        level = [self._objects[id(value)]]
        for key in keys:
            inner = [item for held in level for item in held.items_at(key)]
            level = [found for item in inner if (found := self._objects.get(id(item)))] or level
        work = 0
        for held in level:
            if held.size < 0 and held.references and len(level) == 1:
                self._open(held)
            else:
                self._compare(held)
            if (work := work + _PER_OBJECT + len(held.items)) > _OPENED_AT_ONCE:
                return

    def settle(self, *, fully: bool = False) -> None:
        """Compares everything, if need be. With much data, only every so many steps."""
        steps = self._chunks.count - self._compared_at
        if self.is_in_doubt and (
            fully or self._weight <= _ALWAYS_COMPARED + (steps - 1) * _COMPARED_PER_STEP
        ):
            self.is_in_doubt, self._compared_at = False, self._chunks.count
            for held in [*self._objects.values()]:
                if held.compared_at < self._compared_at:
                    self._compare(held)
        if len(self._objects) > self._next_cycle_search:
            self.drop_cycles()

    def drop_cycles(self) -> None:
        """Lets go of objects that only one another lead to."""
        objects = self._objects
        inner = Counter(id(item) for held in objects.values() for item in held.items)
        reached = [key for key, held in objects.items() if held.references > inner[key]]
        seen = set(reached)
        for key in reached:
            fresh = {id(item) for item in objects[key].items if id(item) in objects} - seen
            seen |= fresh
            reached += fresh
        dropped = [held for key, held in objects.items() if key not in seen]
        for held in dropped:
            held.references = 0
            self._forget(held)
        self._release_all(item for held in dropped for item in held.items)
        self._next_cycle_search = 2 * len(objects) + 1000

    def _held(self, value: Any) -> _Object:
        held = self._objects.get(id(value))
        if held is None:
            held = self._objects[id(value)] = _Object(value, self._chunks.new_number())
            form, name, _, head, shape, columns = held.reader
            self._chunks.objects.append((held.number, form, name, head, shape, columns))
        held.references += 1
        return held

    def _forget(self, held: _Object) -> None:
        del self._objects[id(held.value)]
        if held.size >= 0:
            self._weight -= _PER_OBJECT + len(held.items)

    def _open(self, held: _Object) -> None:
        if held.reader.read:
            self._weight += _PER_OBJECT
            self._change(held, *held.reader.read(held.value))
            self._open_inner()

    def _open_inner(self) -> None:
        """The nearest first, until enough have been."""
        most = min(self._weight + _OPENED_AT_ONCE, _MOST_OPENED)
        while self._unopened and self._weight < most:
            held = self._unopened.popleft()
            if held.size < 0 and held.references and held.reader.read:
                self._weight += _PER_OBJECT
                self._change(held, *held.reader.read(held.value))
        self._unopened.clear()

    def _compare(self, held: _Object) -> None:
        if held.size >= 0 and held.references and held.reader.read:
            size, items = held.reader.read(held.value)
            held.compared_at = self._chunks.count
            if size != held.size or not all(map(is_, items, held.items)):
                self._change(held, size, items)
                self._open_inner()

    def _change(self, held: _Object, size: int, items: list[Any]) -> None:
        chunks, kept, removed = self._chunks, held.items.copy(), []
        self._weight += len(items) - len(kept)
        for at, count, added in splices.between(kept, items) if kept else [(0, 0, items)]:
            values = [self._hold_item(item) for item in added]
            chunks.edits.append((chunks.count, held.number, size, at, count, values))
            removed += kept[at : at + count]
            kept[at : at + count] = added
        held.size, held.items = size, items
        self._release_all(removed)

    def _hold_item(self, item: Any) -> Value:
        text = text_of(item)
        self._chunks.size += 8 + len(text or "")
        if text is not None:
            return text
        held = self._held(item)
        if held.size < 0:
            self._unopened.append(held)
        return held.number

    def _release_all(self, values: Iterable[Any]) -> None:
        for value in values:
            self.release(value)
