import json
from collections import OrderedDict, deque, namedtuple
from decimal import Decimal
from fractions import Fraction
from types import MappingProxyType

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steplab.grader import text
from steplab.grader.compare import differ
from steplab.grader.values import decode, encode, plain

atoms = st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary()
keys = st.integers() | st.text() | st.tuples(st.integers(), st.text())
data = st.recursive(
    atoms | st.frozensets(keys),
    lambda inner: st.lists(inner) | st.tuples(inner, inner) | st.dictionaries(keys, inner),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(data)
def test_any_value_matches_its_own_recording(value):
    recorded = decode(json.loads(json.dumps(encode(plain(value)))))
    assert differ(plain(value), recorded) is None
    assert text(recorded) == text(value)


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (np.float32(0.1), 0.1),
        (0.1 + 0.2, 0.3),
        (Fraction(1, 2), 0.5),
        (Decimal("6.2"), 6.2),
        (np.array(3), 3),
        (5.0, 5),
        (np.float64(2) > 1, True),
        (np.array([4, -1, False]), (4, -1, False)),
        (namedtuple("Pair", "a b")(1, 2), [1, 2]),
        (deque([1, 2]), (1, 2)),
        (range(2), [0, 1]),
        (reversed([2, 1]), [1, 2]),
        ({1: "b", np.int64(0): "a"}, ["a", "b"]),
        (OrderedDict(b=2, a=1), {"a": 1, "b": 2}),
        (MappingProxyType({np.int32(1): 0.5}), {1: 0.5}),
        ([7, 5, 5], {5, 7}),
        ({5: 0, 7: 0}.keys(), {5, 7}),
        (np.str_("left"), "left"),
    ],
)
def test_right_in_another_form(actual, expected):
    assert differ(plain(actual), plain(expected)) is None


@pytest.mark.parametrize(
    ("actual", "expected", "sentence"),
    [
        (6.21, 6.2, ""),
        (10**20 + 1, 10**20, ""),
        (10**400, 1.5, ""),
        (float("nan"), 0, ""),
        (False, 0, "It should be a number, but is True or False."),
        ("False", False, "It should be True or False, but is text."),
        ("6.2", 6.2, "It should be a number, but is text."),
        ([6.2], 6.2, "It should be a number, but is a sequence of 1 item."),
        ("ab", ["a", "b"], "It should be a sequence of 2 items, but is text."),
        ({0, 1}, [0, 1], "It should be a sequence of 2 items, but is a set."),
        ([1], [1, 2], "It should have 2 items, but has 1."),
        ([[1, 3]], [[1, 2]], "The item at [0][1] should be 2, not 3."),
        ({"a": 1}, {"a": 1, "b": 2}, 'It is missing the key "b".'),
        ([], {11, 5}, "It is missing 5."),
        ([5, 6], {5}, "It should not have 6."),
        (iter(int, 1), [0], "It does not have the expected form."),
    ],
)
def test_wrong_and_why(actual, expected, sentence):
    assert differ(plain(actual), plain(expected)).sentence() == sentence


def test_a_list_that_holds_itself():
    loop = []
    loop.append(loop)
    assert text(loop) == "an endless or huge list"


@pytest.mark.parametrize(
    ("value", "written"),
    [
        (6.199999999999999, "6.2"),
        (5.0, "5"),
        (-1e-17, "0"),
        (1234567.5, "1234567.5"),
        (np.array([[1.5], [2]]), "[[1.5], [2]]"),
        ((1,), "(1,)"),
        ({10, 9}, "{9, 10}"),
        (len, "<function len>"),
        (object(), "<object object>"),
    ],
)
def test_text(value, written):
    assert text(value) == written


def test_long_values_are_cut():
    assert text(range(10_000)).endswith(", ...]") and len(text(range(10_000))) < 200
