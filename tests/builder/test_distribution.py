"""Pyodide's distribution, as a lock file and a mirror of the tests' own, never the real host."""

import json
import shutil
import tomllib
import uuid
import zipfile
from http.server import SimpleHTTPRequestHandler

import pytest
from packaging.requirements import Requirement

from steplab.builder import licences
from steplab.course import loading
from steplab.course.faults import CourseError
from steplab.engine import bundles, distribution, pypi, toolchain, wheels
from steplab.engine.wheel_file import sha256_of

from harness.courses import write_course
from harness.hosting import hosted
from harness.made_wheels import WASM, make_wheel, side_modules
from harness.many_labs import write_labs

CONTOURPY = {
    "version": "1.4.0",
    "sha256": "fa1b787362a3856e63dd2b89449f6c384d55ee1beb8f94f4bcc871b40f02462c",
}


class Mirror:
    def __init__(self, folder, host):
        self.folder, self.host, self.lock, self.packages = folder, host, {}, {}

    def add(self, file, depends=()):
        name, version = file.stem.split("-")[:2]
        self.lock[name] = {
            "version": version,
            "file_name": file.name,
            "sha256": sha256_of(file),
            "depends": depends,
            "install_dir": "dynlib" if file.suffix == ".zip" else "site",
        }
        self.packages.update(distribution.entries({"packages": self.lock}))
        return file

    def add_new(self, name, version="1.0", depends=(), tag=WASM):
        """One that no earlier run has left in the cache."""
        code = f"# {uuid.uuid4()}"
        return self.add(make_wheel(self.folder, name, version, code=code, tag=tag), depends)


def serve(handler):
    """The harness's own host refuses wheels."""
    handler.server.requests.append(handler.path)
    if not handler.server.interfere(handler):
        SimpleHTTPRequestHandler.do_GET(handler)


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    (folder := tmp_path / "mirror").mkdir()
    with hosted({"/full/": folder}) as host:
        host.RequestHandlerClass = type("Open", (host.RequestHandlerClass,), {"do_GET": serve})
        made = Mirror(folder, host)
        release = distribution.Release("0.1", host.url, made.packages)
        monkeypatch.setattr(distribution, "release", lambda: release)
        monkeypatch.delenv(distribution.VARIABLE, raising=False)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield made


@pytest.fixture
def asked_of_pypi(monkeypatch):
    """PyPI has only what Steplab pins. test_packages.py shows how pip says so."""
    asked, download = [], pypi.download

    def only_pinned(wanted, pin):
        if pin:
            return download(wanted, pin)
        asked.append(wanted.name)
        raise pypi.NoWheel(f"PyPI has no wheel of {wanted}.")

    monkeypatch.setattr(pypi, "download", only_pinned)
    return asked


def resolve(folder, *packages, settings=""):
    write_course(folder, {"lab.toml": f"packages = {json.dumps(packages)}"}, settings=settings)
    return wheels.resolve(loading.load(folder))


def test_the_real_lock_file_has_all_that_these_packages_need():
    release = distribution.release()
    assert release.address.startswith("https://")
    assert release.address.endswith(f"/v{release.version}/full/")
    assert release.address.split("/v")[0] in (toolchain.pyodide() / "pyodide.mjs").read_text(
        "utf-8"
    )
    assert all(set(entry.depends) <= release.packages.keys() for entry in release.packages.values())
    for name in ("matplotlib", "pandas", "scipy", "scikit-learn", "numpy", "libopenblas"):
        assert release.packages[name].is_compiled
    assert "pandas-tests" not in release.packages


