"""Plain words for the errors that beginners meet while a program runs.

One message of Python's has many causes. Advice names a cause only where the failing code shows it.
"""

import ast
import importlib
import re
from collections.abc import Iterable
from contextlib import suppress
from types import TracebackType

from ..grader.failure import TimeUp
from ..grader.tracebacks import links
from . import imports, learner_files, streams
from .error_site import ErrorSite, operation_of, quoted
from .local_advice import advise_on_local
from .message_advice import RULES, Rule
from .name_advice import advise_on_name
from .spelling import suggestion
from .type_advice import advise_on_type

PACKAGE_RULES: list[Rule] = []


def add_from(references: Iterable[str]) -> None:
    """Puts packages' own rules in front. Each reference is written `module:NAME`."""
    for reference in references:
        module, _, name = reference.partition(":")
        with suppress(Exception):  # The package is still of use without its advice.
            rules = getattr(importlib.import_module(module), name)
            PACKAGE_RULES[:0] = [
                (kind, re.compile(pattern).pattern, advice)
                for kind, pattern, advice in rules
                if issubclass(kind, BaseException)
            ]


def advise(error: BaseException) -> str:
    """Empty where Python's own message is the best there is."""
    if isinstance(error, streams.CannotAnswer):
        return str(error)
    try:
        said = str(error)[:1000]
    except Exception:
        return ""
    if isinstance(error, EOFError) and "reading a line" in said:
        return streams.why_input_ended
    if advice := _by_rule(PACKAGE_RULES, error, said):
        return advice
    path = list(links(error))
    own = [link for link in path if learner_files.is_learners(link.tb_frame.f_code)]
    if isinstance(error, TimeUp):
        return _too_slow(own)
    if isinstance(error, Exception) and own and own[-1] is path[-1] and _is_raise(own[-1]):
        return ""  # The learner's own error means what they made it mean.
    with suppress(Exception):  # A program may have made its values or its source unreadable.
        if path and (advice := _from_code(error, said, path[-1], own[-1] if own else None)):
            return advice
    return _by_rule(RULES, error, said) or _from_error(error)


def _by_rule(rules: list[Rule], error: BaseException, said: str) -> str:
    for kind, pattern, advice in rules:
        if isinstance(error, kind) and (found := re.search(pattern, said)):
            with suppress(re.error, IndexError):  # A package's advice may hold any backslash.
                return found.expand(advice)
            return advice
    return ""


def _is_raise(link: TracebackType) -> bool:
    return operation_of(link) == "RAISE_VARARGS"


def _from_code(
    error: BaseException, said: str, last: TracebackType, own: TracebackType | None
) -> str:
    """`last` is where it was raised, and `own` is the learner's last frame before that."""
    if isinstance(error, SystemExit) and last.tb_frame.f_globals.get("__name__") == "unittest.main":
        return 'unittest.main() ends the program. Put it under if __name__ == "__main__":'
    if isinstance(error, UnboundLocalError) and (found := re.search(r"variable '(\w+)'", said)):
        return advise_on_local(found[1], ErrorSite(last))
    if isinstance(error, NameError) and error.name:
        return advise_on_name(error.name, ErrorSite(last))
    if type(error) not in (TypeError, AttributeError, KeyError) or _is_raise(last):
        return ""
    if own and own is not last:
        return _inside_a_call(ErrorSite(own))
    site = ErrorSite(last)
    if isinstance(error, KeyError):
        return _missing_key(error, site)
    return advise_on_type(said, site)


def _inside_a_call(site: ErrorSite) -> str:
    """Python's message is about a line that the learner did not write, and cannot see."""
    if not isinstance(site.node, ast.Call):
        return ""
    return (
        f"The error arose inside {quoted(site.node.func)}. "
        "Are the values that this line gives it of the kind that it needs?"
    )


def _missing_key(error: KeyError, site: ErrorSite) -> str:
    if not isinstance(site.node, ast.Subscript):
        return "Nothing of that name or value is there."
    mapping, key = site.value(site.node.value), error.args[0]
    if type(mapping) is dict and type(key) in (int, str):
        for other in mapping:
            if type(other) in (int, str) and str(other).lower().strip() == str(key).lower().strip():
                return f"The dict has the key {other!r}, which is not the same as {key!r}."
    return "The dict has no such key. Print its keys, or use .get(key, default)."


def _too_slow(own: list[TracebackType]) -> str:
    with suppress(Exception):
        for link in list({link.tb_frame.f_code: link for link in own}.values())[-10:]:
            site = ErrorSite(link)
            for loop in ast.walk(site.tree):
                if isinstance(loop, ast.While) and 0 <= site.line - loop.lineno <= _height(loop):
                    return "Is there a loop whose condition never becomes false?"
    return "Does a loop or a recursion have far too much to do, or never end?"


def _height(statement: ast.stmt) -> int:
    return (statement.end_lineno or statement.lineno) - statement.lineno


def _from_error(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        return imports.on_offer()
    if not isinstance(error, AttributeError) or not error.name:
        return ""
    kind = type(error.obj)
    if kind is tuple and hasattr(list, error.name):
        return f"A list has {error.name}, but this is a tuple, which cannot be changed."
    if kind is str and hasattr(list, error.name):
        return f"A list has {error.name}, but this is text, which cannot be changed."
    if kind in (list, tuple, str, dict, set) and error.name in ("len", "length", "size"):
        return "For the number of items, write len(value)."
    if kind is list and error.name in ("add", "push"):
        return "To add an item to a list, use append."
    with suppress(Exception):
        return suggestion(error.name, dir(error.obj))
    return ""
