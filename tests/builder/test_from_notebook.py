"""Converted labs are graded on CPython here, and one of them is verified in Pyodide."""

import json
import sys
import types

import pytest

from steplab.course import lesson, loading
from steplab.course.faults import InputError
from steplab.grader.criteria import collect
from steplab.scaffold import listing
from steplab.scaffold.from_notebook.conversion import convert
from steplab.scaffold.starting import start, start_from

from harness.courses import steplab
from harness.grading import grade, grader_of
from harness.notebooks import answer, block, code, graded, question, raw, save, text

DOUBLE = answer("def double(n):\n    ### BEGIN SOLUTION\n    return n + n\n    ### END SOLUTION")
DOUBLES = graded("assert double(2) == 4")
NBGRADER = [
    text("# Doubling\n\nTwice as much.\n\n## Part A (3 points)"),
    code("%matplotlib inline\n!ls\nfrom nose.tools import assert_equal, assert_raises"),
    DOUBLE,
    code("double(4) + 1"),
    graded(
        '''
        """Check that double doubles"""
        assert_equal(double(2), 4)
        assert_raises(TypeError, double, None)
        ### BEGIN HIDDEN TESTS
        assert_equal(double(int(open("extra.txt").read())), 1554)
        ### END HIDDEN TESTS
        ''',
        points=3,
        name="doubles",
    ),
    answer("def quadruple(n):\n    return double(double(n))"),
    graded(
        """
        kept = double
        del double
        try:
            quadruple(1)
        except NameError:
            pass
        else:
            raise AssertionError("Use double.")
        finally:
            double = kept
        """,
        points=0.5,
        name="reuses",
    ),
    graded("### AUTOTEST quadruple(1); quadruple(3)", name="4 times"),
    text("Why?\n=== BEGIN MARK SCHEME ===\nOne for symmetry.\n=== END MARK SCHEME ===", task=True),
    text("By symmetry.", solution=True, grade=True, points=2, grade_id="why"),
]
OTTER = [
    raw("# ASSIGNMENT CONFIG\nfiles:\n  - prices.csv\nautograder_files:\n  - extra.txt"),
    code("import otter\ngrader = otter.Notebook()"),
    *question(
        "name: q1\npoints: 2",
        "**Question 1.** Set `price`.",
        code("price = 14 // 2 # SOLUTION\ntotal = price * 3\nprint(price) # IGNORE"),
        code("total", shows="21"),
        code("0 < price < 10", shows="True"),
        code("# HIDDEN\nprice * 111", shows="777"),
    ),
    text("```otter\n# BEGIN QUESTION\nname: q2\n```\nSet `price` again, and write `half`."),
    *block(
        "SOLUTION",
        code(
            '''
            price = 5 + 4 # SOLUTION
            def half(n):
                return n / 2 # SOLUTION NO PROMPT
                """ # BEGIN PROMPT
                return ...
                """ # END PROMPT
            '''
        ),
    ),
    *block(
        "TESTS",
        code(
            '''
            """ # BEGIN TEST CONFIG
            points: 3
            failure_message: "Hint: divide."
            """ # END TEST CONFIG
            def test_halves(half, env):
                assert half(env["price"]) == 4.5

            test_halves(half, globals())  # IGNORE
            '''
        ),
    ),
    text("```otter\n# END QUESTION\n```"),
    *question("name: q3\nmanual: true\npoints: 4", "Why?", text("By symmetry.")),
    code("grader.check_all()"),
]
SECRETS = ["n + n", "double(double", "1554", "777", "symmetry", "14 // 2", "5 + 4", "n / 2"]


class Lab:
    def __init__(self, folder, cells):
        self.converted = convert(save(folder / "week1.ipynb", cells))
        self.files = {n: c.decode(errors="replace") for n, c in self.converted.files.items()}
        self.notes = "\n".join(self.converted.notes)
        self.starter, self.solution = self.files.get("starter.py"), self.files.get("solution.py")

    def criteria(self):
        checks, hidden = types.ModuleType("checks"), {}
        exec(self.files["checks.py"], vars(checks))
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(sys.modules, "checks", checks)
            exec(self.files.get("hidden_checks.py", ""), hidden)
        return collect(vars(checks) | hidden)

    def passes(self, program):
        return [grade(c, self.solution, program)["status"] == "passed" for c in self.criteria()]


