"""The TOML files of a course, and errors about them that name the place and the fix."""

import difflib
import keyword
import re
import sys
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from packaging.requirements import InvalidRequirement, Requirement
from packaging.version import InvalidVersion, Version
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from .faults import CourseError, Fault, read_text

ID = re.compile(r"[^\W_][\w\u0300-\u036f-]*")
"""Ids name folders and stored work. macOS may store a letter and its accent apart."""


def _id(value: str) -> str:
    if not ID.fullmatch(value):
        raise ValueError(f"{value!r} is not an id. Use letters, digits and dashes")
    return value


def _requirement(value: str) -> str:
    try:
        if not Requirement(value).url:
            return value
    except InvalidRequirement:
        pass
    raise ValueError(f'{value!r} is not a package. Write a name, as in "numpy" or "sympy==1.14"')


def _version(value: str) -> str:
    try:
        Version(value)
    except InvalidVersion:
        raise ValueError(f"{value!r} is not a version. Delete the entry to pin it anew") from None
    return value


def _module(value: str) -> str:
    taken = {*sys.stdlib_module_names, "steplab", "checks"}
    if not value.isidentifier() or keyword.iskeyword(value) or value in taken:
        raise ValueError(f'{value!r} cannot be the name of a module. Use one such as "leap"')
    return value


def _filled(value: str) -> str:
    if not value.strip():
        raise ValueError("This is empty. Write some text")
    return value.strip()


Id = Annotated[str, AfterValidator(_id)]
Package = Annotated[str, AfterValidator(_requirement)]
Text = Annotated[str, AfterValidator(_filled)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class Unit(Settings):
    title: Text
    labs: list[Id] = Field(min_length=1)
    description: str = ""


class CourseSettings(Settings):
    format: Literal[1]
    title: Text
    labs: list[Id] = Field(default=[], min_length=1)
    """With units, all of theirs."""
    unit: list[Unit] = []
    id: Id | None = None
    description: str = ""
    language: str = "en"
    packages: list[Package] = []
    wheels: str | None = None
    pyodide_packages: Text | None = None
    """A mirror of Pyodide's distribution: its address, or a folder."""
    solutions: bool = True
    line_hints: bool = True

    @model_validator(mode="after")
    def _listed_once(self) -> Self:
        if self.labs and self.unit:
            raise ValueError(
                "It has both labs and units. List each lab in a [[unit]], or have none"
            )
        self.labs = self.labs or [lab for unit in self.unit for lab in unit.labs]
        if not self.labs:
            raise ValueError('labs is missing. Add a line such as labs = ["sums"], or a [[unit]]')
        return self


class Equivalent(Settings):
    """A mutation of the solution that is also right."""

    line: Text
    becomes: Text
    reason: Text


class LabSettings(Settings):
    packages: list[Package] = []
    module: Annotated[str, AfterValidator(_module)] = "main"
    script: bool = False
    time_limit: float = Field(default=5, gt=0, le=600)
    minutes: int | None = Field(default=None, gt=0)
    ships: list[Text] = []
    equivalent: list[Equivalent] = []


class Question(Settings):
    ask: Text
    answer: Any
    why: Text
    wrong: dict[Text, Text] = {}
    tolerance: float = Field(default=0.005, ge=0)
    check: str | None = None

    @model_validator(mode="after")
    def _answerable(self) -> Self:
        if type(self.answer) in (int, float) and self.answer - self.answer == 0:
            if self.wrong:
                raise ValueError("A number is typed, so it has no wrong choices. Quote the answer")
        elif not isinstance(self.answer, str) or not self.answer.strip():
            raise ValueError("The answer must be a number, or the right choice in quotes")
        elif not self.wrong:
            raise ValueError(
                'A choice needs others beside it. Add wrong."a choice" = "why not", '
                "or write a number without quotes"
            )
        elif self.answer.strip() in self.wrong:
            raise ValueError("The answer is also listed as wrong. Remove it from one of the two")
        return self


class Quiz(Settings):
    question: list[Question] = Field(min_length=1)


class Pin(Settings):
    version: Annotated[str, AfterValidator(_version)]
    sha256: str = Field(pattern="^[0-9a-f]{64}$")
    source: Literal["pyodide"] | None = None
    """Without one, the package is from PyPI."""


class PackageLock(Settings):
    format: Literal[1]
    packages: dict[str, Pin] = {}


S = TypeVar("S", bound=Settings)


_TABLES: dict[object, type[Settings]] = {
    "question": Question,
    "equivalent": Equivalent,
    "unit": Unit,
}
_TYPE_FIXES = {
    "int_type": "Write a whole number, without quotes.",
    "float_type": "Write it without quotes.",
    "bool_type": "Write true or false, without quotes.",
    "string_type": "Put it in quotes.",
    "list_type": "Put square brackets round it.",
}


def read_toml(file: Path) -> dict[str, Any]:
    text = read_text(file)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"line (\d+)", str(error))
        line = int(place[1]) if place else text.count("\n") + 1
        fix = "Text goes in straight quotes, and a formula with \\ in single ones: '$\\gamma$'."
        if "\xa0" in "".join(text.split("\n")[line - 1 : line]):
            fix = "The line has a non-breaking space, as pasted text often does. Type it again."
        raise CourseError([Fault(file, f"This is not valid TOML: {error}. {fix}", line)]) from None


