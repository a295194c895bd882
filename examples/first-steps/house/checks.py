from steplab.grader import matches_drawing

house = matches_drawing(
    "Draws the house",
    hints=[
        "After the square, where is the turtle, and which way does it face?",
        "Walk up the left wall, and turn to face right. A triangle has turns of 360 / 3 degrees.",
    ],
)
