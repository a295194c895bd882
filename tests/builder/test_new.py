import tomllib

import pytest

from steplab.course import loading
from steplab.course.faults import InputError
from steplab.scaffold.starting import start

from harness.courses import steplab
from harness.many_labs import as_windows_saves


def contents(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_new_course_and_lab_verify_and_build(tmp_path):
    for path in ["Café au lait", "Café au lait/élan"]:
        assert steplab("new", path, cwd=tmp_path).returncode == 0
    verified = steplab("verify", "Café au lait", "--strict", cwd=tmp_path)
    assert verified.returncode == 0, verified.stdout
    assert "élan: 2 criteria, 1 alternative, 2 mistakes; 6 of 6 mutants" in verified.stdout
    built = steplab("build", "Café au lait", "--out", "my site", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    assert "Averages" in (tmp_path / "my site/élan/index.html").read_text(encoding="utf-8")


def test_each_shape_starts_sound(tmp_path):
    for arguments in [
        ["c", "--shape", "reading", "--unit", 'Week "1"'],
        ["c/rain", "--shape", "files", "--unit", "Week 2"],
        ["c/drills", "--shape", "exercises", "--unit", 'Week "1"'],
        ["c/last"],
        ["c/about/warm-up"],
        ["c/drills/more", "--shape", "files"],
    ]:
        done = steplab("new", *arguments, cwd=tmp_path)
        assert 'steplab verify "c"' in done.stdout, done.stderr
    course = loading.read(tmp_path / "c")
    units = {unit.title: unit.labs for unit in course.settings.unit}
    assert units == {'Week "1"': ["about", "drills"], "Week 2": ["rain", "last"]}
    ids = " ".join(exercise.id for exercise in course.exercises)
    assert ids == "about/warm-up drills/boxes drills/even drills/more rain last"
    verified = steplab("verify", "c", "--strict", cwd=tmp_path)
    assert (verified.returncode, course.warnings) == (0, []), verified.stdout
    assert "Problems: 0. Mutants" in verified.stdout


@pytest.mark.parametrize("box", ["", "::: exercise sums\n:::\n"])
def test_an_exercise_is_named_once_and_the_lesson_keeps_its_line_ends(tmp_path, box):
    lesson = start(tmp_path) / "lesson.md"
    lesson.write_bytes(as_windows_saves(f"# Mine\n{box}".encode()))
    start(lesson.parent / "sums")
    added = box or "\n::: exercise sums\nSay here what to do.\n:::\n"
    assert lesson.read_bytes() == as_windows_saves(f"# Mine\n{added}".encode())


def test_a_first_unit_takes_in_the_labs_so_far(tmp_path):
    start(tmp_path / "maths")
    start(tmp_path / "maths/loops", unit="Week 2")
    units = loading.read(tmp_path / "maths").settings.unit
    assert [(unit.title, unit.labs) for unit in units] == [
        ("Maths", ["average"]),
        ("Week 2", ["loops"]),
    ]


def test_courses_of_one_name_have_ids_of_their_own(tmp_path):
    folders = [tmp_path / teacher / "l'été $id" for teacher in "ab"]
    (folders[0] / ".git").mkdir(parents=True)
    first, second = (loading.load(start(folder).parent) for folder in folders)
    assert first.settings.title == "L'été $id"
    assert first.id.startswith("l-ete-id-")
    assert first.id != second.id


@pytest.mark.parametrize("save", [bytes, as_windows_saves])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('labs = ["a"]  # one]\n', 'labs = ["a", "new"]  # one]\n'),
        ("labs=[]", 'labs=["new"]'),
        ("labs = ['a',]", "labs = ['a', \"new\",]"),
        ('labs = [\n\t"a",  # 1\n\t# "b"]\n]\n', 'labs = [\n\t"a",  # 1\n\t# "b"]\n\t"new",\n]\n'),
        ('labs = [\n    "a"  # one\n]\n', 'labs = [\n    "a",  # one\n    "new"\n]\n'),
        ('x = """\nlabs = []\n"""\nlabs = []', 'x = """\nlabs = []\n"""\nlabs = ["new"]'),
        ('labs = ["new", "a"]', 'labs = ["new", "a"]'),
    ],
)
def test_a_lab_is_listed_and_the_layout_is_kept(tmp_path, save, before, after):
    (tmp_path / "course.toml").write_bytes(save(before.encode()))
    start(tmp_path / "new")
    assert (tmp_path / "course.toml").read_bytes() == save(after.encode())
    assert sorted(file.name for file in tmp_path.iterdir()) == ["course.toml", "new"]


def test_an_accent_stored_apart_from_its_letter_names_a_lab(tmp_path):
    start(tmp_path)
    start(tmp_path / "e\u0301lan")
    assert [lab.id for lab in loading.load(tmp_path).labs] == ["average", "e\u0301lan"]


@pytest.mark.parametrize(
    ("path", "said"),
    [
        (".", "To add a lab to this course"),
        ("average", "exists already"),
        ("course.toml", "exists already"),
        ("Week 2: loops", "as in week-2-loops"),
        ("avrage/sums", "avrage is not a lab"),
        ("glossary", "Try glossary-lab"),
        ("Average", "exists already|other capitals"),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, path, said):
    start(tmp_path)
    before = contents(tmp_path)
    with pytest.raises(InputError, match=said):
        start(tmp_path / path)
    assert contents(tmp_path) == before
    assert tomllib.loads(before[tmp_path / "course.toml"].decode())["labs"] == ["average"]


def test_a_damaged_course_file_gets_no_lab(tmp_path):
    (tmp_path / "course.toml").write_text('format = 1\nlabs = ["a"')
    done = steplab("new", "loops", cwd=tmp_path)
    assert done.returncode == 2
    assert "course.toml:2: This is not valid TOML" in done.stderr
    assert not (tmp_path / "loops").exists()


def test_line_ends_that_cannot_be_kept_are_named(tmp_path):
    (tmp_path / "course.toml").write_bytes(b"format = 1\rlabs = []\r")
    before = contents(tmp_path)
    with pytest.raises(InputError, match="end in CR alone"):
        start(tmp_path / "loops")
    assert contents(tmp_path) == before