@pytest.fixture
def lab_of(tmp_path):
    return lambda *cells: Lab(tmp_path, list(cells))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_both_formats_make_sound_labs_that_ship_no_secret(tmp_path):
    (tmp_path / "extra.txt").write_text("777")
    (tmp_path / "prices.csv").write_text("pen,2")
    save(tmp_path / "Week 1.ipynb", NBGRADER)
    save(tmp_path / "shop.ipynb", OTTER)
    made = steplab("new", "c", "--from", "Week 1.ipynb", cwd=tmp_path)
    assert "From nbgrader: 4 tests (1 hidden), worth 4.5 points." in made.stdout, made.stderr
    assert "Cell 2: Left out, since it needs Jupyter or a shell: !ls" in made.stdout
    assert "Cell 10: This written answer is marked by hand. Its 2 points" in made.stdout
    _, said = start_from(tmp_path / "c/shop", tmp_path / "shop.ipynb", "Week 2")
    assert said[0] == "From Otter: 4 tests (1 hidden), worth 5 points."
    course = loading.load(tmp_path / "c")
    assert [unit.labs for unit in course.settings.unit] == [["week-1"], ["shop"]]
    assert (course.settings.solutions, course.warnings) == (False, [])
    assert [list(each.files) for each in course.exercises] == [[], ["prices.csv"]]
    for lab, exercise in zip(course.labs, course.exercises, strict=True):
        shipped = f"{lab.lesson} {exercise.starter} {exercise.checks} {exercise.files}"
        assert [secret for secret in SECRETS if secret in shipped] == []
        assert "::: write" in lab.lesson
    verified = steplab("verify", "c/week-1", cwd=tmp_path)
    assert "week-1: 4 criteria" in verified.stdout, verified.stdout
    assert "Problems: 0. Mutants" in verified.stdout, verified.stdout


def test_visible_and_hidden_tests_halve_a_cells_points(lab_of):
    described = [(c.id, c.title, c.points) for c in lab_of(*NBGRADER).criteria()]
    assert described == [
        ("doubles", "double doubles", 1.5),
        ("reuses", "Part A: reuses", 0.5),
        ("test-4-times", "Part A: 4 times", 1),
        ("doubles-hidden", "double doubles (hidden)", 1.5),
    ]


def test_one_answer_earns_its_marks_while_the_others_are_gaps(lab_of):
    lab = lab_of(*OTTER)
    assert lab.passes(lab.starter) == [False] * 4
    first = lab.starter.replace("price = ...", "price = 7", 1)
    assert lab.passes(first) == [True, True, False, True]
    second = lab.starter.replace("...\ndef", "9\ndef").replace("return ...", "return n * 0.5")
    assert lab.passes(second) == [False, False, True, False]


@pytest.mark.parametrize(
    "source",
    [
        "a, b = 1, 2 # SOLUTION\nc = a + b",
        "a = [\n    41,\n] # SOLUTION\nprint(a[0])",
        "def f():\n    return 41 # SOLUTION NO PROMPT\nprint(f() + 1)",
        "n = 3\nwhile n:\n    n -= 41 // 41 # SOLUTION",
        "if 41 > 1: # SOLUTION\n    a = 1",
        "for n in range(41): # SOLUTION\n    a = n",
        "# BEGIN SOLUTION\nclass A: n = 41\n# END SOLUTION\nclass B(A): pass",
        "a = dict(\n    b=41, # SOLUTION\n    c=2,\n)",
        "a = 41 # SOLUTION\nb = f'''{a + 1}\n.'''\nassert b == '42\\n.'",
        "a = 41",
    ],
)
def test_a_starter_runs_to_its_end_without_the_answer(lab_of, source):
    lab = lab_of(*question("name: q", "Do.", code(source)), code("ended = True"))
    assert "41" not in lab.starter + lab.files["lesson.md"]
    for program in (lab.starter, lab.solution):
        assert grader_of(program, script=True).program.code.run()["ended"]


def test_a_demonstration_prints_in_run_and_not_in_check(lab_of, capsys):
    widget = code("from IPython.display import HTML, display\ndisplay(HTML('a'))\ndisplay(6)")
    lab = lab_of(DOUBLE, code("%time double(4)"), code("double(5);"), widget, DOUBLES)
    program = grader_of(lab.solution).program
    assert capsys.readouterr().out == ""
    program.code.run()
    assert capsys.readouterr().out == "8\n6\n"


