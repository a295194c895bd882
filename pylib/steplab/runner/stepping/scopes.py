"""The variables of one call, or of one file, and what changes among them."""

from collections.abc import Iterable
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from .chunks import Chunks
from .contents import class_data, is_local
from .heap import Heap

MISSING = object()
RESULT = "<result>"
"""Holds what a call returned or yielded, or the text of its error."""


class Scope:
    __slots__ = ("_chunks", "_heap", "number", "values")

    def __init__(self, chunks: Chunks, heap: Heap) -> None:
        self._chunks, self._heap = chunks, heap
        self.number = chunks.new_number()
        self.values: dict[str, Any] = {}

    def update(self, pairs: list[tuple[str, Any]]) -> None:
        """Takes every variable that there now is."""
        values, count = self.values, len(pairs)
        for name, value in pairs:
            if values.get(name, MISSING) is not value:
                if name.isidentifier() and name != "__class__":  # pytest adds `@py_assert1`.
                    self.set(name, value)
                else:
                    count -= 1
        if len(values) != count:
            for name in values.keys() - {name for name, _ in pairs}:
                self._chunks.variables.append((self._chunks.count, self.number, name, None))
                self._heap.release(values.pop(name))

    def set(self, name: str, value: Any) -> None:
        chunks = self._chunks
        chunks.variables.append((chunks.count, self.number, name, self._heap.hold(value)))
        self._heap.release(self.values.get(name))
        self.values[name] = value

    def close(self) -> None:
        for value in self.values.values():
            self._heap.release(value)
        self.values.clear()


class FileScope(Scope):
    """Only the names that are asked for, so that a call shows just the globals that it uses."""

    __slots__ = ("_names", "namespace")

    def __init__(self, chunks: Chunks, heap: Heap, namespace: dict[str, Any]) -> None:
        super().__init__(chunks, heap)
        self.namespace = namespace
        self._names: dict[str, None] = {}

    def include(self, names: Iterable[str]) -> None:
        self._names.update(dict.fromkeys(names))

    def refresh(self) -> None:
        find, known = self.namespace.get, self.values.get
        for name in self._names:
            value = find(name, MISSING)
            if known(name, MISSING) is value:
                continue
            if value is not MISSING and not _is_definition(name, value):
                self.set(name, value)
            elif name in self.values:
                self.update([pair for pair in self.values.items() if pair[0] != name])


def _is_definition(name: str, value: Any) -> bool:
    """What `def`, `class` and `import` make is in the code already."""
    kind = type(value)
    if kind is FunctionType or kind is BuiltinFunctionType:
        return bool(value.__name__ == name)
    if issubclass(kind, type):
        return not (is_local(value) and class_data(value)[0])
    return kind is ModuleType or kind is MethodType
