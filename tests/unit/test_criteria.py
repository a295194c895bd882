import re
from pathlib import Path

import pytest

from steplab.grader import (
    Budget,
    Failure,
    case,
    criterion,
    english,
    expect,
    matches_solution,
    named,
    shaped,
)
from steplab.grader.criteria import collect
from steplab.grader.grading import Recording
from steplab.grader.recognition import Known

from harness.grading import grade, grader_of

SPLIT = "def split(n, by=2): return n // by, n % by"
splits = matches_solution("split", "Splits", [0, 7, case(9, by=4)], returns=("each", "rest"))


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (
            "def split(n, by=2): return n // by, 0",
            "split(7) returned (3, 0), expected (3, 1). The value of rest should be 1, not 0.",
        ),
        ("def split(n, by=2): return 0", "It should give 2 values: each, rest."),
        ("def split(n, by=2): pass", "without reaching a return."),
        ("def split(n, by=2): print(0, 0)", "It prints, but print only shows a value."),
        ("def Split(n): pass", "Your file has nothing called split. It has Split:"),
        ("split = 3", "split should be a function"),
        ("def split(): pass", "with 1 argument, but your split() has 0 parameters."),
        ("def split(n): return divmod(n, 2)", "your split(n) has no parameter called by."),
        (
            "def split(n):\n  return 1 / n",
            "split(0) stopped with an error on line 2. ZeroDivisionError",
        ),
        ("def split(n): len(n, n)", "stopped with an error on line 1. TypeError"),
    ],
)
def test_each_kind_of_failure_has_its_own_words(code, message):
    result = grade(splits, SPLIT, code)
    assert result["status"] == "failed" and message in result["message"]


def test_each_case_has_its_own_arguments():
    words = named("words", [["a"]])
    counts = matches_solution("count", "Counts", [words, words])
    greedy = "def count(rows): return len([rows[0].pop()])"
    assert grade(counts, "def count(rows): return 1", greedy)["status"] == "passed"
    keeps = matches_solution("count", "Counts", [words], keeps=[0])
    message = grade(keeps, "def count(rows): return 1", greedy)["message"]
    assert message.startswith("count(words) changed its first argument to [[]].")


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ("items[at] = items[at] + 1", ""),
        (
            "return [items[0], items[1] + 1]",
            "Nothing in it changed. Returning a new value is not enough.",
        ),
        ("items[:] = [2, 6]", "That part should not have changed."),
        ("items[at] += 2", "The item at [1] should be 6, not 7."),
    ],
)
def test_updates_in_place(body, ending):
    bumps = matches_solution("bump", "Bumps", [([1, 5], 1)], changes=0)
    result = grade(bumps, "def bump(items, at): items[at] += 1", f"def bump(items, at): {body}")
    assert result["message"].endswith(ending) and bool(ending) == (result["status"] == "failed")


def test_an_error_that_is_due():
    solution = "def root(n):\n  if n < 0: raise ValueError\n  return n ** 0.5"
    roots = matches_solution("root", "Roots", [4, -1], raises=ValueError)
    assert grade(roots, solution, "from math import sqrt as root")["status"] == "passed"
    message = grade(roots, solution, "def root(n): return 2")["message"]
    assert message == "root(-1) returned 2, but it should raise ValueError."
    with pytest.raises(ValueError):
        grade(matches_solution("root", "Roots", [-1]), solution, solution)


def test_a_view_that_trips_blames_the_result():
    letters = matches_solution("f", "Any order", ["ab"], view=lambda result, _: sorted(result))
    assert grade(letters, "f = list", "def f(w): return list(w)[::-1]")["status"] == "passed"
    assert grade(letters, "f = list", "f = len")["status"] == "failed"


@pytest.mark.parametrize(
    ("result", "ending"),
    [
        ("[]", "f() returned [], and the check could not go on from there. It looked for an item"),
        ("{}", "It looked for the key 1, which is not there."),
        ("None", "A function gives None when it ends without reaching a return."),
        ("[0, 0]", "It stopped with ZeroDivisionError"),
    ],
)
def test_a_check_that_crashes_on_a_result_fails_it(result, ending):
    @criterion("Divides by the second")
    def divides(learner):
        expect(6 / learner.f()[1], 2)

    result = grade(divides, "f = lambda: [0, 3]", f"f = lambda: {result}")
    assert (result["status"], result["cause"]) == ("failed", "unusable-result")
    assert ending in result["message"]
    assert re.match(r"test_criteria.py, line \d+: \w+Error", result["note"])


