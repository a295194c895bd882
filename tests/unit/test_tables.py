import datetime
import json
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pytest

from steplab.engine.wheels import KNOWN
from steplab.grader import Failure, expect, matches_solution, named, shaped, text
from steplab.grader.compare import differ, incomparable_part
from steplab.grader.objects import Huge
from steplab.grader.values import decode, encode, plain, with_objects
from steplab.runner import advice

from harness.grading import grade

MARKS = pd.DataFrame({"mark": [7.5, 4.0, np.nan], "year": [1, 2, 2]}, index=["Ada", "Bo", "Cy"])
DAYS = pd.Series(pd.to_datetime(["2024-01-05", None]))
LEVELS = pd.MultiIndex.from_tuples([("a", 1), ("b", None)])


def said(actual, expected, tolerance=None):
    """As in a lab, where the expected value has been through a recording."""
    recorded = decode(json.loads(json.dumps(encode(plain(expected)))))
    difference = differ(plain(actual), recorded, tolerance)
    return difference and difference.sentence()


def changed(table, row, column, value):
    table = table.astype(object)
    table.loc[row, column] = value
    return table


@pytest.mark.parametrize(
    ("actual", "expected"),
    [
        (MARKS[["year", "mark"]], MARKS),
        (MARKS + 1e-9, MARKS),
        (MARKS.convert_dtypes().rename_axis("who"), MARKS),
        (changed(MARKS, "Cy", "mark", None), MARKS),
        (DAYS.dt.date, DAYS),
        (DAYS.astype("datetime64[s]"), DAYS.astype("datetime64[ns]")),
        (pd.Series([datetime.timedelta(days=1)], dtype=object), pd.Series([pd.Timedelta("24h")])),
        (pd.Series(["b", "a"], dtype="category", name="mine"), pd.Series(["b", "a"])),
        (pd.cut(MARKS.mark, [0, 5, 10]), pd.cut(MARKS.mark, [0, 5, 10])),
        (pd.DataFrame(np.eye(2), LEVELS, LEVELS), pd.DataFrame(np.eye(2), LEVELS, LEVELS)),
        (MARKS.iloc[:0], MARKS[MARKS.year > 9]),
        (MARKS.mark.to_dict(), MARKS.mark),
        (DAYS.tolist(), DAYS),
        (MARKS.year, {"Cy": 2, "Bo": 2, "Ada": 1}),
        (MARKS.year, [1, 2, 2]),
    ],
)
def test_tables_that_agree(actual, expected):
    assert said(actual, expected) is None


@pytest.mark.parametrize(
    ("actual", "sentence"),
    [
        (
            changed(MARKS, "Bo", "mark", 4.5),
            'It has 4.5 in row "Bo", column "mark", where it should have 4.',
        ),
        (MARKS.fillna(0), 'has 0 in row "Cy", column "mark", where it should have a missing value'),
        (changed(MARKS, "Bo", "year", "2"), '"2" (text) in row "Bo", column "year", where it'),
        (MARKS * 2, "where it should have 7.5. 4 other values differ too."),
        (MARKS[["mark"]], 'It is missing the column "year".'),
        (MARKS.assign(age=1), 'It should not have the column "age".'),
        (MARKS.rename(columns=str.title), 'column "mark", and should not have the column "Mark".'),
        (MARKS.set_index("year"), 'It has "year" as its row labels (the index), but that should'),
        (MARKS.dropna(), 'It should have 3 rows, but has 2. The row labelled "Cy" is missing.'),
        (MARKS.iloc[[0, 1, 2, 1]], 'but has 4. The row labelled "Bo" is one too many.'),
        (MARKS.sort_values("mark"), 'at position 0 should be the one labelled "Ada", not "Bo".'),
        (MARKS.reset_index(drop=True), "It has the right values, but other row labels"),
        (MARKS.rename(index={"Bo": "Di"}) * 2, 'row label "Di" at position 1, where "Bo" should'),
        (MARKS.mark, "It should be a DataFrame, but is a Series."),
        (MARKS.to_dict(), "It should be a DataFrame, but is a dict."),
    ],
)
def test_the_difference_is_named(actual, sentence):
    assert sentence in said(actual, MARKS)