def test_real_wheels_and_a_shared_library_run_in_pyodide(tmp_path, mirror, asked_of_pypi, open_lab):
    contourpy = pypi.download(Requirement("contourpy"), CONTOURPY)
    for wheel, depends in [(wheels.pinned("numpy"), []), (contourpy, ["numpy"])]:
        shutil.copy(mirror.add(wheel, depends), mirror.folder)
    library, user = side_modules()
    with zipfile.ZipFile(mirror.folder / "libanswer-2.1.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo("libanswer.so"), library)
    mirror.add(mirror.folder / "libanswer-2.1.zip")
    files = {"maps_data/user.so": user, "maps.pyi": "used", "maps_data/other.pyi": "unused"}
    code = "import pathlib\nDATA = pathlib.Path(__file__).with_name('maps_data')  # attach_stub"
    wheel = make_wheel(mirror.folder, "maps", code=code, tag=WASM, files=files)
    mirror.add(wheel, ["contourpy", "libanswer"])
    resolve(tmp_path, "maps")

    lab = open_lab(tmp_path / "double")
    assert lab.evaluate(
        "[contourpy.contour_generator(z=[[0, 0], [1, 1]]).lines(0.25)[0][:, 1],"
        " ctypes.CDLL(maps.DATA / 'user.so').twice(),"
        " [file.name for file in maps.DATA.parent.rglob('*.pyi')]]",
        "import contourpy, ctypes, maps",
    ) == [[0.25, 0.25], 84, ["maps.pyi"]]
    manifest = lab.engine.manifest
    assert "libanswer" not in manifest["packages"]
    assert manifest["bundles"]["libanswer"]["file"] in bundles.files(
        bundles.smallest(manifest, ["maps"])
    )
    notices = {notice["name"]: notice for notice in licences.gather(manifest)}
    assert notices["libanswer"]["version"] == "2.1"
    assert "ContourPy Developers" in notices["contourpy"]["texts"][0]


def test_all_compiled_packages_come_from_one_source(tmp_path, mirror, asked_of_pypi):
    mirror.add_new("numpy", "2.4.6")
    mirror.add_new("frames", depends=["numpy", "dates", "packaging"])
    for name in ("dates", "packaging"):
        mirror.add_new(name, tag="py3-none-any")
    found = resolve(tmp_path, "numpy")
    assert (found["numpy"].version, mirror.host.requests) == (wheels.KNOWN["numpy"]["version"], [])

    make_wheel(tmp_path / "wheels", "charts", needs="frames>=1")
    found = resolve(tmp_path, "numpy", "charts", settings='wheels = "wheels"')
    assert {name for name in found if found[name].from_pyodide} == {"numpy", "frames", "dates"}
    assert (len(mirror.host.requests), asked_of_pypi) == (3, ["frames"])
    pins = tomllib.loads((tmp_path / "packages.lock").read_text())["packages"]
    assert {name: pin["source"] for name, pin in pins.items()} == {"frames": "pyodide"}

    assert resolve(tmp_path, "numpy", "charts", settings='wheels = "wheels"') == found
    assert (len(mirror.host.requests), asked_of_pypi) == (3, ["frames"])
    assert not resolve(tmp_path, "numpy")["numpy"].from_pyodide


def test_a_version_that_the_distribution_lacks_is_refused(tmp_path, mirror, asked_of_pypi):
    mirror.add_new("numpy", "2.4.6")
    mirror.add_new("frames", depends=["numpy"])
    with pytest.raises(CourseError, match=r"distribution has frames 1\.0: list that version"):
        resolve(tmp_path, "frames==0.9")
    with pytest.raises(CourseError, match=r"conflicts with numpy 2\.4\.6, the only one in Pyodide"):
        resolve(tmp_path, "frames", "numpy>2.5")


def test_a_setting_or_the_variable_names_another_place(
    tmp_path, mirror, asked_of_pypi, monkeypatch
):
    file, setting = mirror.add_new("frames"), 'pyodide_packages = "mirror"'
    assert resolve(tmp_path, "frames", settings=setting)["frames"].sha256 == sha256_of(file)
    assert mirror.host.requests == []
    mirror.add_new("frames").unlink()
    with pytest.raises(
        CourseError, match=r"\.whl cannot be read: .* Put that file of Pyodide 0\.1"
    ):
        resolve(tmp_path, "frames", settings=setting)

    file = mirror.add_new("frames")
    mirror.host.sites["/other/"] = mirror.folder
    monkeypatch.setenv(distribution.VARIABLE, f"{mirror.host.origin}/other")
    resolve(tmp_path, "frames", settings=setting)
    assert mirror.host.requests == [f"/other/{file.name}"]


def cut_short(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "900")
    handler.end_headers()
    return handler.wfile.write(b"PK")


@pytest.mark.parametrize(
    ("interfere", "said"),
    [
        (lambda handler: handler.send_error(404) or True, "the server answered 404"),
        (lambda handler: True, "cannot be reached .* can name a mirror or a folder"),
        (cut_short, "was cut short"),
        (lambda handler: handler.send_error(200, "Blocked") or True, "does not have the hash"),
    ],
)
def test_a_failed_download_is_explained_and_not_kept(
    tmp_path, mirror, asked_of_pypi, interfere, said
):
    file = mirror.add_new("frames")
    mirror.host.interfere = interfere
    with pytest.raises(CourseError, match=rf"lab\.toml: .*{said}"):
        resolve(tmp_path, "frames")
    assert not (tmp_path / "packages.lock").exists()
    mirror.host.interfere = lambda handler: False
    assert resolve(tmp_path, "frames")["frames"].file.read_bytes() == file.read_bytes()


def test_a_lab_that_needs_none_goes_on_without_the_mirror(tmp_path, mirror, asked_of_pypi, capsys):
    mirror.add_new("numpy", "2.4.6")
    mirror.add_new("frames", depends=["numpy"])
    mirror.host.interfere = lambda handler: True
    labs = {name: {"lab.toml": f'packages = ["{name}"]'} for name in ("numpy", "frames")}
    write_labs(tmp_path, labs)
    assert not wheels.resolve(loading.load(tmp_path / "numpy"))["numpy"].from_pyodide
    assert "cannot be reached" in capsys.readouterr().err
    assert len(mirror.host.requests) == 1
