import io
import json
import textwrap
import zipfile

import pytest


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
