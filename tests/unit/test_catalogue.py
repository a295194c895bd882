"""A course's words: its own messages.po, over Steplab's catalogue for its language."""

from pathlib import Path

import pytest

from steplab.course import lesson, loading
from steplab.course.faults import CourseError, InputError
from steplab.course.language import catalogue
from steplab.course.language.isolation import isolated
from steplab.course.language.originals import originals
from steplab.course.language.po_file import read_catalog
from steplab.grader.language import Language
from steplab.scaffold.messages import write_messages

from harness.courses import write_course
from harness.made_up_language import made_up, write_catalogue

ENGLISH = {"lang": "en", "dir": "ltr"}


def entry(english, own, context=None):
    return (f'msgctxt "{context}"\n' if context else "") + f'msgid "{english}"\nmsgstr "{own}"\n\n'


def points(*forms):
    given = "".join(f'msgstr[{n}] "{form}"\n' for n, form in enumerate(forms))
    return f'msgid "{{count}} point"\nmsgid_plural "{{count}} points"\n{given}\n'


def header(line):
    return f'msgid ""\nmsgstr "{line}\\n"\n\n'


def in_points(words, counts):
    return [words.t_plural("{count} point", "{count} points", count) for count in counts]


@pytest.fixture(autouse=True)
def shipped(tmp_path, monkeypatch):
    """Steplab has French alone, in three messages."""
    monkeypatch.setattr(catalogue, "SHIPPED", tmp_path / "shipped")
    (tmp_path / "shipped/fr").mkdir(parents=True)
    french = entry("Run", "Exécuter") + entry("Check", "Vérifier") + points("un", "des")
    (tmp_path / "shipped/fr/messages.po").write_text(french, encoding="utf-8")


@pytest.fixture
def course(tmp_path):
    def write(language, own=None):
        folder = write_course(tmp_path / "course", settings=f'language = "{language}"')
        if own is not None:
            (folder / "messages.po").write_bytes(own if isinstance(own, bytes) else own.encode())
        return folder

    return write


@pytest.fixture
def words(course):
    def load(language, own=None):
        read = loading.read(course(language, own))
        assert read.faults == []
        return read.catalogue

    return load


@pytest.mark.parametrize("language", ["fr", "fr-CA", "fr_FR", "FR"])
def test_a_course_overrides_single_messages(words, language):
    french = words(language, entry("Run", "Lancer") + entry("Check", ""))
    assert [french.t(each) for each in ("Run", "Check", "Stop")] == ["Lancer", "Vérifier", "Stop"]


def test_an_english_course_rewords_the_page_and_the_feedback(course):
    said = next(each for each in originals() if each.is_feedback and "{" not in each.text)
    read = loading.read(course("en", entry("Check", "Submit") + entry(said.text, "Reworded.")))
    assert read.faults == read.warnings == []
    assert read.catalogue.for_page()["messages"] == {"Check": "Submit"}
    assert Language(**read.catalogue.for_feedback()).words(said.context, {}) == "Reworded."


def test_a_context_picks_one_meaning(words):
    own = words("en", entry("Back", "Rewind", "a replay") + entry("Back", "Previous"))
    assert own.t_context("a replay", "Back") == "Rewind"
    assert own.t_context("the stepper", "Back") == "Previous"


@pytest.mark.parametrize(
    ("language", "way"),
    [("de", "ltr"), ("ar", "rtl"), ("he-IL", "rtl"), ("pa-Arab", "rtl"), ("French", "ltr")],
)
def test_a_language_with_no_catalogue_keeps_english(course, language, way):
    read = loading.read(course(language))
    assert read.catalogue.course == {"lang": language, "dir": way}
    assert read.catalogue.interface == ENGLISH
    [warning] = read.warnings
    assert f"no catalogue for {language}" in warning.message and "en, fr" in warning.message


