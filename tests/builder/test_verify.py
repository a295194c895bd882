import re
import uuid

import pytest

from steplab.checking import recording, soundness

from harness.courses import DOUBLE, steplab, write_course
from harness.many_labs import write_labs

GRADER = "from steplab.grader import *\n"


def checks(more):
    return {"checks.py": f"{DOUBLE['checks.py']}{GRADER}{more}"}


def lesson(more):
    return {"lesson.md": f"{DOUBLE['lesson.md']}\n{more}"}


def variant(kind, name, result, target="double"):
    return f'{GRADER}@{kind}("{target}")\ndef {name}(n):\n    "Think."\n    return {result}\n'


def criterion(body):
    return f'@criterion("More")\ndef more(learner):\n    {body}\n'


LARGER = {
    "solution.py": "def double(n):\n    return n * 2 if n > 0 else n + n\n",
    "checks.py": DOUBLE["checks.py"].replace("[1,", "[3, 1,"),
}
DEFAULT = {
    "solution.py": "RATE = 2\ndef times(n, k=RATE):\n    return n * k\n"
    "STEPS = [lambda n: times(n)]\ndef double(n):\n    return STEPS[0](n)\n",
    "starter.py": "STEPS = [lambda n: times(n)]\ndef double(n):\n    return STEPS[0](n)\n",
    "mistakes.py": variant("mistake", "squares", "n * n", target="times"),
}
EQUIVALENT = """
[[equivalent]]
line = "return n * 2 if n > 0 else n + n"
becomes = "return n * 2 if {} else n + n"
reason = "Both branches double."
"""
UNSOUND = {
    "solution": (
        checks(criterion("expect(learner.double(2), 5)")),
        r"solution.py: The solution fails the criterion more\. .*expected 5",
    ),
    "alternative": (
        {"alternatives.py": variant("alternative", "squares", "n * n")},
        r"alternatives.py:3: squares fails\. .* Mend it, or have the check accept it",
    ),
    "misnamed": (
        {"alternatives.py": variant("alternative", "adds", "n + n", target="dubble")},
        r"alternatives.py:3: No criterion uses what adds replaces\. Correct the name",
    ),
    "luck": (
        checks("import random\n" + criterion("assert learner.double(random.random()) > 0.6")),
        r"solution.py: The solution fails with seed 1\. .* must not rest on luck",
    ),
    "starter": (
        {"starter.py": "def double(n):\n    return n + n\n"},
        r"starter.py: The starter already passes\. Leave something to do",
    ),
    "starter-on-the-page": (
        {
            "starter.py": "def double(n):\n    return min(n + n, 9)\n",
            "hidden_checks.py": GRADER + criterion("expect(learner.double(7), 14)"),
        },
        r"starter.py: The starter already passes",
    ),
    "unfailable": (
        checks(criterion("learner.double(1)")),
        r"checks.py:6: Nothing fails more: .* Make it test a result",
    ),
    "unfailable-hidden": (
        {"hidden_checks.py": GRADER + criterion("learner.double(1)")},
        r"hidden_checks.py:3: Nothing fails more",
    ),
    "unfailable-test": (
        {
            "checks.py": None,
            "test_it.py": "from main import double\ndef test_it(): assert double(3) == 6\n"
            "def test_it_again(): assert (double(3) == 6, 'always true')\n",
        },
        r"test_it.py:3: Nothing fails test-it-again",
    ),
    "hidden-clash": (
        {"hidden_checks.py": DOUBLE["checks.py"]},
        r"hidden_checks.py: .*two criteria have the id 'doubles': rename one",
    ),
    "crash": (
        checks(criterion("assert 1 / (learner.double(1) - 1) == 1")),
        r"checks.py:6: more crashes on the starter .*shaped.* \[warning]$",
    ),
    "unreadable-starter": (
        {"starter.py": "def double(n):\n    return n *\n"},
        r"starter.py:2: Python cannot read the starter .* \[warning]$",
    ),
    "no-mutant": (
        {"solution.py": "import operator\ndouble = lambda n: operator.add(n, n)\n"},
        r"solution.py: No mutant can be made .* \[warning]$",
    ),
    "functions": (
        {"solution.py": "def double(n):\n    return [lambda: n]\n"},
        r"checks.py:3: In the criterion doubles, double\(1\) gives <function .* pass view=",
    ),
    "harmless-mistake": (
        {"mistakes.py": variant("mistake", "adds", "n + n")},
        r"mistakes.py:3: adds passes every criterion\. Add a case",
    ),
    "twin-mistakes": (
        {"mistakes.py": variant("mistake", "one", "n * 3") + variant("mistake", "two", "3 * n")},
        r"mistakes.py:8: two is taken for one in doubles\. Add a case",
    ),
    "stale-equivalent": (
        {"lab.toml": EQUIVALENT.format("n >= 0")},
        r"lab.toml: No mutant turns .* Remove the entry",
    ),
    "tight-limit": (
        {
            "lab.toml": "time_limit = 2",
            "starter.py": "import time\ndef double(n):\n    return n\n",
            "solution.py": "import time\ndef double(n):\n    time.sleep(1.1)\n    return n + n\n",
            "checks.py": DOUBLE["checks.py"].replace("1, 0, -2.5", "3"),
        },
        r"checks.py:3: The solution needs over half the time limit .* Raise time_limit",
    ),
    "example": (lesson("```python run\n1 / 0\n```"), r"lesson.md:10: This code stops\. Zero"),
    "output": (
        lesson("```python run\nprint(2)\n```\n```output\n3\n```"),
        r"lesson.md:9: The output block differs .* Make it:\n2",
    ),
    "figure": (
        lesson('[5]{check="solution.double(2)"}'),
        r"lesson.md:9: The text says 5, but .* gives 4\. Correct",
    ),
    "link": (lesson("[Next](../nowhere/)"), r"lesson.md:9: This links to nowhere.* Correct"),
    "quiz": (
        {"quiz.toml": '[[question]]\nask = "2?"\nanswer = "4"\nwhy = "So."\nwrong."4" = "No."'},
        r"quiz.toml:1: question 1: The answer is also listed as wrong\. Remove it",
    ),
}


