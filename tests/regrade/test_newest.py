"""Which work counts, of a learner's several files."""

import time
from pathlib import Path

import pytest

from steplab import cache
from steplab.course import loading
from steplab.course.editable import MAX_CODE_BYTES
from steplab.regrade import roster, uploads

from harness.courses import DOUBLE

DAY = 86_400_000


@pytest.fixture
def gather(enrol, hand_in):
    """Each file is its date and its work in `double`."""

    def learner(files):
        made = {path: hand_in("A", "s1", at=at, work=work) for path, (at, work) in files.items()}
        [found], _ = enrol(made)
        return found

    return learner


def test_each_lab_comes_from_the_file_that_has_it(enrol, hand_in, spool):
    [learner], _ = enrol(
        {
            "a": hand_in("A", "s1", "first", at=1),
            "b": hand_in("A", "s1", at=2, labs={"again": {"code": "second"}}),
        }
    )
    codes = {lab: spool.get(work.code.ticket)["main.py"] for lab, work in learner.work.items()}
    assert codes == {"double": "first", "again": "second"}
    assert learner.notes == []


@pytest.mark.parametrize(
    "later",
    [
        {"code": None},
        {"code": " \n"},
        {"code": DOUBLE["starter.py"], "at": 2},
        {"answers": {"q": "2"}},
        {"written": {"why": " ", "how": "So."}},
    ],
)
def test_an_empty_part_replaces_nothing(gather, later):
    earlier = {"code": "mine", "written": {"why": "Because."}, "answers": {"q": "1"}}
    work = gather({"a": (1, earlier), "b": (2, later)}).work["double"]
    assert work.code.path == work.written["why"].path == work.attempts[-1].path == "a"


def test_code_over_the_limit_is_named_and_replaces_nothing(enrol, hand_in):
    long = "#" * (MAX_CODE_BYTES + 1)
    codes = enumerate([long, "mine", long])
    [learner], refused = enrol({str(at): hand_in("A", "s1", code, at=at) for at, code in codes})
    assert learner.work["double"].code.path == "1"
    assert [refusal.path for refusal in refused] == ["2"]


@pytest.mark.parametrize(
    ("edited", "newest"),
    [
        (DAY, "a"),
        (4 * DAY, "b"),
        *((unreadable, "b") for unreadable in [None, "Tuesday", -1, float("nan"), 10**400, []]),
    ],
    ids=lambda value: str(value)[:24],
)
def test_the_last_edit_counts_and_failing_that_the_last_download(gather, edited, newest):
    files = {
        "a": (3 * DAY, {"code": "at home", "at": 2 * DAY}),
        "b": (5 * DAY, {"code": "at school", "at": edited}),
    }
    assert gather(files).work["double"].code.path == newest


def test_no_edit_is_later_than_its_download(gather):
    files = {"a": (1, {"code": "old", "at": 9 * DAY}), "b": (3, {"code": "new", "at": 2})}
    assert gather(files).work["double"].code.path == "b"


def test_canvas_overrules_only_a_clock_that_is_certainly_wrong(gather):
    def with_the_first_upload_dated(at):
        return gather({"a_1_999_x": (at, {"code": "1"}), "a_1_1000_x": (DAY, {"code": "2"})})

    assert with_the_first_upload_dated(2 * DAY).work["double"].code.path == "a_1_999_x"
    assert with_the_first_upload_dated(DAY).work["double"].code.path == "a_1_1000_x"
    fast = with_the_first_upload_dated(time.time() * 1000 + DAY)
    assert fast.work["double"].code.path == "a_1_1000_x"
    assert "a_1_999_x is dated in the future" in " ".join(fast.notes)


def test_the_stored_hand_in_opens_whole(spool):
    files = uploads.read(Path(__file__).parents[1] / "samples" / "hand-in-1.json")
    [learner], _ = roster.enrol(files, loading.load(cache.BUNDLED_COURSE / "corridor"), spool)
    work = learner.work["corridor"]
    assert spool.get(work.code.ticket)["main.py"].startswith("PUDDLE = 0")
    assert spool.get(work.written["extra"].ticket).startswith("It only differs")
    assert len(spool.get(work.attempts[0].ticket)) == 5
