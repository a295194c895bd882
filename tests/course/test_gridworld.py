import pytest


@pytest.fixture(scope="module")
def lab(open_lab):
    return open_lab("gridworld")


def first_failure(result):
    return next(c for c in result["criteria"].values() if c["status"] != "passed")


def test_figures(lab):
    left, up, slippery, pairs = lab.evaluate("""[
        transitions(1, LEFT, 4, 4, [0, 15], 0),
        transitions(5, UP, 4, 4, [0, 15], 0),
        {cell: p for p, cell, _, _ in transitions(5, RIGHT, 4, 4, [0, 15], 0.2)},
        [sum(map(len, build_table(n, n, [0, n * n - 1], 0).values())) for n in (4, 5)],
    ]""")
    assert left == [[1.0, 0, -1, True]]
    assert up == [[1.0, 1, -1, False]]
    assert slippery == pytest.approx({"6": 0.8, "9": 0.1, "1": 0.1})
    assert pairs == [64, 100]


def test_criterion_ids_are_permanent(lab):
    ids = list(lab.grade(lab.solution)["criteria"])
    assert ids == ["edges", "walls", "wrap", "endings", "slip", "one-entry"]


def test_a_submission_may_use_numpy_and_none_of_the_starter(lab):
    assert lab.grade("""
        import numpy as np
        def move(s, a, h, w, walls=(), wrap=False):
            place = np.array(divmod(s, w)) + [[-1, 0], [0, 1], [1, 0], [0, -1]][a]
            target = np.ravel_multi_index(place, (h, w), mode="wrap" if wrap else "clip")
            return s if target in list(walls) else target
        def transitions(s, a, h, w, ends, slip):
            if s in ends:
                return np.array([[1, s, 0, 1]])
            p = np.zeros(h * w, dtype=np.float32)
            for turn, chance in [(0, 1 - slip), (1, slip / 2), (3, slip / 2)]:
                p[move(s, (a + turn) % 4, h, w)] += chance
            return np.array([[p[t], t, -1, t in ends] for t in np.flatnonzero(p)])
    """)["passed"]


def test_knowing_the_examples_by_heart_fails(lab):
    result = lab.grade_with("""
        right = transitions
        def transitions(state, action, rows, cols, terminals, slip):
            return right(state, action, 4, 4, [0, 15], slip)
    """)
    assert result["criteria"]["endings"]["status"] == "failed"


@pytest.mark.parametrize(
    ("adds", "keeps", "order", "mistake"),
    [
        ("= p", "p > 0", "[::-1]", "overwrites_a_probability"),
        ("= p", "p > 0", "", "overwrites_a_probability"),
        ("+= p", "True", "", "keeps_impossible_outcomes"),
        ("+= p", "way == action or slip > 0", "", "keeps_the_aimed_move_at_slip_one"),
    ],
)
def test_a_mistake_is_named_however_it_is_written(lab, adds, keeps, order, mistake):
    result = lab.grade_with(f"""
        from collections import defaultdict
        def transitions(state, action, rows, cols, terminals, slip):
            if state in terminals:
                return [(1.0, state, 0, True)]
            totals = defaultdict(float)
            for turn, p in [(-1, slip / 2), (0, 1 - slip), (1, slip / 2)]{order}:
                way = (action + turn) % 4
                if {keeps}:
                    totals[move(state, way, rows, cols)] {adds}
            return [[p, cell, -1, cell in terminals] for cell, p in sorted(totals.items())]
    """)
    assert first_failure(result)["mistake"] == mistake


@pytest.mark.parametrize("value", ["None", "[]", "{6: 1}", "'up'", "[(float('nan'), 1, -1, 0)]"])
def test_an_odd_result_fails_with_its_call(lab, value):
    failure = first_failure(lab.grade_with(f"transitions = lambda *arguments: {value}"))
    assert failure["status"] == "failed"
    assert failure["message"].startswith("transitions(5, 0, 4, 4, [0, 15], 0) returned ")
