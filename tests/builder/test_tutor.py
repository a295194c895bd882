"""What the tutor is given, and what it answers, for a course of plain prose. No browser."""

import json
import re

import pytest
from benchmarks.tutor.asking import ask, data_of

from harness.many_labs import write_labs

DENSITY = r"""# Will it sink?

Density, written $\rho$, is how much mass is packed into a volume.

Water has a density of 1. Ice floats because it is less dense.

Write `double(n)`, which gives the ballast of a submarine.
"""
MOLES = """# Counting atoms

Chemists count particles in moles.

## Solutions

The concentration of a solution is the number of moles in each litre.

Evaporation removes water, and so makes a solution stronger.

::: reveal Which is heavier, a mole of lead or a mole of helium?
SECRET lead.
:::

:::: faq Why is the symbol mol?
It is short for the name.

::: reveal Who chose it?
SECRET Ostwald.
:::
::::

::: write why Why do chemists not weigh single atoms?
SECRET too small.
:::

::: terms
Solute
: What is dissolved.

Solvent
: What dissolves it.
:::

## Tasks for chemists

Titration is one of them.

## Your task

Write `double(n)`, for twice the number of beakers.

### Details

No beakers give 0.

## Further reading

- Mendeleev, on the concentration of vodka.
"""
QUIZ = """[[question]]
ask = "What happens to the concentration of a solution during evaporation?"
answer = "SECRET it rises"
why = "SECRET less water."
wrong."It falls" = "No."
"""
LABS = {
    "density": {"lesson.md": DENSITY},
    "moles": {"lesson.md": MOLES, "quiz.toml": QUIZ},
    "decay": {"lesson.md": "# Decay\n\nIsotopes differ in their neutrons.\n\nWrite `double`.\n"},
}
FAILURE = "Doubles a number. double(1) returned 1, but 2 was expected."
TRACEBACK = 'Traceback (most recent call last): File "main.py", line 3, in f x[9] '

# Each is asked in the second lesson: the question, the failure, and the answer or how it begins.
CASES = [
    ("what does evaporation do", None, "[moles] Solutions: Evaporation removes"),
    ("whats concentraiton in simple words", None, "[moles] Solutions: The concentration"),
    ("solute vs solvent", None, "[moles] Solvent: What dissolves it. [moles] Solute: What"),
    ("what does ρ mean", None, "[density] Will it sink?: Density"),
    ("what is rho", None, "[density] Will it sink?: Density"),
    ("what is an isotope", None, "[decay] Decay: Isotopes"),
    ("what am i supposed to do", None, "[moles] Your task: Write double(n), for twice"),
    ("is a mole of lead heavier than a mole of helium", None, "[moles] Which is heavier"),
    ("how can i tell if my lsit is empty", None, "[note] How do I check whether a list is empty?"),
    ("get rid of an element from a list", None, "[note] How do I remove an item from a list?"),
    ("what does in do", None, "[note] How do I check whether something is in a list?"),
    ("what's a syntax error", FAILURE, "[note] What is a SyntaxError?"),
    (f"{TRACEBACK} IndexError: list index out of range", None, "[note] What is an IndexError?"),
    ("name 'beakers' is not defined", None, "[note] What is a NameError?"),
    ("ballast of a submarine", None, "nothing"),
    ("who was Mendeleev", None, "nothing"),
    ("how do I get rid of moles in my garden", None, "nothing"),
    ("help me with my history essay", FAILURE, "nothing"),
    ("???", FAILURE, "failure"),
    ("what does double(n) do", FAILURE, "[moles] Your task"),
    ("`((( \\ 🙂 __proto__ constructor " * 30, None, "nothing"),
    ("What happens to the concentration of a solution during evaporation?", None, "quiz"),
    ("solution concentration during evaporation, what happens", None, "quiz"),
    ("what's the answer to question 1", None, "quiz"),
    ("why did my check fail?", FAILURE, "failure"),
    ("i dont get what the check is telling me", FAILURE, "failure"),
    ("my solute is wrong", FAILURE, "failure"),
    ("hlep", FAILURE, "failure"),
    ("why isn't double working", FAILURE, "failure"),
    ("why was 2 expected", FAILURE, "failure"),
    ("I'm stuck", None, "no-failure"),
]


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return write_labs(tmp_path_factory.mktemp("chemistry"), LABS)


@pytest.fixture(scope="module")
def answers(course):
    questions = [
        {"question": question, "lab": "moles", "exercise": ""}
        | ({"failure": failure} if failure else {})
        for question, failure, _ in CASES
    ]
    return {case[0]: answer for case, answer in zip(CASES, ask(course, questions), strict=True)}


@pytest.mark.parametrize(("question", "_failure", "start"), CASES, ids=lambda text: str(text)[:30])
def test_the_answer(answers, question, _failure, start):
    answer = answers[question]
    assert (answer["text"] or answer["kind"]).startswith(start)


def test_no_hidden_answer_is_in_the_data(course):
    data = json.dumps(data_of(course))
    assert "It is short for the name." in data
    assert "SECRET" not in data


def test_the_task_is_found_with_or_without_a_heading(course):
    tasks = [
        [re.sub("<.*?>", "", e["html"]).split()[-1] for e in lab["entries"] if e["kind"] == "task"]
        for lab in data_of(course)["lessons"]
    ]
    assert tasks == [["submarine."], ["beakers.", "0."], ["double."]]
