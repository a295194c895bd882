"""Labs whose file is a program, in the real Pyodide."""

import pytest

from steplab.checking import soundness
from steplab.checking.mutants import Reach, mutate
from steplab.course.faults import CourseError
from steplab.engine.jobs import of_type

from harness.courses import write_course

SOLUTION = """\
import units
OFFSET = 32
name = input("Name? ")
def to_f(c):
    return units.scaled(c) + OFFSET
print(f"{name}: {to_f(float(input()))}")
"""
LAB = {
    "starter.py": None,
    "solution.py": None,
    "starter/main.py": "",
    "starter/units.py": "seen = []\ndef scaled(c):\n seen.append(c)\n return c * 1.8 * len(seen)",
    "solution/main.py": SOLUTION,
    "checks.py": """
        from steplab.grader import *
        plain = code_rule("No loop", forbids=["loop"], within="to_f")
        converts = matches_output("Converts", [typed("a", "100"), typed("", "-40")])
        function = matches_solution("to_f", "Has a function", [10])
    """,
    "mistakes.py": '''
        import math
        import solution
        from steplab.grader import *

        @mistake("main.py")
        def floors():
            """No function, which is not the point."""
            input()
            print(math.floor(float(input())))

        @mistake("to_f")
        def loops(c):
            """Right, but with a loop."""
            for _ in [1]:
                return solution.to_f(c) if c == 10 else c * 1.8 + 32

        offset = wrong_answer("Not 30.", OFFSET=30)
    ''',
    "alternatives.py": """
        from steplab.grader import *

        @alternative("to_f")
        def calls_itself(c, first=True):
            return to_f(c, False) if first else c * 1.8 + 32
    """,
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory, open_lab):
    return open_lab(write_course(tmp_path_factory.mktemp("script"), LAB) / "double")


def test_its_variants_are_told_apart(lab):
    trial = soundness.Trial(lab.exercise, lab.record(), lab.engine)
    assert [*soundness.right_answers(trial, 0), *soundness.mistakes(trial)] == []
    assert trial.alternatives == 1


def test_a_mistake_is_named_only_where_it_shows(lab):
    found = lab.grade("input('?')\nprint(int(input()))")
    assert found["error"] is None
    assert [each["mistake"] for each in found["criteria"].values()] == [None, "floors", None]


def test_a_syntax_error_is_the_files_own(lab):
    found = lab.grade("print(input()")
    assert found["error"].startswith("Line 1 of main.py: SyntaxError")
    assert "could not be run" in found["criteria"]["converts"]["message"]


def test_a_bare_except_cannot_keep_asking(lab):
    found = lab.grade("while True:\n try: input()\n except: pass")["criteria"]["converts"]
    assert found["cause"] == "endless-loop"


def test_a_mistake_must_name_something_in_the_script(tmp_path, open_lab):
    mistakes = 'from steplab.grader import *\n@mistake("main")\ndef wrong(): "Wrong."'
    lab = open_lab(write_course(tmp_path, LAB | {"mistakes.py": mistakes}) / "double")
    with pytest.raises(CourseError, match="To replace the whole program, write"):
        lab.record()


def test_a_trial_at_the_top_level_writes_no_result(tmp_path, open_lab):
    checks = "from steplab.grader import *\nc = matches_solution('log', 'Logs', [1], writes='log')"
    logs = "def log(n): print(n, file=open('log', 'a'))"
    files = {"solution.py": f"{logs}\nlog(5)", "checks.py": checks}
    lab = open_lab(write_course(tmp_path, files) / "double")
    assert lab.grade(logs)["passed"]
    assert not lab.grade("def log(n): pass\nprint(1, file=open('log', 'w'))")["passed"]


def test_a_function_called_run_is_still_the_learners(tmp_path, open_lab):
    checks = "from steplab.grader import *\nc = criterion('Runs')(lambda l: expect(l.run(2), 4))"
    files = {"solution.py": "run = lambda n: n * 2", "checks.py": checks}
    lab = open_lab(write_course(tmp_path, files) / "double")
    assert lab.grade("def run(n): return n + n")["passed"]
    assert lab.grade("print(4)")["criteria"]["c"]["cause"] == "missing-name"


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("import tkinter", "cannot open a window"),
        ("import threading; threading.Thread(target=print).start()", "has no threads"),
        ("import subprocess; subprocess.run(['ls'])", "cannot start another program"),
        ("import multiprocessing; multiprocessing.Pool(2)", "cannot start another program"),
    ],
)
def test_what_a_browser_lacks_is_said_plainly(lab, code, advice):
    [problem] = of_type(lab.run(code), "problem")
    assert advice in problem["advice"]


def test_mutants_reach_top_level_code_and_what_is_printed():
    code = 'n = int(input("n? "))\nif n > 1:\n    print("big", f"{n * 2:3}")\n    time.sleep(1)\n'

    def changes(*reach):
        return {mutant.becomes for mutant in mutate("main.py", code, "", Reach(*reach))}

    logic = {"if n >= 1:", "if n > 2:", 'print("big", f"{n + 2:3}")', 'print("big", f"{n * 3:3}")'}
    assert changes() == set()
    assert changes(True, True) == logic
    assert changes(True, True, True) == logic | {"print('big?', f\"{n * 2:3}\")"}
