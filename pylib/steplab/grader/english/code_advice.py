"""Advice on an error, where the failing code shows its cause."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # A name that Python does not know
    "did-you-mean": "Did you mean {name}?",
    "name-spelt-otherwise": "Python spells it {name}.",
    "name-needs-self": "It belongs to the object, so write self.{name}.",
    "name-self-outside-method": (
        "self exists only inside a method that has self as its first parameter."
    ),
    "name-compared-not-assigned": (
        "Two = signs only compare. To give {name} a value, write one: {name} = ..."
    ),
    "name-deleted": "{name} has no value here. Has the del on line {line} removed it?",
    "name-set-later": (
        "{name} gets its value on line {line}, which has not given it one yet. Does that line "
        "come too late, or is it skipped?"
    ),
    "name-set-later-outside": (
        "{name} gets its value outside this function, on line {line}, which has not run. Should "
        "the function use a parameter in its place?"
    ),
    "name-line-not-run": "{name} gets its value on line {line}, which has not run.",
    "name-only-in-function": "The {name} in the function {function} exists only in there.",
    "name-return-or-pass": "To get a value out of a function, return it. To get one in, pass it.",
    "name-needs-import": (
        "If {name} means the module, add this line at the top of the file: {statement}"
    ),
    "name-in-module": (
        "The module {module} has a {name}. To use that one, add this line at the top of the "
        "file: from {module} import {name}"
    ),
    "name-is-method": (
        "No function is called {name}. There is a method of that name, which is written after a "
        "value and a dot: value.{name}(...)."
    ),
    "name-unknown-function": (
        "No function is called {name} yet. Check its spelling, or define it with def."
    ),
    "name-unknown": "Nothing is called {name} yet. Check its spelling, or give it a value first.",
    "name-unknown-or-text": (
        "Nothing is called {name} yet. Check its spelling, give it a value first, or put it in "
        "quotes if it is meant as text."
    ),
    # A function's variable that has no value yet
    "local-hides-function": (
        "A variable here has the name of the function {name}. Give it another name."
    ),
    "local-hides-global": (
        "Line {line} assigns to {name}, so this function has a {name} of its own, and does not "
        "see the one outside. Pass the value in and return the new one, or begin the function "
        "with: global {name}"
    ),
    "local-set-later": "{name} is used before line {line} has given it a value.",
    "local-never-set": "{name} is used before anything has given it a first value.",
    "local-ask-first-value": "What should it start as?",
    "local-loop-not-run": (
        "{name} gets its value in the loop on line {line}, which has not gone round even once. "
        "What should happen when there is nothing to loop over?"
    ),
    "local-skipped": "{name} is used before this function has given it a value.",
    "local-ask-try": "Did an error cut the try short?",
    "local-ask-loop": "What if the loop has nothing to go through, or no condition in it is true?",
    "local-ask-branches": "Does every branch set it?",
    # A None where a value was needed
    "none-value": "{code} is None.",
    "none-from-call": "{call} gave None. Does it end without reaching a return?",
    "none-look-at-line": "Look at line {line}.",
    "none-assigned-from-call": (
        "Line {line} gives it the result of {call}. Does it end without reaching a return?"
    ),
    "none-assigned": "Line {line} sets it to None. Should it have another value by now?",
    "none-ask-origin": "Where does it get its value?",
    "none-from-print": "print only shows a value, and gives None.",
    "none-from-in-place": (
        "{method} makes its change in place, and gives None. Call it on a line of its own, with "
        "no = in front of it."
    ),
    # A value of the wrong type
    "type-comma-in-index": (
        "The comma between the [ ] makes a pair, and one position is needed. For a row and a "
        "column, write grid[row][column]. For a slice, write items[start:stop]."
    ),
    "type-range-of-list": (
        "range needs a whole number. For the positions in {code}, write range(len({code}))."
    ),
    "type-built-in-name": "{name} is one of Python's own names, and no variable of yours.",
    "type-holds-function": (
        "{name} holds {function} itself, and not its result. Are the ( ) missing where {name} "
        "gets its value?"
    ),
    "type-function-indexed": (
        "{function} has no items. To call it, use round brackets ( ), and not [ ]."
    ),
    "type-function-not-called": (
        "{function} is not called here. To get its result, call it with ( )."
    ),
    "type-variable-hides-function": (
        "{name} is a variable here, which hides the function. Give it another name."
    ),
    "type-attribute-called": "{code} is a value, and not a method. Leave out the ( ).",
    "type-class-for-object": "{name} is the class itself. To make an object, write {class_name}().",
    "type-object-is-argument": (
        "A method gets its object too, and Python counts that as an argument."
    ),
    "type-ask-self": "Is self its first parameter, followed by one for each value in the call?",
    "type-plus-for-append": (
        "+= joins another list on to a list. To add one item, write {list}.append({item})."
    ),
    "type-loop-over-number": (
        "A for loop needs something with items, such as a list, and this is one number. If it "
        "should count up to a number n, loop over range(n)."
    ),
    "type-list-called": "{code} is a list, and ( ) would call it. To pick an item, use [ ].",
    "type-tuple-called": "{code} is a tuple, and ( ) would call it. To pick an item, use [ ].",
    "type-dict-called": "{code} is a dict, and ( ) would call it. To pick an item, use [ ].",
    # Keys, attributes and calls
    "error-inside-call": (
        "The error arose inside {function}. Are the values that this line gives it of the kind "
        "that it needs?"
    ),
    "key-not-there": "Nothing of that name or value is there.",
    "key-alike": "The dict has the key {key}, which is not the same as {wanted}.",
    "key-not-in-dict": "The dict has no such key. Print its keys, or use .get(key, default).",
    "attribute-not-on-tuple": "A list has {method}, but this is a tuple, which cannot be changed.",
    "attribute-not-on-text": "A list has {method}, but this is text, which cannot be changed.",
    "attribute-for-len": "For the number of items, write len(value).",
    "attribute-for-append": "To add an item to a list, use append.",
    "unittest-main-exits": (
        'unittest.main() ends the program. Put it under if __name__ == "__main__":'
    ),
    "slow-while-loop": "Is there a loop whose condition never becomes false?",
    "slow-program": "Does a loop or a recursion have far too much to do, or never end?",
    "out-of-memory": (
        "The program ran out of memory: the limit is {megabytes} MB. Is a list very large, or "
        "growing without end?"
    ),
}
