import pytest


@pytest.fixture(scope="module")
def lab(open_lab):
    return open_lab("markov")


def test_figures(lab):
    one, two = lab.evaluate("[best_accuracy(watch(20_000), memory) for memory in (1, 2)]")
    assert (round(one, 3), two) == (0.556, 1.0)


def test_a_file_with_only_the_named_things_passes_the_permanent_criteria(lab):
    result = lab.grade("""
        def bounce(x, v):
            v *= 1 if x + v in range(10) else -1
            return [x + v, v]
        def best_accuracy(xs, m):
            pairs = [(xs[i : i + m], x) for i, x in enumerate(xs[m:])]
            done, right = [], 0
            for window, _ in pairs:
                if window not in done:
                    done.append(window)
                    right += max(pairs.count((window, x)) for x in set(xs))
            return right / len(pairs)
    """)
    assert result["passed"]
    assert list(result["criteria"]) == ["bounce", "memory-one", "longer-memory", "hidden-velocity"]


def test_knowing_the_examples_by_heart_fails(lab):
    criteria = lab.grade("""
        def bounce(position, velocity):
            return (8, -1) if (position, velocity) == (9, 1) else (position + velocity, velocity)
        def best_accuracy(trajectory, memory):
            return 1.0 if memory > 1 else {7: 5 / 6, 6: 0.8}.get(len(trajectory), 10 / 18)
    """)["criteria"]
    assert criteria["bounce"]["status"] == criteria["memory-one"]["status"] == "failed"


def test_assuming_that_two_items_are_always_enough_fails(lab):
    criteria = lab.grade_with("""
        honest = best_accuracy
        def best_accuracy(trajectory, memory):
            return honest(trajectory, 1) if memory == 1 else 1.0
    """)["criteria"]
    assert criteria["longer-memory"]["status"] == "failed"
