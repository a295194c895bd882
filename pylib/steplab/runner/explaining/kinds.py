"""What kind of value an expression has, as far as a run showed. It keeps silly edits out."""

import ast
from collections.abc import Mapping
from numbers import Real
from typing import Any, Literal, NamedTuple

Kind = Literal["number", "truth", "text", "list", "tuple", "dict", "set", "other"]

SEQUENCES: tuple[Kind, ...] = ("list", "tuple", "text")
COLLECTIONS: tuple[Kind, ...] = (*SEQUENCES, "dict", "set")

_OF_TYPE: dict[type, Kind] = {
    **{int: "number", float: "number", bool: "truth", str: "text"},
    **{list: "list", tuple: "tuple", dict: "dict", set: "set"},
}
_OF_NODE: dict[type, Kind] = {
    **{ast.List: "list", ast.ListComp: "list", ast.Tuple: "tuple", ast.JoinedStr: "text"},
    **{ast.Dict: "dict", ast.DictComp: "dict", ast.Set: "set", ast.Compare: "truth"},
}
_OF_CALL: dict[str, Kind] = {
    **dict.fromkeys(["len", "int", "float", "abs", "sum", "round", "count", "index"], "number"),
    **dict.fromkeys(["str", "input", "lower", "upper", "strip", "join", "replace"], "text"),
    **dict.fromkeys(["list", "sorted", "split"], "list"),
    **dict.fromkeys(["range", "enumerate", "zip", "print"], "other"),
    **{"tuple": "tuple", "set": "set", "dict": "dict"},
}


class Sample(NamedTuple):
    kind: Kind
    item: Kind | None = None
    """Of what indexing it gives."""


def sample_of(value: Any) -> Sample:
    kind = _kind(value)
    if kind not in (*SEQUENCES, "dict") or not value:
        return Sample(kind)
    return Sample(kind, _kind(next(iter(value.values() if kind == "dict" else value))))


def _kind(value: Any) -> Kind:
    return _OF_TYPE.get(type(value)) or ("number" if isinstance(value, Real) else "other")


def traits_of(value: Any) -> set[str]:
    """What makes an argument an edge case."""
    kind = _OF_TYPE.get(type(value))
    if kind == "number":
        return {"zero"} if value == 0 else {"negative"} if value < 0 else set()
    if kind not in COLLECTIONS:
        return set()
    if len(value) < 2:
        return {"single" if value else "empty"}
    items = value[:100] if kind in ("list", "tuple") else ()
    simple = [item for item in items if type(item) in (int, str)]
    return {"repeats"} if len({*simple}) < len(simple) else set()


def kind_of(node: ast.AST, seen: Mapping[str, Sample]) -> Kind | None:
    match node:
        case ast.Name(name):
            return seen[name].kind if name in seen else None
        case ast.Constant(value):
            return _OF_TYPE.get(type(value), "other")
        case ast.Call(ast.Name("min" | "max"), [ast.Name(name)]):
            return seen[name].item if name in seen else None
        case ast.Call(ast.Name(name) | ast.Attribute(_, name)):
            return _OF_CALL.get(name)
        case ast.Subscript(whole, ast.Slice()):
            return kind_of(whole, seen)
        case ast.Subscript(ast.Name(name)):
            return seen[name].item if name in seen else None
        case ast.BinOp(left, _, right):
            return kind_of(left, seen) or kind_of(right, seen)
        case ast.UnaryOp(operator, operand):
            return "truth" if isinstance(operator, ast.Not) else kind_of(operand, seen)
        case ast.BoolOp():
            return "truth"
    return _OF_NODE.get(type(node))
