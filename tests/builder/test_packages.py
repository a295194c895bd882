import hashlib
import tomllib

import pytest

from steplab.course import loading
from steplab.course.faults import CourseError
from steplab.engine import target, wheels

from harness.courses import write_course
from harness.made_wheels import make_wheel
from harness.many_labs import write_labs

LINUX = "cp314-cp314-manylinux2014_x86_64"


def resolve(folder, package, settings=""):
    write_course(folder, {"lab.toml": f'packages = ["{package}"]'}, settings=settings)
    return wheels.resolve(loading.load(folder))


@pytest.fixture
def index(tmp_path, monkeypatch):
    """A folder that pip takes for PyPI, once Steplab's own packages are in the cache."""
    wheels.resolve(loading.load(write_course(tmp_path / "plain")))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", (tmp_path / "index").as_uri())
    return tmp_path / "index"


def test_the_courses_own_wheels_run_in_a_lab(tmp_path, open_lab):
    make_wheel(tmp_path / "my wheels", "twice", code="from factor import TWO", needs="factor")
    make_wheel(tmp_path / "my wheels", "factor", code="TWO = 2")
    resolve(tmp_path, "twice", 'wheels = "my wheels"')
    code = "import twice\ndef double(n): return n * twice.TWO"
    assert open_lab(tmp_path / "double").grade(code)["passed"]
    assert not (tmp_path / "packages.lock").exists()


def test_a_package_declares_advice_for_its_errors(tmp_path, open_lab):
    code = r"ADVICE = [(ValueError, r'no face (\d+)', r'A die has no \1.')]"
    points = "[steplab.advice]\nerrors = dice:ADVICE\nmisspelt = dice:ADVISE\n"
    make_wheel(tmp_path / "wheels", "dice", code=code, points=points)
    resolve(tmp_path, "dice", 'wheels = "wheels"')
    [event] = open_lab(tmp_path / "double").run("raise ValueError('no face 7')")
    assert event["problem"]["advice"] == "A die has no 7."


def test_the_target_is_the_python_that_runs(open_lab):
    running = open_lab("corridor").evaluate("platform.python_version()", "import platform")
    assert target.python().full_version == running


@pytest.mark.parametrize(("wanted", "version"), [("tiny", "1.10"), ("tiny<1.10", "1.9")])
def test_the_newest_suitable_wheel_is_used(tmp_path, wanted, version):
    for made in ("1.2", "1.9", "1.10"):
        make_wheel(tmp_path / "wheels", "tiny", made)
    make_wheel(tmp_path / "wheels", "tiny", "2.0", tag=LINUX)
    assert resolve(tmp_path, wanted, 'wheels = "wheels"')["tiny"].version == version


def test_an_own_wheel_for_another_machine_is_refused(tmp_path):
    make_wheel(tmp_path / "wheels", "tiny", tag=LINUX)
    with pytest.raises(CourseError, match=r"x86_64\.whl cannot run in the browser\. Replace it"):
        resolve(tmp_path, "tiny", 'wheels = "wheels"')


def test_a_package_with_no_webassembly_wheel_points_to_the_wheels_folder(tmp_path, index):
    make_wheel(index, "native", tag=LINUX)
    with pytest.raises(CourseError, match=r'lab\.toml: PyPI has no wheel of native .*wheels = "'):
        resolve(tmp_path, "native")


def test_the_lock_file_holds_a_package_at_its_version(tmp_path, index):
    first = make_wheel(index, "tiny")
    resolve(tmp_path, "tiny")
    pin = {"version": "1.0", "sha256": hashlib.sha256(first.read_bytes()).hexdigest()}
    assert tomllib.loads((tmp_path / "packages.lock").read_text())["packages"] == {"tiny": pin}
    make_wheel(index, "tiny", "2.0")
    assert resolve(tmp_path, "tiny")["tiny"].version == "1.0"
    assert resolve(tmp_path, "tiny>=2")["tiny"].version == "2.0"


@pytest.mark.parametrize(
    ("version", "said"),
    [("1.0", "does not have its pinned hash.*packages.lock"), ("one", "lock:3: .*not a version")],
)
def test_a_wrong_pin_is_refused_and_left_alone(tmp_path, index, version, said):
    make_wheel(index, "tiny")
    lock = f'format = 1\n[packages.tiny]\nversion = "{version}"\nsha256 = "{"0" * 64}"\n'
    (tmp_path / "packages.lock").write_text(lock)
    with pytest.raises(CourseError, match=said):
        resolve(tmp_path, "tiny")
    assert (tmp_path / "packages.lock").read_text() == lock


def test_another_labs_bad_package_does_not_stop_this_one(tmp_path, capsys):
    make_wheel(tmp_path / "wheels", "native", tag=LINUX)
    make_wheel(tmp_path / "wheels", "wrapper", needs="native")
    for name, version in [("tiny", "1.0"), ("tiny", "2.0"), ("sound", "1.0")]:
        make_wheel(tmp_path / "wheels", name, version)
    labs = {
        "bad": {"lab.toml": 'packages = ["native", "wrapper", "tiny==1.0", "sound"]'},
        "good": {"lab.toml": 'packages = ["tiny==2.0"]'},
    }
    write_labs(tmp_path, labs, 'wheels = "wheels"')
    found = wheels.resolve(loading.load(tmp_path / "good"))
    assert (sorted(found), found["tiny"].version) == (
        ["micropip", "sound", "tiny", "tzdata"],
        "2.0",
    )
    assert "cannot run in the browser" in capsys.readouterr().err
    for folder in (tmp_path, tmp_path / "bad"):
        with pytest.raises(CourseError, match="cannot run in the browser"):
            wheels.resolve(loading.load(folder))
