"""Sentences about a turtle's drawing.

A colour is written as a program would write it, such as red or #ff8800, and is not translated.
{place}, {start} and {end} are points, such as (0, 50).
"""

_FAULTS = {
    "missing": "is missing.",
    "extra": "is not in the expected drawing.",
    "stray": (
        "is not in the expected drawing. Check the move that draws it, and the turn before that. "
        "To move without drawing, use penup()."
    ),
    "covered": "overlaps another shape, and the wrong one is on top. Which should be drawn first?",
    "color": "is {actual}, and should be {expected}.",
    "width": "has a pen size of {actual}, and should have {expected}.",
    "size": "has a size of {actual}, and should have {expected}.",
    "words": "should say {expected}.",
    "place": "should be at {expected}.",
    "align": 'has align="{actual}", and should have align="{expected}".',
}
_MARKS = {
    "line": ("The line from {start} to {end}", "missing stray color width"),
    "curve": ("The curve through {place}", "missing stray color width"),
    "fill": ("The fill at {place}", "extra covered color"),
    "dot": ("The dot at {place}", "missing extra covered color size"),
    "stamp": ("The stamp at {place}", "missing extra covered color width"),
    "text": ("The text {text} at {place}", "missing extra color size words place align"),
}
"""Each kind of mark, with the faults that it can have."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    **{
        f"drawing-{mark}-{fault}": f"{subject} {_FAULTS[fault]}"
        for mark, (subject, faults) in _MARKS.items()
        for fault in faults.split()
    },
    # {message} and {difference} are whole sentences, here and below.
    "drawing-after": "{call} drew something else. {message}",
    "drawing-nothing": (
        "Nothing was drawn that can be seen. Is the pen down, and is the code that moves the "
        "turtle ever called?"
    ),
    "drawing-background": "The background is {actual}, and should be {expected}.",
    "drawing-unfilled": (
        "The area at {place} should be filled. Is there a begin_fill() before its outline, and an "
        "end_fill() after it?"
    ),
    "drawing-moved": (
        "The shape is right, but it should be {way}. Where is the turtle when it starts to draw?"
    ),
    # The {way} above. {distance} is a number, and {first} and {second} are two of these four.
    "drawing-left": "{distance} further left",
    "drawing-right": "{distance} further right",
    "drawing-up": "{distance} higher",
    "drawing-down": "{distance} lower",
    "drawing-both-ways": "{first} and {second}",
    "drawing-upside-down": (
        "The shape is right, but it is mirrored, top to bottom. Are left and right swapped?"
    ),
    "drawing-mirrored": (
        "The shape is right, but it is mirrored, left to right. Which way does the turtle set off, "
        "and which way does it turn?"
    ),
    # {degrees} may have a fraction, so write ° if the word would change with the number.
    "drawing-turned-left": (
        "The shape is right, but it is turned {degrees} degrees to the left. Which way does the "
        "turtle face when it starts to draw?"
    ),
    "drawing-turned-right": (
        "The shape is right, but it is turned {degrees} degrees to the right. Which way does the "
        "turtle face when it starts to draw?"
    ),
    "drawing-scaled-wide": (
        "The shape is right, but it is {actual} wide, and should be {expected}. Check the lengths."
    ),
    "drawing-scaled-high": (
        "The shape is right, but it is {actual} high, and should be {expected}. Check the lengths."
    ),
    "drawing-also-moved": "{message} It is also in another place.",
    "drawing-picture": "Your drawing over the expected one. {difference}",
}
