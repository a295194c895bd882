"""A small course in Hebrew letters, and a tour of all that a learner can open in it."""

import re

from playwright.sync_api import expect

from harness.courses import write_course
from harness.lessons import mount_everything
from harness.made_up_language import HEBREW, made_up
from harness.words_on_screen import words_on_screen
from harness.workbench import WITHHOLD_PYTHON, Workbench

# What stands «like this» is the teacher's own text.
FILES = {
    "lesson.md": """\
        # «Doubling»

        «Twice as much, as» `double(-1)` «and» $2x - 1$ «show».

        ::: terms
        «Twice»
        : «Two times as much».
        :::

        ```python steps
        print([1, 2])
        ```
        ```output
        [1, 2]
        ```

        ```python picture
        from steplab import show
        show.bars({"«Rain»": [1, -2], "«Snow»": [2, 3]}, x_label="«Day»", title="«Weather»")
        show.table([[1, "«wet»"]], ["«Day»", "«Sky»"], caption="«One day».")
        ```

        ```python interact
        from steplab import show
        start = show.slider("«Start»", 1, 2, step=1)
        with show.replay():
            show.corridor(start, caption="«Before».")
            show.corridor(learner.double(start), came_from=start, reward=-1, done=True)
        ```

        ::: write why «Why is it twice»?
        «Because it is».
        :::

        ::: exercise greet «Greeting»
        «Greet whoever asks».
        :::

        ## «Your turn» {#task}

        1. «Write» `double`.
        """,
    "starter.py": "def double(n):\n    return n\n",
    "checks.py": """\
        from steplab.grader import Failure, criterion, matches_solution

        doubles = matches_solution("double", "«Doubles»", cases=[1, -2], hints=["«Try» `n + n`."])

        @criterion("«Grows»")
        def grows(learner):
            if learner.double(5) <= 5:
                raise Failure("«That is no greater».")
        """,
    "mistakes.py": '''\
        from steplab.grader import mistake

        @mistake("double")
        def unchanged(n):
            """«That is the same number»."""
            return n
        ''',
    "quiz.toml": """\
        [[question]]
        ask = "«What is» `double(-2)`?"
        answer = -4
        why = "«It is twice»."

        [[question]]
        ask = "«Does it grow»?"
        answer = "«Yes»"
        why = "«It does»."
        wrong."«No»" = "«Look again»."
        """,
    "rain.txt": "1, " * 99 + "2\n",
    "greet/starter.py": "print(input(), 1)\n",
    "greet/solution.py": "print(input(), 2)\n",
    "greet/checks.py": """\
        from steplab.grader import matches_output, typed

        greets = matches_output("«Greets»", cases=[typed("7")])
        """,
}

LOOPS = """\
import turtle
def grow(items):
    items.append(-1)
long = same = list(range(60))
for turn in range(2):
    grow(same)
    turtle.forward(20)
print(nope)
"""

PYTHONS_ERROR = "NameError: name 'nope' is not defined"
QUOTED_CODE = (".py", "main.py", "rain.txt", "double", "2x", "nope", "list", "black", "A")
"""Code that the tour's sentences quote as plain text, and the letter that labels a shared list."""


def teachers(text):
    return re.sub("«(.*?)»", lambda found: made_up(found[1], HEBREW), text)


def write_hebrew_course(folder):
    files = {name: teachers(text) for name, text in FILES.items()}
    write_course(folder, files)
    (folder / "reading").mkdir()
    (folder / "reading/lesson.md").write_text(teachers("# «More»\n\n«Read on».\n"), "utf-8")
    settings = """\
format = 1
id = "arithmetic"
title = "«Arithmetic»"
description = "«Sums»."
language = "he"
solutions = true

[[unit]]
title = "«First week»"
labs = ["double", "reading"]
"""
    (folder / "course.toml").write_text(teachers(settings), encoding="utf-8")
    return folder


def tour(page, url, ours):
    """Stops at each view, and gives its name. `ours` gives the page's words for some English."""
    bench = Workbench(page)
    bench.region = bench.scope = own = page.locator("[data-workbench]")
    bench.editor = own.locator(".cm-content")

    def press(english, within=page):
        within.get_by_role("button", name=ours(english), exact=True).first.click()

    def act(action, code=None):
        if code:
            bench.write(code)
        own.locator(f"[data-action={action}]").click()

    def dialog(button):
        press(button, page.locator("[data-workbench], [data-my-work]"))
        page.get_by_role("dialog").wait_for()
        yield button
        page.keyboard.press("Escape")

    page.goto(f"{url}double/")
    mount_everything(page)
    bench.wait()
    yield "lesson"

    page.locator(".example").scroll_into_view_if_needed()
    page.locator(".example .steps").wait_for()
    page.locator(".written textarea").fill(teachers("«It just is»"))
    quiz = page.locator("form.quiz")
    press("Mark my answers")
    expect(quiz.locator(".objection").first).not_to_be_empty()
    yield "example and unanswered quiz"
    quiz.get_by_role("textbox").fill("3")
    quiz.get_by_role("radio").first.check()
    press("Mark my answers")
    quiz.locator(".explanation").first.wait_for()
    yield "marked quiz"

    inline = page.locator("[data-exercise]")
    inline.locator("[data-action=check]").click()
    inline.locator(".comparison").wait_for()
    yield "exercise in the text"

    act("check")
    own.locator(".advice").first.wait_for()
    own.locator(".hints > button").click()
    yield "known mistake and hint"
    act("check", "def double(n):\n    return n * 3\n")
    own.locator("[data-pointer=repair] [aria-expanded]").click()
    yield "line hints"
    press("Step through this call", own)
    press("To the end", own)
    own.locator(".steps-ending").wait_for()
    yield "steps of a call"
    page.keyboard.press("Escape")

    act("tutor")
    own.locator("[data-answer=failure]").wait_for()
    yield "tutor on a failure"
    own.locator(".tutor input").fill(teachers("«Twice»"))
    page.keyboard.press("Enter")
    own.locator("[data-answer=found]").wait_for()
    yield "tutor's answer"

    act("check", "def double(n):\n    return n * 2\n")
    own.locator(".completion").wait_for()
    yield "pass"
    for button in ("Show the worked solution", "History", "My work"):
        yield from dialog(button)

    page.evaluate("void (navigator.clipboard.writeText = () => Promise.reject())")
    act("copy-link")
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    yield "Copy link"
    page.keyboard.press("Escape")
    page.goto(link[:-9])
    page.get_by_role("dialog").locator(".notice").wait_for()
    yield "link that is cut short"
    page.keyboard.press("Escape")
    page.goto(link)
    own.locator(".link-banner").wait_for()
    yield "link"
    act("use-link")

    own.get_by_role("tab", name="rain.txt").click()
    own.locator(".file-content pre").wait_for()
    yield "file to read"
    own.get_by_role("tab").first.click()

    act("run", LOOPS)
    own.locator(".output .problem").wait_for()
    yield "error"
    act("step")
    press("To the end", own)
    own.locator(".steps-jumps input").check()
    own.locator(".steps-variables [aria-expanded]").first.click()
    yield "steps"
    act("run", "input()")
    own.locator(".output .answer input").wait_for()
    yield "input"

    page.add_init_script(WITHHOLD_PYTHON)
    for name in ("", "reading/", "glossary/", "licences.html", "playground/"):
        page.goto(f"{url}{name}")
        page.locator("[data-my-work] button").wait_for()
        yield name or "home"


def words_of_tour(page, url, ours):
    return {each for _ in tour(page, url, ours) for each in words_on_screen(page)}
