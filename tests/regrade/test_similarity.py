"""Which answers are shown as similar, and above all which are not."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steplab.regrade import pair_views, similarity
from steplab.regrade.newest import LabWork, Part
from steplab.regrade.tokens import blocks

from harness.word_counts import DISGUISED, INDEPENDENT, ORIGINAL, SOLUTION, STARTER


def found(codes, starter=STARTER, given=(SOLUTION,)):
    answers = enumerate({"main.py": code} for code in codes)
    return similarity.pairs(answers, {"main.py": starter}, given)


def pairs(*arguments, **options):
    return [pair[:2] for pair in found(*arguments, **options)]


def test_a_disguise_changes_nothing():
    [pair] = found([ORIGINAL, *INDEPENDENT, DISGUISED])
    assert pair[:3] == (0, 4, 1)
    lines = {line for _, line in similarity.places_of(pair.runs, {"main.py": DISGUISED})}
    assert {11, 12, 13, 20} <= lines and lines.isdisjoint({2, 4, 6, 18})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("def commonest(text):", "def commonest(text)"),
        ("[word, 1])", "[word, 1]"),
        ('"", 0', '", 0'),
        ("    return best", "  return best"),
        ("            best = ", "            print(entry)\n            best = "),
        ("entry[1] > most", "most < entry[1]"),
        ("\n", "\r\n"),
    ],
)
def test_a_slip_or_a_small_edit_does_not_hide_a_copy(old, new):
    assert pairs([ORIGINAL, *INDEPENDENT, ORIGINAL.replace(old, new)]) == [(0, 4)]


@pytest.mark.parametrize("size", [2, 3, 30])
@pytest.mark.parametrize(
    "code",
    [
        "def double(n):\n    return n + n",
        "def f(a):\n    b = []\n    for x in a:\n        if x not in b:\n            b.append(x)\n"
        "    return b",
        "def f(a):\n    best = a[0]\n    for i in range(1, len(a)):\n        if a[i] > best:\n"
        "            best = a[i]\n    return best",
        'c = float(input("Celsius? "))\nf = c * 9 / 5 + 32\nprint("That is", round(f, 1), "F")',
    ],
)
def test_equal_answers_to_a_short_task_are_no_pair(code, size):
    assert pairs([code, code, *(f"x = {n}" for n in range(size - 2))]) == []


def test_what_learners_were_given_is_no_pair():
    assert pairs([ORIGINAL, DISGUISED]) == [(0, 1)]
    assert pairs([ORIGINAL, DISGUISED], given=[ORIGINAL]) == []
    assert pairs([f"{ORIGINAL}print(commonest('a'))"] * 2, starter=ORIGINAL) == []


def test_a_long_starter_makes_no_answers_alike():
    shared, _, _ = ORIGINAL.partition("def commonest")
    assert pairs([shared + code for code in INDEPENDENT], starter=shared + STARTER) == []


def test_code_in_the_lesson_is_given(course):
    lesson = f"# Words\n\n```python\n{ORIGINAL}```\n\nText.\n"
    given = similarity.given_with(course.exercises[0], lesson)
    assert pairs([ORIGINAL, DISGUISED], given=given) == []


def test_what_many_share_is_no_pair():
    others = [f"x = {n}" for n in range(25)]
    assert len(pairs([ORIGINAL] * 4 + others)) == 6
    assert pairs([ORIGINAL] * 5 + others) == []


def test_a_shared_part_of_different_answers_is_no_pair():
    assert pairs([ORIGINAL + INDEPENDENT[0], ORIGINAL + INDEPENDENT[1]]) == []


@settings(max_examples=60, deadline=None)
@given(st.lists(st.sampled_from([*"()[]'\"\\\n\r\t #:;.a1é\0\ud83d", "'''", "def ", "import "])))
def test_any_text_has_tokens_on_its_own_lines(pieces):
    text = "".join(pieces)
    last = 1 + text.count("\n") + text.count("\r")
    assert all(1 <= token.line <= last for block in blocks(text) for token in block)


def test_only_the_start_of_a_huge_answer_is_compared():
    assert pairs([f"{'#' * similarity.MAX_CHARACTERS}\n{ORIGINAL}"] * 2) == []


def test_the_report_is_bounded(spool):
    code = "# Heading\n" * 500 + f"# {'x' * 900}\n".join(["", ORIGINAL]) + "# End\n" * 500
    [pair] = found([code, code])
    work = {"lab": LabWork(Part("a.py", spool.put({"main.py": code})))}
    many = [pair._replace(first=a, second=b) for b in range(30) for a in range(b)]
    tally = SimpleNamespace(exercise=SimpleNamespace(id="lab"), pairs=many)
    shown, named, more = pair_views.views_of([SimpleNamespace(work=work)] * 30, spool, tally)
    assert [pair.second for pair, _ in shown] == list(range(1, 11))
    assert (len(named), more) == (100, len(many) - 110)
    side = shown[0][1][0]
    assert (len(side.lines), side.is_whole) == (pair_views.MAX_LINES, False)
    assert max(len(line.text) for line in side.lines) == 201
    assert sum(line.is_shared for line in side.lines) > 10
