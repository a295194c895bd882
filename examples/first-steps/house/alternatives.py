import turtle

from steplab.grader import alternative


@alternative("main.py")
def by_its_corners():
    pen = turtle.Turtle()
    for corner in [(50, 0), (100, 0), (100, 100), (0, 100), (0, 0), (0, 100)]:
        pen.goto(corner)
    pen.color("black", "#ff0000")
    pen.begin_fill()
    for corner in [(50, 186.6), (100, 100), (0, 100)]:
        pen.goto(corner)
    pen.end_fill()
    turtle.done()
