"""What each test is worth."""

import inspect
from collections import Counter

import pytest

from ...grader.criteria import valid_points


def shares(items: dict[str, pytest.Function]) -> dict[str, float]:
    """A test's cases share its points. Without any, each case is worth 1."""
    given = {name: _given(item) for name, item in items.items()}
    cases = Counter(owner for owner, _ in given.values())
    return {
        name: 1 if points is None else points / cases[owner]
        for name, (owner, points) in given.items()
    }


def _given(item: pytest.Function) -> tuple[object, float | None]:
    """What the points were given to, and how many."""
    if "set_score" in inspect.signature(item.function).parameters:
        raise ValueError(
            f"In {item.originalname}, @partial_credit cannot be used: a criterion passes or fails. "
            "Write a test with a @weight for each part"
        )
    if item.get_closest_marker("point"):
        raise ValueError(f"In {item.originalname}, the mark is spelt pytest.mark.points")
    test = (item.parent, item.originalname)
    on_the_case = item.callspec.marks if hasattr(item, "callspec") else []
    own = next((mark for mark in on_the_case if mark.name == "points"), None)
    if mark := own or item.get_closest_marker("points"):
        values = [*mark.args, *mark.kwargs.values()]
        return item if own else test, _valid(item, values[0] if len(values) == 1 else values)
    weight = getattr(item.function, "__weight__", None)  # From gradescope-utils.
    return test, None if weight is None else _valid(item, weight)


def _valid(item: pytest.Function, points: object) -> float:
    try:
        return valid_points(points)
    except ValueError as error:
        raise ValueError(f"In {item.originalname}, {error}") from None
