"""Code travels by link, and never touches the work of whoever opens it."""

import json
import random
import re
import zlib
from base64 import urlsafe_b64encode
from hashlib import sha256
from pathlib import Path

import pytest
from playwright.sync_api import expect

from steplab.builder import site
from steplab.builder.single_file import write_single_file

from harness.first_year import ACCOUNT, FILES, WITHDRAW, write_first_year
from harness.hosting import hosted
from harness.lessons import violations
from harness.my_work import FILL_STORAGE, history
from harness.workbench import Workbench

SAMPLE = (Path(__file__).parents[1] / "samples/link-1.txt").read_text(encoding="utf-8").strip()
FRAGMENT = SAMPLE[SAMPLE.index("#") :]
MARKUP = "# </pre><img src=x><script>document.title = 'ran'</script>\n"
STORED = "[{ ...localStorage }, { ...sessionStorage }]"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    checks = FILES["bank/checks.py"].replace("[]])", "[]], hints=['One.', 'Two.'])")
    return write_first_year(tmp_path_factory.mktemp("first-year"), {"bank/checks.py": checks})


@pytest.fixture(scope="module")
def built(course, tmp_path_factory):
    site.build(course, out := tmp_path_factory.mktemp("site"))
    return out


@pytest.fixture
def url(built):
    with hosted(built) as host:
        yield host.url.replace(" ", "%20")


def expect_whose(bench, *, linked):
    expect(bench.button("Use as my code")).to_have_count(int(linked))
    expect(bench.button("History")).to_have_count(int(not linked))


def paste(page, text):
    page.get_by_label("Paste the whole link").fill(text)
    page.get_by_role("button", name="Show the code").click()


def test_a_link_opens_in_another_browser_and_leaves_its_work_alone(browser, page, url):
    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(permissions=permissions, service_workers="block") as other:
        sender = Workbench(other.new_page(), f"{url}bank/index.html#your-task", python=False)
        sender.tab("account.py").click()
        sender.write(MARKUP + ACCOUNT + WITHDRAW)
        sender.button("Copy link").click()
        expect(sender.region).to_contain_text("The link is copied.")
        link = sender.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{url}bank/index.html#code=1.")

    reader = Workbench(page, f"{url}bank/index.html")
    reader.write("# mine")
    page.goto(f"{url}rules/index.html")
    page.locator("form.quiz").wait_for()
    before = page.evaluate(STORED)
    page.goto(link)
    expect(reader.wait().region).to_contain_text("Someone else's code")
    assert reader.output.inner_text() == ""
    assert set(reader.statuses().values()) == {"unchecked"}
    reader.tab("account.py").click()
    reader.write("# not allowed")
    reader.editor.press("x")
    assert reader.code() == MARKUP + ACCOUNT + WITHDRAW
    assert page.title() != "ran"

    reader.run()
    reader.tab("statement.csv").click()
    expect(reader.region.get_by_role("table")).to_contain_text("42")
    expect(reader.step_through().slider).to_be_visible()
    assert reader.check() == {"adds": "passed", "withdraws": "passed"}
    expect(reader.region).to_contain_text("it is not your pass")
    expect(reader.button("Show the worked solution")).to_have_count(0)
    expect(page.locator(".eyebrow")).not_to_contain_text("Complete")
    assert violations(page) == []

    reader.button("Back to my code").click()
    expect(reader.editor).to_be_focused()
    assert reader.code() == "# mine"
    assert set(reader.statuses().values()) == {"unchecked"}
    assert page.evaluate(STORED) == before

    reader.check()
    reader.button("Ask the tutor").click()
    expect(reader.button("Show hint 2").first).to_be_visible()
    before = page.evaluate(STORED)
    page.go_back()
    expect_whose(reader, linked=True)
    reader.criterion("adds").get_by_text("Deposits add up").click()
    reader.button("Show hint 1").click()
    reader.button("Back to my code").click()
    assert reader.statuses()["adds"] == "failed"
    assert page.evaluate(STORED) == before


def test_an_open_tab_follows_its_address_and_its_history(page, url):
    bank = Workbench(page, f"{url}bank/index.html", python=False)
    bank.write("# mine")
    page.goto(f"{url}bank/index.html{FRAGMENT}).")
    expect(bank.editor).to_contain_text("Solde")
    page.go_back()
    expect(bank.editor).to_have_text("# mine")
    bank.editor.press("ControlOrMeta+z")
    expect(bank.editor).to_contain_text("import csv")

    page.go_forward()
    page.get_by_role("link", name="See the task").click()
    page.reload()
    expect(bank.editor).to_contain_text("Solde")
    bank.button("Back to my code").click()
    assert page.url == f"{url}bank/index.html"
    page.reload()
    expect_whose(bank, linked=False)
    page.go_back()
    expect_whose(bank, linked=True)