def read_settings(file: Path, model: type[S]) -> S:
    try:
        return model.model_validate(read_toml(file))
    except ValidationError as error:
        text = read_text(file)
        faults = [
            Fault(file, _explain(problem, model), _line(text, problem["loc"]))
            for problem in error.errors()
        ]
        raise CourseError(faults) from None


def line_of_item(file: Path, key: str, item: str) -> int | None:
    """The line that has `item` in the list `key`, or failing that, the key's own line."""
    text = read_text(file)
    start = _line(text, (key,))
    numbered = enumerate(text.split("\n"), 1)
    quoted = re.compile(rf"""^[^#]*["']{re.escape(item)}["']""")
    return next((n for n, line in numbered if n >= (start or 1) and quoted.match(line)), start)


def _explain(problem: ErrorDetails, model: type[Settings]) -> str:
    place = problem["loc"]
    name = " ".join(str(key + 1) if isinstance(key, int) else key for key in place)
    if problem["type"] == "extra_forbidden":
        keys = list((_TABLES.get(place[0], model) if place[1:] else model).model_fields)
        close = difflib.get_close_matches(str(place[-1]), keys, n=1)
        fix = f"Did you mean {close[0]}?" if close else f"The keys are {', '.join(keys)}."
        if place[1:] and place[-1] in model.model_fields:
            fix = f"Move it above the first [[{place[0]}]]."
        return f"{name} is not a known key. {fix}"
    if place == ("format",):
        return "This Steplab reads format 1. Write format = 1, or upgrade Steplab for a later one."
    if problem["type"] == "missing":
        return f"{name} is missing. Add a line: {place[-1]} = ..."
    fix = _TYPE_FIXES.get(problem["type"], "")
    if problem["type"] == "list_type" and name in _TABLES:
        fix = f"Start each with [[{name}]], in two pairs of brackets."
    return f"{name}: {problem['msg'].removeprefix('Value error, ')}. {fix}".strip(": ")


def _line(text: str, place: tuple[int | str, ...]) -> int | None:
    """tomllib keeps no positions, so this follows the keys down through the lines."""
    lines, found = text.split("\n"), None
    for key, following in zip(place, [*place[1:], None], strict=False):
        pattern = re.compile(rf"\s*\[*\s*\"?{re.escape(str(key))}\"?\s*[=\].]")
        hits = [n for n in range(found or 0, len(lines)) if pattern.match(lines[n])]
        if isinstance(key, str) and hits:
            found = hits[min(following, len(hits) - 1) if isinstance(following, int) else 0]
    return None if found is None else found + 1
