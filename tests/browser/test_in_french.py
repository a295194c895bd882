"""A learner finishes the French example, and reads no English but Python's own."""

import re
from pathlib import Path

from playwright.sync_api import expect

from steplab.builder import site
from steplab.course import loading
from steplab.course.language.catalogue import SHIPPED

from harness.hosting import hosted
from harness.lessons import violations
from harness.words_on_screen import words_on_screen
from harness.workbench import Workbench

COURSE = Path(__file__).parents[2] / "examples" / "premiers-pas"
ASKS = 'celsius = input("Degrés Celsius ? ")\n'
TYPE_ERROR = "TypeError: unsupported operand type(s) for /: 'str' and 'int'"
VALUE_ERROR = "ValueError: invalid literal for int() with base 10"


def words_of(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def french_words(course):
    """Those of the lesson, the catalogue and the tutor, outside code and names to be filled in."""
    catalogue = course.catalogue
    texts = [text for forms in catalogue.forms.values() for text in forms]
    texts += [(SHIPPED / "fr/tutor/page.md").read_text("utf-8")]
    texts += [(COURSE / "temperature/lesson.md").read_text("utf-8")]
    texts += [course.settings.title, course.settings.description]
    for name in ("checks.py", "mistakes.py"):
        texts += re.findall('"(.+)"', (COURSE / "temperature" / name).read_text("utf-8"))
    left_out = r"```.*?```|`.*?`|\{.*?\}|\[\[.*?\]\]|\w+\.\w+|Model-translated from"
    return words_of(" ".join(re.sub(left_out, " ", text, flags=re.DOTALL) for text in texts))


def lesson(page, url, solution):
    """Stops wherever there is something new to read."""
    page.goto(url)
    yield
    page.get_by_role("link", name="Demander et répondre").first.click()
    bench = Workbench(page)
    bench.region = bench.scope = own = page.locator("[data-workbench]")
    bench.editor = own.locator(".cm-content")
    bench.wait()
    assert own.get_by_role("link", name="consigne").get_attribute("href") == "#task"
    yield

    bench.start("Exécuter")
    own.locator(".output .answer input").fill("100")
    yield
    page.keyboard.press("Enter")
    expect(own.get_by_role("log")).to_contain_text("Cela fait 100 degrés Fahrenheit")
    bench.wait().start("Vérifier")
    expect(bench.criterion("converts")).to_contain_text("a affiché")
    own.locator(".hints > button").click()
    yield

    bench.wait().start("Vérifier", f"{ASKS}print(celsius * 9 / 5 + 32)")
    expect(bench.criterion("converts")).to_contain_text(TYPE_ERROR)
    yield
    bench.wait().start("Vérifier", solution.replace("float", "int"))
    expect(bench.criterion("converts")).to_contain_text("ne lit que des nombres entiers")
    yield
    own.locator("[data-action=tutor]").click()
    own.locator(".tutor input").fill("comment recommencer ?")
    page.keyboard.press("Enter")
    expect(own.locator("[data-answer=found]")).to_contain_text("Appuie sur Réinitialiser")
    yield

    bench.wait().start("Vérifier", solution)
    own.locator(".completion").wait_for()
    assert bench.statuses() == {"converts": "passed"} and violations(page) == []
    yield
    page.get_by_role("button", name="Mon travail").click()
    page.get_by_role("dialog").wait_for()
    yield
    page.goto(url)
    expect(page.get_by_text("1 sur 1")).to_be_visible()
    yield


def test_a_lesson_is_finished_in_french(page, tmp_path):
    course = loading.load(COURSE)
    site.build(COURSE, tmp_path)
    with hosted(tmp_path) as host:
        stops = lesson(page, host.url, course.exercises[0].solution["main.py"])
        prose = {each for _ in stops for each in words_on_screen(page) if not each.is_code}
    french = french_words(course)
    assert not french & {"the", "you", "your", "is", "check", "run", "line", "expected"}
    ours = (each.text.replace(TYPE_ERROR, "").replace(VALUE_ERROR, "") for each in prose)
    assert len(prose) > 100 and words_of(" ".join(ours)) - french == {"py"}  # A file type.