@pytest.mark.parametrize("is_full", [False, True])
def test_use_as_my_code_keeps_the_draft_that_it_replaces(page, url, is_full):
    bank = Workbench(page, f"{url}bank/index.html", python=False)
    bank.write("# mine")
    if is_full:
        page.evaluate(FILL_STORAGE)
    page.goto(f"{url}bank/index.html{FRAGMENT}")
    bank.button("Use as my code").click()
    expect_whose(bank, linked=False)
    expect(bank.region.get_by_text("is not being kept")).to_have_count(int(is_full))
    assert "# mine" in str(page.evaluate(STORED)[0])
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    assert "Solde" in bank.code()
    assert history(bank) == ["# mine"]


def test_a_bad_link_says_why_and_can_be_pasted_whole(page, url):
    bank = Workbench(page, f"{url}bank/index.html{FRAGMENT[:60]}", python=False)
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("This link is cut short")
    paste(page, "see above")
    expect(dialog).to_contain_text("not a link to code")
    bank.button("Close").click()
    assert page.url == f"{url}bank/index.html"

    page.goto(f"{url}playground/index.html#code=2.new")
    expect(dialog).to_contain_text("newer version")
    paste(page, f"> {SAMPLE[:90]}\n> {SAMPLE[90:]}")
    expect(bank.editor).to_contain_text("Solde")
    assert page.url == f"{url}bank/index.html{FRAGMENT}"


def test_a_link_outlasts_the_teachers_changes(page, url):
    def link(exercise, *files):
        content = json.dumps({"course": "first-year", "exercise": exercise, "files": files})
        payload = urlsafe_b64encode(zlib.compress(content.encode(), wbits=-15)).rstrip(b"=")
        return f"{url}bank/index.html#code=1.{payload.decode()}.{sha256(payload).hexdigest()[:8]}"

    renamed = link("bank", ["main.py", "# first"], ["<b>old.py", "# second"])
    bank = Workbench(page, renamed, python=False)
    expect(bank.editor).to_have_text("# first")
    expect(bank.region).to_contain_text("main.py is called bank.py here")
    expect(bank.region).to_contain_text("do without it: <b>old.py")
    bank.tab("<b>old.py").click()
    expect(bank.editor).to_have_text("# second")
    page.goto(link("bank/gone", ["main.py", "# kept"]))
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("renamed or removed.*# kept"))
    expect_whose(bank, linked=False)


def test_a_frame_with_no_clipboard_copies_and_pastes_by_hand(page, url, built):
    plain = url.replace("127.0.0.1", "school.test")
    frame = f'<iframe src="{plain}drills/index.html" width=1200 height=700></iframe>'
    (built / "lms.html").write_text(frame, encoding="utf-8")
    Workbench(page, python=False)
    page.goto(f"{plain}lms.html")
    lesson = page.frames[1]
    double, negate = map(Workbench(lesson).exercise, ["double", "negate"])
    negate.region.scroll_into_view_if_needed()
    negate.write(FILES["drills/negate/solution.py"])
    negate.button("Copy link").click()
    box = lesson.get_by_role("textbox", name="Link")
    expect(box).to_be_focused()
    link = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")

    lesson.goto(f"{plain}index.html")
    lesson.get_by_role("button", name="Open link").click()
    paste(lesson, link)
    expect(negate.button("Use as my code")).to_be_in_viewport()
    expect(negate.editor).to_contain_text("return -n")
    expect_whose(double, linked=False)


def test_one_file_opens_a_pasted_link_or_shows_the_code_that_it_has_no_place_for(
    page, url, course, tmp_path
):
    playground = Workbench(
        page, f"{url}playground/index.html".replace("127.0.0.1", "school.test"), python=False
    )
    playground.write(random.Random(1).randbytes(30_000).hex("\n", 30))
    playground.button("Copy link").click()
    expect(playground.region).to_contain_text("too long for a link")
    playground.write(MARKUP)
    playground.button("Copy link").click()
    link = page.get_by_role("textbox", name="Link").input_value()

    write_single_file(course, "bank", tmp_path / "bank.html")
    page.add_init_script("fetch = () => new Promise(() => {})")  # Python is not needed.
    bank = Workbench(page, (tmp_path / "bank.html").as_uri())
    bank.button("Open link").click()
    paste(page, link)
    expect(page.get_by_role("dialog")).to_contain_text("“playground”, which is not in this file")
    assert page.get_by_role("dialog").locator("pre").text_content() == MARKUP
    paste(page, SAMPLE)
    expect(bank.editor).to_contain_text("Solde")
    bank.button("Back to my code").click()
    expect(bank.editor).to_contain_text("import csv")
