"""The `turtle` module moves as CPython's does, and sends its drawing as it goes."""

import importlib.util
import json
import random
import sys
from unittest.mock import MagicMock

import pytest

from steplab import show
from steplab.grader.drawings import canvas
from steplab.grader.drawings.marks import Dot, Line, Polygon, Text
from steplab.show import screen, turtle
from steplab.show.turtle import state

from harness import turtles


@pytest.fixture
def sent(monkeypatch):
    """The figures that the page would get, from a new screen."""
    figures = []
    screen.attach(lambda figure: figures.append(json.loads(json.dumps(figure, allow_nan=False))))
    monkeypatch.setattr(canvas, "current", canvas.Canvas())
    yield figures
    screen.detach()


@pytest.fixture
def cpython(monkeypatch):
    """Its turtle module. `TNavigator` needs no window, and so no Tk."""
    classes = {name: type(name, (), {}) for name in ("Frame", "Canvas", "Tk")}
    monkeypatch.setitem(sys.modules, "tkinter", MagicMock(**classes))
    spec = importlib.util.find_spec("turtle")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def marks(code):
    return turtles.run(code).drawing().marks


@pytest.mark.parametrize("mode", ["standard", "logo"])
def test_random_walks_agree_with_cpython(sent, cpython, mode):
    rng = random.Random(mode)
    turtle.mode(mode)
    ours, theirs = turtle.Turtle(), cpython.TNavigator(mode)
    theirs.speed = lambda speed=None: 0
    arguments = dict.fromkeys(["fd", "bk", "lt", "rt", "seth", "setx", "sety", "circle"], 1)
    arguments |= {"goto": 2, "home": 0}
    full = 360
    for _ in range(1500):
        name = rng.choice(list(arguments))
        values = [rng.choice([rng.uniform(-400, 400), 90, -45]) for _ in range(arguments[name])]
        if name == "circle":
            values += [rng.choice([None, rng.uniform(-1, 2) * full]), rng.choice([None, 1, 5])]
        if rng.random() < 0.02:
            name, values = "degrees", [full := rng.choice([360, 400, 6.283185307179586])]
        for each in (ours, theirs):
            getattr(each, name)(*values)
        assert ours.pos() == pytest.approx(theirs.pos(), abs=1e-5)
        assert ours.distance(3, 4) == pytest.approx(theirs.distance(3, 4), abs=1e-5)
        for turn in (ours.heading() - theirs.heading(), ours.towards(3, 4) - theirs.towards(3, 4)):
            assert (turn + full / 2) % full == pytest.approx(full / 2, abs=1e-5)


def test_it_has_cpythons_functions_but_for_those_in_the_manual(cpython):
    lacking = {name for name in cpython.__all__ if name not in turtle.__all__}
    assert lacking <= {
        *("ScrolledCanvas", "getcanvas", "Shape", "write_docstringdict", "save"),
        *("shearfactor", "shapetransform", "get_shapepoly", "fill", "poly", "no_animation"),
    }


def test_vectors():
    a, b = turtle.Vec2D(3, 4), turtle.Vec2D(1, -2)
    assert (a + b, a - b, -a, 2 * a, a * 2) == ((4, 2), (2, 6), (-3, -4), (6, 8), (6, 8))
    assert (a * b, abs(a), a.rotate(90), repr(b)) == (-5, 5, (-4, 3), "(1.00,-2.00)")


@pytest.mark.parametrize(
    ("given", "code"),
    [
        ("'Light Sky Blue'", "#87cefa"),
        ("'green'", "#008000"),
        ("'DarkOrange3'", "#cd6600"),
        ("'grey50'", "#7f7f7f"),
        ("'#F80'", "#ff8800"),
        ("'#12ab34'", "#12ab34"),
        ("1, 0.5, 0", "#ff8000"),
        ("[0, 0, 1]", "#0000ff"),
        ("colormode(255) or (10, 20, 30)", "#0a141e"),
    ],
)
def test_colours(given, code):
    assert marks(f"color({given}); fd(1)")[0].color == code


