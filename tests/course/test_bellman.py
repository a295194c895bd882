import pytest

FIGURE_4_1 = [0, -14, -20, -22, -14, -18, -20, -20, -20, -20, -18, -14, -22, -20, -14, 0]

# Sweeps as a learner writes them, with the lines that vary left open.
SWEEPS = """
    def evaluate_policy(P, policy, gamma):
        V = {start}
        new = V.copy()
        {loop}:
            {before}
            delta = 0
            for s in {states}:
                v = sum(policy[s][a] * {worth} for a in P[s])
                delta = {delta}
                new[s] = v
            stop = {stop}
            V = new
            if stop:
                break
        return V
"""
WITH_A_COPY = {
    "start": "np.zeros(len(P))",
    "loop": "while True",
    "before": "new = V.copy()",
    "states": "P",
    "worth": "q_value(P, V, s, a, gamma)",
    "delta": "max(delta, abs(v - V[s]))",
    "stop": "delta < 1e-8",
}
IN_PLACE = {"before": "new = V"}
COMPARING = {"stop": "np.abs(new - V).max() < 1e-8"}
INTEGERS = {"start": "np.array([0] * len(P))"}
NO_DONE = {"worth": "sum(p * (r + gamma * V[t]) for p, t, r, _ in P[s][a])"}


def times(count):
    return {"loop": f"for _ in range({count})", "stop": "False"}


@pytest.fixture(scope="module")
def lab(open_lab):
    return open_lab("bellman")


def graded(lab, changes):
    return lab.grade_with(SWEEPS.format_map(WITH_A_COPY | changes))["criteria"]["evaluate-policy"]


def test_sutton_and_barto_figure_4_1(lab):
    values = lab.evaluate("evaluate_policy(grid(), np.full((16, 4), 0.25), 1)")
    assert values == pytest.approx(FIGURE_4_1, abs=1e-5)


@pytest.mark.parametrize(("cost", "expected"), [(1, [-4, -3, 0]), (2, [-8, -6, 0])])
def test_the_chain(lab, cost, expected):
    scaled = f"""
        P = {{s: {{0: [(p, t, {cost} * r, d) for p, t, r, d in CHAIN[s][0]]}} for s in CHAIN}}
    """
    values = lab.evaluate("evaluate_policy(P, np.ones((3, 1)), 1)", scaled)
    assert values == pytest.approx(expected, abs=1e-5)


def test_a_change_of_0_001_leaves_an_error_of_0_017(lab):
    loose = SWEEPS.format_map(WITH_A_COPY | {"stop": "delta < 0.001"})
    values = lab.evaluate("evaluate_policy(grid(), np.full((16, 4), 0.25), 1)", loose)
    assert round(max(abs(v - true) for v, true in zip(values, FIGURE_4_1, strict=True)), 3) == 0.017


def test_criterion_ids_are_permanent(lab):
    assert list(lab.grade(lab.solution)["criteria"]) == ["q-value", "evaluate-policy"]


def test_a_linear_solve_needs_only_the_named_things(lab):
    assert lab.grade("""
        import numpy as np
        def q_value(T, v, s, a, g):
            return np.float32(sum(p * (r + (1 - d) * g * v[t]) for p, t, r, d in T[s][a]))
        def evaluate_policy(T, pi, g):
            n = len(T)
            M, b = np.zeros((n, n)), np.zeros(n)
            for s in range(n):
                for a, outcomes in T[s].items():
                    for p, t, r, d in outcomes:
                        b[s] += pi[s, a] * p * r
                        M[s, t] += pi[s, a] * p * (not d)
            return dict(enumerate(np.linalg.inv(np.eye(n) - g * M) @ b))
    """)["passed"]


@pytest.mark.parametrize(
    "changes",
    [{"stop": "delta < 1e-5"}, IN_PLACE | {"stop": "delta < 1e-5"}, {"stop": "delta == 0"}],
)
def test_any_threshold_that_is_tight_enough_passes(lab, changes):
    assert graded(lab, changes)["status"] == "passed"


@pytest.mark.parametrize(
    ("changes", "mistake"),
    [
        ({"stop": "delta < 0.1"}, "stops_too_early"),
        ({"stop": "delta < 1e-4"}, "stops_too_early"),
        ({"stop": "np.allclose(new, V)"}, "stops_too_early"),
        (IN_PLACE | {"stop": "delta < 1e-3"}, "stops_too_early"),
        ({"start": "np.ones(len(P))", "stop": "delta < 0.01"}, "stops_too_early"),
        (IN_PLACE | {"states": "reversed(P)", "stop": "delta < 0.5"}, "stops_too_early"),
        (times(3), "stops_too_early"),
        (times(500), "stops_too_early"),
        (IN_PLACE | times(100), "stops_too_early"),
        (IN_PLACE | COMPARING, "compares_with_its_own_alias"),
        ({"before": ""} | COMPARING, "becomes_an_alias_after_a_sweep"),
        (INTEGERS | COMPARING, "integer_array_truncates"),
        (INTEGERS | IN_PLACE, "integer_array_never_settles"),
        (IN_PLACE | {"delta": "max(delta, v - V[s])"}, "forgets_the_absolute_value"),
        (IN_PLACE | {"delta": "abs(v - V[s])"}, "watches_only_the_last_state"),
        ({"stop": "abs(np.mean(new - V)) < 1e-9"}, "lets_changes_cancel"),
        (NO_DONE | IN_PLACE | {"loop": "for _ in range(1000)"}, "sweeps_through_the_end"),
    ],
)
def test_subtle_sweeps_are_named(lab, changes, mistake):
    assert graded(lab, changes)["mistake"] == mistake


def test_bootstrapping_through_a_terminal_is_named(lab):
    result = lab.grade_with(f"""
        def q_value(P, V, s, a, gamma):
            return {NO_DONE["worth"]}
    """)
    assert result["criteria"]["q-value"]["mistake"] == "bootstraps_through_the_end"


def test_knowing_the_examples_by_heart_fails(lab):
    result = lab.grade_with(f"""
        def evaluate_policy(P, policy, gamma):
            return {{16: {FIGURE_4_1}, 3: [-4, -3, 0]}}.get(len(P), [0, 5])
    """)
    assert result["criteria"]["evaluate-policy"]["status"] == "failed"


@pytest.mark.parametrize(
    "changes",
    [
        {"worth": "q_value(P, V, s, a, gamma or 1)"},
        {"states": "range(min(16, len(P)))"},
        {"worth": "q_value(P, V, s, a, gamma) * (a < 4)"},
        {"worth": "q_value(P, V, s, a, gamma) * any(o[1] != s or not o[3] for o in P[s][a])"},
    ],
)
def test_sweeps_that_assume_too_much_fail(lab, changes):
    assert graded(lab, changes)["status"] == "failed"


def test_a_while_loop_may_count_out_many_quick_sweeps(lab):
    assert lab.grade_with("""
        sweep_until_settled = evaluate_policy
        def evaluate_policy(P, policy, gamma):
            if len(P) > 1:
                return sweep_until_settled(P, policy, gamma)
            V, sweeps = [0], 0
            while sweeps < 100_000:
                V = [sum(policy[0][a] * q_value(P, V, 0, a, gamma) for a in P[0])]
                sweeps += 1
            return V
    """)["passed"]
