"""Advice from an error's message alone. Each sentence must be true of every cause of it."""

MEMORY_LIMIT_MB = 512  # Enforced in site/runtime/interpreter.ts.

Rule = tuple[type[BaseException], str, str]
"""An error's class, a pattern to find in its message, and the advice. The first to fit is used."""

_NONE = (
    "Where does it come from? A function gives None if it ends without reaching a return, "
    "and methods such as append and sort always do."
)
_NO_PROCESSES = (
    "Python in a browser cannot start another program or process. "
    "To use another Python file, import it."
)
_NUMBER = r"""['"](?:numpy\.)?(?:int|float)\d*['"]"""
_AS_POSITION = r"indices must be integers.* not '?(?:numpy\.)?"


def _mixing(kind: str) -> str:
    """The messages for an operator that has a number on one side, and this on the other."""
    return rf"{_NUMBER} and '{kind}'|'{kind}' and {_NUMBER}|concatenate {kind} \(not {_NUMBER}"


_TYPE_ERRORS = {
    "NoneType": f"A value here is None. {_NONE}",
    rf"for \^=?: {_NUMBER} and {_NUMBER}": "In Python, a power is written with ** and not with ^.",
    "'(function|method|builtin_function_or_method)'": (
        "A function is used here as if it were its result. Are the ( ) that call it missing?"
    ),
    "operand type.* for -=?: 'str' and": (
        "Nothing can be subtracted from text. If it spells a number, convert it with int(text) or "
        "float(text). If it comes from a *, are brackets missing?"
    ),
    "not all arguments converted": (
        "The value before the % is text. For a remainder, first convert it with int(text). "
        "To fill in the text, it needs a %s for each value."
    ),
    _mixing("list"): (
        "This mixes a number with a whole list. Was one of its items meant, or a list of one item?"
    ),
    _mixing("tuple"): (
        "This mixes a number with a whole tuple. Was one of its items meant, or a tuple of one "
        "item? That is written with a comma: (item,)."
    ),
    _mixing("str"): (
        "This mixes text with a number. Convert one: int(text), float(text) or str(number)."
    ),
    r'concatenate (\w+) \(not "(\w+)"': r"+ joins two of a kind, and these are \1 and \2 data.",
    "operand type.*'str' and 'str'": (
        "Both of these are text. If they spell numbers, convert each with int(text) or float(text)."
    ),
    r"^(int|float)\(\) argument .* not 'list'": (
        r"\1 converts one value, and this is a list. Convert its items one by one."
    ),
    r"write\(\) (takes exactly one|argument must be str)": (
        "write takes one text. Join the pieces with +, and convert a number with str(number)."
    ),
    "sequence item .* expected str": "join needs every item to be text. Convert each with str.",
    "multiply sequence": (
        "Text or a list can only be repeated, by a whole number. If this came from input(), "
        "convert it with float(text). If it is a list, multiply its items one by one."
    ),
    "'module' object is not callable": (
        "This is a whole module. To call a function in it, write both names, as in random.random()."
    ),
    r"'([\w.]+)' object is not callable": (
        r"This is \1 data, and it is called like a function. Is a * or a comma missing before "
        "the (, were [ ] meant, or was a function's result given in place of the function?"
    ),
    "'set' object is not subscriptable": "A set has no order, so its items have no positions.",
    r"'(dict_\w+|generator|map|filter|zip|enumerate)' object is not subscriptable": (
        "This gives its items only one after another. To pick one, first make a list: list(...)."
    ),
    "'(int|float|bool)' object is not subscriptable": (
        "This is a single value, so it has no items to pick with [ ]."
    ),
    "'(str|tuple)' object (does not|doesn't) support item": (
        "Text and tuples cannot be changed. Build a new one, or use a list."
    ),
    "'(int|float|bool)' (object )?(is not (a container or )?iterable|has no len)": (
        "Something with items, such as a list, is needed here, and this is a single value."
    ),
    "cannot unpack": "There are several names to fill, but only a single value.",
    f"{_AS_POSITION}float|float\\d*' object cannot be interpreted as an integer": (
        "A whole number is needed here, and this is a float. "
        "If it comes from dividing: / always gives a float, and // gives a whole number."
    ),
    "string indices must be integers.* not 'str'": (
        "The value before the [ ] is text, so a position in it must be a whole number. Was a dict "
        "meant? Or is this a loop's variable, which is the character itself and not its position?"
    ),
    f"{_AS_POSITION}str": (
        "A position must be a whole number, and this is text. If it spells a number, convert it "
        "with int(text). If it is a loop's variable, it may be the item itself already."
    ),
    rf"{_AS_POSITION}(\w+)": (
        r"A position must be one whole number, and this is \1 data. "
        "If it is a loop's variable, it may be the item itself already."
    ),
    "'str' object cannot be interpreted as an integer": (
        "A whole number is needed here, and this is text. If it spells a number, use int(text). "
        "For its length, use len(text)."
    ),
    "slice indices must be": "Each end of a slice must be a whole number.",
    "interpreted as an integer": "One whole number is needed here.",
    r"^(\w+)\(\) takes no arguments$": (
        r"To take arguments, \1 needs a method called __init__, with two underscores on each side."
    ),
    "required positional|positional arguments? but": (
        "The call and the def disagree on how many arguments there are."
    ),
}