def test_the_interface_takes_the_language_once_most_of_it_is_translated(course):
    few = loading.read(course("ka", entry("Run", made_up("Run"))))
    assert few.catalogue.interface == ENGLISH
    assert f"{len(originals()) - 1} of {len(originals())} messages" in few.warnings[0].message
    whole = loading.read(write_catalogue(course("ka")))
    assert whole.catalogue.interface == {"lang": "ka", "dir": "ltr"} and whole.warnings == []


def test_plural_rules(words):
    polish = words("pl", points("punkt", "punkty", "punktów"))
    assert in_points(polish, [1]) == ["punkt"]
    assert set(in_points(polish, [2, 4, 22, 104, 1022])) == {"punkty"}
    assert set(in_points(polish, [0, 5, 12, 21, 101, 201, 1012])) == {"punktów"}
    assert in_points(words("ar", points(*"012345")), [0, 1, 2, 3, 11, 100, 1003]) == [*"0123453"]
    assert in_points(words("ja", entry("{count} point", "{count}点")), [1, 2]) == ["1点", "2点"]


def test_two_catalogues_keep_their_own_plural_rules(words):
    minutes = points("une", "plusieurs").replace("point", "minute")
    french = words("fr", header("Plural-Forms: nplurals=2; plural=(n != 1);") + minutes)
    assert in_points(french, [0, 1, 2]) == ["un", "un", "des"]
    said = [french.t_plural("{count} minute", "{count} minutes", count) for count in (0, 1, 2)]
    assert said == ["plusieurs", "une", "plusieurs"]


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + entry("Run", "Exécute").replace("\n", "\r\n").encode(),
        '  msgid\t"Run"  \n  msgstr"Exé"\n  "cute"',
        header("Content-Type: text/plain; charset=CHARSET") + entry("Run", "Exécute"),
        entry("Run", "") + entry("Run", "Exécute"),
        entry("Run", "Exécute") * 2 + entry("Run", ""),
    ],
)
def test_a_file_as_people_save_and_type_it(words, saved):
    assert words("en", saved).page == {"Run": "Exécute"}


@pytest.mark.parametrize(
    ("saved", "line", "cause"),
    [
        (entry("Run", "Exécute").encode("cp1252"), 2, "not UTF-8"),
        (entry("Run", "Exécute").encode("utf-16"), 1, "not UTF-8"),
        ('msgid "Run"\nmsgstr "Lancer', 2, "straight quotes"),
        ('msgid "Run"\nmsgstr Lancer', 2, "straight quotes"),
        ('msgid "Run"\nmsgstr “Lancer”', 2, "straight quotes"),
        ('msgid "Run"\nmsgstr "Lancer" # a note', 2, "straight quotes"),
        ('\nmsgid "Run"\n', 2, "two lines"),
        (entry("Run", "A") + entry("Run", "B"), 4, "Line 1 translates this message too"),
        (
            entry("Line {line}", "Linia {linia}"),
            1,
            "no {linia}. Leave its names in English: {line}",
        ),
        (entry("Line {line}", "Linia {line.real}"), 1, "no {line.real}"),
        (entry("Line {line}", "Linia {line"), 1, "no partner"),
        (entry("Run", "Uruchom {}"), 1, "no {}. Remove it"),
        (points("punkt", "punkty"), 1, "msgstr[0] to msgstr[2]"),
        (points(*"abcd"), 1, "more than 3 plural forms"),
        (points("", "b").replace("{count} point", "Run"), 1, "has no count"),
        (header("Plural-Forms: nplurals=2; plural=n - 5;"), None, "not a plural rule"),
        (header("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;"), None, "header"),
    ],
)
def test_a_slip_is_named_and_the_file_is_left_alone(course, saved, line, cause):
    folder = course("pl", saved)
    before = (folder / "messages.po").read_bytes()
    [fault] = loading.read(folder).faults
    assert (fault.file.name, fault.line) == ("messages.po", line) and cause in fault.message
    with pytest.raises(CourseError):
        write_messages(folder)
    assert (folder / "messages.po").read_bytes() == before


