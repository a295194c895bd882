"""Finds the name that was probably meant."""

from collections.abc import Iterable

from ..grader.messages import say


def closest(name: str, known: Iterable[str]) -> str | None:
    """One that is spelt much like `name`, or else is `name` with a word added."""
    import difflib

    public = {each.lower(): each for each in sorted(known) if each[:1].isalpha() and each != name}
    close = difflib.get_close_matches(name.lower(), public, n=1, cutoff=0.7)
    longer = [each for each in public if len(name) > 2 and name.lower() in each.split("_")]
    return next((public[each] for each in [*close, *longer]), None)


def suggestion(name: str, known: Iterable[str]) -> str:
    return say("did-you-mean", name=close) if (close := closest(name, known)) else ""
