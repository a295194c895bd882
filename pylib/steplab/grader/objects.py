"""What stands in plain data for an object that is no number, text or collection."""

import re
from enum import Enum
from types import MemberDescriptorType, ModuleType
from typing import Any

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_MODULE = re.compile(r"(?<=<)[\w.<>]+\.(?=\w+ object)")


class Opaque:
    """Something that cannot be looked into, such as a function. It equals nothing but itself.

    One that was read from a recording has no `original`, and equals any other such with its
    description. That is enough to recognise a mistake, and no verdict rests on it.
    """

    def __init__(self, description: str, original: object = None) -> None:
        self.description = description
        self.original = original

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Opaque)
            and other.description == self.description
            and other.original is self.original
        )

    def __hash__(self) -> int:
        return hash(self.description)

    def __repr__(self) -> str:
        return self.description


class Huge(Opaque):
    """Too big to be read. It may have changed since it was last seen, so it equals nothing."""

    __hash__ = Opaque.__hash__

    def __eq__(self, other: object) -> bool:
        return False


class Instance:
    """An object, known by its class's name, its attributes, and its own repr if it has one."""

    def __init__(
        self, name: str, attributes: dict[str, Any], shown: str | None, original: object = None
    ) -> None:
        self.name = name
        self.attributes = attributes
        self.shown = shown
        self.original = original

    def _identity(self) -> tuple[str, str | None, list[tuple[str, Any]]]:
        """For a member of a set or a dict's key, which is found by its hash."""
        compared = [item for item in self.attributes.items() if not self.shown or item[0][0] != "_"]
        return self.name, self.shown, sorted(compared)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Instance) and other._identity() == self._identity()

    def __hash__(self) -> int:
        name, shown, attributes = self._identity()
        return hash((name, shown, *(v for _, v in attributes if isinstance(v, int | float | str))))

    def __repr__(self) -> str:
        attributes = ", ".join(f"{name}={value!r}" for name, value in self.attributes.items())
        return self.shown or f"{self.name}({attributes})"


def opaque(item: object) -> Opaque:
    # `learner.f` is a wrapper, which stands for their own function.
    item = getattr(item, "learners_function", item) if callable(item) else item
    if callable(item) and isinstance(name := getattr(item, "__name__", None), str):
        return Opaque(f"<function {name}>", item)
    return Opaque(_MODULE.sub("", _ADDRESS.sub("", _repr(item)[:1000])), item)


def read(item: object) -> tuple[dict[str, Any], str | None]:
    """The attributes that make `item` what it is, and its repr if that says anything of it."""
    kind = type(item)
    if isinstance(item, type):
        return {}, f"<class {item.__name__}>"
    if isinstance(item, Enum):
        return {}, _repr(item)
    if isinstance(item, ModuleType) or (callable(item) and hasattr(item, "__name__")):
        return {}, None
    attributes = _attributes(item)
    fields = getattr(kind, "__dataclass_fields__", None)
    if fields is not None:
        attributes = {k: v for k, v in attributes.items() if k not in fields or fields[k].compare}
    has_private = any(name.startswith("_") for name in attributes)
    # The repr that a dataclass is given only repeats its fields, and with their float noise.
    if fields and hasattr(kind.__repr__, "__wrapped__") and attributes and not has_private:
        return attributes, None
    shown = _repr(item)
    if _ADDRESS.search(shown):
        return attributes, None
    if has_private and kind.__eq__ is not object.__eq__:
        # Such a class, like Path, may cache things in private that make no difference to it.
        attributes = {k: v for k, v in attributes.items() if not k.startswith("_")}
    return attributes, shown


def _attributes(item: object) -> dict[str, Any]:
    found = dict(getattr(item, "__dict__", {}))
    for kind in type(item).__mro__:
        for name, member in vars(kind).items() if "__slots__" in vars(kind) else ():
            if isinstance(member, MemberDescriptorType) and hasattr(item, name):
                found[name] = getattr(item, name)
    return {k: v for k, v in found.items() if isinstance(k, str) and k and not k.endswith("__")}


def _repr(item: object) -> str:
    try:
        return repr(item)
    except Exception:
        return object.__repr__(item)
