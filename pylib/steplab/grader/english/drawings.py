"""Sentences about a turtle's drawing."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    "drawing-after": "{call} drew something else. {message}",
    "drawing-nothing": (
        "Nothing was drawn that can be seen. Is the pen down, and is the code that moves the "
        "turtle ever called?"
    ),
    "drawing-background": "The background is {actual}, and should be {expected}.",
    "drawing-a-line": "The line from {start} to {end}",
    "drawing-a-curve": "The curve through {place}",
    "drawing-a-fill": "The fill at {place}",
    "drawing-a-dot": "The dot at {place}",
    "drawing-a-stamp": "The stamp at {place}",
    "drawing-a-text": "The text {text} at {place}",
    "drawing-missing": "{what} is missing.",
    "drawing-extra": "{what} is not in the expected drawing.",
    "drawing-extra-line": (
        "{what} is not in the expected drawing. Check the move that draws it, and the turn before "
        "that. To move without drawing, use penup()."
    ),
    "drawing-unfilled": (
        "The area at {place} should be filled. Is there a begin_fill() before its outline, and an "
        "end_fill() after it?"
    ),
    "drawing-covered": (
        "{what} overlaps another shape, and the wrong one is on top. Which should be drawn first?"
    ),
    "drawing-color": "{what} is {actual}, and should be {expected}.",
    "drawing-width": "{what} has a pen size of {actual}, and should have {expected}.",
    "drawing-size": "{what} has a size of {actual}, and should have {expected}.",
    "drawing-words": "{what} should say {expected}.",
    "drawing-place": "{what} should be at {expected}.",
    "drawing-align": '{what} has align="{actual}", and should have align="{expected}".',
    "drawing-moved": (
        "The shape is right, but it should be {way}. Where is the turtle when it starts to draw?"
    ),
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
