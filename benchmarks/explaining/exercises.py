"""Reads an exercise with its class's attempts, and makes labs of it as a teacher would."""

import ast
import json
import random
from pathlib import Path
from typing import Any, NamedTuple


class Exercise(NamedTuple):
    name: str
    solution: str
    calls: list[str]
    right: list[str]
    wrong: list[str]
    prelude: str


def read(file: Path) -> Exercise:
    data = json.loads(file.read_text(encoding="utf-8"))
    prelude = data.get("prelude", "")
    right, wrong = ([prelude + code for code in data[key]] for key in ("correct", "wrong"))
    calls = [test["call"] for test in data["tests"]]
    return Exercise(file.stem, prelude + data["reference"], calls, right, wrong, prelude)


def write_lab(folder: Path, exercise: Exercise, criteria: list[str]) -> str:
    """With no hints and no mistakes."""
    named = "".join(f"check_{number} = {each}\n" for number, each in enumerate(criteria))
    files = {
        "lesson.md": f"# {exercise.name}\n\nWrite it.\n",
        "starter.py": "",
        "solution.py": exercise.solution,
        "checks.py": f"from steplab.grader import *\n{exercise.prelude}\n{named}",
    }
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return str(folder)


def by_function(calls: list[str]) -> list[str]:
    """A criterion for each function that the tests call."""
    cases: dict[str, list[str]] = {}
    for call in map(_parsed, calls):
        arguments = ast.unparse(ast.Tuple(call.args, ast.Load()))
        cases.setdefault(ast.unparse(call.func), []).append(arguments)
    return [
        f"matches_solution({name!r}, 'Works', cases=[{', '.join(each)}], exact_type=True)"
        for name, each in cases.items()
    ]


def by_call(calls: list[str]) -> list[str]:
    return [f"matches_calls('Works', [{call!r}], time_limit=0.5)" for call in calls]


def further_calls(calls: list[str], count: int) -> list[str]:
    """The tests' own, with other numbers and with items left out, repeated or shuffled."""
    chance, found = random.Random(0), []
    for _ in range(count):
        call = _parsed(chance.choice(calls))
        call.args = [_varied_argument(each, chance) for each in call.args]
        found.append(ast.unparse(call))
    return list(dict.fromkeys(found))


def _parsed(call: str) -> ast.Call:
    node = ast.parse(call, mode="eval").body
    assert isinstance(node, ast.Call), call
    return node


def _varied_argument(node: ast.expr, chance: random.Random) -> ast.expr:
    try:
        value: Any = ast.literal_eval(node)
    except ValueError:
        return node
    if type(value) is int:
        value = chance.choice([value + chance.randint(-3, 3), chance.randint(-5, 10)])
    elif isinstance(value, list | tuple | str):
        items = [item for item in value for _ in range(chance.choice([0, 1, 1, 1, 2]))]
        if chance.random() < 0.5:
            chance.shuffle(items)
        value = "".join(items) if isinstance(value, str) else type(value)(items)
    return ast.parse(repr(value), mode="eval").body
