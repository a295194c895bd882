"""Finished turtle drawings are told apart by what can be seen, and by nothing else."""

import random

import pytest

from steplab.grader.compare import differ
from steplab.grader.drawings import matches_drawing
from steplab.grader.drawings.judging import Judge
from steplab.grader.drawings.packing import pack, unpack
from steplab.grader.drawings.tidying import tidy

from harness import turtles

TOOLS = """
def jump(x, y): pu(); goto(x, y); pd()
def poly(n, side, turn=None):
    for _ in range(n): fd(side); lt(turn or 360 / n)
def box(x, y, side, fill):
    jump(x, y); fillcolor(fill); begin_fill(); poly(4, side); end_fill()
def path(*points):
    jump(*points[0])
    for point in points[1:]: goto(point)
"""
SQUARE = "poly(4, 100)"
FLAG = "fd(100); lt(90); fd(30)"
RED_BOX = "box(0, 0, 100, 'red')"
STAR = "color('red', 'gold'); begin_fill(); poly(5, 150, 144); end_fill()"


def drawing(code):
    return tidy(turtles.run(TOOLS + code).drawing())


def failure(expected, yours, anywhere=False, colors=True, widths=True, tolerance=0.75):
    judge = Judge(anywhere, colors, widths, tolerance)
    return judge.failure(drawing(yours), unpack(pack(drawing(expected))), (1, 1))


SAME = [
    (SQUARE, "lt(90); poly(4, 100, -90)"),
    (SQUARE, "poly(12, 100, 90); pu(); fd(300); ht()"),
    (SQUARE, "for _ in range(4):\n for _ in range(7): fd(100 / 7)\n lt(90)"),
    (SQUARE, "path((0, 100), (0, 0), (60, 0)); t = Turtle(); t.fd(100); t.sety(100); t.setx(0)"),
    (SQUARE, "circle(30); clear(); poly(4, 100); bk(50); undo()"),
    (SQUARE, "pencolor('red'); poly(4, 100); pencolor(0, 0, 0); poly(4, 100)"),
    (SQUARE, "poly(4, 100); pencolor('white'); pu(); goto(50, 50); pd(); circle(20)"),
    (SQUARE, "poly(4, 100); bk(50); pencolor('white'); fd(50)"),
    (SQUARE, "jump(100, 0); lt(45); circle(50 * 2**0.5, steps=4)"),
    ("poly(3, 100)", "path((0, 0), (100, 0), (50, 87), (0, 0))"),
    ("poly(7, 80)", "poly(7, 80, 51.43)"),
    ("circle(100)", "poly(360, math.tau * 100 / 360)"),
    ("circle(10)", "poly(21, math.tau * 10 / 21)"),
    ("circle(80)", "circle(80, 100); circle(80, 260)"),
    ("circle(80)", "lt(180); circle(-80, steps=200)"),
    ("pensize(9); circle(60)", "pensize(9); poly(120, math.tau / 2)"),
    ("dot(40)", "jump(0, -20); pu(); begin_fill(); circle(20); end_fill()"),
    ("dot(40)", "dot(10); pensize(40); fd(0)"),
    (STAR, "color('#f00', 'Gold'); lt(36); begin_fill(); poly(5, 150, -144); end_fill()"),
    (
        "begin_fill(); circle(70); end_fill()",
        "begin_fill(); poly(180, math.tau * 70 / 180); end_fill()",
    ),
    # What a fill covers, and a line in the colour of the fill behind it, cannot be seen.
    (RED_BOX, f"path((10, 10), (90, 60)); {RED_BOX}"),
    (f"path((-50, 50), (0, 50)); {RED_BOX}", f"path((-50, 50), (70, 50)); {RED_BOX}"),
    (RED_BOX, f"{RED_BOX}; pencolor('red'); path((10, 10), (90, 60))"),
    (RED_BOX, f"jump(20, 20); write('Hi'); dot(9); box(10, 10, 50, 'blue'); {RED_BOX}"),
    (f"color('red'); {RED_BOX}", "color('red'); pu(); begin_fill(); poly(4, 100); end_fill()"),
    (
        f"color('red'); {RED_BOX}",
        "color('red')\nfor x in (0, 50):\n for y in (50, 0): box(x, y, 50, 'red')",
    ),
    (f"{RED_BOX}; box(100, 0, 100, 'blue')", f"box(100, 0, 100, 'blue'); {RED_BOX}"),
    (
        "pensize(12); color('red'); circle(50); jump(60, 0); color('blue'); circle(50)",
        "pensize(12); jump(60, 0); color('blue'); circle(50); jump(0, 0); color('red'); circle(50)",
    ),
    (
        "color('red'); circle(50); color('blue'); circle(52)",
        "color('blue'); circle(52); color('red'); circle(50)",
    ),
    (
        "pensize(8); circle(20); box(10, 0, 50, 'blue')",
        "pensize(8); lt(180); circle(-20, 130); circle(-20, 230); seth(0); box(10, 0, 50, 'blue')",
    ),
    ("write('Hi', font=('Arial', 12))", "write('Hi', font=('Courier', 12, 'normal'))"),
    ("pu(); stamp(); fd(50); stamp()", "pu(); fd(50); stamp(); home(); stamp(); stamp()"),
]


