"""Advice must be true. Python's messages and positions vary, so the errors also run in Pyodide."""

import pytest

from steplab.grader import matches_solution
from steplab.grader.failure import TimeUp

from harness.beginner_errors import ERRORS, problem_of
from harness.grading import grade


def fits(words, advice):
    return advice == "" if words == "nothing" else words in advice


@pytest.mark.parametrize(("code", "words"), ERRORS)
def test_common_errors_are_explained(code, words):
    advice = problem_of(code)["advice"]
    assert fits(words, advice), advice


def test_common_errors_are_explained_in_pyodide(open_lab):
    setup = """
        import numpy, statistics
        from steplab.runner import learner_files, problems
        def advice_on(code):
            path = learner_files.path_of("main.py")
            try:
                exec(compile(learner_files.remember(path, code), path, "exec"), {})
            except Exception as error:
                return problems.describe(error)["advice"]
    """
    programs = [code for code, _ in ERRORS]
    given = open_lab("corridor").evaluate(f"list(map(advice_on, {programs!r}))", setup)
    pairs = zip(ERRORS, given, strict=True)
    assert [(code, advice) for (code, words), advice in pairs if not fits(words, advice)] == []


def test_looking_for_the_cause_runs_none_of_the_learners_code():
    seen = []
    code = """if True:
        class A:
            @property
            def size(self): seen.append("size")
            def __getitem__(self, key): seen.append("item")
        a = A()
        a.size + a[0]
    """
    assert "None" in problem_of(code, seen=seen)["advice"]
    assert seen == ["size", "item"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("def f(): late()\nwhile True:\n f()", "condition never becomes false"),
        ("while 0: pass\nfor k in range(10**9): late()", "far too much to do"),
    ],
)
def test_a_condition_is_blamed_for_the_time_only_inside_a_while(code, words):
    def late():
        raise TimeUp(2)

    assert words in problem_of(code, late=late)["advice"]


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ("a.sort()", "A function gives None when it ends without reaching a return."),
        ("print(a)", "Only return hands one back."),
        ("return print(a)", "Only return hands one back."),
        ("print(a)\n if not a: return a", "ends without reaching a return."),
        ("if a: return None\n return a", "The return on line 2 gives None too."),
        ("return a.sort()", "A method that makes its change in place gives None."),
        ("if not a: return np.sort(a)", "ends without reaching a return."),
        ("b = a.sort()\n return b", "Where does that value come from?"),
    ],
)
def test_a_result_of_none_is_explained_by_the_functions_returns(body, ending):
    sorts = matches_solution("f", "Sorts", [[2, 1]])
    message = grade(sorts, "def f(a): return sorted(a)", f"def f(a):\n {body}")["message"]
    assert message.endswith(ending)


def test_a_traceback_has_only_the_learners_lines():
    problem = problem_of("import json\ndef read(text):\n    return json.loads(text)\nread('{')")
    assert problem["line"] == 3
    assert problem["trace"] == [
        {"file": "main.py", "line": 4, "function": "", "source": "read('{')"},
        {"file": "main.py", "line": 3, "function": "read", "source": "return json.loads(text)"},
    ]
