"""Sentences about where to look in a program that failed. Backticks mark code."""

_CHANGES = {
    "and-or": "look at `and` and `or`. Is each side a whole condition, and must both hold?",
    "arguments": "look at the values that the call is given.",
    "arithmetic": "look at the arithmetic. Is each operator the one that you mean?",
    "assignment": "look at how the variable gets its value. Should it be replaced, or added to?",
    "attribute": "look at a name. Does that value belong to the object?",
    "branch": "look at the keyword that the line starts with. When should its block run?",
    "branch-order": "look at the order of the branches. Only the first true one runs.",
    "bound": "think about the index. Is there always an item at that position?",
    "brackets": "look at the order in which the arithmetic is done.",
    "call": "look at how something is called or indexed: its brackets, or what stands before them.",
    "comparison": "look at the comparison. Try it by hand, also with two sides that are equal.",
    "condition": "look at the condition. Say in words when it is true. Is that what you mean?",
    "copy": "look at the list. Does the line make a copy, or a second name for the same one?",
    "direction": "look at the direction. Should it go from first to last, or the other way?",
    "emptiness": 'look at the test for nothing. `[]`, `()`, `""` and `None` are all unequal.',
    "empty": "think about an empty argument, before the rest runs. What should it give?",
    "exchange": "follow this line and the next by hand. Where is the old value after the first?",
    "extra": "look for a part that is not needed. What does each part do to the value?",
    "first-value": "think about the value that a variable starts with.",
    "function": "look at the function or method that is called. Does it do what you mean?",
    "global": "think about which variable is meant: the function's own, or the one outside it?",
    "import": "think about what has to be imported first.",
    "in-place": "look at the method. It changes something in place. What does it give back?",
    "indent": "look at the indentation. Which block does the line belong to?",
    "index-or-item": "look at the indexing. Do you mean a position, an item, or the whole?",
    "last-return": "think about what comes after it. What should the function give at its end?",
    "leaving": "look at how the loop is left. Should it go on to its next turn, or stop?",
    "letters": "think about capitals, and spaces at the ends of the text.",
    "loop": "look at what the loop goes through. Which values do you want, from first to last?",
    "loop-copy": "think about what the loop goes through. Does it change while the loop runs?",
    "missing-key": "think about a key that is not in the dict yet.",
    "move": "look at where the line stands. When should it run, and how often?",
    "name": "look at each name. Is it the one that you mean, and spelt as it is elsewhere?",
    "next-turn": "think about what comes after it. What brings the loop nearer to its end?",
    "no-items": "think about what this line uses. What should happen when that is empty?",
    "number": "look at the numbers.",
    "one-off": "look for a value that is one too large or too small.",
    "order": "look at the order of the parts.",
    "parameters": "look at the parameters. What does a method get first?",
    "print-return": "think about whether the value should be printed or returned.",
    "quotes": "look at the quotes. Do you mean that very word, or a variable's value?",
    "remove": "think about what the line is for. What would happen without it?",
    "result": "look at what is returned.",
    "slice": "look at the slice. Which items does it take?",
    "sort-key": "think about what the items are compared by.",
    "stop-loop": "think about what comes after it. Should the loop go on from there?",
    "text": "compare the text with the task's, character by character.",
    "truth": "look at the `True` or `False`.",
    "type": "look at the type of each value. Is it a number, a text, a list or a tuple?",
    "unused": "a value is worked out. Where does it go?",
    "value": "look at each value. Is it the right one for every case?",
    "zero": "think about an argument of 0, before the rest runs. What should it give?",
}

SENTENCES: dict[str, str | tuple[str, str]] = {
    # A repair
    "repair-line": "A change on line {line} makes every case pass.",
    "repair-new-line": "One more line, next to line {line}, makes every case pass.",
    # {lines} is one number, or several with commas.
    "repair-lines": "Changes around lines {lines} and {last} together make every case pass.",
    **{f"change-{kind}": f"At line {{line}}, {hint}" for kind, hint in _CHANGES.items()},
    # All the cases
    "only-empty": "It fails only when `{name}` is empty.",
    "only-single": "It fails only when `{name}` has just one item.",
    "only-zero": "It fails only when `{name}` is 0.",
    "only-negative": "In every case that fails, `{name}` is negative, and in no other.",
    "only-repeats": "In every case that fails, `{name}` has a repeated item, and in no other.",
    "always-the-same": "The result is `{value}` in every case, whatever is given.",
    "always-high": "Each wrong result is {gap} too high.",
    "always-low": "Each wrong result is {gap} too low.",
    "other-order": "Each wrong result has the right items, in another order.",
    "never-true": "The condition on line {line} was never true, in any of the cases.",
    # An error
    "index-beyond": (
        "Line {line} asked for index {index} of `{name}`, which had 1 item, at index 0.",
        "Line {line} asked for index {index} of `{name}`, which had {count:,} items, "
        "at indexes 0 to {last}.",
    ),
    "index-of-empty": "Line {line} asked for index {index} of `{name}`, which was empty.",
    "key-absent": "Line {line} asked `{name}` for the key `{key}`. Its keys were `{keys}`.",
    "key-of-empty": "Line {line} asked `{name}` for the key `{key}`, but it was empty.",
    "values-at-error": "When line {line} stopped, {values}.",
    "held": "`{name}` was `{value}`",  # Up to three of these, with commas, are the {values} above.
    # Loops
    "still-going": "The loop on line {line} was still going when the run was stopped.",
    "stuck-at": "Turn after turn, `{name}` stayed `{value}`.",
    "changed-in-loop": (
        "Line {line} changed the length of `{name}` while the loop on line {loop} "
        "was going over it."
    ),
    "no-turns": "The loop on line {line} took no turns.",
    "left-at-once": "The `{word}` on line {line} left the loop in its first turn.",
    # The result
    "became-none": "Line {line} put `None` in `{name}`, because that is what `{method}` gives.",
    "nothing-written": "`{name}`, on line {line}, has no code in it yet.",
    "fell-off": "`{name}` came to its end after line {line}, without reaching a `return`.",
    "fell-off-loop": (
        "The loop on line {line} finished, and `{name}` came to its end "
        "without reaching a `return`."
    ),
    "returned-here": "The result came from the `return` on line {line}.",
    "returned-variable": "Line {line} returned `{name}`, which was last changed on line {changed}.",
    "last-changed": "`{name}` was last changed on line {line}.",
    "changed-given": "Line {line} changed `{name}` itself, and not a copy of it.",
    "printed-here": "The first wrong output was printed by line {line}.",
    "ended-unprinted": "The run ended after line {line}, with more still to print.",
}
