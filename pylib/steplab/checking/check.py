"""`steplab check`: grades the author's own files."""

from collections.abc import Iterator
from pathlib import Path

from ..course import editable, loading
from ..course.faults import InputError, read_text
from ..course.model import Exercise, Files
from ..engine import bundles
from ..engine.jobs import Engine, Json, of_type
from ..progress import warn
from . import recording
from .verdicts import add_explanation, verdict


def check(lab: str, paths: list[str], *, explain: bool = False) -> Iterator[Json]:
    """A verdict for each path. All are read first, so that a bad one is refused at once."""
    course, exercise = loading.load_exercise(lab)
    attempts = [_read(Path(path), exercise) for path in paths]
    with Engine(bundles.assemble(course)) as engine:
        recorded = recording.record(exercise, engine)
        for path, files in zip(paths, attempts, strict=True):
            reply = recording.check(engine, recorded, files, secondTry=True, explains=explain)
            found = verdict(path, exercise, recorded, reply["report"])
            if explain:
                explanations = of_type(reply["events"], "explanation")
                add_explanation(found, reply["report"], explanations[-1] if explanations else None)
            yield found


def _read(path: Path, exercise: Exercise) -> Files:
    """As in the page, the files are the starter's until the learner changes them."""
    starter = exercise.starter
    if path.is_dir():
        given = {name: path / name for name in starter if (path / name).is_file()}
    else:
        given = {path.name if path.name in starter else exercise.entry: path}
    if not given:
        raise InputError(f"{path} has none of the files of {exercise.id}: {', '.join(starter)}.")
    if sum(f.stat().st_size for f in given.values() if f.is_file()) > editable.MAX_CODE_BYTES:
        limit = f"{editable.MAX_CODE_BYTES // 1000} kB"
        raise InputError(f"{path} is over the limit of {limit} for a lab's code.")
    files = {name: read_text(file) for name, file in given.items()}
    if lacking := ", ".join(name for name in starter if name not in given):
        fix = "" if path.is_dir() else " To check files together, name their folder."
        warn(f"{path} comes without {lacking}, so the starter's is used.{fix}")
    return starter | files