def test_a_file_that_was_never_written_fails(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    @criterion("Saves")
    def saves(learner):
        expect(Path("out.txt").read_text(), "hi")
        Path("out.txt").unlink()

    expected = grader_of("import pathlib; pathlib.Path('out.txt').write_text('hi')").record(saves)
    result = grader_of("pass").grade(saves, Recording(expected), {})
    assert result["status"] == "failed" and "the file out.txt, which is not" in result["message"]


@pytest.mark.parametrize(
    ("code", "cause", "message_id"),
    [
        ("split = lambda n, by=2: (9, 9)", "wrong-value", "joined"),
        ("pass", "missing-name", "no-name"),
        ("split = lambda: 0", "parameters", "parameters"),
        ("split = lambda n: 1 / n", "error", "stopped-on-line"),
        ("def split(n): raise MemoryError", "memory", "stopped-on-line"),
        ("def split(n): raise OSError('The time limit of 5 seconds ran out')", "error", None),
    ],
)
def test_a_result_is_data(code, cause, message_id):
    result = grade(splits, SPLIT, code)
    assert result["cause"] == cause and message_id in (None, result["messageData"]["id"])
    assert (result["file"], result["line"]) in [(None, None), ("main.py", 1)]


def test_rewording_every_message_changes_no_verdict_and_no_mistake(monkeypatch):
    @criterion("Gives a number")
    def number(learner):
        shaped(learner.f(), float)

    expected = grader_of("f = int").record(number)
    wrong = grader_of("f = lambda: None")
    wrong.grade(number, Recording(expected), {})
    known = Known("forgets", "", {0: wrong.failures[0].signature}, None)
    for name in english.ENGLISH:
        monkeypatch.setitem(english.ENGLISH, name, "Reworded.")
    result = grader_of("f = lambda: print(1)").grade(number, Recording(expected, [known]), {})
    assert (result["mistake"], result["message"]) == ("forgets", "Reworded. Reworded.")


def test_a_learners_class_that_lacks_a_method_fails():
    @criterion("Pushes")
    def pushes(learner):
        learner.Stack().push(1)

    result = grade(pushes, "class Stack:\n  def push(self, x): pass", "class Stack: pass")
    assert (
        result["status"] == "failed" and "Your Stack has nothing called push" in result["message"]
    )


def test_shapes():
    @criterion("Has the shape")
    def fits(learner):
        expect(shaped(learner.f(), (int, [float])), (1, [2]))

    assert grade(fits, "f = lambda: (1, [2])", "f = lambda: [1.0, {0: 2}]")["status"] == "passed"
    message = grade(fits, "f = lambda: (1, [2])", "f = lambda: (1.5, [])")["message"]
    assert message.startswith("f() returned (1.5, []), but it should be 2 values (a whole number;")


def test_a_budget_counts_each_entry_to_a_loop_afresh():
    settles = matches_solution("f", "Settles", [0], budget=Budget(10, "It never settles."))
    nested = "def f(n):\n  for _ in range(50):\n    k = 0\n    while k < 9: k += 1\n  return 0"
    assert grade(settles, "f = abs", nested)["status"] == "passed"
    endless = "def f(n):\n  while True:\n    try: n += 1\n    except Exception: pass"
    assert grade(settles, "f = abs", endless)["message"] == (
        "In f(0): The loop on line 2 went round 10 times without ending. It never settles."
    )


def test_prerequisites_and_ids():
    first_step = matches_solution("f", "First", [1])
    second = matches_solution("f", "Second", [2], after=[first_step], id="two")
    assert [c.id for c in collect({"first_step": first_step, "second": second})] == [
        "first-step",
        "two",
    ]
    result = grader_of("f = abs").grade(second, Recording([[2]]), {"first-step": "failed"})
    assert (result["status"], result["message"]) == ("blocked", "This waits for: First.")
    assert result["blockedBy"] == "first-step"


def test_a_criterion_that_returns_its_verdict_is_refused():
    with pytest.raises(TypeError, match="returns nothing"):
        grade(criterion("Never fails")(lambda learner: learner.f(1) == 2), "f = abs", "f = abs")


class TestRecognition:
    def mistake(self, code, **mistakes):
        return grade(splits, SPLIT, code, mistakes)["mistake"]

    def test_by_behaviour_despite_a_second_bug(self):
        no_rest = "def split(n, by=2): return n // by, 0"
        assert (
            self.mistake("split = lambda a, by=2: [int(a / by), 0.0]", no_rest=no_rest) == "no_rest"
        )
        assert self.mistake("def split(n, by=2): return n, 0", no_rest=no_rest) == "no_rest"
        assert self.mistake("def split(n, by=2): return n // by, 5", no_rest=no_rest) is None

    def test_one_answer_for_everything_is_no_particular_mistake(self):
        zero = "def split(n, by=2): return divmod(n, by) if n else 1 / n"
        assert self.mistake("def split(n, by=2): return 1 / 0", zero=zero) is None

    def test_a_symptom_of_the_first_failure_beats_a_chance_match_later(self):
        @criterion("Is near", cases=[1, 2])
        def near(learner, n):
            if (got := learner.f(n)) != n:
                raise Failure(f"Got {got}.", symptom="short" if 0 < got < n else None)

        mistakes = {"short": "f = lambda n: n - 0.1", "other": "f = lambda n: n % 2"}
        assert grade(near, "f = abs", "f = lambda n: n % 2 / 2", mistakes)["mistake"] == "short"


def test_no_two_sentences_share_an_id():
    subjects = [each for each in vars(english).values() if hasattr(each, "SENTENCES")]
    assert sum(len(subject.SENTENCES) for subject in subjects) == len(english.ENGLISH)
