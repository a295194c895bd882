import io
import json
import textwrap
import zipfile

import pytest

from steplab.course import loading
from steplab.regrade import roster
from steplab.regrade.spool import Spool
from steplab.regrade.uploads import Upload

from harness.courses import DOUBLE, write_course


@pytest.fixture(scope="session", autouse=True)
def browser_for_grading(installed_chromium):
    """`steplab grade` needs a browser, and installs none."""


@pytest.fixture
def course(tmp_path):
    """`arithmetic`, with the labs `double` and `again`."""
    folder = write_course(tmp_path / "course")
    (folder / "again").mkdir()
    for name, text in DOUBLE.items():
        (folder / "again" / name).write_text(text, encoding="utf-8")
    settings = 'format = 1\nid = "arithmetic"\ntitle = "Arithmetic"\nlabs = ["double", "again"]\n'
    (folder / "course.toml").write_text(settings, encoding="utf-8")
    return loading.load(folder)


@pytest.fixture
def spool():
    return Spool(io.BytesIO())


@pytest.fixture
def enrol(course, spool):
    return lambda files: roster.enrol(map(Upload._make, files.items()), course, spool)


@pytest.fixture(scope="session")
def hand_in():
    """Gives the bytes of a hand-in for the course `arithmetic`. `work` adds to its one lab."""

    def make(name="", id="", code=None, *, at=1, work=None, **replaced):
        lab = {"code": code and textwrap.dedent(code), "written": {}, "answers": {}}
        data = {
            "kind": "steplab-hand-in",
            "format": 1,
            "course": {"id": "arithmetic", "title": "Arithmetic"},
            "at": at,
            "learner": {"name": name, "id": id},
            "labs": {"double": {**lab, **(work or {})}},
        }
        return json.dumps({**data, **replaced}, indent=1).encode()

    return make


@pytest.fixture(scope="session")
def zipped():
    def make(files, compression=zipfile.ZIP_DEFLATED):
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", compression) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        return content.getvalue()

    return make
