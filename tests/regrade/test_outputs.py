"""The results' folder, and the runs that stop before any code is run."""

import pytest

from steplab.course.faults import InputError
from steplab.regrade import outputs

from harness.courses import steplab, write_course


def contents(text):
    return {name: [text] for name in outputs.NAMES}


def test_only_steplabs_own_results_are_replaced(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    outputs.write(tmp_path, contents(b"first"))
    outputs.write(tmp_path, contents(b"second"))
    (tmp_path / "grades.csv").write_bytes(b"edited")
    with pytest.raises(InputError, match=r"grades\.csv .* has been edited"):
        outputs.write(tmp_path, contents(b"third"))
    assert {file.name: file.read_bytes() for file in tmp_path.glob("[!.]*")} == {
        "notes.txt": b"mine",
        "grades.csv": b"edited",
        "canvas.csv": b"second",
        "report.html": b"second",
    }


def test_a_failed_run_leaves_earlier_results_whole(tmp_path):
    def cut_short():
        yield b"half"
        raise OSError("No space left on device")

    outputs.write(tmp_path, contents(b"first"))
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(OSError, match="No space"):
        outputs.write(tmp_path, {**contents(b"second"), "report.html": cut_short()})
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("hand_ins", "out", "said"),
    [
        ("absent", "out", "absent does not exist"),
        ("in", "out", "x.json: It belongs to another course"),
        ("in", "in", "was not written by Steplab"),
        ("in", "in/x.json", "is not a folder"),
        ("in", "course/double/out", "is inside a lab"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(tmp_path, hand_in, hand_ins, out, said):
    write_course(tmp_path / "course")
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "x.json").write_bytes(hand_in("Learner A"))
    (tmp_path / "in" / "grades.csv").write_bytes(b"mine")
    before = set(tmp_path.rglob("*"))
    done = steplab("grade", "course", hand_ins, "--out", out, cwd=tmp_path)
    assert done.returncode == 2
    assert said in done.stderr
    assert set(tmp_path.rglob("*")) == before
