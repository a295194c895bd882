"""The `steplab` command. Each subcommand imports what it needs, which keeps start-up short."""

import json
import re
import sys
import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer

from .cache import BUNDLED_COURSE
from .course import loading
from .course.faults import CourseError, InputError, read_text
from .progress import console

app = typer.Typer(
    help="Auto-graded Python labs that run wholly in the browser.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)

CourseFolder = Annotated[
    Path,
    typer.Argument(
        metavar="[COURSE]",
        help="A course's folder, or one lab's. By default, the bundled course.",
        show_default=False,
    ),
]


@app.command()
def build(
    course: CourseFolder = BUNDLED_COURSE,
    out: Annotated[Path | None, typer.Option(help="Where to write. By default, _site.")] = None,
    single_file: Annotated[
        str | None, typer.Option(metavar="ID", help="Write this lab as one HTML file.")
    ] = None,
) -> None:
    """Write the course's site, or one lab as one file."""
    from .builder import site

    if single_file:
        from .builder.single_file import write_single_file

        out = out or Path(f"{single_file}.html")
        write_single_file(course, single_file, out)
    else:
        out = out or Path("_site")
        site.build(course, out)
    console.print(f"Wrote {out}")


@app.command()
def serve(
    course: CourseFolder = BUNDLED_COURSE,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
) -> None:
    """Build, serve on 127.0.0.1, and rebuild and reload on a change."""
    from .builder.preview import preview

    preview(course, port)


@app.command()
def check(
    lab: Annotated[str, typer.Argument(help="A lab's folder, or a bundled lab's id.")],
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Your own Python files.")],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line a file.")] = False,
) -> None:
    """Grade your own files, with the verdicts that the page gives."""
    from .checking import recording
    from .checking.verdicts import verdict
    from .engine import bundles
    from .engine.jobs import Engine

    course = loading.load(loading.find_lab(lab))
    if not course.labs:
        raise CourseError(course.faults)
    sources = [_read_code(Path(file), recording.MAX_CODE_BYTES) for file in files]
    all_passed = True
    with Engine(bundles.assemble(course)) as engine:
        recorded = recording.record(course.labs[0], engine)
        for file, code in zip(files, sources, strict=True):
            report = recording.check(engine, recorded, code, secondTry=True)["report"]
            result = verdict(file, course.labs[0].id, recorded, report)
            all_passed &= result["passed"]
            _print(json.dumps(result) if as_json else _readable(result))
    raise typer.Exit(0 if all_passed else 1)


@app.command()
def verify(
    course: CourseFolder = BUNDLED_COURSE,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a surviving mutant.")] = False,
    seeds: Annotated[int, typer.Option(min=1, help="Grade right answers with N seeds.")] = 1,
) -> None:
    """Test the labs' graders."""
    from .checking.verify import verify as verify_course

    verdicts, faults = verify_course(loading.load(course), seeds)
    faults = list(dict.fromkeys(faults + [fault for v in verdicts for fault in v.faults]))
    survivors = [survivor for v in verdicts for survivor in v.survivors]
    warnings = [f"{warning} [warning]" for v in verdicts for warning in v.warnings]
    for line in [*(v.summary() for v in verdicts if v.criteria), *survivors, *warnings, *faults]:
        _print(str(line))
    caught = sum(v.caught for v in verdicts)
    found = f"Problems: {len(faults)}." + (f" Warnings: {len(warnings)}." if warnings else "")
    mutants = f"{caught} caught, {len(survivors)} surviving"
    if inconclusive := sum(v.inconclusive for v in verdicts):
        mutants += f", {inconclusive} inconclusive"
    _print(f"{found} Mutants: {mutants}.")
    raise typer.Exit(1 if faults or (strict and survivors) else 0)


@app.command()
def new(
    path: Annotated[Path, typer.Argument(help="A new folder. Inside a course, it becomes a lab.")],
) -> None:
    """Start a course, or a lab inside one."""
    from .scaffold.starting import start

    lab = start(path)
    course = lab.parent if lab.name else Path("..")
    _print(f"Started the lab {lab}. Edit its lesson.md, starter.py, solution.py and checks.py.")
    _print(f'See it with: steplab serve "{course}"\nTest it with: steplab verify "{course}"')


@app.command()
def grade(
    course: Annotated[Path, typer.Argument(help="A course's folder, or one lab's.")],
    handins: Annotated[Path, typer.Argument(help="A folder or a zip of hand-ins, or one.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the results.")],
    labs: Annotated[
        list[str] | None,
        typer.Option("--lab", metavar="ID", help="Grade only this lab. Repeat it for several."),
    ] = None,
) -> None:
    """Regrade a class's hand-ins: write grades.csv, canvas.csv and report.html."""
    from .regrade.run import grade as grade_class

    outcome = grade_class(course, handins, out, labs or ())
    for line in outcome.lines():
        _print(line)
    console.print(f"Wrote grades.csv, canvas.csv and report.html in {out}")
    raise typer.Exit(1 if outcome.refused or outcome.broken else 0)


def _read_code(file: Path, limit: int) -> str:
    if file.is_file() and file.stat().st_size > limit:
        raise InputError(f"{file} is over the limit of {limit // 1000} kB for a lab's code.")
    return read_text(file)


def _readable(result: dict[str, Any]) -> str:
    lines = [f"{result['file']}: {'passed' if result['passed'] else 'not passed'}"]
    if result["error"]:
        lines.append(textwrap.indent(result["error"], "  "))
    for criterion in result["criteria"]:
        lines.append(f"  {criterion['status']:8}{criterion['title']}")
        note = f"\nFor the teacher: {criterion['note']}" if criterion["note"] else ""
        lines += textwrap.indent(criterion["message"] + note, " " * 10).splitlines()
    if result["score"] is not None:
        cost = ", with the error counted as one more failed criterion" if result["error"] else ""
        lines.append(f"  Score: {result['score']:g} of 100{cost}")
    return "\n".join(lines)


def _print(text: str) -> None:
    """A learner's text stays text: it cannot send commands to the terminal."""
    print(re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text), flush=True)


def main() -> None:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        app(prog_name="steplab")
    except (InputError, OSError) as error:
        console.print(str(error), style="red")
        sys.exit(2)
