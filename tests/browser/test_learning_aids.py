"""Hints, the tutor, the worked solution, pictures, typed numbers and the keyboard."""

import pytest
from playwright.sync_api import expect

from harness.labs import solution_of
from harness.lessons import mount_everything, violations
from harness.workbench import Workbench

SOLUTION = solution_of("corridor")


@pytest.fixture
def lab(page, host):
    lab = Workbench(page, f"{host.url}corridor/index.html")
    mount_everything(page)
    return lab


def ask(page, question, kind):
    """Gives the tutor's answer, if it is of that kind."""
    page.get_by_role("textbox", name="Your question").fill(question)
    page.keyboard.press("Enter")
    return page.locator(f'[data-answer="{kind}"]')


def test_hints_come_in_stages_and_then_the_solution(lab, page):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    lab.check()
    offer, hints = lab.button("Show the worked solution"), lab.criterion("step").locator(".hint")
    lab.button("Ask the tutor").click()
    tutor = page.locator(".tutor")
    expect(tutor).to_contain_text("The value of reward should be -1, not 0.")
    expect(tutor).to_contain_text("A move can turn out in three ways.")
    expect(ask(page, "why did my check fail?", "failure")).to_contain_text("Show hint 2")
    expect(ask(page, "hint please", "failure")).to_contain_text("Show hint 3")
    assert (hints.count(), offer.count()) == (2, 0)
    tutor.get_by_role("button", name="Show hint 3").click()
    expect(offer).to_be_visible()
    assert violations(page) == []
    assert [url for url in fetched if "/worked-" in url] == []
    offer.click()
    expect(page.get_by_role("dialog")).to_contain_text("gamma**k * reward")


def test_the_tutor_answers_from_the_course_or_says_it_cannot(page, host):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    Workbench(page, f"{host.url}corridor/index.html", python=False)
    assert [url for url in fetched if "/tutor-" in url] == []
    for question, kind, words in [
        ("what does γ mean", "found", "A number from 0 to 1"),
        ("<b>sourdough</b>", "nothing", "The tutor found no answer to that."),
        ("why do we even discount stuff", "nothing", "One of these may help"),
        ("help", "nothing", "Press Check"),
        ("In the corridor, what is the state?", "nothing", "does not answer questions from"),
        ("how do I check if a list is empty", "found", "not from this course"),
        ("what is sarsa", "found", "From a later lesson"),
        ("how does a function return three values", "found", "Put commas between them"),
    ]:
        expect(ask(page, question, kind)).to_contain_text(words)
    assert violations(page) == []
    page.locator(".passage").get_by_role("link").click()
    expect(page.locator("details:target")).to_have_attribute("open", "")


def test_the_tutor_explains_an_error_and_spends_no_hint_on_it(lab, page):
    failure = page.locator('[data-answer="failure"]')
    lab.check("def step(state, action)\n    return 0")
    for _ in range(3):
        lab.button("Ask the tutor").click()
    expect(failure).to_contain_text("SyntaxError")
    lab.check("def step(state, action):\n    return 0\nprint(1 / 0)")
    expect(ask(page, "hint", "failure")).to_contain_text("ZeroDivisionError")
    lab.run("print(total)")
    expect(ask(page, "what's wrong?", "failure")).to_contain_text("NameError")
    expect(failure).not_to_contain_text("ZeroDivisionError")
    assert (page.locator(".hint").count(), lab.button("Show the worked solution").count()) == (0, 0)


def test_the_replay_follows_the_learners_step(lab, page):
    picture = page.locator(".live-picture")

    def last_frame():
        picture.scroll_into_view_if_needed()
        expect(picture).to_have_attribute("aria-busy", "false")
        picture.get_by_label("Position").press("End")
        return picture.get_by_role("img").first.get_attribute("aria-label")

    assert "at 8, which is not one of the squares" in last_frame()
    lab.run(SOLUTION)
    assert "square 6" in last_frame()
    picture.get_by_label("always left").check()
    assert "square 0" in last_frame()
    lab.run("def step(state, action):\n    return None, float('nan'), False")
    assert "None" in last_frame()
    lab.run("def step(state, action):\n    return 1 / 0")
    expect(picture).to_contain_text('step(3, "left") stopped. ZeroDivisionError')


def test_pictures_grow_and_stop_keeps_them(page, host):
    lab = Workbench(page, f"{host.url}playground/index.html")
    lab.start(
        "Run",
        """
        from steplab import show
        import time
        for n in range(2, 100000):
            show.curves({"score": list(range(n))}, "episode", "score", live=True)
            time.sleep(0.01)
    """,
    )
    picture = lab.output.get_by_role("img")
    early = picture.get_attribute("aria-label", timeout=60_000)
    expect(picture).not_to_have_attribute("aria-label", early)
    lab.button("Stop").click()
    expect(lab.wait().output.get_by_role("img")).to_have_count(1)


def test_an_example_can_be_edited(lab, page):
    example = page.locator(".example").first
    example.scroll_into_view_if_needed()
    example.get_by_role("textbox").fill("print('mine')")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(example.locator(".example-output")).to_have_text("mine")
    example.get_by_role("button", name="Put the original back").click()
    example.get_by_role("button", name="Try it").click()
    expect(example.locator(".example-output")).to_contain_text("stair 3 reward 5")


def test_numbers_as_people_type_them(page, host):
    Workbench(page, f"{host.url}corridor/index.html", python=False)
    form = page.locator("form.quiz")
    form.wait_for()  # With no scroll, it comes after a pause.
    question = form.locator("fieldset").nth(2)  # Its answer is 4.
    for typed, said in [
        ("4,0", "Right."),
        (" −8 / −2 ", "Right."),
        ("+4.", "Right."),
        ("−4", "Not right."),
        ("4,000", "can be read in two ways"),
        ("four", "Type a number"),
        ("4/0", "Type a number"),
    ]:
        if form.get_by_role("button", name="Try again").count():
            form.get_by_role("button", name="Try again").click()
        for number in (0, 3, 4):
            form.locator("fieldset").nth(number).get_by_role("radio").first.check()
        form.get_by_role("textbox").first.fill("10")
        question.get_by_role("textbox").fill(typed)
        form.get_by_role("button", name="Mark my answers").click()
        expect(question).to_contain_text(said)


def test_a_lab_by_keyboard_alone(lab, page):
    keys = page.keyboard

    def tab_to(target):
        for _ in range(12):
            keys.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        raise AssertionError("Tab does not lead there.")

    lab.wait()  # A starting Python would compete with the editor for the processor.
    tab_to(page.get_by_role("link", name="Skip to the editor"))
    keys.press("Enter")
    tab_to(lab.editor)
    keys.press("ControlOrMeta+a")
    keys.type("def triple(number):\nreturn 3 * numb", delay=15)
    expect(page.get_by_role("option", name="number")).to_be_visible()
    page.wait_for_timeout(100)  # The editor ignores a key that comes as its list opens.
    keys.press("Tab")
    keys.press("Enter")
    keys.press("Shift+Tab")
    keys.type("print(triple(2))")
    keys.press("ControlOrMeta+Enter")
    expect(lab.output).to_have_text("6")
    lab.wait()
    keys.press("ControlOrMeta+a")
    keys.insert_text(SOLUTION)
    keys.press("Escape")
    tab_to(lab.button("Check"))
    keys.press("Enter")
    assert set(lab.wait().statuses().values()) == {"passed"}
    tab_to(page.get_by_role("link", name="Take the lesson test"))
    keys.press("Enter")
    tab_to(page.locator("form.quiz input").first)
