"""The `steplab` command. Each subcommand imports what it needs, which keeps start-up short."""

import json
import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from .cache import BUNDLED_COURSE
from .course import loading
from .course.faults import InputError
from .progress import console
from .scaffold.shapes import Shape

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
    out: Annotated[
        Path | None, typer.Option(help="Where to write. A site goes to _site by default.")
    ] = None,
    single_file: Annotated[
        str | None, typer.Option(metavar="ID", help="Write this lab as one HTML file.")
    ] = None,
    scorm: Annotated[
        bool, typer.Option("--scorm", help="Write a SCORM 1.2 package, as a zip for an LMS.")
    ] = False,
) -> None:
    """Write the course's site, a package for an LMS, or one lab as one file."""
    from .builder import site

    if scorm and single_file:
        raise InputError("Choose --scorm or --single-file. For one lab's package, name its folder.")
    if scorm:
        from .builder.scorm import write_package

        out = out or Path(f"{course.resolve().name}.zip")
        write_package(course, out)
    elif single_file:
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
    lab: Annotated[
        str, typer.Argument(help="The folder of a lab or an exercise, or a bundled lab's id.")
    ],
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE_OR_FOLDER...", help="Each is one attempt of your own."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="One JSON line for each.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Also say where to look for the first failure.")
    ] = False,
) -> None:
    """Grade your own files, with the verdicts that the page gives."""
    from .checking.check import check as check_files
    from .checking.verdicts import readable

    all_passed = True
    for verdict in check_files(lab, files, explain=explain):
        all_passed &= verdict["passed"]
        _print(json.dumps(verdict) if as_json else readable(verdict))
    raise typer.Exit(0 if all_passed else 1)


@app.command()
def verify(
    course: CourseFolder = BUNDLED_COURSE,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a surviving mutant.")] = False,
    seeds: Annotated[int, typer.Option(min=1, help="Grade right answers with N seeds.")] = 1,
) -> None:
    """Test the labs' graders."""
    from .builder.lab_page import compile_course
    from .checking import verify as verifying
    from .engine import bundles
    from .engine.jobs import Engine

    loaded = loading.load(course)
    with Engine(bundles.assemble(loaded)) as engine:
        _, faults = compile_course(loaded, engine)
        verdicts = verifying.verify(loaded, engine, seeds)
    for line in verifying.report(verdicts, faults):
        _print(line)
    failed = faults or any(v.faults or (strict and v.survivors) for v in verdicts)
    raise typer.Exit(1 if failed else 0)


@app.command()
def new(
    path: Annotated[
        Path, typer.Argument(help="A new folder: in a course a lab, and in a lab an exercise.")
    ],
    shape: Annotated[
        Shape,
        typer.Option(help="One exercise, none, several in the text, or one of several files."),
    ] = Shape.LAB,
    unit: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The unit to list the lab in.")
    ] = None,
    notebook: Annotated[
        Path | None,
        typer.Option("--from", metavar="FILE.ipynb", help="An nbgrader or Otter master notebook."),
    ] = None,
) -> None:
    """Start a course, a lab inside one, or an exercise inside a lab."""
    from .scaffold.starting import start, start_from

    if notebook and shape is not Shape.LAB:
        raise InputError("The notebook gives the lab its shape. Leave out --shape.")
    started, said = start_from(path, notebook, unit) if notebook else (start(path, shape, unit), [])
    is_lab = (started / "lesson.md").exists()
    course = os.path.normpath(started / (".." if is_lab else "../.."))
    files = ", ".join(sorted(file.name + "/" * file.is_dir() for file in started.iterdir()))
    task = "" if is_lab else ", and its task in the lab's lesson.md"
    _print(f"Started the {'lab' if is_lab else 'exercise'} {started}. Edit its {files}{task}.")
    for line in said:
        _print(line)
    _print(f'See it with: steplab serve "{course}"\nTest it with: steplab verify "{course}"')


@app.command()
def messages(
    course: Annotated[Path, typer.Argument(help="A course's folder.")] = Path(),
) -> None:
    """Write the course's messages.po, in which to translate or reword what learners read."""
    from .scaffold.messages import write_messages

    file, own = write_messages(course)
    _print(f"Wrote {file}. Messages in your own words: {own}. Fill in msgstr to change another.")


@app.command()
def grade(
    course: Annotated[Path, typer.Argument(help="A course's folder, or one lab's.")],
    handins: Annotated[
        Path, typer.Argument(help="A folder or a zip of hand-ins, or of .py files for one lab.")
    ],
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the results.")],
    labs: Annotated[
        list[str] | None,
        typer.Option("--lab", metavar="ID", help="Grade only this lab or exercise. Repeat it."),
    ] = None,
    class_list: Annotated[
        Path | None,
        typer.Option(metavar="FILE.csv", help="The class, whose emails become the ids."),
    ] = None,
) -> None:
    """Grade a class's hand-ins or .py files: write grades.csv, canvas.csv and report.html."""
    from .regrade.run import grade as grade_class

    outcome = grade_class(course, handins, out, labs or (), class_list)
    for line in outcome.lines():
        _print(line)
    console.print(f"Wrote grades.csv, canvas.csv and report.html in {out}")
    raise typer.Exit(1 if outcome.refused or outcome.broken else 0)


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
