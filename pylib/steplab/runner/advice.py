"""Plain words for the errors that beginners meet while a program runs."""

import importlib
import re
import sys
from collections.abc import Iterable
from contextlib import suppress

from ..grader.failure import TimeUp
from . import imports, streams

MEMORY_LIMIT_MB = 512  # Enforced in site/runtime/interpreter.ts.

_NONE = "Did a function end without reaching a return, or was a value never filled in?"
_NO_PROCESSES = (
    "Python in a browser cannot start another program or process. "
    "To use another Python file, import it."
)
_OTHER_LANGUAGES = {"true": "True", "false": "False", "null": "None", "none": "None"}
_IMPORTS = {"np": "import numpy as np", "show": "from steplab import show"}

Rule = tuple[type[BaseException], str, str]
"""An error's class, a pattern to find in its message, and the advice. The first to fit is used."""

RULES: list[Rule] = [
    (TimeUp, "", "Is there a loop whose condition never becomes false?"),
    (RecursionError, "", "The recursion never stops. Which case should return without a new call?"),
    (
        MemoryError,
        "",
        f"The program ran out of memory: the limit is {MEMORY_LIMIT_MB} MB. "
        "Is a list growing without end?",
    ),
    (SystemExit, "", "exit() ends the whole program, checks included. Use return or break."),
    (ZeroDivisionError, "", "Something was divided by zero. When can the divisor be 0?"),
    (
        UnboundLocalError,
        r"variable '(\w+)'",
        r"\1 is used before this function has given it a value. Does every branch set it?",
    ),
    (TypeError, "NoneType", f"A value here is None. {_NONE}"),
    (AttributeError, "NoneType", f"The value before the dot is None. {_NONE}"),
    (TypeError, r"operand type.* for \^", "In Python, a power is written with ** and not with ^."),
    (TypeError, "'function' (and|object)|and 'function'", "A function is called with ( )."),
    (
        TypeError,
        "concatenate str|operand type.*'str'|instances of.*'str'",
        "This mixes text with a number. Convert one: int(text), float(text) or str(number).",
    ),
    (
        TypeError,
        "multiply sequence",
        "A list cannot be multiplied by this. Multiply its items one by one, or use an array.",
    ),
    (
        TypeError,
        r"'(\w+)' object is not callable",
        r"Round brackets call a function, but this is \1 data. Is a * missing, "
        "were [ ] meant, or does a variable have a function's name?",
    ),
    (TypeError, r"'(\w+)' object is not subscriptable", r"This \1 has no items to pick with [ ]."),
    (TypeError, "'(int|float)' object is not iterable", "To count up to n, loop over range(n)."),
    (TypeError, "cannot unpack", "There are several names left of the =, but only one value."),
    (
        TypeError,
        "indices must be integers|interpreted as an integer",
        "A whole number is needed here. / always gives a float, and // gives a whole number.",
    ),
    (
        TypeError,
        r"^\w+\.\w+\(\) takes (0|1) positional arguments? but",
        "A method gets its object too. Is self its first parameter, followed by the others?",
    ),
    (
        TypeError,
        r"^(\w+)\(\) takes no arguments",
        r"\1 needs a method called __init__, with two underscores on each side.",
    ),
    (
        TypeError,
        "required positional|positional arguments? but",
        "The call and the def disagree on how many arguments there are.",
    ),
    (
        ValueError,
        "values to unpack",
        "The names left of the = must be exactly as many as the values on its right.",
    ),
    (
        ValueError,
        "truth value of an (empty )?array",
        "An if needs one True or False, and this is a whole array. To ask whether it is empty, "
        "write len(array) == 0. To test its items, use .all() or .any().",
    ),
    (ValueError, "broadcast", "These two arrays have different shapes. Print the .shape of each."),
    (ValueError, "invalid literal|convert string", "This text does not spell a number."),
    (
        IndexError,
        "out of (range|bounds)",
        "There is no item at that position. With n items, positions run from 0 to n - 1.",
    ),
    (
        RuntimeError,
        "can't start new thread",
        "Python in a browser has no threads. Call the function directly.",
    ),
    (OSError, "does not support processes", _NO_PROCESSES),
    (NotImplementedError, "lacks multiprocessing", _NO_PROCESSES),
    (ImportError, r"'_(multiprocessing|posixshmem)'", _NO_PROCESSES),
    (
        ImportError,
        r"'(_?tkinter|idlelib|_?curses)\b",
        "Python in a browser cannot open a window or take over a terminal, so it has no \\1. "
        "Use print() and input(), or draw with turtle.",
    ),
    (KeyError, "", "The dict has no such key. Print its keys, or use .get(key, default)."),
]


def add_from(references: Iterable[str]) -> None:
    """Puts packages' own rules in front. Each reference is written `module:NAME`."""
    for reference in references:
        module, _, name = reference.partition(":")
        with suppress(Exception):  # The package is still of use without its advice.
            rules = getattr(importlib.import_module(module), name)
            RULES[:0] = [
                (kind, re.compile(pattern).pattern, advice)
                for kind, pattern, advice in rules
                if issubclass(kind, BaseException)
            ]


def advise(error: BaseException) -> str:
    """Empty where Python's own message is the best there is."""
    if isinstance(error, streams.CannotAnswer):
        return str(error)
    if type(error) is NameError and error.name:
        return _unknown_name(error, error.name)
    try:
        said = str(error)[:1000]
    except Exception:
        return ""
    if isinstance(error, EOFError) and "reading a line" in said:
        return streams.why_input_ended
    for kind, pattern, advice in RULES:
        if isinstance(error, kind) and (found := re.search(pattern, said)):
            with suppress(re.error, IndexError):  # A package's advice may hold any backslash.
                return found.expand(advice)
            return advice
    if isinstance(error, ModuleNotFoundError):
        return imports.on_offer()
    if isinstance(error, AttributeError) and error.name:
        return _suggestion(error.name, dir(error.obj))
    return ""


def _unknown_name(error: NameError, name: str) -> str:
    if name in _OTHER_LANGUAGES:
        return f"Python spells it {_OTHER_LANGUAGES[name]}."
    link = error.__traceback__
    while link and link.tb_next:
        link = link.tb_next
    frame = link.tb_frame if link else None
    known = [*frame.f_locals, *frame.f_globals, *frame.f_builtins] if frame else []
    if name in _IMPORTS or name in sys.stdlib_module_names:
        return f"Add this line at the top of the file: {_IMPORTS.get(name, f'import {name}')}"
    return _suggestion(name, known) or (
        f"Nothing is called {name} yet. Give it a value above this line, "
        "or put it in quotes if it is meant as text."
    )


def _suggestion(name: str, known: list[str]) -> str:
    import difflib

    close = difflib.get_close_matches(name, [k for k in known if k[:1] != "_"], n=1, cutoff=0.7)
    return f"Did you mean {close[0]}?" if close else ""
