"""The catalogue reaches Python under Node, and changes nothing but words."""

import gzip
import json
import re

import pytest

from steplab import cache
from steplab.checking import recording, versions
from steplab.course import loading
from steplab.engine import bundles
from steplab.engine.jobs import Engine, of_type

from harness.courses import steplab, write_course
from harness.labs import LabInPyodide
from harness.made_up_language import made_up, write_catalogue

# The solution prints an error of turtle's and a refusal of numinput's, and returns an alt text.
SOLUTION = """
import turtle
from steplab import show

def double(n):
    return n * 2

def words(n):
    try:
        turtle.shape("cow")
    except turtle.TurtleGraphicsError as error:
        print(error)
    turtle.numinput("", "Sides?")
    return show.corridor(n)["alt"]

def is_cow(n):
    try:
        turtle.shape("cow")
    except turtle.TurtleGraphicsError as error:
        return n + str(error).count("There is no shape")
"""
FILES = {
    "solution.py": SOLUTION,
    "checks.py": """
        from steplab.grader import *

        doubles = matches_solution("double", "Doubles", cases=[1, 0, -2.5])
        words = matches_solution("words", "Says", cases=[(3, typed("x", "4"))], prints=True)
        cow = matches_solution("is_cow", "Reads an error", cases=[1, 2, 5])

        @criterion("Draws")
        def draws(learner):
            from steplab import show
            try:
                expect(learner.double(3), 6)
            except Failure as failure:
                policy = show.corridor(size=2, marks={}, policy=[0, 1])
                raise Failure(f"§ {failure.message}", pictures=[policy])
    """,
    "mistakes.py": """
        from steplab.grader import mistake

        @mistake("double")
        def squares(n):
            "?"
            return n * n
    """,
}
RELEASED_VERSIONS = ["f2ffa359dd0839fd", "d5faefa0c9507fba"]
SQUARES = SOLUTION.replace("n * 2", "n * n")
RETURNED = made_up("{0} returned 1, expected 2.").format("double(1)")


@pytest.fixture(scope="module")
def labs(tmp_path_factory):
    """The same lab in English, and in the made-up language."""
    english = write_course(tmp_path_factory.mktemp("en"), FILES)
    other = write_course(tmp_path_factory.mktemp("ka"), FILES, settings='language = "ka"')
    courses = loading.load(english), loading.load(write_catalogue(other))
    with Engine(bundles.assemble(courses[1])) as engine:
        assert engine.in_english.manifest == bundles.assemble(courses[0])
        engines = engine.in_english, engine
        yield [LabInPyodide(c.exercises[0], each) for c, each in zip(courses, engines, strict=True)]


def latin(words):
    return set(re.findall("[A-Za-z]+", words))


def test_a_site_and_a_one_file_lab_ship_one_more_file(labs):
    english, other = (lab.engine.manifest for lab in labs)
    catalogue = loading.load(labs[1].exercise.folder.parent).catalogue
    for shipped in (other, bundles.smallest(other, [])):
        [added] = {*bundles.files(shipped)} - {*bundles.files(english)}
        words = json.loads(gzip.decompress((cache.folder("files") / added).read_bytes()))
        assert words == catalogue.for_feedback()


def test_a_pass_saved_by_an_earlier_release_stays_fresh_in_every_language(labs):
    for lab in labs:
        assert versions.of(lab.exercise, lab.record(), lab.engine) == RELEASED_VERSIONS


@pytest.mark.parametrize(
    ("code", "score", "mistake", "repair"),
    [
        (SOLUTION, 100, None, None),
        (SQUARES, 50, "squares", None),
        (SOLUTION.replace("n + str", "n - str"), 75, None, SOLUTION),
    ],
    ids=["right", "known mistake", "repairable"],
)
def test_only_the_words_of_a_report_change(labs, code, score, mistake, repair):
    for lab in labs:
        reply = recording.check(lab.engine, lab.record(), {"main.py": code}, explains=bool(repair))
        report = reply["report"]
        assert (report["score"], report["results"][0]["mistake"]) == (score, mistake)
        if repair:
            explanation = of_type(reply["events"], "explanation")[-1]
            found = explanation["repair"]
            assert found["code"] == repair
            told = " ".join([*explanation["observations"], found["where"], *found["changes"]])
            assert (latin(told) <= latin(code)) == (lab is labs[1])


def test_a_checks_own_message_and_picture_are_translated(labs):
    lab = labs[1]
    report = recording.check_once(lab.engine, lab.record(), {"main.py": SQUARES})
    first, *_, last = report["results"]
    assert first["message"] == RETURNED
    assert (last["message"][0], latin(last["message"])) == ("§", {"double"})
    assert made_up("Policy from the left: left, right.") in last["pictures"][0]["alt"]
    english = recording.check_once(labs[0].engine, lab.record(), {"main.py": SQUARES})
    assert english["results"][0]["message"] == "double(1) returned 1, expected 2."


def test_the_language_outlasts_a_rewind_and_a_lost_worker(labs):
    lab = labs[1]
    lab.run("from steplab.grader import messages\nmessages.use()")
    lost = lab.grade("import os\ndef double(n):\n    os._exit(0)\n", only=["doubles"])
    [result] = lost["criteria"].values()
    assert (result["cause"], latin(result["message"])) == ("crash", set())
    assert (
        lab.grade(SQUARES, only=["doubles"])["criteria"]["doubles"]["message"] == f"{RETURNED}\n?"
    )


def test_the_stepper_speaks_the_language(labs):
    lab, files = labs[1], {"main.py": "def double(n):\n    f = len\n    return 1\n"}
    job = recording.check_job(lab.record(), files)
    job |= {"kind": "step", "earlier": {}, "criterion": "doubles", "case": 0}
    events = lab.engine.ask(job, lab.record()["workspace"])["events"]
    assert f"{made_up('function')} len" in json.dumps(events, ensure_ascii=False)
    assert of_type(events, "result")[0]["message"] == RETURNED


def test_an_english_course_overrides_one_message(tmp_path, labs):
    course = write_course(tmp_path / "course", FILES)
    po = 'msgid "{call} returned {value}"\nmsgstr "{call} gave {value}"\n'
    (course / "messages.po").write_text(po, encoding="utf-8")
    (tmp_path / "main.py").write_text(SQUARES, encoding="utf-8")
    verdict = json.loads(steplab("check", course / "double", tmp_path / "main.py", "--json").stdout)
    english = json.dumps(labs[0].grade(SQUARES)["criteria"])
    by_id = {criterion["id"]: criterion for criterion in verdict["criteria"]}
    assert "returned" in english and json.dumps(by_id) == english.replace("returned", "gave")
