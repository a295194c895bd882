"""The workbench's room, its keys, and what happens when one thing is pressed during another."""

import pytest
from playwright.sync_api import expect

from steplab.builder import site

from harness.courses import DOUBLE, write_course
from harness.hosting import hosted
from harness.lessons import violations
from harness.workbench import Workbench

LESSON = """\
# Doubling

```python interact
from steplab import show
last = show.slider("last", 3, 6, value=4)
with show.replay():
    for n in range(1, last):
        show.table([[learner.double(n)]], caption=f"{n} gives {learner.double(n)}")
```

```python interact
from steplab import show
cell = show.clicked_cell(1)
show.grid(1, 4, caption=f"share {12 // learner.double(cell)}", clickable=True)
```

```python run
print("as it was")
```

## Your task
"""
RIGHT = DOUBLE["solution.py"]
ENDLESS = "def double(n):\n    while True: pass\n"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("workbench")
    site.build(
        write_course(folder, {"lesson.md": LESSON, "lab.toml": "time_limit = 60"}), folder / "site"
    )
    return folder / "site"


@pytest.fixture
def url(built):
    with hosted(built) as host:
        yield f"{host.url}double/index.html"


def test_borders_move_by_pointer_and_by_key_and_stay(page, url):
    lab = Workbench(page, url, python=False)
    editor = lab.region.locator(".cm-scroller")
    before = editor.bounding_box()
    assert before["height"] // 21 >= 18
    across = page.get_by_role("separator", name="Width of the lesson")
    across.hover()
    page.mouse.down()
    page.mouse.move(400, 300, steps=3)
    page.mouse.up()
    down = page.get_by_role("separator", name="Height of the editor")
    down.press("End")
    down.press("ArrowUp")
    expect(down).to_have_attribute("aria-valuenow", "79")
    moved = editor.bounding_box()
    assert (round(moved["x"], -1), moved["height"] > before["height"] + 100) == (400, True)
    page.reload()
    assert editor.bounding_box() == moved
    expect(lab.button("Check")).to_be_in_viewport(ratio=1)
    across.press("Enter")
    expect(across).to_have_attribute("aria-valuenow", "45")


def test_the_code_can_have_the_whole_window(page, url):
    lab = Workbench(page, url, python=False)
    lab.button("Expand").press("Enter")
    expect(page.get_by_role("heading", name="Doubling")).to_be_hidden()
    assert lab.region.bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 768}
    assert lab.region.locator(".cm-scroller").bounding_box()["height"] > 700
    expect(lab.criterion("doubles")).to_be_in_viewport()
    assert violations(page) == []
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Doubling")).to_be_visible()
    lab.button("Expand").click()
    page.get_by_role("link", name="See the task").click()
    expect(page.get_by_role("heading", name="Your task")).to_be_in_viewport()
    expect(lab.button("Expand")).to_be_visible()


def test_a_phone_wraps_lines_and_offers_the_keys_that_it_hides(page, url):
    page.set_viewport_size({"width": 360, "height": 740})
    lab = Workbench(page, url, python=False)
    long_line = "# " + "word " * 30 + "\n"
    lab.write(long_line + "if f")
    keys = lab.region.get_by_role("toolbar", name="Keys")
    for key in ["(", "[", "]", ")", ":", "Indent", "Indent", "Outdent"]:
        keys.get_by_role("button", name=key, exact=True).click()
    expect(lab.editor).to_be_focused()
    assert lab.code() == long_line + "    if f([]):"
    for box in (lab.region.locator(".cm-scroller"), page.locator("html")):
        assert box.evaluate("it => it.scrollWidth <= it.clientWidth")
    assert violations(page) == []


def test_run_and_check_stop_what_is_running_and_stop_keeps_the_results(page, url):
    lab = Workbench(page, url)
    lab.start("Run", "print('first')\nwhile True: pass")
    expect(lab.output).to_have_text("first")
    assert lab.run("print('second')") == "second\n"
    lab.start("Run", ENDLESS + "print('third')\ndouble(1)")
    expect(lab.output).to_have_text("third")
    assert lab.check(RIGHT) == {"doubles": "passed"}

    lab.start("Check", ENDLESS + "print('loaded')")
    expect(lab.output).to_have_text("loaded")
    lab.button("Stop").click()
    assert (lab.wait().statuses(), lab.status()) == ({"doubles": "passed"}, "Check stopped")
    expect(lab.region).to_contain_text("Out of date")
    lab.start("Check")
    expect(lab.output).to_have_text("loaded")
    assert lab.run("print('instead')") == "instead\n"
    assert lab.statuses() == {"doubles": "passed"}


def test_pictures_follow_the_code_or_say_that_they_do_not(page, url):
    lab = Workbench(page, url).wait()
    replay, grid = page.locator(".live-picture").first, page.locator(".live-picture").last
    caption = replay.locator(".fig-spoken")
    replay.get_by_role("button", name="Step forward").click()
    expect(caption).to_have_text("2 gives 2")
    replay.get_by_role("slider", name="last").press("ArrowRight")
    expect(replay.locator(".fig-count")).to_have_text("1 of 4")

    lab.write(RIGHT)
    expect(replay).to_contain_text("Out of date")
    replay.get_by_role("button", name="Play").click()
    expect(caption).to_have_text("4 gives 8")
    expect(replay).not_to_contain_text("Out of date")
    lab.button("Reset").click()
    expect(caption).to_have_text("1 gives 1")

    cells = grid.locator(".fig-cell")
    cells.nth(0).click()
    expect(grid).to_contain_text("double(0) cannot be drawn")
    cells.nth(3).click()
    expect(grid).to_contain_text("share 4")
    expect(grid).not_to_contain_text("double(0) cannot be drawn")


def test_an_example_shows_the_way_out_and_goes_back_whole(page, url):
    Workbench(page, url)
    example = page.locator(".example")
    example.scroll_into_view_if_needed()
    editor = example.get_by_role("textbox")
    editor.fill("1 / 0")
    expect(example.get_by_text("Esc, then Tab, leaves the editor")).to_be_visible()
    editor.press("ControlOrMeta+Enter")
    expect(example).to_contain_text("ZeroDivisionError")
    example.get_by_role("button", name="Put the original back").click()
    expect(example).not_to_contain_text("ZeroDivisionError")
    expect(editor).to_be_focused()
    expect(editor).to_have_text('print("as it was")')
