"""A turtle lab in the page: the target, the replay, and theirs over the expected drawing."""

from playwright.sync_api import expect

from steplab.builder import site

from harness.hosting import hosted
from harness.many_labs import write_labs
from harness.workbench import Workbench

SQUARE = """\
from turtle import *
color("black", "red")
begin_fill()
for side in range(4):
    forward(100)
    left(90)
end_fill()
"""
LAB = {
    "lesson.md": "# Square\n\nDraw this.\n\n```python picture\nimport runpy\n"
    'runpy.run_path("main.py")\n```\n\n## Your task\n\nDraw it.\n',
    "starter.py": "import turtle\n",
    "solution.py": SQUARE,
    "checks.py": "from steplab.grader import *\nsquare = matches_drawing('Draws the square')",
}
EVERY_STEP = """\
setup(400, 400); title("<b>Box</b>"); bgcolor("ivory"); shape("turtle"); tracer(0)
clearstamp(stamp()); dot(); write("Hi", font=("Arial", 9, "bold")); update()
while True:
    pass
"""
RED, BLUE, WHITE = [255, 0, 0], [0, 0, 255], [255, 255, 255]
MIDDLE = """canvas => [...canvas.getContext("2d")
    .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data].slice(0, 3)"""


def test_a_turtle_lab(page, tmp_path):
    site.build(write_labs(tmp_path / "course", {"square": LAB}), tmp_path / "site")
    page.emulate_media(reduced_motion="reduce")
    with hosted(tmp_path / "site") as host:
        lab = Workbench(page, f"{host.url}square/").wait()
        target = page.locator("[data-picture]").get_by_role("img", name="4 lines, 1 filled shape")
        assert target.evaluate(MIDDLE) == RED

        assert lab.check(SQUARE.replace("red", "blue")) == {"square": "failed"}
        both = lab.criterion("square").get_by_role("img", name="is blue, and should be red")
        for choice, color in [("Yours", BLUE), ("Expected", RED)]:
            lab.criterion("square").get_by_role("radio", name=choice).check()
            assert both.evaluate(MIDDLE) == color

        lab.start("Run", SQUARE + EVERY_STEP)
        drawing = lab.output.get_by_role("img", name='1 dot, the text "Hi"')
        expect(drawing).to_be_visible()
        lab.button("Stop").click()
        expect(lab.output).to_contain_text("<b>Box</b>")
        assert drawing.evaluate(MIDDLE) == RED
        lab.output.get_by_role("slider").fill("5")
        assert drawing.evaluate(MIDDLE) == WHITE
        lab.output.get_by_role("button", name="Play").click()
        expect(lab.output.get_by_role("button", name="Step forward")).to_be_disabled()
        assert drawing.evaluate(MIDDLE) == RED
