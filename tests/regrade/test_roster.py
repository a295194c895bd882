"""From files to learners."""

import pytest


@pytest.mark.parametrize(
    ("replaced", "cause"),
    [
        ({"kind": "steplab-progress"}, "progress file"),
        ({"kind": ["other"]}, "not a Steplab hand-in"),
        ({"format": 2, "labs": None}, "newer format"),
        ({"format": None}, "damaged, at format"),
        ({"course": {"id": "algebra", "title": "Algebra\x1b"}}, "another course: Algebra,"),
        ({"labs": {"double": {"code": 3}}}, "damaged, at labs.double.code"),
        ({"at": float("nan")}, "damaged, at at"),
    ],
)
def test_a_wrong_file_is_named_with_its_cause(enrol, hand_in, replaced, cause):
    learners, [refusal] = enrol({"a": hand_in("A", **replaced), "b": hand_in("B")})
    assert [learner.name for learner in learners] == ["B"]
    assert refusal.path == "a"
    assert cause in refusal.cause


@pytest.mark.parametrize("content", [b"", b"[]", b'{"kind": "step', b"[" * 10**5, b"%PDF\xff"])
def test_what_is_no_hand_in_is_refused(enrol, content):
    learners, [refusal] = enrol({"a": content})
    assert not learners
    assert "Download hand-in" in refusal.cause


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_hand_in_that_an_editor_saved_again_is_read(enrol, hand_in, encoding):
    [learner], _ = enrol({"a": hand_in("Learner A").decode().encode(encoding)})
    assert learner.name == "Learner A"


@pytest.mark.parametrize(
    "flood",
    [
        lambda many: {"labs": dict.fromkeys(many, 0)},
        lambda many: {"labs": {name: {} for name in many}},
        lambda many: {"work": {"written": dict.fromkeys(many, 0)}},
        lambda many: {"ignored": [[] for _ in many]},
    ],
)
def test_a_flood_of_parts_is_refused_before_it_is_parsed(enrol, hand_in, monkeypatch, flood):
    content = hand_in("A", **flood(range(60_000)))
    monkeypatch.delattr("json.loads")
    _, [refusal] = enrol({"a": content})
    assert "far more parts" in refusal.cause


def test_marks_inside_text_are_no_parts(enrol, hand_in):
    learners, refused = enrol({"a": hand_in("A", work={"written": {"why": '\\",[{' * 10**5}})})
    assert (len(learners), refused) == (1, [])


def test_the_newest_duplicate_counts_and_each_is_named(enrol, hand_in):
    files = {
        "a.json": hand_in("Learner A", "s1001", "one", at=1),
        "b.json": hand_in("Learner A", " S1001", "three", at=3),
        "c.json": hand_in("Learner C", "s1001", "two", at=2),
    }
    [learner], _ = enrol(files)
    assert learner.path == "b.json"
    assert "replaces a.json" in learner.notes[0]
    assert "replaces c.json, which has the name Learner C" in learner.notes[1]


@pytest.mark.parametrize(
    ("files", "kept"),
    [
        ({"a": ("Élève", ""), "b": ("e\u0301le\u0300ve ", "")}, ["b"]),
        ({"a": ("Lee, Ann", ""), "b": ("Ann Lee", "")}, ["b"]),
        ({"a": ("Wei Li", ""), "b": ("Li Wei", "")}, ["a", "b"]),
        ({"a_1_111_x": ("Ann Lee", "s1"), "a_1_222_x": ("Lee, Ann", "alee")}, ["a_1_222_x"]),
        ({"a": ("A", "s1"), "b": ("A", "s2")}, ["a", "b"]),
        ({"a": ("A", ""), "b": ("A", "s2")}, ["a", "b"]),
        ({"a": ("A", "none"), "b": ("B", "none")}, ["a", "b"]),
        ({"a": ("", ""), "b": ("", "")}, ["a", "b"]),
        ({"a_1_111_x": ("A", ""), "a_2_222_x": ("A", "")}, ["a_1_111_x", "a_2_222_x"]),
        ({"a_1_111_x": ("A", "s1"), "a_1_222_x": ("A", "")}, ["a_1_222_x"]),
        ({"a_1_111_x": ("A", "s1"), "emailed": ("A", "s1")}, ["emailed"]),
    ],
)
def test_who_is_the_same_learner(enrol, hand_in, files, kept):
    learners, _ = enrol({path: hand_in(*who) for path, who in files.items()})
    assert sorted(learner.path for learner in learners) == kept


def test_an_lms_gives_the_same_name_the_other_way_round(enrol, hand_in):
    typed = hand_in("Ann Lee", "ALee", "one", at=1)
    [learner], _ = enrol({"a": typed, "b": hand_in("Lee, Ann", "alee", at=2)})
    assert (learner.label, learner.notes) == ("Lee, Ann (alee)", [])
