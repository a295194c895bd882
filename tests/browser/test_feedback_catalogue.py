"""Python takes the course's words in a page that is offline, and in a one-file lab."""

import pytest
from playwright.sync_api import expect

from steplab.builder import site
from steplab.builder.single_file import write_single_file

from harness.courses import DOUBLE, write_course
from harness.hosting import hosted
from harness.workbench import Workbench

CATALOGUE = """
msgid "{call} returned {value}"
msgstr "{call} a renvoyé {value}"

msgid "A corridor of squares 0 to {last}."
msgstr "Un couloir de cases 0 à {last}."
"""
LESSON = """
```python picture
from steplab import show
show.corridor(3)
```
"""
EXAMPLE = """
```python run
from steplab import show
print(show.corridor(marks={{}})["alt"])
```

```output
{}
```
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """An output block may be in the course's words, or still in English."""
    quotes = ("Un couloir de cases 0 à 6.", "A corridor of squares 0 to 6.")
    lesson = DOUBLE["lesson.md"] + LESSON + "".join(map(EXAMPLE.format, quotes))
    folder = write_course(tmp_path_factory.mktemp("course"), {"lesson.md": lesson})
    (folder / "messages.po").write_text(CATALOGUE, encoding="utf-8")
    return folder


def expect_the_courses_words(lab):
    expect(lab.page.get_by_role("img", name="Un couloir de cases 0 à 6.")).to_be_visible()
    assert lab.check() == {"doubles": "failed"}
    assert "double(1) a renvoyé 1, expected 2." in lab.message("doubles")


@pytest.mark.offline_copy
def test_offline(page, context, course, tmp_path):
    site.build(course, tmp_path / "site")
    with hosted(tmp_path / "site") as host:
        page.goto(host.url)
        expect(page.get_by_text("Works offline")).to_be_visible(timeout=90_000)
    context.new_cdp_session(page).send("Network.clearBrowserCache")
    expect_the_courses_words(Workbench(page, f"{host.url}double/index.html"))


def test_one_file(page, course, tmp_path):
    write_single_file(course, "double", tmp_path / "lab.html")
    expect_the_courses_words(Workbench(page, (tmp_path / "lab.html").as_uri()))
