"""Judges the learner's own tests by the bugs that they catch."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path

from ...grader.learner import Program
from ...grader.printing import Printed
from ...grader.seeds import new_seed
from .. import channel, learner_files, limits, problems, variants
from ..services import BUGS
from . import own_tests, statements, trials
from .bugs import Bug, Subject
from .last_call import LastCall
from .trials import Trial

SPARE_TURNS, TIMES_THE_TURNS = 500_000, 50
"""With a bug, loops that take this much more than on the correct module are endless."""


def judge(program: Program, module: str, criterion: str) -> None:
    """Raises `Failure`. For the solution, the faults of bugs.py are sent to the author."""
    limit, subject = limits.current(), Subject(module)
    assert limit is not None
    fault = partial(_send_fault, criterion)
    if program.is_solution and (absent := _absent_file(subject)):
        return fault("checks.py", None, absent)
    with redirect_stdout(Printed()):
        bugs, names = subject.bugs()
    if program.is_solution and (faults := list(_faults(subject, bugs, names))):
        for line, message in faults:
            fault(BUGS, line, message)
        return None
    run = partial(trials.run, subject, seconds=limit.seconds, seed=new_seed())
    with _variant_on_disk(program):
        correct = run(None)
        with redirect_stdout(Printed()):
            if correct.error:
                call = LastCall(subject.path)
                if correct.test and isinstance(correct.error, statements.FAILED_CHECKS):
                    run(None, around=call.watched)
                raise own_tests.fail_on_correct_code(correct, subject, call.described)
            if not correct.passed or own_tests.are_empty():
                raise own_tests.test_nothing(correct, subject)
            is_used = subject.was_imported
            most = SPARE_TURNS + TIMES_THE_TURNS * correct.turns
            tried = [(bug, run(bug, most_turns=most)) for bug in bugs]
            missed = [bug for bug, trial in tried if trial.error is None]
            if program.is_solution:
                for line, message in _slips(tried, subject):
                    fault(BUGS, line, message)
            elif missed:
                raise own_tests.miss(missed, len(bugs), subject, is_used=is_used)
            # Tests that fail on any second run, as on a file left behind, have caught nothing.
            if (again := run(None)).error:
                raise own_tests.unrepeatable(again, subject)
    return None


@contextmanager
def _variant_on_disk(program: Program) -> Iterator[None]:
    """pytest reads the files, and a mistake's test must import the module afresh like any other."""
    texts = learner_files.texts()
    wanted = dict(program.sources) if variants.chosen else texts
    if variants.chosen and wanted == texts:  # It replaces plain values.
        wanted = variants.to_run()
    changed = [name for name in texts if wanted[name] != texts[name]]

    def write(name: str, text: str) -> None:
        path = learner_files.path_of(name)
        Path(path).write_text(learner_files.remember(path, text), encoding="utf-8")

    for name in changed:
        write(name, wanted[name])
    solution = Path(learner_files.path_of("solution.py"))
    if is_lent := bool(changed) and not solution.exists():  # For `import solution`.
        solution.write_text(texts[learner_files.entry()], encoding="utf-8")
    try:
        yield
    finally:
        if is_lent:
            solution.unlink()
        for name in changed:
            write(name, texts[name])


def _send_fault(criterion: str, file: str, line: int | None, message: str) -> None:
    channel.send("fault", file=file, line=line, message=message, criterion=criterion)


def _absent_file(subject: Subject) -> str:
    if subject.module in learner_files.modules():
        return (
            f"{subject.file} is the learner's own file. In catches_bugs, module= names the code "
            "that they test: put that in a helper module beside checks.py."
        )
    if not Path(subject.path).is_file():
        return (
            f"The lab has no {subject.file} to test. Put it beside checks.py, or correct module=."
        )
    if subject.module in sys.stdlib_module_names:
        return f"Python has a module called {subject.module}. Rename {subject.file}."
    if not Path(subject.bugs_path).is_file():
        return (
            f"catches_bugs needs {BUGS} beside checks.py. Write wrong versions of the functions of "
            f"{subject.file} there, as in mistakes.py."
        )
    return ""


def _faults(
    subject: Subject, bugs: list[Bug], names: list[str]
) -> Iterator[tuple[int | None, str]]:
    if not bugs:
        yield None, f'This file has no bug for {subject.file}. Add one, under @mistake("its_name").'
    for bug in bugs:
        if not bug.message:
            yield bug.line, f"{bug.name} has no docstring. Write what the bug is, for the learner."
        for name in sorted({*bug.replaces} - {*names, subject.file}):
            fix = "For a method, replace its class with a subclass." if "." in name else ""
            problem = f"{bug.name} replaces {name}, which {subject.file} does not define."
            yield bug.line, f"{problem} {fix or 'Correct the name.'}"


def _slips(tried: list[tuple[Bug, Trial]], subject: Subject) -> Iterator[tuple[int | None, str]]:
    for bug, trial in tried:
        if trial.error is None:
            fix = "Add a test that fails on it, or remove it if it is no bug."
            yield bug.line, f"The solution's tests all pass with the bug {bug.name}. {fix}"
        elif type(trial.error) is NameError:
            said = problems.describe(trial.error)["summary"]
            fix = f"For a name of {subject.file}, write: from {subject.module} import its_name"
            yield bug.line, f"{bug.name} stops with {said}, so any test would catch it. {fix}"