def test_a_test_has_what_earlier_tests_made(lab_of):
    lab = lab_of(
        answer("stack = []\ndef push(n):\n    stack.append(n)"),
        graded("import math\nmine = [1, 2]\nassert mine.pop() == 2\npush(1)\nassert stack == [1]"),
        graded(
            "push(math.inf)\nassert stack == [*mine, math.inf]\n"
            "### BEGIN HIDDEN TESTS\nmine.append(777)\nassert len(stack) == 2\n### END HIDDEN TESTS"
        ),
        graded("assert stack[0] in mine"),
    )
    assert lab.passes(lab.solution) == [True] * 4
    assert "777" not in lab.files["checks.py"]


@pytest.mark.parametrize(
    ("settings", "own", "points"),
    [
        ("", [None, None], [0.5, 0.5]),
        ("", [2, None], [2, 0]),
        ("", [0, None], [0, 1]),
        ("points: 3", [1, None, None, None], [1, 2 / 3, 2 / 3, 2 / 3]),
        ("points: [4, 1]", [None, None], [4, 1]),
        ("points:\n  each: 2", [None, None], [2, 2]),
        ("points: 3\nall_or_nothing: true", [None, None], [0, 3]),
    ],
)
def test_otters_points_are_shared_as_otter_shares_them(lab_of, settings, own, points):
    config = '""" # BEGIN TEST CONFIG\npoints: {}\n""" # END TEST CONFIG\nx'
    tests = [code(config.format(json.dumps(each)), shows="1") for each in own]
    lab = lab_of(*question(f"name: q\n{settings}", "Do.", code("x = 1 # SOLUTION"), *tests))
    assert [criterion.points for criterion in lab.criteria()] == points
    assert len(lab.criteria()[-1].after) == ("nothing" in settings)


def test_with_only_hidden_tests_the_page_looks_for_gaps(lab_of, tmp_path, monkeypatch):
    lab = lab_of(DOUBLE, graded("# BEGIN HIDDEN TESTS\nassert double(1) == 2\n# END HIDDEN TESTS"))
    assert [criterion.points for criterion in lab.criteria()] == [0.01, 0.99]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "main.py").write_text(lab.starter)
    with pytest.raises(BaseException, match="Line 2 still has"):
        lab.passes(lab.starter)


def test_a_cell_that_gave_partial_credit_must_give_it_all(lab_of):
    lab = lab_of(DOUBLE, graded("score = (double(1) == 2) + (double(2) == 4)\nscore", shows="2"))
    assert lab.passes(lab.solution) + lab.passes("double = lambda n: 2") == [True, False]


@pytest.mark.parametrize("value", ["'''a\n  b'''", '"""\\\\""" + \'\'\'"\'\'\'', r"'\n' + 'é'"])
def test_a_test_keeps_its_strings(lab_of, value):
    lab = lab_of(answer(f"x = {value}"), graded(f"assert x == {value}"))
    assert lab.passes(lab.solution) == [True]


@pytest.mark.parametrize(
    ("written", "becomes"),
    [
        ("<b>Bold</b> <font color=red>x</font><!-- 42 -->", "**Bold** x"),
        ("`<b>` and a<b and <name>", "`<b>` and a<b and <name>"),
        ("$ x<y $ costs $5 or $6", "$x<y$ costs \\$5 or \\$6"),
        ("So $$a_1$$ it is", "So\n\n$$\na_1\n$$\n\nit is"),
        ("$\\nosuch$", "`` \\nosuch ``"),
        ("<table><tr><th>a</th></tr><tr><td>1</td></tr></table>", "| a |\n| --- |\n| 1 |"),
        ("```python run\n<b>$\n```\n::: odd", "```python\n<b>$\n```\n\\::: odd"),
        ("# A Part\n[up](#A-Part) [gone](a.html)", "## A Part\n[up](#a-part) gone"),
        ('<img src="my dot.png" alt="A dot">', "![A dot](my%20dot.png)"),
        ("![A dot](attachment:a.png)", "![A dot](images/cell-2-1.png)"),
        ("![A dot](https://example.org/a.png)", "[A dot](https://example.org/a.png)"),
    ],
)
def test_jupyters_markdown_becomes_a_lessons(lab_of, tmp_path, written, becomes):
    (tmp_path / "my dot.png").write_bytes(b"dot")
    cell = text(written) | {"attachments": {"a.png": {"image/png": "ZG90"}}}
    lab = lab_of(text("# Title"), cell, DOUBLE, DOUBLES)
    assert lab.files["lesson.md"].startswith(f"# Title\n\n{becomes}\n\n")
    assert lesson.parse(tmp_path, lab.files["lesson.md"]).faults == []
    assert ("dot" in lab.files.values()) == becomes.startswith("!")