def test_other_differences():
    assert '"2024-01-05" (text) in row 0, where it should have 2024-01-05 (a date)' in said(
        pd.Series(["2024-01-05", None]), DAYS
    )
    assert "has 2024-01-05 00:00:00+00:00 in row 0" in said(DAYS.dt.tz_localize("UTC"), DAYS)
    assert 'in row ("b", None),' in said(pd.Series([1, 3], LEVELS), pd.Series([1, 2], LEVELS))
    assert "the row at position 1" in said(pd.Series([1, 3], [0, 0]), pd.Series([1, 2], [0, 0]))
    assert '"year" as a column, but' in said(MARKS, MARKS.set_index("year"))
    assert said([1, 2, 2], MARKS.year) == "It should be a Series, but is a sequence of 3 items."
    assert said(MARKS, ["mark", "year"]).endswith("but is a DataFrame.")
    twins = pd.DataFrame([[1, 2]], columns=["a", "a"])
    assert said(twins, twins) is None and "has 2 in row 0" in said(twins.iloc[:, ::-1], twins)


def test_a_tolerance_is_for_cells_and_not_for_labels():
    assert said(MARKS + 0.01, MARKS, tolerance=0.1) is None
    assert "other row labels" in said(pd.Series([5], [1]), pd.Series([5], [2]), tolerance=3)


def test_a_cell_that_the_repr_leaves_out_is_compared_and_the_message_stays_short():
    expected = pd.DataFrame(np.zeros((300, 40)))
    actual = changed(expected, 150, 20, 1.0)
    with pytest.raises(Failure) as failed:
        expect({"all": [actual]}, {"all": [expected]})
    assert 'The item at ["all"][0] has 1 in row 150, column 20,' in failed.value.message
    assert len(failed.value.message) < 350


def test_a_table_is_written_as_the_call_that_makes_it():
    assert text(DAYS) == "Series([2024-01-05, nan])"
    assert text(MARKS) == (
        'DataFrame({"mark": [7.5, 4, nan], "year": [1, 2, 2]}, index=["Ada", "Bo", "Cy"])'
    )


def test_a_labs_own_code_gets_the_real_table():
    assert with_objects(plain({"marks": MARKS}))["marks"] is MARKS
    assert shaped(MARKS.year, [int]) == [1, 2, 2]


def test_what_cannot_be_compared_is_found():
    assert incomparable_part(plain(MARKS)) is None
    assert text(incomparable_part(plain(pd.Series([len])))) == "<function len>"
    assert isinstance(plain(pd.DataFrame(np.zeros((1000, 1000)))), Huge)


def test_a_missing_column_is_not_explained_as_a_dicts_key(monkeypatch):
    monkeypatch.setattr(advice, "PACKAGE_RULES", [])
    advice.add_from(KNOWN["tzdata"]["advice"] + KNOWN["pandas"]["advice"])
    for slip, words in [
        (lambda: MARKS["Mark"], "no key, column or row label"),
        (lambda: bool(MARKS.year > 1), "this is a whole Series"),
        (lambda: ZoneInfo("Paris"), 'no time zone called "Paris"'),
    ]:
        with pytest.raises((KeyError, ValueError)) as raised:
            slip()
        assert words in advice.advise(raised.value)


def test_a_function_of_tables_is_graded_and_a_view_gets_the_table():
    solution = "def years(marks): return marks.groupby('year').mark.max()"
    other_order = f"{solution}.iloc[::-1]"
    best = matches_solution("years", "Best", [named("marks", MARKS)], keeps=[0])
    assert grade(best, solution, solution.replace("max", "count"))["message"] == (
        "years(marks) returned Series([1, 1], index=[1, 2]), "
        "expected Series([7.5, 4], index=[1, 2]). "
        "It has 1 in row 1, where it should have 7.5. 1 other value differs too."
    )
    assert "rows in another order" in grade(best, solution, other_order)["message"]
    in_place = "def years(marks): marks['best'] = 0"
    assert "changed its first argument" in grade(best, solution, in_place)["message"]
    any_order = matches_solution("years", "Best", [MARKS], view=lambda s, _: s.sort_index())
    assert grade(any_order, solution, other_order)["status"] == "passed"
