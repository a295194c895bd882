"""Folders and zips, and the limits on them."""

import json
import struct
import zipfile

import pytest

from steplab.course.editable import MAX_CODE_BYTES
from steplab.course.faults import InputError
from steplab.regrade import uploads


def read(source):
    return dict(uploads.read(source))


@pytest.fixture
def read_zip(tmp_path):
    def read_bytes(content):
        (tmp_path / "class.zip").write_bytes(content)
        return read(tmp_path / "class.zip")

    return read_bytes


def with_header(content, offset, field):
    """The zip, with a field of its first file's entry in the directory replaced."""
    start = content.index(b"PK\1\2") + offset
    return content[:start] + field + content[start + len(field) :]


def test_a_folder_and_its_zip_read_alike(tmp_path, zipped, read_zip):
    inner = zipped({"x.json": b"3", "__MACOSX/._x.json": b""})
    files = {"Élève A/x (1).json": b"1", "b.txt": b"2", "c.ZIP": inner}
    files |= dict.fromkeys([".DS_Store", "._b.txt", "Élève A/Thumbs.db", "__MACOSX/b.txt"], b"")
    for name, content in files.items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_bytes(content)
    expected = {"Élève A/x (1).json": b"1", "b.txt": b"2", "c.ZIP/x.json": b"3"}
    assert read(tmp_path / "in") == read_zip(zipped(files)) == expected
    assert read(tmp_path / "in" / "b.txt") == {"b.txt": b"2"}


def test_no_learner_is_taken_for_a_hidden_file(tmp_path, hand_in, zipped, read_zip):
    kept = {
        ". Kumar_1_assignsubmission_file/x.json": hand_in("Kumar"),
        "._2_assignsubmission_file_/essay.pdf": b"%PDF",
        ".Ann_3_assignsubmission_file_essay.pdf": b"%PDF",
        "~$am_4_assignsubmission_file/x.json": b"cut",
        "Bo_5_assignsubmission_file/.x.json": hand_in("Bo"),
        ".late/x.json": hand_in("Cy"),
    }
    litter = {
        ". Kumar_1_assignsubmission_file/.DS_Store": b"",
        "._.Ann_3_assignsubmission_file_essay.pdf": b"",
        "._Di_6_assignsubmission_file_x.zip": b"",
        ".idea/workspace.xml": b"",
        ".Trash-1000/x.json": hand_in("Thrown away"),
    }
    for name, content in (kept | litter).items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_bytes(content)
    assert read(tmp_path / "in") == read_zip(zipped(kept | litter)) == kept


def test_twelve_labs_at_the_code_limit_fit(hand_in, zipped, read_zip):
    content = hand_in(labs={f"lab-{n}": {"code": "\1" * MAX_CODE_BYTES} for n in range(12)})
    assert len(json.loads(read_zip(zipped({"a.json": content}))["a.json"])["labs"]) == 12


def test_an_oversized_file_is_named_and_the_rest_go_on(tmp_path, zipped, read_zip):
    large = bytes(uploads.MAX_FILE_BYTES + 1)
    (tmp_path / "a").write_bytes(large)
    (tmp_path / "b").write_bytes(b"1")
    for found in (read(tmp_path), read_zip(zipped({"a": large, "b": b"1"}))):
        assert "over the limit of 20 MB" in found["a"]
        assert found["b"] == b"1"


def test_a_header_that_understates_a_size_is_not_believed(zipped, read_zip):
    content = with_header(zipped({"a": bytes(10**6), "b": b"1"}), 24, struct.pack("<I", 10))
    found = read_zip(content)
    assert "damaged inside its zip" in found["a"]
    assert found["b"] == b"1"


def test_zips_that_cannot_be_opened_are_named(zipped, read_zip):
    deep = b"1"
    for name in ("x.json", "4.zip", "3.zip"):
        deep = zipped({name: deep})
    found = read_zip(
        zipped(
            {
                "locked.zip": with_header(zipped({"x.json": b"1"}), 8, b"\1\0"),
                "cut.zip": zipped({"x.json": b"1"})[:-30],
                "empty.zip": zipped({}),
                "litter.zip": zipped({".DS_Store": b""}),
                "odd.zip": zipped({"x.json": b"1"}, zipfile.ZIP_BZIP2),
                "2.zip": deep,
            }
        )
    )
    assert "encrypted" in found["locked.zip/x.json"]
    assert "cut short" in found["cut.zip"]
    assert "empty" in found["empty.zip"]
    assert "empty" in found["litter.zip"]
    assert "unusual way" in found["odd.zip/x.json"]
    assert "only 3 deep" in found["2.zip/3.zip/4.zip"]


@pytest.mark.parametrize(("limit", "value"), [("MAX_FILES", 10), ("MAX_UNPACKED_BYTES", 10**5)])
def test_a_zip_over_a_limit_is_refused_whole(monkeypatch, zipped, read_zip, limit, value):
    monkeypatch.setattr(uploads, limit, value)
    bomb = zipped({str(n): bytes(10**4) for n in range(11)})
    with pytest.raises(InputError, match=r"class\.zip: It goes over the limit"):
        read_zip(bomb)
    found = read_zip(zipped({"a.zip": bomb, "b": b"1"}))
    assert "over the limit" in found["a.zip"]
    assert found["b"] == b"1"


def test_a_huge_list_of_files_is_not_even_read(monkeypatch, zipped, read_zip):
    monkeypatch.setattr(uploads, "MAX_FILE_BYTES", 1000)
    with pytest.raises(InputError, match="lists far more"):
        read_zip(zipped({str(n): b"" for n in range(100)}))


def test_a_folder_of_too_many_files_is_refused(monkeypatch, tmp_path):
    monkeypatch.setattr(uploads, "MAX_FILES", 2)
    for name in "abc":
        (tmp_path / name).touch()
    with pytest.raises(InputError, match="limit of 2 files"):
        read(tmp_path)
