"""Writes values that have no parts to open. It never runs the learner's code, such as `__repr__`.

Classes are told apart by `id` and `issubclass`, since `==` and `isinstance` can be overridden.
"""

import sys
from collections.abc import Callable
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from ...grader.messages import Message, say, translated

START, END = 240, 60
"""How much of a long string is kept."""
_MOST_BITS = 1000
_SHORT_TUPLE = 8
_LIBRARY_VALUES = {
    "datetime": ("date", "datetime", "time", "timedelta"),
    "decimal": ("Decimal",),
    "fractions": ("Fraction",),
    "pathlib": ("PosixPath",),
    "steplab.show.turtle.vector": ("Vec2D",),
}

name_of: Callable[[type], str] = vars(type)["__name__"].__get__
members_of: Callable[[type], Any] = vars(type)["__dict__"].__get__
bases_of: Callable[[type], tuple[type, ...]] = vars(type)["__mro__"].__get__


def label(name: str, /, **params: Any) -> str:
    """In the course's language, also while a criterion is being tried."""
    return str(translated(say(name, **params)))


def _string(value: Any) -> str:
    if len(value) <= START + END:
        return repr(value)
    return label("long-string", start=repr(value[:START]), end=repr(value[-END:]), count=len(value))


def _integer(value: int) -> str:
    bits = value.bit_length()
    return repr(value) if bits <= _MOST_BITS else label("long-number", count=round(bits * 0.30103))


def _tuple(value: tuple[Any, ...]) -> str | None:
    if len(value) > _SHORT_TUPLE:
        return None
    parts = []
    for item in value:
        write = PLAIN.get(id(type(item)))
        if write is None:
            return None
        parts.append(write(item))
    return f"({', '.join(parts)}{',' * (len(parts) == 1)})"


def _range(value: range) -> str:
    bounds = [value.start, value.stop] + [value.step] * (value.step != 1)
    return f"range({', '.join(map(_integer, bounds))})"


PLAIN: dict[int, Callable[[Any], str]] = {
    **{id(kind): repr for kind in (float, bool, complex, type(None), type(...))},
    id(int): _integer,
    id(str): _string,
    id(bytes): _string,
    id(range): _range,
}
_WRITERS: dict[int, Callable[[Any], str | None]] = {
    **PLAIN,
    id(tuple): _tuple,
    id(FunctionType): lambda value: label("a-function", name=value.__name__),
    id(BuiltinFunctionType): lambda value: label("a-function", name=value.__name__),
    id(MethodType): lambda value: text_of(value.__func__),
    id(ModuleType): lambda value: label("a-module", name=text_of(vars(value).get("__name__"))),
}
_classes: list[type] = []
"""Kept alive, so that no other class takes the `id` of one."""


def text_of(value: object) -> str | None:
    """None for an object that has an identity worth showing, such as a list."""
    kind = type(value)
    write = _WRITERS.get(id(kind))
    if write is None:
        _classes.append(kind)
        write = _WRITERS[id(kind)] = _writer_for(kind)
    return write(value)


def error_text(error: BaseException) -> str:
    """As the last line of a traceback has it."""
    arguments = vars(BaseException)["args"].__get__(error)
    kind = next(k for k in bases_of(type(error)) if not _module_of(k).startswith("steplab."))
    if len(arguments) == 1 and type(arguments[0]) is str and kind is not KeyError:
        said = arguments[0][: START + END]
    elif len(arguments) == 1 and type(arguments[0]) is Message:
        said = translated(arguments[0])[: START + END]
    else:
        said = ", ".join(PLAIN.get(id(type(a)), lambda _: "…")(a) for a in arguments[:3])
    return f"{name_of(kind)}: {said}" if said else name_of(kind)


def library_class(module: str, name: str) -> Any:
    """An empty tuple, which nothing is a subclass of, if the module has not been imported."""
    found = sys.modules.get(module)
    return vars(found).get(name, ()) if type(found) is ModuleType else ()


def _module_of(kind: type) -> str:
    module = members_of(kind).get("__module__")
    return module if type(module) is str else ""


def _writer_for(kind: type) -> Callable[[Any], str | None]:
    for module, names in _LIBRARY_VALUES.items():
        if any(kind is library_class(module, name) for name in names):
            return lambda value: repr(value)[: START + END]
    if issubclass(kind, library_class("enum", "Enum")):
        return lambda value: f"{name_of(kind)}.{object.__getattribute__(value, '_name_')}"
    for number in (library_class("numpy", name) for name in ("number", "bool")):
        if issubclass(kind, number) and kind is library_class("numpy", name_of(kind)):
            return str
    if issubclass(kind, BaseException):
        return error_text
    for base, exact in ((str, str.__str__), (int, int.__int__), (float, float.__float__)):
        if issubclass(kind, base):
            return _as_base(PLAIN[id(base)], exact)
    return lambda value: None


def _as_base(write: Callable[[Any], str], exact: Callable[[Any], Any]) -> Callable[[Any], str]:
    return lambda value: write(exact(value))
