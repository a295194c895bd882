"""The tutor's notes and word lists: those that Steplab ships, and a course's own."""

import gzip
import json
import math
import re

import pytest
from benchmarks.tutor.asking import data_of

from steplab.builder import tutor_data, tutor_files
from steplab.course.faults import CourseError
from steplab.course.language.catalogue import ENGLISH, SHIPPED, Catalogue
from steplab.course.language.originals import originals
from steplab.course.settings import read_toml
from steplab.engine import toolchain

from harness.many_labs import as_windows_saves, write_files, write_labs

LANGUAGES = sorted(folder.parent.name for folder in SHIPPED.glob("*/tutor"))
NOTE = "## Was ist eine Schleife?\n> wiederholen; `for`\nSie wiederholt Zeilen.\n"


def text_of(language):
    folder = tutor_files.shipped_folder(language)
    return "".join((folder / name).read_text(encoding="utf-8") for name in tutor_files.NOTES)


def data_with(folder, language, files):
    write_labs(folder, {"double": {}}, f'language = "{language}"\n')
    return data_of(write_files(folder, files))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notes_print_what_they_say(language, capsys):
    text = text_of(language)
    examples = re.findall(r"```python\n(.*?)```\n```output\n(.*?)```", text, re.DOTALL)
    assert len(examples) == text.count("```python") > 0
    for code, printed in examples:
        exec(code, {})
        assert capsys.readouterr().out == printed
    values = re.findall(r"`([^`]*\d[^`]*)` (?:is|vaut|es) `([-\d.\[][^`]*)`", text)
    names = dict.fromkeys(["rows", "lignes", "filas"], ((1, 2), (3, 4)))
    assert len(values) > 10
    for code, value in values:
        assert repr(eval(code, {"math": math, **names})) == value


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_note_and_list_and_no_other_language(language, tmp_path):
    data = data_with(tmp_path, language, {})
    assert "english" not in data
    assert [note["language"]["lang"] for note in data["notes"]] == (
        [language] * text_of("en").count("\n## ")
    )
    lists = read_toml(tutor_files.shipped_folder(language) / tutor_files.WORDS)
    assert set(data["words"]) - set(lists) <= {"elisions"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_notes_name_buttons_that_the_page_has(language):
    named = set(re.findall(r"\[\[([A-Z][^]|]*)\|?([^]]*)\]\]", text_of(language)))
    assert ("Run", "") in named
    assert named - {(each.text, each.context or "") for each in originals()} == set()


def test_a_note_names_a_button_as_the_catalogue_does(tmp_path):
    words = {
        ("Back", "the stepper"): "Zurück",
        ("Back", "a replay"): "Spulen",
        ("Run", None): "Los",
    }
    forms = {
        each: [words[each.text, each.context]]
        for each in originals()
        if (each.text, each.context) in words
    }
    note = "## A?\n[[Run]], [[Back|the stepper]], [[Stop]], `[[True]]`\n```\nx = [[None]]\n```\n"
    write_files(tmp_path, {"page.md": note})
    [read] = tutor_files.read_notes(tmp_path / "page.md", ENGLISH, Catalogue(forms=forms))
    said = re.sub("<.*?>", "", read["html"]).split()
    assert said == ["Los,", "Zurück,", "Stop,", "[[True]]", "x", "=", "[[None]]"]


def test_only_a_page_in_its_language_has_a_stemmer():
    french, spanish = tutor_data.stemmer("fr-CA"), tutor_data.stemmer("es")
    scripts = [french, spanish, (toolchain.page_scripts() / "app.js").read_bytes()]
    assert [b'"issement"' in script for script in scripts] == [True, False, False]
    assert [b'"amiento"' in script for script in scripts] == [False, True, False]
    assert tutor_data.stemmer("en") == tutor_data.stemmer("de") == b""
    assert max(len(gzip.compress(french)), len(gzip.compress(spanish))) < 4000
    packages = json.loads((toolchain.page_scripts() / "stemmers.json").read_bytes())
    assert packages == {"es": ["@orama/stemmers"], "fr": ["@orama/stemmers"]}


def test_a_file_that_the_course_lacks_stays_english_and_is_marked(tmp_path):
    data = data_with(tmp_path, "de", {"tutor/python.md": as_windows_saves(NOTE.encode())})
    [note] = data["notes"]
    assert (note["title"], note["also"]) == ("Was ist eine Schleife?", ["wiederholen", "`for`"])
    assert note["language"] == {"lang": "de", "dir": "ltr"}
    english = {note["title"]: note["language"] for note in data["english"]["notes"]}
    assert english["What is a `NameError`?"] == ENGLISH
    assert "What is a variable?" not in english


def test_a_course_with_all_its_own_notes_has_no_english_ones(tmp_path):
    files = {f"tutor/{name}": NOTE for name in tutor_files.NOTES}
    data = data_with(tmp_path, "de", files | {"tutor/words.toml": 'filler = "der die das"'})
    assert "english" not in data
    assert (data["words"]["filler"], data["words"]["trouble"]) == ("der die das", "")


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("words.toml", 'fillers = "der"', "no list called fillers. Do you mean filler?"),
        ("words.toml", 'filler = ["der"]', "filler must be one text"),
        ("words.toml", 'symbols = "a"', "symbols must be a table"),
        ("words.toml", '[elisions]\nl = "le"\nweak = "a"', "weak is under [elisions]"),
        ("page.md", "Nur Text.\n", "This has no notes."),
        ("page.md", f"{NOTE}\n## Und?\n", "This note has no answer."),
    ],
)
def test_a_faulty_file_is_named_with_the_fix(tmp_path, name, text, said):
    with pytest.raises(CourseError) as error:
        data_with(tmp_path, "de", {f"tutor/{name}": text})
    [fault] = error.value.faults
    assert name in str(fault)
    assert said in str(fault)
