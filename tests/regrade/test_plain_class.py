"""One run of the command, on an assignment of plain files in a French course with its own words."""

import csv
from types import SimpleNamespace

import pytest

from harness.courses import DOUBLE, steplab, write_course
from harness.made_up_language import write_catalogue
from harness.word_counts import DISGUISED, INDEPENDENT, ORIGINAL, SOLUTION, STARTER

LAB = {
    "lesson.md": "# Mots\n\n::: exercise warm-up\nDouble-le.\n:::\n\n## À toi {#task}\n\nCompte.\n",
    "starter.py": STARTER,
    "solution.py": SOLUTION,
    "checks.py": "from steplab.grader import matches_solution\n\n"
    'finds = matches_solution("commonest", "Finds it", cases=["b É é", "b a", ""])\n',
    "quiz.toml": '[[question]]\nask = "Twice 2?"\nanswer = 4\nwhy = "Add."\n',
    **{f"warm-up/{name}": text for name, text in DOUBLE.items() if name.endswith(".py")},
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory, zipped):
    folder = tmp_path_factory.mktemp("plain")
    course = write_course(folder / "course", LAB, settings='language = "fr"')
    write_catalogue(course)
    windows = f"# é\n{INDEPENDENT[0]}".replace("\n", "\r\n").encode("utf-16")
    files = {
        "Ann Lee_1_assignsubmission_file/words.py": ORIGINAL,
        "Ann Lee_1_assignsubmission_onlinetext/onlinetext.html": "<p>Here it is.</p>",
        "Bo Wu_2_assignsubmission_file_x.zip": zipped({"x/Lab 3.PY": DISGUISED}),
        "Zoë Roy_3_assignsubmission_file_/main.py.txt": windows,
        "cy_LATE_7_111_main-1.py": "def commonest(text):\n    return len(3)\n",
        "di_8_222_a.py": "\n\ndef commonest(words):\n    return len(4)\n",
        "ed_9_333_a.py": "def commonest(text):\n    return txt\n",
        "flo_10_444_a.py": STARTER,
    }
    (folder / "class.zip").write_bytes(zipped(files))
    (folder / "class.csv").write_text("Ann,Lee,ann@example.org\nBo,Wu,bo@example.org\n")
    arguments = ["course/double", "class.zip", "--out", "out", "--class-list", "class.csv"]
    done = steplab("grade", *arguments, cwd=folder)
    assert done.returncode == 0, done.stdout + done.stderr
    return SimpleNamespace(said=done.stdout, out=folder / "out")


def test_the_sheets_have_only_what_plain_files_hold(graded):
    with (graded.out / "grades.csv").open(encoding="utf-8-sig", newline="") as sheet:
        header, *rows = csv.reader(sheet)
    assert header == ["Student ID", "Name", "double", "Notes", "Total"]
    assert rows[:2] == [
        ["ann@example.org", "Ann Lee", "100", "", "1"],
        ["bo@example.org", "Bo Wu", "100", "", "1"],
    ]
    assert (graded.out / "canvas.csv").read_text("utf-8").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,double,Total (Current Points)",
        "Points Possible,,,,,100,1",
        "Ann Lee,,,ann@example.org,,100,1",
        "Bo Wu,,,bo@example.org,,100,1",
        "cy,7,,,,0,0",
        "di,8,,,,0,0",
        "ed,9,,,,0,0",
        "Zoë Roy,,,,,100,1",
    ]
    assert "no column for: double/warm-up, double test." in graded.said
    assert "Empty in grades.csv: double, for flo." in graded.said
    assert "Moodle imports no row without an id" in graded.said


def test_the_report_has_the_pair_side_by_side(graded, page):
    assert "Pairs of similar answers in report.html: 1." in graded.said
    page.goto((graded.out / "report.html").as_uri())
    pair = page.locator('[data-pairs="double"] .pair')
    assert (
        pair.locator("summary").inner_text()
        == "Ann Lee (ann@example.org) and Bo Wu (bo@example.org) 100% alike"
    )
    pair.locator("summary").click()
    left, right = pair.locator("pre").all()
    assert (left.text_content(), right.text_content()) == (ORIGINAL, DISGUISED)
    assert left.bounding_box()["y"] == right.bounding_box()["y"]
    assert page.locator("script").count() == 0
    assert "1970" not in page.locator("main").text_content()


def test_failures_are_grouped_in_any_language(graded, page):
    page.goto((graded.out / "report.html").as_uri())
    alike, _ = page.locator('[data-groups="finds"] .group').all()
    assert alike.locator(".members a").all_inner_texts() == ["cy", "di"]
    heading = alike.locator("summary .said").inner_text()
    assert heading.endswith("TypeError: object of type 'int' has no len()")
    assert "stopped" not in heading