@pytest.fixture(scope="module")
def unsound(tmp_path_factory):
    labs = {name: files for name, (files, _) in UNSOUND.items()}
    folder = write_labs(
        tmp_path_factory.mktemp("unsound"), {"sound": {}, "default": DEFAULT, **labs}
    )
    return steplab("verify", ".", "--seeds", 2, cwd=folder)


@pytest.mark.parametrize("name", UNSOUND)
def test_one_run_reports_every_problem_with_its_file_and_fix(unsound, name):
    assert unsound.returncode == 1
    assert re.search(rf"^{name}.{UNSOUND[name][1]}", unsound.stdout, re.MULTILINE), unsound.stdout


def test_the_sound_lab_among_them_has_no_problem(unsound):
    assert [line for line in unsound.stdout.splitlines() if line.startswith("sound")] == [
        "sound: 1 criterion, 0 alternatives, 0 mistakes; 3 of 3 mutants caught, 0 equivalent"
    ]


def test_a_mutant_that_is_only_slow_is_not_counted_as_caught(unsound):
    assert re.search(r"tight-limit: .* 2 of 3 mutants caught, .* 1 inconclusive", unsound.stdout)
    assert unsound.stdout.endswith(" 1 inconclusive.\n")


def test_a_name_that_is_used_while_the_file_runs_is_no_survivor(unsound):
    assert [line for line in unsound.stdout.splitlines() if line.startswith("default")] == [
        "default: 1 criterion, 0 alternatives, 1 mistake; 3 of 3 mutants caught, 0 equivalent"
    ]


def test_a_survivor_fails_only_the_strict_form_until_it_is_marked(tmp_path):
    write_course(tmp_path, {**LARGER, "lab.toml": EQUIVALENT.format("n >= 0")})
    plain = steplab("verify", tmp_path)
    assert plain.returncode == 0
    assert (
        "solution.py:2: This change passes every criterion:\n"
        "  - return n * 2 if n > 0 else n + n\n  + return n * 2 if n > 1 else n + n\n"
    ) in plain.stdout
    assert steplab("verify", tmp_path, "--strict").returncode == 1
    write_course(
        tmp_path, {**LARGER, "lab.toml": "".join(map(EQUIVALENT.format, ["n >= 0", "n > 1"]))}
    )
    marked = steplab("verify", tmp_path, "--strict")
    assert marked.returncode == 0
    assert "4 of 6 mutants caught, 2 equivalent" in marked.stdout


def test_a_verdict_that_differs_the_second_time_is_a_problem(tmp_path, open_lab):
    opened = open_lab(write_course(tmp_path) / "double")
    programs = [opened.solution, opened.starter]

    class Moody:
        """Stands for a check that reads the clock, which no test could make differ on cue."""

        def ask(self, job, *rest):
            return opened.engine.ask({**job, "files": opened.files(programs.pop(0))}, *rest)

    trial = soundness.Trial(opened.exercise, opened.record(), Moody())
    (fault,) = soundness.right_answers(trial, seeds=1)
    assert fault.file.name == "solution.py"
    assert fault.message.startswith("The solution passes once and then fails.")


def test_a_report_is_kept_unless_the_clock_decided_it(tmp_path, open_lab, monkeypatch):
    opened = open_lab(write_course(tmp_path) / "double")
    recorded, ask, asked = opened.record(), opened.engine.ask, []
    monkeypatch.setattr(opened.engine, "ask", lambda *request: asked.append(1) or ask(*request))

    unseen = uuid.uuid4()

    def cause_of(body):
        files = opened.files(f"def double(n):  # {unseen}\n {body}")
        report = recording.check_once(opened.engine, recorded, files, timeLimit=0.2)
        return report["results"][0]["cause"]

    assert [cause_of("return 1") for _ in range(2)] + asked == ["wrong-value", "wrong-value", 1]
    assert [cause_of("while n: pass") for _ in range(2)] + asked == ["time", "time", 1, 1, 1]


def test_a_folder_that_is_no_course_is_bad_input(tmp_path):
    done = steplab("verify", tmp_path)
    assert done.returncode == 2
    assert "has no course.toml. Start a course with: steplab new" in done.stderr
