"""From a learner's page to the teacher's sheet."""

import csv
import shutil
from pathlib import Path

from steplab import cache
from steplab.builder import site

from harness.courses import steplab
from harness.hosting import hosted
from harness.workbench import Workbench

CORRIDOR = cache.BUNDLED_COURSE / "corridor"
STORED = Path(__file__).parent.parent / "samples" / "hand-in-1.json"
"""Downloaded from a page of format 1. Every release must grade it, so never edit it."""


def test_a_downloaded_hand_in_gets_the_verdicts_of_the_page(tmp_path, page):
    site.build(CORRIDOR, tmp_path / "site")
    solution = (CORRIDOR / "solution.py").read_text(encoding="utf-8")
    with hosted(tmp_path / "site") as host:
        bench = Workbench(page, f"{host.url}corridor/index.html").wait()
        statuses = bench.check(solution.replace("gamma**k", "gamma ** (k + 1)"))
        page.get_by_label("Say it in your own words").fill("It only differs on square 1.")
        page.get_by_label("The square that you stand on").check()
        page.get_by_role("textbox", name="Answer to question 2").fill("10,0")
        page.get_by_role("textbox", name="Answer to question 3").fill("9")
        score = bench.region.get_by_role("status").first.inner_text()
        bench.button("My work").click()
        page.get_by_label("Your name").fill("Learner B")
        page.get_by_label("Student id").fill("s1002")
        with page.expect_download() as download:
            bench.button("Download hand-in").click()
        download.value.save_as(tmp_path / "in" / download.value.suggested_filename)
    shutil.copy(STORED, tmp_path / "in")

    done = steplab("grade", cache.BUNDLED_COURSE, tmp_path / "in", "--out", tmp_path / "out")

    assert done.returncode == 0, done.stderr
    with (tmp_path / "out" / "grades.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = [(r["Student ID"], r["corridor"], r["corridor test"]) for r in csv.DictReader(sheet)]
    assert rows == [("s1001", "100", "100"), ("s1002", "50", "")]
    assert score == "2 of 4 passed · score 50"
    page.goto((tmp_path / "out" / "report.html").as_uri())
    learner = page.locator(".person", has_text="Learner B")
    assert statuses == learner.locator("[data-criterion]").evaluate_all(
        "rows => Object.fromEntries(rows.map(r => [r.dataset.criterion, r.dataset.status]))"
    )
    assert learner.locator("blockquote").text_content() == "It only differs on square 1."
    assert page.locator("dt").all_inner_texts() == ["1 discounts first reward"]
