"""A learner steps through their code. tests/builder has the recorder's tests."""

import re

from playwright.sync_api import expect

from harness.lessons import violations
from harness.workbench import Workbench

SHOPPING = """\
def add(items, name):
    items.append(name)
    return len(items)

basket = []
same = basket
for turn in range(3):
    count = add(same, "<b>tea</b>")
    print(count)
big = list(range(5000))
breakpoint()
name = input("Name? ")
"""


def answer(bench, text):
    field = bench.page.get_by_role("textbox", name="Your answer")
    field.fill(text)
    field.press("Enter")
    bench.wait()


def test_a_program_by_keyboard(page, host):
    bench = Workbench(page, f"{host.url}playground/")
    bench.start("Step through", SHOPPING)
    answer(bench, "Ada")
    steps, keys = bench.steps, page.keyboard
    steps.expect_line(1)
    for key, line in [*zip(["ArrowRight"] * 5, (5, 6, 7, 8, 2), strict=True), ("u", 3), ("o", 9)]:
        keys.press(key)
        steps.expect_line(line)
    expect(steps.variable("basket")).to_have_text("['<b>tea</b>']")
    expect(steps.region).to_contain_text("the same list as basket")
    expect(steps.region.locator("[data-change]")).to_have_text("countnew1")
    keys.press("t")
    keys.press("t")
    expect(bench.output).to_have_text("1\n2\n")
    keys.press("ArrowLeft")
    expect(bench.output).to_have_text("1\n")

    steps.region.get_by_role("checkbox", name="Loop as a table").check()
    expect(steps.region.locator(".steps-loop tbody tr > :last-child")).to_have_text(["", *"123"])
    page.locator(".cm-line", has_text="breakpoint").click()
    steps.expect_line(11)
    expect(steps.variable("big")).to_contain_text(", …, 4999]")
    steps.press("Open")
    expect(steps.region.locator(".steps-items tr").last).to_have_text("49994999")
    assert violations(page) == []

    keys.press("Escape")
    expect(bench.output).to_contain_text("Name? Ada")
    bench.start("Run")
    answer(bench, "Bo")
    steps.expect_line(11)
    bench.editor.press("x")
    expect(steps.region).to_contain_text("The code has changed")
    assert steps.region.get_attribute("data-line") is None and not page.locator(".cm-step").count()


def test_a_failing_call_on_a_phone_after_a_reload(page, host):
    page.set_viewport_size({"width": 360, "height": 740})
    bench = Workbench(page, f"{host.url}corridor/")
    bench.check()
    page.reload()
    steps = bench.step_through(button="Step through this call")
    player = steps.region.get_by_role("img").first
    expect(player).to_have_accessible_name(on_square(3))
    steps.press("Next")
    steps.press("Next")
    expect(player).to_have_accessible_name(on_square(4))
    for part in (page.locator(".cm-line.cm-step"), steps.slider, steps.variable("next_state")):
        expect(part).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    steps.press("To the end")
    expect(steps.region).to_contain_text("returned (4, 0, False), expected (4, -1, False)")

    bench.write("def step(state, action):\n    return 4, -1, False\n")
    steps.press("Record again")
    bench.wait()
    steps.press("Next")
    expect(steps.region).to_contain_text("Your code now gets this case right")


def on_square(number):
    return re.compile(f"player is on square {number}")
