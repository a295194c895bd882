"""The source and the English agree on ids, so no message fails when a learner first meets it."""

import ast
import re
from collections import Counter
from pathlib import Path

from steplab.grader import english
from steplab.grader.english import ENGLISH, code_advice, error_advice, runs, syntax_advice
from steplab.runner import syntax_advice as syntax_rules

PACKAGE = Path(english.__file__).parents[2]
NODES = [
    node
    for folder in ("grader", "runner", "show", "rl")
    for file in (PACKAGE / folder).rglob("*.py")
    if file.parent.name != "english"
    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
]


def calls_of(function):
    return [n for n in NODES if isinstance(n, ast.Call) and getattr(n.func, "id", "") == function]


def ids_in(node):
    if isinstance(node, ast.IfExp):
        return ids_in(node.body) + ids_in(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def test_each_id_that_is_said_has_its_english_and_is_given_its_parameters():
    forms = {"say": [""], "say_at": ["-on-line", "-in-file"]}
    for function, endings in forms.items():
        for call in calls_of(function):
            given = {keyword.arg for keyword in call.keywords}
            given |= {"line", "file"} if function == "say_at" else set()
            for name in (name + end for name in ids_in(call.args[0]) for end in endings):
                needed = set(re.findall(r"(?<!\{)\{(\w+)", str(ENGLISH[name])))
                needed |= {"count"} if isinstance(ENGLISH[name], tuple) else set()
                assert None in given or needed <= given, name


def test_each_id_in_the_tables_of_syntax_errors_has_its_english():
    rows = [*syntax_rules._LOOK_ALIKES.items(), *syntax_rules._BY_LINE, *syntax_rules._BY_MESSAGE]
    assert {row[-1] for row in rows} | {"syntax-other-character"} == set(syntax_advice.SENTENCES)


def test_all_the_advice_is_used():
    """The pictures' ids are put together, so test_advice_in_a_language.py sees each one said."""
    written = {node.value for node in NODES if isinstance(node, ast.Constant)}
    names = [name for part in (code_advice, error_advice, runs) for name in part.SENTENCES]
    assert {re.sub("-(on-line|in-file)$", "", name) for name in names} - written == set()


def test_no_two_files_have_the_same_id():
    names = Counter(name for part in english._SUBJECTS for name in part.SENTENCES)
    assert [name for name, times in names.items() if times > 1] == []
