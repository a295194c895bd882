"""Where Python in a browser is not a desktop's: time zones, and NumPy's 32-bit integers."""

import uuid

import pytest

from steplab.engine.jobs import of_type

from harness.courses import write_course

TOTAL = {
    "lab.toml": 'packages = ["numpy", "gymnasium"]',
    "solution.py": "import numpy as np\n\ndef double(n):\n    return np.full(2, n).sum()\n",
    "checks.py": "from steplab.grader import matches_solution\n\n"
    'doubles = matches_solution("double", "Doubles a number", cases=[1, 2_000_000_000])\n',
}


@pytest.fixture(scope="module")
def lab(open_lab):
    return open_lab("corridor")


def written(events, stream):
    return [event["text"] for event in of_type(events, "output") if event["stream"] == stream]


def test_time_zones_come_when_asked_for_and_a_wrong_one_is_explained(lab):
    assert "tzdata" not in lab.engine.manifest["boot"]
    events = lab.run("""
        from datetime import datetime
        from zoneinfo import ZoneInfo
        print(datetime(2024, 7, 1, tzinfo=ZoneInfo("Europe/Paris")).isoformat())
        ZoneInfo("Europe/Lyon")
    """)
    assert "".join(written(events, "out")) == "2024-07-01T00:00:00+02:00\n"
    [problem] = of_type(events, "problem")
    assert problem["advice"].startswith('There is no time zone called "Europe/Lyon". A name is')


@pytest.mark.parametrize(
    ("expression", "value", "words"),
    [
        ("a.sum()", 704982704, "sum is wrong: it does not fit in 32 bits"),
        ("np.sum(-a.reshape(-1, 1), axis=0)[0]", -704982704, "dtype=np.int64"),
        ("np.cumsum(a)[-1]", 704982704, "cumsum is wrong"),
        ("np.dot(a, a)", 216474736, "dot is wrong"),
        ("np.prod(range(1, 14))", 1932053504, "prod is wrong"),
        ("a[1:].cumprod()[-1]", 0, "too large even for np.int64"),
    ],
)
def test_an_overflow_gets_one_note_and_keeps_its_result(lab, expression, value, words):
    code = f"import numpy as np\na = np.arange(100_000)\nfor _ in 'ab': print({expression})"
    events = lab.run(code)
    [note] = written(events, "note")
    assert note.startswith("On line 3, the result of") and words in note
    assert "".join(written(events, "out")).split() == [str(value)] * 2
    assert written(events, "err") == []


def test_right_totals_get_no_note(lab):
    events = lab.run("""
        import pickle
        import numpy as np
        a = np.arange(100_000)
        print(a.sum(dtype=np.int64), a.astype(np.int64).sum(), a[:65536].sum(), (a > 5).sum())
        print(np.sum([2**31 - 1, 2**31 - 1, 1 - 2**31]), a.prod(), np.sum(a[:0]), a.sum(dtype=int))
        print(a.reshape(-1, 10).sum(axis=1).max(), np.ma.masked_less(a[:5], 3).sum())
        class Table:
            def __array_function__(self, function, *rest):
                return {np.sum: "mine"}[function]
        print(np.sum(Table()), pickle.loads(pickle.dumps(np.sum)) is np.sum)
    """)
    assert "".join(written(events, "out")).splitlines() == [
        "4999950000 4999950000 2147450880 99994",
        "2147483647 0 0 704982704",
        "999945 7",
        "mine True",
    ]
    assert written(events, "note") == []


def test_an_author_is_warned_when_the_solution_overflows(tmp_path, open_lab, capsys):
    files = {**TOTAL, "solution.py": f"{TOTAL['solution.py']}# Not in the cache: {uuid.uuid4()}"}
    open_lab(write_course(tmp_path, files) / "double").record()
    assert "solution.py: On line 4, the result of sum is wrong" in capsys.readouterr().err
