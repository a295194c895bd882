"""What the turtle module says."""

SENTENCES: dict[str, str | tuple[str, str]] = {
    # The text alternative. Colours keep the names that a program writes.
    "turtle-drawing": "A turtle drawing with {contents}.",
    "turtle-drawing-empty": "A turtle drawing with nothing in it.",
    # The {contents} above is a list of the next five, with commas.
    "turtle-lines": ("{count:,} line", "{count:,} lines"),
    "turtle-dots": ("{count:,} dot", "{count:,} dots"),
    "turtle-stamps": ("{count:,} stamp", "{count:,} stamps"),
    "turtle-fills": ("{count:,} filled shape", "{count:,} filled shapes"),
    "turtle-text": 'the text "{text}"',
    "turtle-line-ends": "{start} to {end}",  # Two points. {lines} below is a list of these.
    "turtle-colors": "Colours: {colors}.",
    "turtle-background": "The background is {color}.",
    "turtle-line-list": "Lines: {lines}.",
    # Errors, which end without a full stop, as Python's do
    "turtle-text-for-number": (
        "{subject} must be a number, but {value} is text. Convert it with int() or float()"
    ),
    "turtle-not-a-number": "{subject} must be a number, and not {value}",
    "turtle-number-too-large": "{subject} of {value} is more than a turtle can manage",
    # The {subject} of those three
    "turtle-subject-color": "A colour",
    "turtle-subject-coordinate": "A coordinate",
    "turtle-subject-corner": "A corner",
    "turtle-subject-distance": "A distance",
    "turtle-subject-dot-size": "A dot's size",
    "turtle-subject-font-size": "A font size",
    "turtle-subject-height": "A height",
    "turtle-subject-pen-size": "A pen size",
    "turtle-subject-radius": "A radius",
    "turtle-subject-size": "A size",
    "turtle-subject-speed": "A speed",
    "turtle-subject-width": "A width",
    "turtle-subject-angle": "An angle",
    # Other errors
    "turtle-color-range": "Each number runs from 0 to {top:g}",
    "turtle-color-range-of-one": (
        "Each number runs from 0 to 1. For numbers up to 255, call colormode(255) first"
    ),
    "turtle-color-name-or-numbers": 'Give a name such as "red", or three numbers',
    "turtle-color-name-or-code": 'Give a name such as "red", or "#ff8800"',
    "turtle-color-meant": 'Did you mean "{color}"?',
    "turtle-wrong-speed": (
        "A speed is a number from 0 to 10, or one of {names}. It cannot be {value}"
    ),
    "turtle-wrong-align": 'align is "left", "center" or "right", and not {value}',
    "turtle-wrong-point": "A point needs two numbers, x and y, and not {value}",
    "turtle-too-many-turtles": (
        "A drawing can have at most {count:,} turtle. Is Turtle() inside a loop?",
        "A drawing can have at most {count:,} turtles. Is Turtle() inside a loop?",
    ),
    "turtle-too-far": "({x:.3g}, {y:.3g}) is farther than a turtle can go",
    "turtle-too-many-steps": (
        "The drawing has reached its limit of {count:,} step. Is there a loop that never ends?",
        "The drawing has reached its limit of {count:,} steps. Is there a loop that never ends?",
    ),
    "turtle-stretched-by-zero": "A shape cannot be stretched by 0",
    "turtle-no-such-shape": "There is no shape named {name}. Try {shapes}",
    "turtle-wrong-mode": 'The mode is "standard", "logo" or "world", not {value}',
    "turtle-wrong-corners": "The two corners need different x and different y",
    "turtle-too-many-corners": (
        "A shape can have at most {count:,} corner",
        "A shape can have at most {count:,} corners",
    ),
    # Notes under the drawing, and replies to numinput
    "turtle-no-events": (
        "This drawing cannot respond to keys, the mouse or timers, so the functions given to "
        "onkey(), onclick() and ontimer() are never called. Call them yourself to see them draw."
    ),
    "turtle-no-images": (
        "Image files cannot be a background or a turtle's shape here, and are left out."
    ),
    "turtle-answer-not-a-number": "That is not a number.",
    "turtle-answer-too-low": "The least allowed is {minimum}.",
    "turtle-answer-too-high": "The most allowed is {maximum}.",
}