def test_a_misspelt_message_is_a_warning(course):
    [warning] = loading.read(course("en", entry("Step thru", "Trace"))).warnings
    assert warning.line == 1 and 'Do you mean "Step through"?' in warning.message


@pytest.mark.parametrize(
    "expected",
    [
        "<{call}> החזיר <{got}>, ולא <{expected}>.",
        "קרא ל-<{name}()> או ל-<show.replay()> ב-Python (מצב <{status}>).",
        "כתוב <import {module}> או <{name}[{index}]>, <{count:,}> פעמים",
        "כמו 6.2, <−0.5> או <-3>, ב-2 מקומות",
        "בתוך `{function}()` יש {{braces}}",
    ],
)
def test_values_and_code_are_isolated_in_a_right_to_left_sentence(expected):
    message = expected.replace("<", "").replace(">", "")
    assert isolated(message) == expected.replace("<", "\u2068").replace(">", "\u2069")


def test_only_a_right_to_left_course_has_isolates(words):
    assert (
        words("he", entry("Line {line}", "ש {line}")).t("Line {line}", line=2) == "ש \u20682\u2069"
    )
    assert words("pl", entry("Line {line}", "L {line}")).t("Line {line}", line=2) == "L 2"


def test_steplab_messages_lists_every_message_and_loses_none(course):
    own = "# Shorter.\n" + entry("Run", "Lancer") + "#, fuzzy\n" + entry("Stop", "Halte")
    folder = course("fr", own + entry("Gone by now", "Parti") + points("pt", "pts"))
    before = loading.read(folder).catalogue.page
    file, count = write_messages(folder)
    written = file.read_text(encoding="utf-8")
    assert count == 2 and len(read_catalog(file, "fr")) == len(originals())
    for kept in ("# Shorter.", 'msgstr "Halte"', '#~ msgstr "Parti"', "Steplab has: Vérifier"):
        assert kept in written
    read = loading.read(folder)
    assert read.catalogue.page == before and read.faults == read.warnings == []
    assert write_messages(folder)[0].read_text(encoding="utf-8") == written


def test_steplab_messages_starts_a_language(course, tmp_path):
    file, count = write_messages(course("pl"))
    written = file.read_text(encoding="utf-8")
    assert count == 0 and "nplurals=3" in written and points("", "", "") in written
    with pytest.raises(InputError, match=r"has no course\.toml"):
        write_messages(tmp_path)


def task_of(*headings, words=None):
    text = "# Title\n\n" + "".join(f"## {heading}\n\n" for heading in headings)
    read = lesson.parse(Path("lesson.md"), text, words)
    assert read.faults == [] and "#task" not in lesson.to_html(read.tokens)
    return read.anchors.get(read.task)


@pytest.mark.parametrize(
    ("headings", "task"),
    [
        (["Tasks in life", "Your task"], "Your task"),
        (["Task", "À toi de jouer {#task}"], "À toi de jouer"),
        (["Idée", "Écris `double`{ #Task }"], "Écris double"),
        (["你的任务 {#task}"], "你的任务"),
        (["Multitasking", "Ta tâche"], None),
    ],
)
def test_the_tasks_heading(headings, task):
    assert task_of(*headings) == task


@pytest.mark.parametrize("own", ["tâche, à toi", "Tâche; À toi,", "tâche، à toi"])
def test_a_catalogue_has_its_own_words_for_a_task(words, own):
    french = words("fr", entry("task, tasks", own))
    assert task_of("Section", "Une tâche facile", "Ta tâche", words=french) == "Ta tâche"
    assert task_of("Section", "À toi !", words=french) == "À toi !"


def test_only_one_heading_is_the_task():
    read = lesson.parse(Path("lesson.md"), "# Title\n\n## One {#task}\n\n## Two {#task}\n")
    assert [fault.line for fault in read.faults] == [5]