_VALUE_ERRORS = {
    "values to unpack": "The names to fill must be exactly as many as the values to fill them.",
    "truth value of an (empty )?array": (
        "One True or False is needed here, and this is a whole array. To ask whether it is empty, "
        "write len(array) == 0. To test its items, use .all() or .any()."
    ),
    "could not (be )?broadcast": "The shapes of these arrays do not fit. Print the .shape of each.",
    r"(base 10|to float): ''$": "The text is empty, so it is no number.",
    r"base 10: ' *-?\d*\.\d+ *'$": "int reads only whole numbers. For one with a point, use float.",
    r"(base 10|to float): '[-\d.]+([, ]+[-\d.]+)+'$": (
        "A number has no comma or space in it. If these are several, split the text first."
    ),
    "invalid literal for int": "This text does not spell a whole number.",
    "convert string to float": "This text does not spell a number.",
    "on closed file": "The file is closed by now. Is this line outside its with, or after close()?",
    r"^(max|min)\(\) .*empty": r"\1 needs at least one item. What should happen with none?",
    r"^list\.(remove|index)\(x\)": r"\1 needs an item that is in the list. Test for it with in.",
}

RULES: list[Rule] = [
    (
        RecursionError,
        "",
        "The recursion never stops, or goes deeper than Python allows. "
        "Which case should return without a new call, and does each call get closer to it?",
    ),
    (
        MemoryError,
        "",
        f"The program ran out of memory: the limit is {MEMORY_LIMIT_MB} MB. "
        "Is a list very large, or growing without end?",
    ),
    (SystemExit, "", "exit() ends the whole program, checks included. Use return or break."),
    (ZeroDivisionError, "by zero", "Something was divided by zero. When can the divisor be 0?"),
    (UnboundLocalError, r"variable '(\w+)'", r"\1 is used at a point where it has no value."),
    (AttributeError, "^'NoneType' object", f"The value before the dot is None. {_NONE}"),
    *((TypeError, pattern, advice) for pattern, advice in _TYPE_ERRORS.items()),
    *((ValueError, pattern, advice) for pattern, advice in _VALUE_ERRORS.items()),
    (OSError, "^not writable$", 'To write, open the file with "w", as in open(name, "w").'),
    (IndexError, "^Replacement index", "The text has more { } than format was given values."),
    (
        IndexError,
        "^list assignment index",
        "Assigning can only replace an item that is there. To add a new one, use append.",
    ),
    (
        IndexError,
        "out of (range|bounds)",
        "There is no item at that position. With n items, positions run from 0 to n - 1, "
        "and with none, there is not even a position 0.",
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
]