@pytest.mark.parametrize(("one", "other"), SAME)
def test_the_same_picture_passes(one, other):
    assert failure(one, other) is None
    assert failure(other, one) is None


DIFFERENT = [
    (SQUARE, "pu(); poly(4, 100)", "Nothing was drawn"),
    (SQUARE, "poly(3, 100, 90)", "The line from (0, 100) to (0, 0) is missing."),
    (SQUARE, "poly(3, 100, 90); fd(97)", "The line from (0, 3) to (0, 0) is missing."),
    (SQUARE, "poly(4, 100); goto(100, 100)", "The line from (0, 0) to (100, 100) is not in the"),
    (SQUARE, "poly(4, 100, -90)", "mirrored, top to bottom"),
    (FLAG, "bk(100); lt(90); fd(30)", "mirrored, left to right"),
    (FLAG, f"lt(30); {FLAG}", "turned 30 degrees to the left"),
    (SQUARE, "jump(20, -5); poly(4, 100)", "should be 20 further left and 5 higher"),
    (SQUARE, "poly(4, 50)", "it is 50 wide, and should be 100"),
    (SQUARE, "poly(4, 101)", "it is 101 wide, and should be 100"),
    (SQUARE, "poly(4, 100, 91)", "is missing. The line from"),
    ("circle(50)", "circle(51)", "it is 102 wide, and should be 100"),
    ("circle(50)", "circle(50, 340)", "The curve through"),
    ("circle(50)", "circle(50, steps=8)", "The curve through"),
    (SQUARE, f"color('red'); {SQUARE}", "(100, 0) is red, and should be black."),
    (SQUARE, f"pensize(2); {SQUARE}", "has a pen size of 2, and should have 1."),
    (f"pensize(5); {SQUARE}", f"pensize(4); {SQUARE}", "a pen size of 4, and should have 5."),
    (SQUARE, f"bgcolor('sky blue'); {SQUARE}", "The background is skyblue, and should be white."),
    (RED_BOX, SQUARE, "The area at (50, 50) should be filled."),
    (SQUARE, RED_BOX, "The fill at (50, 50) is not in the expected drawing."),
    (RED_BOX, "box(0, 0, 100, 'blue')", "The fill at (50, 50) is blue, and should be red."),
    (STAR, f"{STAR}; pu(); goto(75, 24); dot(30, 'gold')", "The dot at (75, 24) is not in"),
    (f"{RED_BOX}; path((9, 9), (60, 9))", f"path((9, 9), (60, 9)); {RED_BOX}", "is missing"),
    ("dot(60, 'red'); dot(20)", "dot(20); dot(60, 'red')", "the wrong one is on top"),
    (
        "pensize(20); fd(99); pensize(2); color('gold'); home()",
        "pensize(2); color('gold'); fd(99); pensize(20); color('black'); home()",
        "is black, and should be gold",
    ),
    (f"{SQUARE}; color('red'); fd(100)", f"color('red'); fd(100); reset(); {SQUARE}", "be red"),
    ("dot(20)", "dot(21)", "has a size of 21, and should have 20"),
    (f"{SQUARE}; jump(50, 50); dot(2)", SQUARE, "The dot at (50, 50) is missing."),
    (f"{SQUARE}; jump(50, 50); stamp()", SQUARE, "The stamp at (46, 50) is missing."),
    ("write('Hello')", "write('hello')", 'should say "Hello"'),
    (f"{SQUARE}; write('Hi')", SQUARE, 'The text "Hi" at (0, 0) is missing.'),
    (f"{SQUARE}; write('Hi')", f"{SQUARE}; fd(30); write('Hi')", "should be at (0, 0)"),
    ("write('Hi', font=('Arial', 20))", "write('Hi')", "has a size of 8, and should have 20"),
    ("write('Hi', align='center')", "write('Hi')", 'should have align="center"'),
]


