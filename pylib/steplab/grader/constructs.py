"""The things that a rule can forbid or require, and where they are in a piece of code."""

import ast
import builtins
import keyword
import re
from collections.abc import Iterator, Sequence

from .messages import say
from .scopes import Comprehension, Definition, Function, Reading

_FOR = (ast.For, ast.AsyncFor, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SYNTAX: dict[str, tuple[type[ast.AST], ...]] = {
    "for": _FOR,
    "while": (ast.While,),
    "loop": (*_FOR, ast.While),
    "comprehension": _FOR[2:],
    "if": (ast.If, ast.IfExp),
    "elif": (ast.If,),
    "else": (ast.If, ast.IfExp),
    "def": (ast.FunctionDef, ast.AsyncFunctionDef),
    "class": (ast.ClassDef,),
    "lambda": (ast.Lambda,),
    "return": (ast.Return,),
    "yield": (ast.Yield, ast.YieldFrom),
    "break": (ast.Break,),
    "continue": (ast.Continue,),
    "try": (ast.Try, ast.TryStar),
    "raise": (ast.Raise,),
    "assert": (ast.Assert,),
    "with": (ast.With, ast.AsyncWith),
    "match": (ast.Match,),
    "global": (ast.Global,),
    "nonlocal": (ast.Nonlocal,),
    "del": (ast.Delete,),
    "import": (ast.Import, ast.ImportFrom),
    "f-string": (ast.JoinedStr,),
    "slicing": (ast.Slice,),
}
_OPERATORS: dict[str, tuple[type[ast.AST], ...]] = {
    **{"+": (ast.Add,), "-": (ast.Sub,), "*": (ast.Mult,), "/": (ast.Div,), "**": (ast.Pow,)},
    **{"//": (ast.FloorDiv,), "%": (ast.Mod,), "in": (ast.In, ast.NotIn)},
    **{"and": (ast.And,), "or": (ast.Or,), "not": (ast.Not,)},
}
_LITERALS: dict[str, tuple[type[ast.AST], ...]] = {
    "set": (ast.Set, ast.SetComp),
    "dict": (ast.Dict, ast.DictComp),
    "list": (ast.List, ast.ListComp),
    "tuple": (ast.Tuple,),
}
_NAME = re.compile(r"(import |\.)?[^\W\d]\w*(\.[^\W\d]\w*)*")
_IMPORTERS = {"builtins.__import__", "importlib.import_module"}


def valid(written: object) -> str:
    """Teachers also write a function as `sorted()`."""
    item = " ".join(written.split()).removesuffix("()") if isinstance(written, str) else ""
    is_name = _NAME.fullmatch(item) and not keyword.iskeyword(item)
    if not (is_name or item in _SYNTAX or item in _OPERATORS):
        known = ", ".join([*_SYNTAX, "recursion", *_OPERATORS])
        raise ValueError(
            f'a rule cannot look for {written!r}. Write a name as in "sorted", ".sort", '
            f'"math.sqrt" or "import heapq", or one of: {known}'
        )
    return item


def kind_of(item: str) -> str:
    """How the ids of the messages about it end."""
    if item in ("for", "while", "loop", "comprehension", "f-string", "recursion", "slicing"):
        return item
    return "operator" if item in _OPERATORS else "name"


def in_words(item: str, found: ast.AST) -> str:
    if item in ("for", "loop") and isinstance(found, Comprehension):
        return say("construct-hidden-loop")
    return item if kind_of(item) == "name" else say(f"construct-{kind_of(item)}", name=item)


def reachable(reading: Reading, roots: Sequence[ast.AST]) -> list[ast.AST]:
    """`roots`, and whatever else of the learner's they use, such as a helper function."""
    found = list(roots)
    for statement in found:
        for node in reading.walk(statement):
            used = reading.own_statements(node) + _methods(reading, node, any_object=False)
            found += [each for each in dict.fromkeys(used) if each not in found]
    return found


def uses(reading: Reading, item: str, parts: Sequence[ast.AST], *, wanted: bool) -> list[ast.AST]:
    """The nodes that use `item`. Where that is unclear, it goes by what is `wanted` of the code."""
    nodes = list(dict.fromkeys(node for part in parts for node in reading.walk(part)))
    if item == "recursion":
        return list(_recursive_calls(reading, nodes, wanted))
    return [node for node in nodes if _is_use(reading, item, node, wanted)]


def _is_use(reading: Reading, item: str, node: ast.AST, wanted: bool) -> bool:
    if item == "if" and isinstance(node, Comprehension):
        return any(generator.ifs for generator in node.generators)
    if item in ("elif", "else") and isinstance(node, ast.If):
        return bool(node.orelse) and _has_elif(node) == (item == "elif")
    # To forbid list or tuple is more likely meant for the conversion than for every [] and comma.
    if isinstance(node, _LITERALS.get(item, ())) and (wanted or item in ("set", "dict")):
        return True
    if item in _SYNTAX:
        return isinstance(node, _SYNTAX[item]) and not _is_main_guard(node)
    if item in _OPERATORS:
        operators = [getattr(node, "op", None), *getattr(node, "ops", [])]
        return any(isinstance(operator, _OPERATORS[item]) for operator in operators)
    names = reading.full_names(node)
    if item.startswith("import "):
        module = item.removeprefix("import ")
        is_bound = isinstance(node, ast.Name) and reading.scopes[node].look_up(node)
        names = (names if is_bound else []) + _imported_by(reading, node)
        return any(f"{name}.".startswith(f"{module}.") for name in names)
    member = item.removeprefix(".")
    if "." in member:
        return any(f".{name}".endswith(f".{member}") for name in names)
    if item.startswith("."):
        names = [name for name in names if not name.startswith("builtins.")]
    elif hasattr(builtins, item):
        return f"builtins.{item}" in names
    if _attribute_name(reading, node) == member:
        return wanted or not _methods(reading, node, any_object=False)
    if wanted and isinstance(node, ast.Name) and node.id == item and reading.own_statements(node):
        return True
    outside = (name for name in names if name.rpartition(".")[0] not in reading.modules)
    return any(name.rpartition(".")[2] == member for name in (names if wanted else outside))


def _has_elif(node: ast.If) -> bool:
    first = node.orelse[0]
    return isinstance(first, ast.If) and first.col_offset == node.col_offset


def _is_main_guard(node: ast.AST) -> bool:
    match node:
        case ast.If(ast.Compare(ast.Name("__name__"))):
            return True
    return False


def _attribute_name(reading: Reading, node: ast.AST) -> str | None:
    match node:
        case ast.Attribute(_, name, ast.Load()):
            return name
        case ast.Call(called, [_, ast.Constant(str(name)), *_]):
            return name if "builtins.getattr" in reading.full_names(called) else None
    return None


def _imported_by(reading: Reading, node: ast.AST) -> list[str]:
    match node:
        case ast.Import(aliases):
            return [alias.name for alias in aliases]
        case ast.ImportFrom(module, aliases):
            return [f"{module}.{alias.name}" for alias in aliases]
        case ast.Call(called, [ast.Constant(str(name)), *_]):
            return [name] if _IMPORTERS & {*reading.full_names(called)} else []
    return []


def _methods(reading: Reading, node: ast.AST, *, any_object: bool) -> list[ast.AST]:
    """The learner's methods that `self.size` or `Tree.size` means. `left.size` only may."""
    if not isinstance(node, ast.Attribute):
        return []
    classes = [
        each for each in reading.own_statements(node.value) if isinstance(each, ast.ClassDef)
    ]
    match node.value:
        case ast.Call(ast.Name("super")):
            return []
        case ast.Name("self" | "cls"):
            scope = reading.scopes[node]
            while scope.parent and not isinstance(scope.node, ast.ClassDef):
                scope = scope.parent
            classes = [scope.node] if isinstance(scope.node, ast.ClassDef) else []
        case _ if any_object:
            classes = [each for each in reading.scopes if isinstance(each, ast.ClassDef)]
    members = (member for each in classes for member in each.body)
    return [each for each in members if isinstance(each, Definition) and each.name == node.attr]


def _recursive_calls(reading: Reading, nodes: list[ast.AST], wanted: bool) -> Iterator[ast.AST]:
    """Each mention of a function, in a function, that can lead back to that one."""

    def mentions(function: ast.AST) -> Iterator[tuple[ast.AST, ast.AST]]:
        for node in reading.walk(function):
            meant = reading.own_statements(node) + _methods(reading, node, any_object=wanted)
            yield from ((node, each) for each in meant if _is_function(each))

    for function in filter(_is_function, nodes):
        for node, first in mentions(function):
            reached = [first]
            for each in reached:
                reached += dict.fromkeys(to for _, to in mentions(each) if to not in reached)
            if function in reached:
                yield node


def _is_function(node: ast.AST) -> bool:
    is_lambda = isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda)
    return is_lambda or isinstance(node, Function)
