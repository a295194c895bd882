"""Exercises of several files, and a learner's files as real files."""

import base64
import json

import pytest

from steplab.course import loading
from steplab.engine.jobs import of_type

from harness.courses import DOUBLE, steplab
from harness.many_labs import as_windows_saves, write_files, write_labs

GRADER = "from steplab.grader import *\n"
MAIN = "from shapes import area\n\ndef volume(side):\n    return area(side) * side\n"
SHAPES = "def area(side):\n    return side * side\n\ndef edges():\n    return 4\n"
TWO = {
    "starter.py": None,
    "solution.py": None,
    "starter/main.py": "from shapes import area\n",
    "starter/shapes.py": "def area(side):\n    return 0\n",
    "solution/main.py": MAIN,
    "solution/shapes.py": SHAPES,
    "checks.py": GRADER
    + """
areas = matches_solution("shapes.area", "Areas", cases=[3, 0], budget=Budget(50, "Too long."))
volumes = matches_solution("volume", "Volumes", cases=[3], points=2)

@criterion("Edges")
def edges(learner):
    expect(learner.shapes.edges(), 4)
""",
}
LABS = {
    "two": {
        **TWO,
        "lesson.md": '# Two\n\nA cube holds [8]{check="solution.volume(2)"}.\n',
        "mistakes.py": GRADER
        + """import shapes

@mistake("shapes.area")
def one_more(side):
    "One too many."
    return shapes.area(side) + 1

@mistake("edges")
def triangle():
    "That is a triangle."
    return 3
""",
        "alternatives.py": GRADER + "@alternative('shapes.area')\ndef power(s): return s ** 2",
    },
    "tested": {
        **TWO,
        "checks.py": None,
        "test_it.py": """
            from main import volume
            from shapes import area, edges

            def test_area(): assert area(3) == 9
            def test_edges(): assert edges() == 4
            def test_volume(): assert volume(2) == 8
            """,
    },
    "bank": {
        "lab.toml": 'module = "bank"',
        "rates.csv": "rate\n2\n",
        "checks.py": None,
        "test_files.py": """
            import inspect, os, runpy, traceback
            import pytest
            import bank

            def test_file(): assert bank.__file__ == os.path.abspath("bank.py")
            def test_source(): assert inspect.getsource(bank.double).startswith("def double")
            def test_run_path(): assert runpy.run_path("bank.py")["double"](4) == 8

            def test_frames():
                with pytest.raises(TypeError) as caught:
                    bank.double(None)
                assert traceback.extract_tb(caught.tb)[-1].filename.endswith("/bank.py")
            """,
    },
    "package": {
        **TWO,
        **dict.fromkeys(["starter/shapes.py", "solution/shapes.py"]),
        "starter/main.py": "",
        "starter/notes.txt": "Mine",
        "starter/geo/flat.py": "",
        "solution/main.py": "",
        "solution/geo/flat.py": SHAPES,
        "checks.py": GRADER + "@criterion('A')\ndef a(it): expect(it.geo.flat.area(2), 4)",
    },
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return write_labs(tmp_path_factory.mktemp("several"), LABS)


def statuses(verdict):
    return [criterion["status"] for criterion in verdict["criteria"].values()]


def test_verify_mutates_each_file_and_tries_mistakes_in_any(course):
    done = steplab("verify", course / "two", "--strict")
    assert done.returncode == 0, done.stdout
    assert "two: 3 criteria, 1 alternative, 2 mistakes; 6 of 6 mutants" in done.stdout


def test_a_surviving_mutant_is_placed_in_its_file(tmp_path):
    loose = {**TWO, "checks.py": GRADER + "a = matches_solution('volume', 'V', cases=[3])"}
    done = steplab("verify", write_labs(tmp_path, {"loose": loose}), cwd=tmp_path)
    assert "loose/solution/shapes.py:5: This change passes every criterion" in done.stdout


@pytest.mark.parametrize(
    ("shapes", "criterion", "said"),
    [
        (SHAPES.replace("side * side", "1 / 0"), "volumes", "error on line 2 of shapes.py"),
        (SHAPES.replace("edges", "edge"), "edges", "Your shapes.py has nothing called edges"),
        (SHAPES.replace("return side * side", "while 1: pass"), "areas", "line 2 of shapes.py"),
        (SHAPES.replace("area(side):", "area(side)"), "volumes", "read line 1 of shapes.py"),
        (SHAPES.replace("side * side", "side**2 + 1"), "areas", "One too many."),
    ],
)
def test_a_failure_names_its_file(course, open_lab, shapes, criterion, said):
    assert (
        said
        in open_lab(course / "two").grade({"shapes.py": shapes})["criteria"][criterion]["message"]
    )


def test_an_error_in_one_file_spares_the_criteria_of_another(course, open_lab):
    verdict = open_lab(course / "two").grade({"main.py": "def volume(side)\n"})
    assert statuses(verdict) == ["passed", "failed", "passed"]
    assert verdict["error"].startswith("Line 1 of main.py: SyntaxError")


@pytest.mark.parametrize("lab", ["two", "tested"])
@pytest.mark.parametrize("slip", ["print(x)", "input()", "exit()", "while True: pass"])
def test_a_slip_at_the_end_of_a_second_file_costs_one_point(course, open_lab, lab, slip):
    files = {"shapes.py": SHAPES + slip}
    if "while" in slip:
        files["main.py"] = "def volume(side):\n    return side ** 3\n"
    verdict = open_lab(course / lab).grade(files, timeLimit=1)
    assert (statuses(verdict), verdict["passed"]) == (["passed"] * 3, False)
    assert verdict["error"].startswith("Line 6 of shapes.py")


def test_a_variable_with_the_name_of_a_file_changes_nothing(course, open_lab):
    assert open_lab(course / "two").grade_with("shapes = [1, 2]")["passed"]


def test_a_variant_of_a_base_class_reaches_its_subclass(tmp_path):
    files = {
        **TWO,
        "solution/shapes.py": "class Shape:\n    def sides(self): return 4\n",
        "solution/main.py": "from shapes import Shape\nclass Tile(Shape): pass\n",
        "checks.py": GRADER + "@criterion('Sides')\ndef sides(it):\n"
        "    assert issubclass(it.Tile, it.shapes.Shape)\n    expect(it.Tile().sides(), 4)",
        "alternatives.py": GRADER
        + "@alternative('shapes.Shape')\nclass A:\n    sides = lambda _: 2 + 2",
        "mistakes.py": GRADER
        + "@mistake('Shape')\nclass B:\n    'Count again.'\n    sides = lambda _: 3",
    }
    done = steplab("verify", write_labs(tmp_path, {"tiles": files}), "--strict")
    assert (done.returncode, "1 alternative, 1 mistake" in done.stdout) == (0, True), done.stdout


def test_a_name_that_is_missing_from_a_second_file_fails_only_its_tests(course, open_lab):
    verdict = open_lab(course / "tested").grade({"shapes.py": SHAPES.replace("edges", "sides")})
    assert statuses(verdict) == ["passed", "failed", "passed"]
    assert verdict["criteria"]["test-edges"]["cause"] == "missing-name"


def test_a_file_is_on_disk_under_its_own_name(course, open_lab):
    lab = open_lab(course / "bank")
    assert statuses(lab.grade(lab.solution)) == ["passed"] * 4
    failed = lab.grade("def double(n):\n    return 1 / 0\n")["criteria"]["test-run-path"]
    assert "error on line 2." in failed["message"]


def test_files_in_subfolders_come_and_go_with_each_job(course, open_lab):
    lab, other = open_lab(course / "package"), open_lab(course / "two")
    assert lab.grade({})["passed"]
    assert lab.evaluate("[open('notes.txt').read(), sorted(os.listdir())]", "import os") == [
        "Mine",
        ["geo", "main.py", "notes.txt"],
    ]
    assert other.evaluate("sorted(os.listdir())", "import os") == ["main.py", "shapes.py"]


def test_run_gives_the_files_that_it_wrote_and_the_next_has_none_of_them(course, open_lab):
    lab = open_lab(course / "bank")
    events = lab.run("""
        import os
        os.mkdir("out")
        unclosed = open("out/é.txt", "w")
        unclosed.write("kept")
        open("rates.csv", "a").write("3")
        open("huge.bin", "wb").write(bytes(11_000_000))
        1 / 0
        """)
    written = {
        e["name"]: e["content"] and base64.b64decode(e["content"])
        for e in of_type(events, "written")
    }
    assert written == {"huge.bin": None, "rates.csv": b"rate\n2\n3", "out/é.txt": b"kept"}
    assert lab.evaluate("[open('rates.csv').read(), os.path.exists('out')]", "import os") == [
        "rate\n2\n",
        False,
    ]


def test_check_takes_a_folder_or_one_of_the_files(course, tmp_path):
    saved = {"main.py": MAIN, "shapes.py": SHAPES}
    write_files(tmp_path / "whole", {n: as_windows_saves(t.encode()) for n, t in saved.items()})
    done = steplab("check", course / "two", "whole", "whole/shapes.py", "--json", cwd=tmp_path)
    whole, part = map(json.loads, done.stdout.splitlines())
    assert (whole["file"], whole["passed"], whole["earned"]) == ("whole", True, 4)
    assert (part["score"], [c["points"] for c in part["criteria"]]) == (50, [1, 2, 1])
    assert "whole/shapes.py comes without main.py" in done.stderr
    refused = steplab("check", course / "two", tmp_path)
    assert refused.returncode == 2
    assert "has none of the files of two: main.py, shapes.py" in refused.stderr


@pytest.mark.parametrize(
    ("checks", "said"),
    [
        ("from shapes import area", "checks.py:2: ImportError: shapes is one of the learner's"),
        ("a = matches_solution('edges', 'E', cases=[()])", 'as in "shapes.edges"'),
    ],
)
def test_checks_that_look_in_the_wrong_place_are_told_the_right_one(tmp_path, checks, said):
    write_labs(tmp_path, {"two": {**TWO, "checks.py": GRADER + checks}})
    assert said in steplab("build", tmp_path, "--out", tmp_path / "site").stderr


@pytest.mark.parametrize(
    ("files", "place", "said"),
    [
        (
            {"starter/main.py": None, "solution/main.py": None},
            "starter/main.py",
            'module = "shapes"',
        ),
        ({"solution/extra.py": ""}, "solution/extra.py", "Add starter/extra.py"),
        ({"starter/random.py": ""}, "starter/random.py", "has a module called random"),
        ({"starter/logo.png": b"\x89PNG\0"}, "starter/logo.png", "Only text can be edited"),
        ({"starter/big.txt": "x" * 200_001}, "starter", "200 kB in all"),
        (
            {"starter/main.py": None, "starter/shapes.py": None, "starter.py": ""},
            "starter",
            "Move starter.py to starter/main.py",
        ),
        ({"shapes.py": "SIDES = 4"}, "shapes.py", "goes by this name"),
        (
            {"solution/main.py": None, "solution/shapes.py": None, "solution.py": MAIN},
            "solution",
            "Move solution.py to solution/main.py",
        ),
    ],
)
def test_faults_in_the_folders(tmp_path, files, place, said):
    [fault] = loading.read(write_labs(tmp_path, {"two": TWO | files})).faults
    assert (fault.file, said in fault.message) == (tmp_path / "two" / place, True)


def test_the_folders_do_not_ship_and_nor_does_a_copy_of_either_solution(tmp_path):
    files = {**TWO, "starter/.DS_Store": b"\0", "copy.txt": SHAPES, "sides.csv": "4"}
    [exercise] = loading.read(write_labs(tmp_path, {"two": files})).exercises
    assert (list(exercise.starter), list(exercise.files)) == (
        ["main.py", "shapes.py"],
        ["sides.csv"],
    )


def test_beside_starter_py_a_folder_called_starter_is_data(tmp_path):
    [exercise] = loading.read(write_labs(tmp_path, {"one": {"starter/dough.csv": "1"}})).exercises
    assert exercise.starter == {"main.py": DOUBLE["starter.py"]}
    assert list(exercise.files) == ["starter/dough.csv"]