@pytest.mark.parametrize(("expected", "yours", "words"), DIFFERENT)
def test_a_difference_is_named(expected, yours, words):
    assert words in failure(expected, yours).message
    assert failure(yours, expected) is not None


HOUSE = "pu(); color({!r}); box(0, 0, 100, {!r}); pencolor({!r}); box(30, 0, 30, {!r})"


@pytest.mark.parametrize(
    ("option", "expected", "right", "wrong"),
    [
        ({"anywhere": True}, FLAG, f"jump(-33.3, 7); {FLAG}", f"goto(-33, 7); {FLAG}"),
        ({"anywhere": True}, "circle(50)", "poly(36, math.tau * 50 / 36)", "circle(53)"),
        ({"colors": False}, SQUARE, f"bgcolor('black'); color('white'); {SQUARE}", RED_BOX),
        ({"colors": False}, SQUARE, f"color('red'); {SQUARE}", f"color('white'); {SQUARE}"),
        (
            {"colors": False},
            HOUSE.format("black", "red", "black", "white"),
            HOUSE.format("tan", "tan", "blue", "blue"),
            RED_BOX,
        ),
        ({"colors": False}, SQUARE, f"color('white'); bk(9); home(); color('red'); {SQUARE}", FLAG),
        ({"widths": False}, SQUARE, f"pensize(7); home(); {SQUARE}", f"color('red'); {SQUARE}"),
        ({"tolerance": 5}, SQUARE, "poly(4, 103)", "poly(4, 110)"),
    ],
)
def test_an_option_frees_one_thing(option, expected, right, wrong):
    assert failure(expected, right) is not None
    assert failure(expected, right, **option) is None
    assert failure(expected, wrong, **option) is not None


@pytest.mark.parametrize("seed", range(20))
def test_random_strokes_may_be_shuffled_reversed_and_split_but_none_left_out(seed):
    rng = random.Random(seed)

    def point():
        return complex(rng.uniform(-200, 200), rng.uniform(-200, 200))

    def program(strokes):
        return "\n".join(
            f"color({color!r}); width({width}); path({a.real, a.imag}, {b.real, b.imag})"
            for a, b, color, width in strokes
        )

    strokes = [
        (point(), point(), rng.choice(["red", "blue"]), rng.choice([1, 4])) for _ in range(15)
    ]
    pieces = []
    for a, b, *pen in strokes:
        cut = a + rng.random() * (b - a)
        pieces += [(cut, a, *pen), (cut, b, *pen)]
    rng.shuffle(pieces)
    assert failure(program(strokes), program(pieces)) is None
    assert "is missing" in failure(program(strokes), program(strokes[1:])).message


def test_one_wrong_picture_has_one_signature_however_it_is_drawn():
    def agree(one, other):
        signatures = [failure(SQUARE, code).signature[""] for code in (one, other)]
        return differ(*signatures, matches_drawing.tolerance) is None

    three_sides = "poly(3, 100, 90)"
    assert agree(three_sides, "path((0, 100), (100, 100), (100, 0), (0, 0), (50, 0))")
    assert agree("circle(50)", "poly(360, math.tau * 50 / 360)")
    assert not agree(three_sides, "jump(100, 0); lt(90); poly(3, 100, 90)")
    assert not agree(three_sides, f"color('red'); {three_sides}")


def test_a_recording_of_thousands_of_lines_is_small_and_loses_nothing():
    koch = """
def koch(n):
    for turn in (60, -120, 60, 0):
        koch(n - 1) if n else fd(3)
        lt(turn)
koch(5); dot(); stamp(); write('é')"""
    drawn = drawing(koch)
    assert len(drawn.marks) > 4000
    assert len(pack(drawn)) < 10_000
    assert unpack(pack(drawn)) == drawn
