"""Plain words for the errors that beginners meet while a program runs."""

import importlib
import re
from collections.abc import Iterable
from contextlib import suppress

from ..grader.failure import TimeUp
from . import imports, streams
from .name_advice import advise_on_names, suggestion

MEMORY_LIMIT_MB = 512  # Enforced in site/runtime/interpreter.ts.

_NONE = "Did a function end without reaching a return, or was a value never filled in?"
_NO_PROCESSES = (
    "Python in a browser cannot start another program or process. "
    "To use another Python file, import it."
)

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
        "operand type.* for -: 'str' and",
        "Nothing can be subtracted from text. If it spells a number, convert it with int(text) or "
        "float(text). If it comes from a *, are brackets missing?",
    ),
    (
        TypeError,
        "not all arguments converted",
        "The value before the % is text. For a remainder, first convert it with int(text).",
    ),
    (
        TypeError,
        r"operand type.*'(int|float)' and 'list'|concatenate list \(not \"(int|float)",
        "This mixes a number with a whole list. Was one of its items meant, or a list of one item?",
    ),
    (
        TypeError,
        r"^(int|float)\(\) argument .* not 'list'",
        r"\1 converts one value, and this is a list. Convert its items one by one.",
    ),
    (
        TypeError,
        r"write\(\) (takes exactly one|argument must be str)",
        "write takes one text. Join the pieces with +, and convert a number with str(number).",
    ),
    (
        TypeError,
        "concatenate str|operand type.*'str'|instances of.*'str'",
        "This mixes text with a number. Convert one: int(text), float(text) or str(number).",
    ),
    (
        TypeError,
        "multiply sequence",
        "Text or a list can only be repeated, by a whole number. If this came from input(), "
        "convert it with float(text). If it is a list, multiply its items one by one.",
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
    (ValueError, r"(base 10|to float): ''$", "The text is empty, so it is no number."),
    (
        ValueError,
        r"base 10: ' *-?\d*\.\d+ *'$",
        "int reads only whole numbers. For one with a point, use float.",
    ),
    (OSError, "^not writable$", 'To write, open the file with "w", as in open(name, "w").'),
    (ValueError, "on closed file", "The file is closed by now. Is this line outside its with?"),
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
    try:
        said = str(error)[:1000]
        if advice := advise_on_names(error):
            return advice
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
        return suggestion(error.name, dir(error.obj))
    return ""
