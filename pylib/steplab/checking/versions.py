"""An exercise's version, which changes when a learner's earlier pass should be checked again."""

from pathlib import PurePosixPath

from .. import cache
from ..course.model import Exercise
from ..engine.jobs import Engine, of_type
from .recording import Recorded

_ONLY_LOOKED_AT = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".pdf", ".md"}


def of(exercise: Exercise, recorded: Recorded, engine: Engine) -> list[str]:
    """The version, and then the one that work saved in format 1's first release has for it."""
    stored = recorded["spec"]["recorded"]
    expected = [criterion["expected"] for criterion in stored.values()]
    # A file that needs no change is as good as a helper module: learners get each new version.
    given = {n: text for n, text in exercise.starter.items() if text == exercise.solution[n]}
    files = exercise.all_files | {name: text.encode() for name, text in given.items()}
    suffixes = {name: PurePosixPath(name).suffix.lower() for name in sorted(files)}
    modules = [name for name, suffix in suffixes.items() if suffix == ".py"]
    data = [name for name, suffix in suffixes.items() if suffix not in {".py", *_ONLY_LOOKED_AT}]
    job = {
        "kind": "essence",
        "files": {},
        "entry": exercise.entry,
        "sources": [exercise.checks, *(files[name].decode() for name in modules)],
        "hints": [hint for criterion in recorded["criteria"] for hint in criterion["hints"]],
        "titles": [criterion["title"] for criterion in recorded["criteria"]],
    }
    code = of_type(engine.in_english.ask_once(job, recorded["workspace"]), "data")
    contents = (files[name] for name in data)
    module, starter = exercise.settings.module, exercise.starter[exercise.entry]
    return [
        cache.digest(list(stored), expected, module, modules, code, data, *contents),
        cache.digest(starter, exercise.checks, exercise.tests, expected),
    ]
