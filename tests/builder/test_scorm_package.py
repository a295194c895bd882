"""What `build --scorm` writes."""

import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from steplab.builder.scorm import write_package
from steplab.course.faults import InputError

from harness.courses import steplab, write_course

ADL = "{http://www.adlnet.org/xsd/adlcp_rootv1p2}"


def contents(package):
    with zipfile.ZipFile(package) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_manifest_launches_one_item_and_lists_every_file(tmp_path):
    course = write_course(tmp_path / "mon cours é", title="Sums & <products>")
    assert steplab("build", course, "--scorm", cwd=tmp_path).returncode == 0
    files = contents(tmp_path / "mon cours é.zip")
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    assert manifest.findtext("{*}metadata/{*}schemaversion") == "1.2"
    [organization] = manifest.find("{*}organizations")
    [item], [resource] = organization.findall("{*}item"), manifest.find("{*}resources")
    assert manifest.find("{*}organizations").get("default") == organization.get("identifier")
    assert item.findtext("{*}title") == "Sums & <products>"
    assert item.get("identifier") == "lessons"  # With another, Moodle would drop every record.
    assert item.get("identifierref") == resource.get("identifier")
    assert resource.get(f"{ADL}scormtype") == "sco" and resource.get("href") in files
    assert {unquote(file.get("href")) for file in resource} == files.keys()
    assert not [name for name in files if name.endswith((".wasm", ".mjs", ".whl"))]


def test_one_labs_package_has_no_link_to_the_others(tmp_path):
    lesson = "# Doubling\n\nSee [the other](../other/lesson.md).\n\n## Your task\n\nWrite it.\n"
    course = write_course(tmp_path / "course", {"lesson.md": lesson})
    (course / "course.toml").write_text('format = 1\ntitle = "T"\nlabs = ["double", "other"]')
    (course / "other").mkdir()
    (course / "other" / "lesson.md").write_text("# Other\n\nMore.\n")
    out = tmp_path / "lab.zip"
    write_package(course / "double", out)
    first, files = out.read_bytes(), contents(out)
    assert "other/index.html" not in files
    assert b"See the other." in files["double/index.html"]
    assert not [name for name, content in files.items() if b"other/index.html" in content]
    assert b'"start":"double/index.html"' in files["launch.html"]
    write_package(course / "double", out)
    assert out.read_bytes() == first


def test_only_a_package_is_replaced(tmp_path):
    course, theirs = write_course(tmp_path / "course"), tmp_path / "class.zip"
    with zipfile.ZipFile(theirs, "w") as archive:
        archive.writestr("hand-in.json", "{}")
    with pytest.raises(InputError, match="left alone"):
        write_package(course, theirs)
    assert contents(theirs) == {"hand-in.json": b"{}"}
    with pytest.raises(InputError, match="takes a zip"):
        write_package(course, tmp_path / "site")
    with pytest.raises(InputError, match="inside a lab"):
        write_package(course, course / "double" / "lab.zip")
    assert steplab("build", course, "--scorm", "--single-file", "double").returncode == 2
