import math

import pytest

from steplab.grader import Failure, expect_frequencies, expect_mean, matches_distribution
from steplab.grader.chance import FALSE_ALARM

from harness.grading import grade

FAIR = "import random\ndef flip(p): return random.random() < p"
flips = matches_distribution(
    "flip", "Flips", [(p, {True: p, False: 1 - p}) for p in (0, 0.3, 1)], draws=500
)


@pytest.mark.parametrize(
    "body",
    [
        "random.random(); return random.uniform(0, 1) < p",
        "return np.random.default_rng().binomial(1, p) == 1",
        "return np.random.rand() >= 1 - p",
        "return random.Random().choices([True, False], [p, 1 - p])[0]",
    ],
)
def test_any_way_of_drawing_passes(body):
    code = f"import random, numpy as np, numpy.random\ndef flip(p): {body}"
    assert {grade(flips, FAIR, code, seed=seed)["status"] for seed in range(3)} == {"passed"}


def test_an_unseeded_generator_gives_the_same_verdict_every_time():
    code = "import numpy as np\ndef flip(p): return np.random.default_rng().random() < p ** 0.5"
    first, second, other = (grade(flips, FAIR, code, seed=seed)["message"] for seed in (0, 0, 1))
    assert first == second != other
    assert first.startswith("In 500 tries, flip(0.3) gave")


def test_a_mistake_is_recognised_by_its_frequencies():
    mistakes = {
        "backwards": "import random\ndef flip(p): return random.random() > p",
        "halved": "import random\ndef flip(p): return random.random() < p / 2",
    }
    code = "import numpy as np\ndef flip(p): return np.random.default_rng().random() * 2 < p"
    assert grade(flips, FAIR, code, mistakes)["mistake"] == "halved"


def test_a_result_that_should_never_come_is_the_one_shown():
    assert "flip(0) gave None 100.0% of the time" in grade(flips, FAIR, "flip = print")["message"]


def fails(judge, *arguments, **options):
    try:
        judge(*arguments, **options)
    except Failure:
        return True
    return False


@pytest.mark.parametrize(("draws", "chance"), [(20, 0.5), (400, 0.01), (400, 0.3), (1000, 0.5)])
def test_the_bound_on_false_failures_holds_exactly(draws, chance):
    """Adds up the binomial probability of every count that would be failed."""
    by_frequency = by_mean = 0
    for hits in range(draws + 1):
        likelihood = math.comb(draws, hits) * chance**hits * (1 - chance) ** (draws - hits)
        counts, chances = {1: hits, 0: draws - hits}, {1: chance, 0: 1 - chance}
        by_frequency += likelihood * fails(expect_frequencies, counts, chances, "it")
        values = [1] * hits + [0] * (draws - hits)
        by_mean += likelihood * fails(expect_mean, values, chance, "it", within=(0, 1))
    assert max(by_frequency, by_mean) <= FALSE_ALARM


def test_a_wrong_mean_and_an_impossible_result_fail():
    assert fails(expect_mean, [0, 1, 1] * 400, 0.5, "it", within=(0, 1))
    assert fails(expect_mean, [math.nan] * 10, 0.5, "it", within=(0, 1))
    assert fails(expect_frequencies, {1: 999, 7: 1}, {1: 1}, "it")