@pytest.mark.parametrize(
    ("code", "error", "words"),
    [
        ("color('purpel')", turtle.TurtleGraphicsError, 'Did you mean "purple"'),
        ("bgcolor('#12')", turtle.TurtleGraphicsError, "bad color string"),
        ("pencolor(255, 0, 0)", turtle.TurtleGraphicsError, "colormode.255. first"),
        ("fillcolor(1, 0)", turtle.TurtleGraphicsError, "three numbers"),
        ("shape('cat')", turtle.TurtleGraphicsError, "no shape named cat"),
        ("speed('quick')", turtle.TurtleGraphicsError, "one of fastest"),
        ("forward('100')", TypeError, "'100' is text"),
        ("left(None)", TypeError, "An angle must be a number"),
        ("goto(5)", TypeError, "two numbers"),
        ("forward(float('nan'))", turtle.TurtleGraphicsError, "more than a turtle can manage"),
    ],
)
def test_a_bad_argument_is_explained(code, error, words):
    with pytest.raises(error, match=words):
        turtles.run(code)


def test_settings_are_given_back_as_they_were_set(sent):
    t = turtle.Pen()
    t.pen(pencolor="Red", fillcolor=(1, 0, 0), pensize=4, speed="fast", pendown=False)
    t.shapesize(2)
    saved = t.pen()
    t.reset()
    assert (t.color(), t.width(), t.speed(), t.isdown()) == (("black", "black"), 1, 3, True)
    t.pen(saved)
    turtle.colormode(255)
    assert (t.color(), t.width(), t.speed(), t.isdown()) == (("Red", (255, 0, 0)), 4, 10, False)
    assert t.clone().shapesize() == (2, 2, 1)
    assert turtle.turtles()[0] is t


def test_a_fill_lies_under_its_outline_and_over_what_came_before():
    drawn = marks(
        "dot(); begin_fill(); fd(9); lt(90); fd(9); fillcolor('red'); end_fill(); write(7)"
    )
    assert list(map(type, drawn)) == [Dot, Polygon, Line, Line, Text]
    assert drawn[1] == Polygon(((0, 0), (9, 0), (9, 9)), "#ff0000")


def test_a_turtle_rubs_out_only_its_own_marks():
    assert marks("t = Turtle(); t.fd(5); dot(8); t.dot(); t.clear()") == [Dot(0, 0, 8, "#000000")]
    assert marks("Turtle().fd(5); dot(); Screen().clear()") == []
    assert marks("fd(5); lt(90); color('red'); circle(9); undo(); undo(); undo(); fd(5)") == marks(
        "fd(5); fd(5)"
    )
    stamps = "pu(); shape('square'); ids = [(stamp(), fd(50))[0] for _ in range(5)]; "
    left = marks(f"{stamps}clearstamp(ids[2]); clearstamps(1); clearstamps(-1)")
    assert [max(stamp.points) for stamp in left] == [(60, 10), (160, 10)]


def test_world_coordinates_fill_the_window():
    (line,) = marks("setup(420, 220); setworldcoordinates(0, 0, 4, 10); goto(4, 10)")
    assert line[:4] == (0, 0, 400, 200)


def test_numinput_asks_until_the_answer_will_do(monkeypatch, capsys):
    answers = iter(["six", "99", "6", ""])
    monkeypatch.setattr("builtins.input", lambda prompt: next(answers))
    assert [turtle.numinput("", "Sides?", 4, maxval=12) for _ in range(2)] == [6, 4]
    assert capsys.readouterr().out == "That is not a number.\nThe most allowed is 12.\n"


def test_a_short_drawing_is_sent_at_once_and_outside_any_group(sent):
    with show.side_by_side():
        turtle.color("red")
        turtle.forward(50)
        assert sent[-1]["alt"] == (
            "A turtle drawing with 1 line. Colours: red. Lines: (0, 0) to (50, 0)."
        )
    turtle.left(90)
    screen.flush()
    assert sent[-1]["steps"][-1] == ["move", 0, 50, 0, 90]


def test_events_get_one_note(sent):
    turtle.onkey(print, "Up")
    turtle.Turtle().onclick(print)
    turtle.Screen().ontimer(print, 100)
    turtle.listen()
    turtle.dot()
    (note,) = sent[-1]["notes"]
    assert "keys, the mouse or timers" in note
    assert "1 dot" in sent[-1]["alt"]


def test_an_endless_drawing_ends_at_the_limit_and_is_still_shown(sent, monkeypatch):
    monkeypatch.setattr(state, "MAX_STEPS", 3000)
    with pytest.raises(turtle.TurtleGraphicsError, match="limit of 3,000 steps"):
        while True:
            turtle.forward(1)
            turtle.left(1)
    screen.flush()
    assert len(sent[-1]["steps"]) == 3000
    assert len(sent) < 1000
