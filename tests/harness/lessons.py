"""The parts of a lesson's page around its workbench."""

import json
from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def lab_data(page):
    return json.loads(page.locator("#page-data").text_content())["lab"]


def mount_everything(page):
    """The page brings its lower parts to life at the first scroll, or else after a pause."""
    page.evaluate("dispatchEvent(new Event('scroll'))")
    page.locator("form.quiz").wait_for()


def take_test(page, right):
    """Answers the first `right` questions rightly, and the others wrongly. Gives the result."""
    form = page.locator("form.quiz")
    if form.get_by_role("button", name="Try again").count():
        form.get_by_role("button", name="Try again").click()
    for number, question in enumerate(lab_data(page)["quiz"]):
        field, answer = form.locator("fieldset").nth(number), question["answer"]
        if "choices" in question:
            fits = [(c["value"] == answer) == (number < right) for c in question["choices"]]
            field.get_by_role("radio").nth(fits.index(True)).check()
        else:
            field.get_by_role("textbox").fill(str(answer if number < right else answer + 77))
    form.get_by_role("button", name="Mark my answers").click()
    return form.locator("[data-test]").get_attribute("data-test")


def violations(page, frame=None):
    """What axe-core finds against WCAG 2.2 AA. The dark theme changes only colours."""
    scope = frame or page
    scope.evaluate(AXE.read_text(encoding="utf-8"))
    found = []
    for theme, only in [
        ("dark", {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}),
        ("light", {"type": "tag", "values": WCAG_22_AA}),
    ]:
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        result = scope.evaluate(
            "runOnly => axe.run({ runOnly, resultTypes: ['violations'] }).then(r => r.violations)",
            only,
        )
        found += [(theme, v["id"], node["html"][:200]) for v in result for node in v["nodes"]]
    return found
