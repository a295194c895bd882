import re
import shutil

import pytest

from steplab.course import loading
from steplab.course.faults import CourseError
from steplab.scaffold.starting import start

from harness.courses import steplab
from harness.many_labs import as_windows_saves, write_labs

QUESTION = '[[question]]\nask = "Twice 2?"\nanswer = 4\nwhy = "So."\n'
FAULTY = {
    "misspelt": ({"lab.toml": "# Mine\ntimelimit = 3"}, "lab.toml:2: .*Did you mean time_limit"),
    "quoted": ({"lab.toml": 'minutes = "5"'}, "lab.toml:1: minutes: .*without quotes"),
    "unlisted": ({"lab.toml": 'packages = "numpy"'}, "lab.toml:1: .*Put square brackets"),
    "curly": ({"lab.toml": "minutes = 5\nmodule = “a”"}, "lab.toml:2: .*straight quotes"),
    "pasted": ({"lab.toml": "minutes =\xa05"}, "lab.toml:1: .*non-breaking space"),
    "module": ({"lab.toml": 'module = "random"'}, "lab.toml:1: .*Use one such as"),
    "package": ({"lab.toml": 'packages = ["a b"]'}, "lab.toml:1: .*'a b' is not a package"),
    "no-starter": ({"starter.py": None}, "starter.py: This file is missing. Create it"),
    "latin": ({"lesson.md": b"# Title\n\ncaf\xe9"}, "lesson.md:3: .*Save it with the encoding"),
    "both": ({"test_it.py": "pass"}, "test_it.py: .*Keep one kind"),
    "shadow": ({"main.py": "pass"}, "main.py: The learner's file goes by this name.*Remove it"),
    "quiz": (
        {"quiz.toml": QUESTION + QUESTION.replace("why", "#")},
        "quiz.toml:5: question 2 why is missing. Add a line",
    ),
    "untitled": ({"lesson.md": "Hello"}, "lesson.md:1: .*Make the first line"),
    "unparsed": ({"solution.py": "x = 1\ndef double(n)"}, "solution.py:2: SyntaxError"),
    "no-criteria": ({"checks.py": "x = 1"}, "checks.py: .*no criteria. Give each one a name"),
    "bad-checks": ({"checks.py": "x = 1\ny = z"}, "checks.py:2: NameError"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    labs = {name: files for name, (files, _) in FAULTY.items()}
    folder = write_labs(tmp_path_factory.mktemp("faulty"), {**labs, "gone": {}, "assets": {}})
    shutil.rmtree(folder / "gone")
    done = steplab("build", ".", "--out", "site", cwd=folder)
    assert done.returncode == 2
    assert not (folder / "site").exists()
    return done.stderr


@pytest.mark.parametrize("name", FAULTY)
def test_one_build_reports_every_fault_with_its_place_and_fix(built, name):
    assert re.search(f"^{name}.{FAULTY[name][1]}", built, re.MULTILINE), built


def test_faults_in_the_list_of_labs(built):
    assert "course.toml:3: labs: gone has no folder. Correct the name" in built
    assert "course.toml:3: labs: assets is the name of one of the site's own folders" in built


def test_faulty_course_settings_do_not_hide_the_faults_of_labs(tmp_path):
    write_labs(tmp_path, {"one": {"starter.py": None}})
    (tmp_path / "course.toml").write_text('format = 2\ntitel = "A"\nlabs = ["one", "../two"]')
    with pytest.raises(CourseError) as raised:
        loading.load(tmp_path)
    assert [(f.file.name, f.line, f.message.split(". ")[-1]) for f in raised.value.faults] == [
        ("course.toml", 1, "Write format = 1, or upgrade Steplab for a later one."),
        ("course.toml", None, "Add a line: title = ..."),
        ("course.toml", 3, "Use letters, digits and dashes."),
        ("course.toml", 2, "Did you mean title?"),
        ("starter.py", None, "Create it, or correct the name."),
    ]


def test_a_byte_order_mark_and_crlf_change_nothing(tmp_path):
    lab = start(tmp_path)
    for name in ("rain.CSV", "gauges.py", "hidden_checks.py"):
        (lab / name).write_bytes("# café\n1, 2\n".encode())
    clean = loading.load(tmp_path)
    for file in [tmp_path / "course.toml", *lab.iterdir()]:
        file.write_bytes(as_windows_saves(file.read_bytes()))
    assert loading.load(tmp_path) == clean
    assert (clean.faults, list(clean.labs[0].files)) == ([], ["gauges.py", "rain.CSV"])