def test_the_files_and_the_packages_that_the_code_names(lab_of, tmp_path):
    (tmp_path / "data").mkdir()
    for name in ("data/a.csv", "unused.csv", "out.txt", "answers.csv"):
        (tmp_path / name).write_text("1")
    (tmp_path / "shapes.py").write_text("import sklearn.tree")
    source = "import os, shapes, numpy as np\nopen(f'data/{1}.csv')\nopen('answers.csv')"
    lab = lab_of(code(source), answer("open('out.txt', 'w')\nopen('../b.csv')"), DOUBLE, DOUBLES)
    own = {"lesson.md", "starter.py", "solution.py", "checks.py", "lab.toml"}
    assert lab.files.keys() - own == {"data/a.csv", "shapes.py"}
    assert lab.files["lab.toml"] == 'packages = ["numpy", "scikit-learn"]\n'
    assert "Cell 1: answers.csv is not copied" in lab.notes
    assert "Cell 2: ../b.csv is not in the notebook's folder" in lab.notes


def test_written_answers_alone_make_a_reading(lab_of):
    assert list(lab_of(text("Why?"), text("So.", solution=True)).files) == ["lesson.md"]


def test_a_byte_order_mark_and_windows_line_ends_make_no_difference(lab_of, tmp_path):
    files, notebook = lab_of(*OTTER).converted.files, tmp_path / "week1.ipynb"
    notebook.write_bytes(b"\xef\xbb\xbf" + notebook.read_bytes().replace(b"\\n", b"\\r\\n"))
    assert convert(notebook).files == files


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ([code("x = 1")], "Nothing here says what is a solution"),
        ([answer("# YOUR CODE HERE\nraise NotImplementedError()")], "a student's copy"),
        ([answer("x = 1", checksum="0"), DOUBLES], "a student's copy"),
        ([code("grader = otter.Notebook()"), code("x = ...")], "a copy that Otter made"),
        ([text("```\nBEGIN QUESTION\nname: q\n```")], "old format"),
        ([DOUBLE, code("x = 1 # SOLUTION")], "cell 2: This is one of Otter's markers"),
        ([answer("### BEGIN SOLUTION\nx = 1")], "cell 1: BEGIN SOLUTION has no END SOLUTION"),
        ([DOUBLE, graded("x\n### END HIDDEN TESTS")], "cell 2: END HIDDEN TESTS has no BEGIN"),
        ([DOUBLE, graded("assert double(1)", points="many")], "cell 2: Its points are 'many'"),
        ([DOUBLES], "no code is marked as a solution"),
        (block("QUESTION", raw("# BEGIN TESTS")), "cell 3: # END QUESTION is out of place"),
        (block("QUESTION", settings="name: [q"), "cell 1: Its settings are not valid YAML"),
        (question("points: [1, 2]", "Do.", code("x = 1"), code("x")), "2 numbers for 1 test"),
        ('{"cells": [', "cannot be read as a notebook"),
        ('{"nbformat": 4, "cells": [3]}', "cannot be read as a notebook"),
        ("R", "is in R, and Steplab runs only Python"),
    ],
)
def test_a_refusal_says_why_and_leaves_nothing(tmp_path, cells, said):
    notebook = save(tmp_path / "a.ipynb", [DOUBLE], "R")
    if isinstance(cells, list):
        save(notebook, cells)
    elif cells != "R":
        notebook.write_text(cells)
    with pytest.raises(InputError, match=said):
        start_from(tmp_path / "course", notebook)
    assert list(tmp_path.iterdir()) == [notebook]


def test_a_course_is_left_as_it_was_unless_all_is_written(tmp_path, monkeypatch):
    notebook = save(tmp_path / "a.ipynb", [code("open('ran', 'w')"), DOUBLE, DOUBLES])
    start(tmp_path / "c")
    before = contents(tmp_path)
    for path, said in [("c/average", "exists already"), ("c/average/more", "makes a whole lab")]:
        with pytest.raises(InputError, match=said):
            start_from(tmp_path / path, notebook)

    def full_disk(*_):
        raise OSError("No space left")

    monkeypatch.chdir(tmp_path)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(listing, "replace", full_disk)
        start_from(tmp_path / "c/new", notebook)
    assert contents(tmp_path) == before
    _, said = start_from(tmp_path / "c/new", notebook)
    assert "This course offers worked solutions" in said[2]
