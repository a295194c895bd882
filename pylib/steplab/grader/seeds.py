"""Seeds every source of randomness for each case, so that a verdict is the same every time."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_stream = random.Random(0)


def new_seed() -> int:
    """A seed for a generator that a check makes: `random.Random(new_seed())`.

    It differs from call to call, and repeats from one Check to the next.
    """
    return _stream.getrandbits(31)


@contextmanager
def seeded(key: str) -> Iterator[None]:
    """Also covers generators that a learner makes with no seed, such as `default_rng()`."""
    _stream.seed(key)
    random.seed(new_seed())
    numpy_seed, entropy = new_seed(), random.Random(new_seed())
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(numpy_seed)
    make = random.Random.seed

    def seed(self: random.Random, a: int | None = None, version: int = 2) -> None:
        make(self, entropy.getrandbits(64) if a is None else a, version)

    patches = [
        (os, "urandom", entropy.randbytes),
        (random, "_urandom", entropy.randbytes),
        (random.Random, "seed", seed),
    ]
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in patches]
    for owner, name, value in patches:
        setattr(owner, name, value)
    try:
        yield
    finally:
        for owner, name, value in originals:
            setattr(owner, name, value)
