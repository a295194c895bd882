import json

import pytest

from steplab.cache import BUNDLED_COURSE

from harness.courses import DOUBLE, steplab, write_course
from harness.many_labs import as_windows_saves

LAB = {
    "checks.py": DOUBLE["checks.py"]
    + """
from steplab.grader import criterion

@criterion("Doubles again", after=[doubles])
def again(learner):
    assert 1 / (learner.double(7) - 7)
""",
    "mistakes.py": '''
        from steplab.grader import mistake

        @mistake("double")
        def squares(n):
            """That is the square."""
            return n * n
    ''',
    "hidden_checks.py": DOUBLE["checks.py"].replace("doubles", "hidden"),
}
WRONG = "print('café')\ndef double(n):\n    return n ** 2\n\n1 / 0\n".encode()
FILES = {
    "right é.py": b"def double(n):\n    return n + n\n",
    "wrong.py": WRONG,
    "windows.py": as_windows_saves(WRONG),
    "empty.py": b"",
    "odd.py": b"def double(n):\n    return 7 if n == 7 else n + n\n",
    "colours.py": b"raise ValueError('\\x1b[2Jgone')",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = write_course(tmp_path_factory.mktemp("check"), LAB)
    for name, content in {**FILES, "huge.py": b"#" * 200_001, "latin.py": b"\n# caf\xe9"}.items():
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture(scope="module")
def lines(folder):
    done = steplab("check", "double", *FILES, "--json", cwd=folder)
    assert done.returncode == 1
    parsed = [json.loads(line) for line in done.stdout.splitlines()]
    assert [line["file"] for line in parsed] == list(FILES)
    return dict(zip(FILES, parsed, strict=True))


def test_the_fields_of_a_pass(lines):
    blank = {"status": "passed", "cause": None, "message": "", "mistake": None, "note": None}
    blank["comparison"] = None
    assert lines["right é.py"] == {
        "file": "right é.py",
        "lab": "double",
        "passed": True,
        "score": 100,
        "earned": 2,
        "possible": 2,
        "error": None,
        "criteria": [
            {"id": "doubles", "title": "Doubles a number", "points": 1, **blank},
            {"id": "again", "title": "Doubles again", "points": 1, **blank},
        ],
    }


def test_a_failure_has_its_error_and_its_mistake(lines):
    line = lines["wrong.py"]
    assert line["error"].startswith("Line 5: ZeroDivisionError")
    first, second = line["criteria"]
    assert first["message"] == "double(1) returned 1, expected 2.\nThat is the square."
    assert (first["status"], first["mistake"], second["status"]) == ("failed", "squares", "blocked")


def test_neither_an_empty_file_nor_one_that_crashes_a_check_passes(lines):
    assert "nothing called double" in lines["empty.py"]["criteria"][0]["message"]
    assert [c["status"] for c in lines["odd.py"]["criteria"]] == ["passed", "failed"]
    crashed = lines["odd.py"]["criteria"][1]
    assert (lines["odd.py"]["score"], crashed["cause"]) == (50, "unusable-result")
    assert crashed["note"] == "checks.py, line 9: ZeroDivisionError: division by zero"
    assert [name for name, line in lines.items() if line["passed"]] == ["right é.py"]


def test_a_byte_order_mark_and_crlf_change_nothing(lines):
    assert lines["windows.py"] == {**lines["wrong.py"], "file": "windows.py"}


def test_the_readable_form_sends_no_commands_to_the_terminal(folder):
    done = steplab("check", "double", "colours.py", cwd=folder)
    assert done.stdout.startswith("colours.py: not passed\n  Line 1: ValueError: ")
    assert "  failed  Doubles a number\n" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_bundled_lab_is_found_by_its_id_from_any_folder(folder):
    done = steplab("check", "corridor", BUNDLED_COURSE / "corridor/solution.py", cwd=folder)
    assert done.returncode == 0
    assert "solution.py: passed\n" in done.stdout


@pytest.mark.parametrize(
    ("lab", "file", "said"),
    [
        ("double", "absent.py", "absent.py: This file is missing"),
        ("double", "double", "double has none of the files of double: main.py"),
        ("double", "huge.py", "huge.py is over the limit of 200 kB"),
        ("double", "latin.py", "latin.py:2: This is not UTF-8 text. Save it"),
        ("triple", "wrong.py", "triple is neither a lab's folder nor one of: corridor"),
    ],
)
def test_bad_input_is_named_and_nothing_is_graded(folder, lab, file, said):
    done = steplab("check", lab, "wrong.py", file, "--json", cwd=folder)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr
