"""Judges random functions by their statistics, never by one seeded run.

Each comparison here fails a right answer with probability at most `FALSE_ALARM`, by a bound that
holds for any number of draws: Chernoff's for a frequency, Bernstein's for a mean.
"""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Unpack

from .cases import Case
from .criteria import Criterion, Options
from .failure import Failure
from .learner import Program
from .messages import say
from .values import as_set, plain, with_objects
from .wording import text

FALSE_ALARM = 1e-8
_SURPRISE = math.log(2 / FALSE_ALARM)


def _surprise(share: float, chance: float, draws: int) -> float:
    """Minus the log of Chernoff's bound on seeing a share this far from the chance."""
    total = 0.0
    for seen, due in ((share, chance), (1 - share, 1 - chance)):
        if seen > 1e-12:
            total += seen * math.log(seen / due) if due > 1e-12 else math.inf
    return draws * total


def expect_frequencies(
    counts: Mapping[Any, float],
    chances: Mapping[Any, float],
    what: str,
    *,
    write: Callable[[Any], str] = text,
) -> None:
    """Fails unless independent draws with these `chances` could well have given `counts`.

    expect_frequencies(Counter(rolls), dict.fromkeys(range(1, 7), 1 / 6), "roll()")
    """
    if not math.isclose(sum(chances.values()), 1):
        raise ValueError(f"the chances {text(chances)} must add up to 1")
    draws = round(sum(counts.values()))
    shares = {key: counts.get(key, 0) / draws for key in [*chances, *counts]}
    surprises = {key: _surprise(shares[key], chances.get(key, 0), draws) for key in shares}
    worst = max(surprises, key=lambda key: (surprises[key], shares[key]))
    if surprises[worst] <= _SURPRISE:
        return
    due = chances.get(worst, 0)
    should = say("due-sometimes", chance=float(due))
    if due in (0, 1):
        should = say("due-always" if due else "due-never")
    share = float(shares[worst])
    message = say("frequency", count=draws, what=what, value=write(worst), share=share, due=should)
    raise Failure(message).marked({"": [shares[key] for key in chances]})


def expect_mean(
    values: Sequence[float],
    mean: float,
    what: str,
    *,
    within: tuple[float, float],
    variance: float | None = None,
) -> None:
    """Fails unless independent `values` could well have this true `mean`.

    `within` is the lowest and highest value that a right answer can give. A right answer's
    `variance`, if known, narrows the margin.
    """
    low, high = within
    if variance is None:
        variance = (high - mean) * (mean - low)
    draws = len(values)
    tail = _SURPRISE * max(high - mean, mean - low) / 3
    margin = (tail + math.sqrt(tail**2 + 2 * _SURPRISE * draws * variance)) / draws + 1e-9
    seen = math.fsum(values) / draws
    if not abs(seen - mean) <= margin:
        raise Failure(
            say("mean", count=draws, what=what, seen=seen, mean=float(mean), margin=float(margin)),
            symptom="mean too high" if seen > mean else "mean too low",
        )


class matches_distribution(Criterion):
    """The function `name` must give each result as often as `cases` says.

        fair = matches_distribution("flip", "Heads half the time",
                                    cases=[((), {"heads": 0.5, "tails": 0.5})])

    Each case is paired with its chances, and is called `draws` times with the same arguments.
    `outcome(result, *args)` may sort results into groups named by a phrase, such as "a best
    move", where several are equally right.
    """

    def __init__(
        self,
        name: str,
        title: str,
        cases: Iterable[tuple[Any, Mapping[Any, float]]],
        *,
        draws: int = 2000,
        outcome: Callable[..., Hashable] | None = None,
        **options: Unpack[Options],
    ) -> None:
        pairs = list(cases)
        super().__init__(title, [given for given, _ in pairs], options)
        self.chances = {c: chances for c, (_, chances) in zip(self.cases, pairs, strict=True)}
        self.name = name
        self.draws = draws
        self.outcome = outcome
        self.tolerance = 3 / math.sqrt(draws)  # Over four standard errors between two samples.

    def attempt(self, program: Program, case: Case, recorded: Any) -> None:
        args, kwargs = case.arguments()
        results: Counter[Any] = Counter()
        for _ in range(self.draws):
            result = plain(program.call(self.name, case, args, kwargs))
            results.update(as_set([result]))
        counts: Counter[Any] = Counter()
        args, kwargs = case.arguments()
        phrases = set()
        for result, times in results.items():
            group = result
            if self.outcome:
                with suppress(TypeError, ValueError, LookupError):  # It then stands for itself.
                    group = self.outcome(with_objects(result), *args, **kwargs)
                    phrases.add(group)
            counts[group] += times
        phrases.update(self.chances[case] if self.outcome else ())
        expect_frequencies(
            counts,
            self.chances[case],
            case.written(self.name),
            write=lambda key: key if isinstance(key, str) and key in phrases else text(key),
        )
