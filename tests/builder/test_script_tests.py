"""A teacher's tests that run the learner's file as a program, as they do on a desktop."""

import re
import shutil
import subprocess
import sys

import pytest

from steplab.course import loading

from harness.many_labs import write_labs

SOLUTION = """\
import sys
name = input("Name? ")
count = int(input("Count? "))
if count < 0:
    sys.exit("Too few")
for n in range(count):
    print(name, n, *sys.argv[2:])
"""
TESTS = r"""
import contextlib, importlib, io, runpy, subprocess, sys, unittest
from pathlib import Path
from unittest import mock
import pytest
from .given import TEN

MAIN = Path(__file__).parent.parent / "main.py"

def run(text, *arguments, **options):
    command = [sys.executable, MAIN, *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, **options)

def test_runpy(typing, capsys):
    typing("Ann", "10")
    runpy.run_path(str(MAIN), run_name="__main__")
    assert TEN == capsys.readouterr().out

def test_reload(typing, capsys):
    with mock.patch("builtins.input", side_effect=["Bo", "0"]):
        import main
    typing("Ann", "10")
    importlib.reload(main)
    assert "Ann 4" in capsys.readouterr().out.splitlines()

class Old(unittest.TestCase):
    def test_exec(self):
        out = io.StringIO()
        with mock.patch("sys.stdin", io.StringIO("Ann\n10\n")), contextlib.redirect_stdout(out):
            exec(open("main.py").read(), {"__name__": "__main__"})
        self.assertEqual(out.getvalue(), "Name? Count? " + TEN)

def test_subprocess(typing):
    typing()
    assert run("Ann\n10\n", "--all", timeout=1, check=True).stdout.endswith(TEN)

def test_exit():
    done = run("Ann\n-1\n", cwd="tests")
    assert (done.returncode, done.stderr) == (1, "Too few\n")

def test_popen():
    pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    process = subprocess.Popen([sys.executable, "-u", "-m", "main", "a", "b"], **pipes)
    assert process.communicate(b"Ann\n1\n") == (b"Name? Count? Ann 0 b\n", None)
"""
CONFTEST = """
import pytest

@pytest.fixture(autouse=True)
def no_arguments(monkeypatch):
    monkeypatch.setattr("sys.argv", ["main.py"])

@pytest.fixture
def typing(monkeypatch):
    def type_in(*lines):
        left = iter(lines)
        monkeypatch.setattr("builtins.input", lambda prompt: next(left))
    return type_in
"""
SCRIPT = {
    "checks.py": None,
    "lab.toml": "script = true",
    "solution.py": SOLUTION,
    "tests/__init__.py": "",
    "tests/conftest.py": CONFTEST,
    "tests/given.py": 'TEN = "".join(f"Ann {n}\\n" for n in range(10))',
    "tests/test_it.py": TESTS,
}
CLASSES = {
    "checks.py": None,
    "solution.py": """
        from functools import cache

        class Account:
            def deposit(self): ...
            def __len__(self): return 0

        def rows(count, row=(1,)):
            return [row, *rows(count - 1, [*map(sum, zip([0, *row], [*row, 0]))])] if count else []

        @cache
        def cached(n):
            return n and cached(n - 1) + 1
    """,
    "test_it.py": """
        from sys import getrecursionlimit
        import pytest
        from main import *

        def test_method():
            Account().deposit()

        def test_special_method():
            assert len(Account()) == 0

        def test_a_desktops_limit():
            with pytest.raises(RecursionError):
                cached(getrecursionlimit() + 10)
            assert cached(900) == 900
            with pytest.raises(RecursionError):
                rows(getrecursionlimit() + 10, ())

        def test_the_usual_limit():
            cached.cache_clear()
            assert cached(1400) == 1400
    """,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_labs(tmp_path_factory.mktemp("scripts"), {"script": SCRIPT, "classes": CLASSES})


@pytest.fixture(scope="module")
def lab(open_lab, folder):
    return open_lab(folder / "script")


def failures(result):
    return {name: c for name, c in result["criteria"].items() if c["status"] != "passed"}


def test_a_missing_line_fails_the_same_tests_as_on_a_desktop(lab, folder, tmp_path):
    code = SOLUTION.replace("    print(", "    if n != 4: print(")
    failed = failures(lab.grade(code))
    shutil.copytree(folder / "script/tests", tmp_path / "tests")
    (tmp_path / "main.py").write_text(code, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "--tb=no", "--disable-plugin-autoload"]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    on_a_desktop = [re.sub("::|_", "-", name) for name in re.findall(r"FAILED .*?::(\S+)", report)]
    assert sorted(failed) == sorted(on_a_desktop)
    assert len(failed) == 4
    for name in ("test-runpy", "Old-test-exec"):  # They compare in either order.
        assert failed[name]["message"].endswith("Missing from yours: 'Ann 4'")
        assert re.search(r"^Ann 5 +\| Ann 4$", failed[name]["comparison"], re.MULTILINE)
    assert "The test looks for: 'Ann 4'" in failed["test-reload"]["message"]
    assert "The test expects it to end with: 'Ann 0" in failed["test-subprocess"]["message"]


def test_input_that_runs_out_is_explained_however_the_program_is_run(lab):
    failed = failures(lab.grade(SOLUTION.replace("if count", "input('Sure? ')\nif count")))
    assert len(failed) == 6
    for each in failed.values():
        assert each["message"].startswith("Your code asked for more input on line 4 than the test")


def test_a_crash_or_a_timeout_in_a_subprocess_names_the_line(lab):
    failed = failures(lab.grade(SOLUTION + "while '--all' in sys.argv: pass\nnmae\n"))
    assert "did not finish on line 8" in failed["test-subprocess"]["message"]
    assert "line 9. NameError: name 'nmae'" in failed["test-popen"]["message"]
    assert "test-exit" not in failed


def test_recursion_limits_and_missing_methods(open_lab, folder):
    lab = open_lab(folder / "classes")
    failed = failures(lab.grade(lab.solution.replace("deposit", "deposite").replace("__len", "_")))
    assert [each["message"].split(". ")[0] for each in failed.values()] == [
        "Your class Account has no method called deposit",
        "Your class Account has no method called __len__",
    ]


def test_a_tests_folder_is_data_beside_other_checks(tmp_path):
    inside = {"tests/test_data.py": "def test_it(): ...", "tests/unit/more_test.py": ""}
    labs = {"checks": inside, "alone": inside | {"checks.py": None}}
    labs["beside"] = labs["alone"] | {"test_own.py": ""}
    course = loading.load(write_labs(tmp_path, labs))
    assert (course.faults, course.warnings) == ([], [])
    assert [list(each.tests) for each in course.exercises] == [[], list(inside), ["test_own.py"]]
