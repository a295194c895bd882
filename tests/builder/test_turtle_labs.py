"""Turtle labs in the real Pyodide."""

import pytest

from steplab.course.faults import CourseError
from steplab.engine.jobs import of_type

from harness.many_labs import write_labs

SQUARE = "import turtle\nfor side in range(4):\n    turtle.forward(100)\n    turtle.left(90)\n"
GRADER = "import turtle\nfrom steplab.grader import *\n"
CHECKS = f"{GRADER}square = matches_drawing('Draws the square')"
SCRIPT = {"lab.toml": "script = true", "starter.py": "import turtle\n", "checks.py": CHECKS}
LABS = {
    "square": {
        **SCRIPT,
        "solution.py": SQUARE,
        "mistakes.py": '''
            from steplab.grader import mistake

            @mistake("main.py")
            def three_sides():
                """How many sides does range(3) give?"""
                import turtle
                for side in range(3):
                    turtle.forward(100)
                    turtle.left(90)
            ''',
    },
    "polygon": {
        "starter.py": "",
        "solution.py": """
            import turtle
            turtle.colormode(255)
            pen = turtle.Turtle()
            def polygon(sides, t=pen):
                t.color(200, 0, 0)
                for _ in range(sides):
                    t.forward(50)
                    t.left(360 / sides)
            pen.goto(30, 30)
            if __name__ == "__main__":
                polygon(int(turtle.numinput("Polygon", "Sides?")))
            """,
        "checks.py": f"""{GRADER}
asks = matches_drawing("Asks", cases=[typed("3"), typed("5")])
draws = matches_drawing("Draws", function="polygon", cases=[3, (4, fresh("t", turtle.Turtle))])

@criterion("Ends at home", cases=[3, 4])
def ends(learner, sides):
    expect(learner.pen.pos(), (0, 0))
    learner.polygon(sides)
    learner.pen.forward(9)
""",
    },
    "blank": {**SCRIPT, "solution.py": "import turtle\nturtle.color('white')\nturtle.fd(9)"},
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return write_labs(tmp_path_factory.mktemp("turtle"), LABS)


def test_a_program_is_graded_by_its_picture(course, open_lab):
    lab = open_lab(course / "square")
    assert lab.grade("from turtle import *\nlt(90)\nfor _ in range(8): fd(100); rt(90)")["passed"]
    backwards = (
        "import turtle\nt = turtle.Pen()\nt.teleport(0, 100)\nfor _ in 'abc': t.fd(100); t.rt(90)"
    )
    square = lab.grade(backwards)["criteria"]["square"]
    assert "The line from (0, 100) to (0, 0) is missing." in square["message"]
    assert square["mistake"] == "three_sides"


def test_each_case_starts_on_a_clean_screen(course, open_lab):
    lab = open_lab(course / "polygon")
    assert lab.grade(lab.solution)["passed"]
    elsewhere = lab.grade(lab.solution.replace("pen.goto(30, 30)", "pen.up()"))["criteria"]
    assert elsewhere["draws"]["status"] == "passed"
    assert 'Your program (input: "3")' in elsewhere["asks"]["message"]
    larger = lab.grade(lab.solution.replace("50", "60"))["criteria"]["draws"]["message"]
    assert "polygon(3)" in larger
    assert "60 wide, and should be 50" in larger


def test_a_solution_that_draws_nothing_stops_the_build(course, open_lab):
    with pytest.raises(CourseError, match="draws nothing that can be seen"):
        open_lab(course / "blank").record()


def test_run_shows_the_drawing_before_an_error(course, open_lab):
    events = open_lab(course / "square").run(
        "import turtle\nfor _ in range(300): turtle.fd(1)\nturtle.color('rde')"
    )
    assert "300 lines" in of_type(events, "figure")[-1]["alt"]
    assert of_type(events, "problem")[0]["summary"].startswith("TurtleGraphicsError: bad color")


def test_a_file_called_turtle_comes_first_and_nothing_is_loaded_before_it_is_asked_for(
    course, open_lab
):
    code = "import sys, turtle\nprint(turtle.LEGS, [m for m in sys.modules if 'show.turtle' in m])"
    events = open_lab(course / "square").run({"main.py": code, "turtle.py": "LEGS = 4"})
    assert "".join(event["text"] for event in of_type(events, "output")) == "4 []\n"
