"""The command, on two assignments' downloads and some of a course's labs."""

import shutil

from steplab import cache

from harness.courses import DOUBLE, steplab

RIGHT, WRONG = DOUBLE["solution.py"], "def double(n):\n    return 0\n"
QUIZ = '[[question]]\nask = "Twice 2?"\nanswer = 4\nwhy = "Add."\n'
QUESTION = cache.digest("Twice 2?")[:8]


def add_labs(course):
    for name in ("untried", "earlier", "draft"):
        shutil.copytree(course.folder / "again", course.folder / name)
    (course.folder / "draft" / "solution.py").unlink()
    (course.folder / "double" / "quiz.toml").write_text(QUIZ)
    settings = course.folder / "course.toml"
    settings.write_text(settings.read_text().replace("]", ', "untried", "earlier", "draft"]'))


def test_two_weeks_give_one_row_a_learner(tmp_path, course, hand_in, zipped, page):
    add_labs(course)
    first = {"double": {"code": RIGHT, "answers": {QUESTION: "4"}}, "earlier": {"code": RIGHT}}
    second = {"double": {"answers": {QUESTION: "5"}}, "again": {"code": RIGHT}}
    weeks = {
        "CS_2026_101_A-Week 1-11.zip": {
            ". Ann_1_assignsubmission_file/x.json": hand_in("Ann", "s1", at=1, labs=first),
            "Bo_2_assignsubmission_file/x.json": hand_in("Bo", "s2", RIGHT, at=1),
        },
        "CS_2026_101_A-Week 2-12.zip": {
            ". Ann_3_assignsubmission_file/x.json": hand_in("Ann", "s1", at=2, labs=second),
            "Bo_4_assignsubmission_file/x.json": hand_in("Bo", "s2", WRONG, at=2),
        },
    }
    (tmp_path / "in").mkdir()
    for name, files in weeks.items():
        (tmp_path / "in" / name).write_bytes(zipped(files))
    chosen = ["--lab", "again", "--lab", "double", "--lab", "untried"]

    done = steplab("grade", "course", "in", "--out", "out", *chosen, cwd=tmp_path)

    assert done.returncode == 0, done.stderr
    header, ann, bo = (tmp_path / "out" / "grades.csv").read_text("utf-8-sig").splitlines()
    assert header == "Student ID,Name,double,again,untried,double test,Notes,Total"
    assert ann == "s1,Ann,100,100,,100,,2"
    assert bo.startswith("s2,Bo,0,,,,")
    assert "Bo_2_assignsubmission_file/x.json would score more: 100." in bo
    assert (tmp_path / "out" / "canvas.csv").read_text("utf-8").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,double,again,Total (Current Points)",
        "Points Possible,,,,,100,100,2",
        "Ann,,s1,s1,,100,100,2",
        "Bo,,s2,s2,,0,,0",
    ]
    assert "Empty in grades.csv and canvas.csv: again, for Bo (s2)." in done.stdout
    assert "Empty in grades.csv: double test, for Bo (s2)." in done.stdout
    assert "Empty in grades.csv for everyone: untried." in done.stdout
    page.goto((tmp_path / "out" / "report.html").as_uri())
    assert page.locator("#gaps code").all_inner_texts() == ["again", "double test", "untried"]
    assert page.locator(".person", has_text="Ann (s1)").locator(".source").all_text_contents() == [
        "Code from CS_2026_101_A-Week 1-11.zip/. Ann_1_assignsubmission_file/x.json",
        "Test from CS_2026_101_A-Week 1-11.zip/. Ann_1_assignsubmission_file/x.json",
        "Code from CS_2026_101_A-Week 2-12.zip/. Ann_3_assignsubmission_file/x.json",
    ]


def test_an_unknown_lab_is_refused(tmp_path, course):
    done = steplab("grade", "course", "in", "--out", "out", "--lab", "doubel", cwd=tmp_path)
    assert done.returncode == 2
    assert "--lab doubel is not one of the labs: double, again." in done.stderr
