"""Sentences about calls, their results and their errors.

{call} is code, such as double(3), or else "your-program", "with-input" or "after-statements", from
programs.py. Those start with a capital, so keep {call} first wherever the English has it first.
"""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # What was found. Each of the first four is a {found} below, or one of the {values} of
    # "cell-values", so it has no full stop. {what} is code, or the teacher's own words.
    "returned": "{call} returned {value}",
    "argument-is": "After {call}, its {argument} is {value}",
    "named-is": "{what} is {value}",
    "result-is": "The result is {value}",
    "expected": "{found}, expected {expected}.",
    "expected-within": "{found}, expected {expected} (within {tolerance}).",
    # {shape} is a kind of value, from below.
    "wrong-shape": "{found}, but it should be {shape}.",
    "not-right": "The result of {call} is not right.",
    "code-not-right": "The result of your code is not right.",
    "no-return": "A function gives None when it ends without reaching a return.",
    "returns-none": (
        "A function gives None when it ends without reaching a return. "
        "The return on line {line} gives None too."
    ),
    "returns-in-place": (
        "Line {line} returns what {method} gives. "
        "A method that makes its change in place gives None."
    ),
    "returned-value-none": "The value after its return is None. Where does that value come from?",
    "prints-instead": "It prints, but print only shows a value. Only return hands one back.",
    # {parts} is their names, such as reward, done.
    "parts": ("It should give {count} value: {parts}.", "It should give {count} values: {parts}."),
    # {difference} is a sentence of differences.py.
    "wrong-type": "{call} gave a value of the wrong type. {difference}",
    # The titles of two pictures of a result, side by side
    "picture-yours": "Yours",
    "picture-expected": "Expected",
    # In place of a value that is too big to write, as in "f(9) returned a huge whole number"
    "huge-number": "a huge whole number",
    "huge-value": "an endless or huge {type}",  # {type} is Python's name for it, such as list.
    # Kinds of value. They follow "should be" and "but is", and stand alone in "value-of-kind", so
    # where nouns have cases, introduce them with a colon. {item}, {items} and {key} are kinds too.
    "none": "None",
    "truth": "True or False",
    "number": "a number",
    "whole-number": "a whole number",
    "string": "text",
    "bytes": "bytes",
    "dict": "a dict",
    "set": "a set",
    "object": "an object",
    "object-of": "an object of the class {name}",
    "sequence": ("a sequence of {count:,} item", "a sequence of {count:,} items"),
    "sequence-of": "a sequence in which each item is {item}",
    "dict-of": "a dict from {key} to {item}",
    "tuple-of": ("{count} value ({items})", "{count} values ({items})"),
    # Arguments. Each follows the "its" of "argument-is" and "changed-argument".
    "argument-0": "first argument",
    "argument-1": "second argument",
    "argument-2": "third argument",
    "argument-3": "fourth argument",
    "argument-n": "argument number {number}",
    "changed-argument": "{call} changed its {argument} to {value}. It should leave it as it was.",
    "nothing-changed": "Nothing in it changed.",
    "returned-a-copy": "Returning a new value is not enough.",
    "changed-too-much": "That part should not have changed.",
    # Errors. {subject} is a {call}, "your-code" or "the-test". {explanation}, {advice}, {reason}
    # and {message} are whole sentences, here and below.
    "raised-other": "{call} raised {actual}, but it should raise {expected}.",
    "raised-nothing": "{call} returned {value}, but it should raise {expected}.",
    "your-code": "Your code",
    "stopped": "{subject} stopped with an error. {explanation}",
    "stopped-on-line": "{subject} stopped with an error on line {line}. {explanation}",
    "stopped-in-file": "{subject} stopped with an error on line {line} of {file}. {explanation}",
    "unfinished": "{subject} did not finish. {explanation}",
    "unfinished-on-line": "{subject} did not finish on line {line}. {explanation}",
    "unfinished-in-file": "{subject} did not finish on line {line} of {file}. {explanation}",
    "within-call": "In {call}: {message}",
    "endless-loop-on-line": (
        "The loop on line {line} went round {count:,} time without ending. {advice}",
        "The loop on line {line} went round {count:,} times without ending. {advice}",
    ),
    "endless-loop-in-file": (
        "The loop on line {line} of {file} went round {count:,} time without ending. {advice}",
        "The loop on line {line} of {file} went round {count:,} times without ending. {advice}",
    ),
    # Names. {advice} is "similar-name", "name-elsewhere" or a "define-" sentence.
    "no-name": "Your file has nothing called {name}. {advice}",
    "no-name-in-file": "Your {file} has nothing called {name}. {advice}",
    "name-elsewhere": 'For a name in another file, write both, as in "{module}.{name}".',
    "similar-name": "It has {name}: the spelling and the capitals must match.",
    # {owner} is the name of a class.
    "no-attribute": "Your {owner} has nothing called {name}. {advice}",
    "define-attribute": "A method needs a def in the class, and a value needs self.{name} = ...",
    "define-name": "Define it at the left edge of the file, under exactly that name.",
    "name-unreached": "{name} could not be checked. {reason}",
    "stopped-before": "Your file stopped on line {line}, before defining it.",
    "file-unreadable": "Python cannot read your file, so mend that first.",
    "file-unreadable-on-line": "Python cannot read line {line} of your file, so mend that first.",
    "file-unreadable-in-file": "Python cannot read line {line} of {file}, so mend that first.",
    "file-stopped": "Python stopped on your file, so mend that first.",
    "file-stopped-on-line": "Python stopped on line {line} of your file, so mend that first.",
    "file-stopped-in-file": "Python stopped on line {line} of {file}, so mend that first.",
    # {kind} is Python's name for a type, such as int.
    "not-a-function": (
        "{name} should be a function, but it is {kind} data. "
        "Does a line with {name} = ... replace it?"
    ),
    # {yours} is their function, such as area(width).
    "parameters": (
        "The check calls {call} with {count} argument, but your {yours} has {parameters}.",
        "The check calls {call} with {count} arguments, but your {yours} has {parameters}.",
    ),
    "parameter-count": ("{count} parameter", "{count} parameters"),  # The {parameters} above
    "no-parameter": (
        "The check calls {call} with {count} argument, "
        "but your {yours} has no parameter called {name}.",
        "The check calls {call} with {count} arguments, "
        "but your {yours} has no parameter called {name}.",
    ),
    # A check that cannot use what the learner's code did
    "unusable-result": "{call} returned {value}, and the check could not go on from there.",
    "unusable-work": "The check could not use what your code made.",
    "wanted-file": "It looked for the file {name}, which is not there. Does your code write it?",
    "wanted-item": "It looked for an item that is not there.",
    "wanted-key": "It looked for the key {key}, which is not there.",
    # {error} is Python's own, such as "ValueError: math domain error".
    "check-said": "It stopped with {error}.",
    # Chance. {what} is a call, or the teacher's own words. {due} is a "due-" sentence.
    "frequency": (
        "In {count:,} try, {what} gave {value} {share:.1%} of the time. {due}",
        "In {count:,} tries, {what} gave {value} {share:.1%} of the time. {due}",
    ),
    "due-never": "That should never happen.",
    "due-always": "That should always happen.",
    "due-sometimes": "That should happen about {chance:.1%} of the time.",
    "mean": (
        "Over {count:,} try, {what} averaged {seen:.4g}. "
        "It should be {mean:.4g}, give or take {margin:.2g}.",
        "Over {count:,} tries, {what} averaged {seen:.4g}. "
        "It should be {mean:.4g}, give or take {margin:.2g}.",
    ),
    # Criteria
    # {title} is that of another criterion, and {message} is whole sentences.
    "blocked": "This waits for: {title}.",
    "broken": "The lab's checks have a fault of their own, so tell your teacher.",
    "also": "Also: {message}",
}
