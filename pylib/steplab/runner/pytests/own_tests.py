"""Says what is wrong with the tests that a learner wrote."""

import ast
import linecache
from collections import Counter
from collections.abc import Iterator

import pytest

from ...grader.failure import Failure
from ...grader.location import Location
from ...grader.messages import joined, say, say_at
from .. import learner_files, problems
from . import statements
from .bugs import Bug, Subject
from .trials import Trial, test_files

_LISTED_BUGS = 3


def fail_on_correct_code(trial: Trial, subject: Subject, call: str) -> Failure:
    """`call` says what the test last got from the module, if that is known."""
    error = trial.error
    assert error is not None
    location, said = problems.locate(error), statements.said_by(error)
    is_check = isinstance(error, statements.FAILED_CHECKS)
    statement = statements.learners(error)
    written = statement.text if statement else ""
    parts: list[str]
    if not trial.test and is_check:
        parts = [say_at("outside-a-test", location, tested=subject.file), written, said]
        parts += [say("move-into-a-test")]
    elif not trial.test:
        parts = [say_at("tests-not-loaded", location), problems.explain(error)]
    else:
        if isinstance(error, pytest.FixtureLookupError):
            said = say("no-fixture", name=str(error.argname))
        elif not is_check:
            said = problems.explain(error)
        elif call and " = " not in said:
            said = joined(said, call, by="\n")
        parts = [say("fails-on-correct", test=trial.test, file=subject.file)]
        parts += [say_at("test-line", location, statement=written) if location else ""]
        parts += [said if said != written else ""]
        parts += [trial.subtest and say("test-case", case=statements.clipped(trial.subtest))]
        parts += [say("check-the-test") if is_check else ""]
    cause = "wrong-value" if is_check else problems.describe(error)["cause"]
    detail = call or f"{written} {said}" if is_check else f"raised {type(error).__name__}"
    failure = Failure(joined(*parts, by="\n"), cause=cause).marked({"": f"correct: {detail}"})
    failure.location = location
    return failure


def are_empty() -> bool:
    bodies = [step for test in _tests() for step in test.body]
    return bool(bodies) and all(
        isinstance(step, ast.Pass)
        or (isinstance(step, ast.Expr) and isinstance(step.value, ast.Constant))
        for step in bodies
    )


def test_nothing(trial: Trial, subject: Subject) -> Failure:
    """For tests of which none failed, and none checked anything."""
    if trial.passed:
        message: str = say("empty-tests", file=subject.file)
    elif trial.tests or trial.skips:
        message = say("skipped-tests")
    elif bare := next(_bare_asserts(), None):
        message = joined(say_at("bare-asserts", bare), say("move-into-a-test"), by="\n")
        return Failure(message, cause="missing-name").marked({"": "bare asserts"})
    else:
        message = say("no-tests")
    return Failure(message, cause="missing-name")


def miss(missed: list[Bug], total: int, subject: Subject, *, is_used: bool) -> Failure:
    if not is_used:
        return Failure(say("module-unused", file=subject.file, module=subject.module))
    caught = total - len(missed)
    parts: list[str] = [
        say("bugs-missed", count=len(missed), file=subject.file),
        *(say("missed-bug", bug=bug.message) for bug in missed[:_LISTED_BUGS]),
        say("more-bugs", count=len(missed) - _LISTED_BUGS) if missed[_LISTED_BUGS:] else "",
        joined(say("bugs-caught", caught=caught, total=total) if caught else "", _advice(missed)),
    ]
    # A mistake is told only to a learner whose first missed bug is its own.
    signature = {"": missed[0].name} | {bug.name: "missed" for bug in missed}
    return Failure(joined(*parts, by="\n")).marked(signature)


def unrepeatable(trial: Trial, subject: Subject) -> Failure:
    assert trial.error is not None
    problem = problems.describe(trial.error)
    said, cause = problem["summary"], problem["cause"]
    failure = Failure(say("unrepeatable", file=subject.file, error=said), cause=cause)
    failure.location = problems.locate(trial.error)
    return failure.marked({"": "unrepeatable"})


def _advice(missed: list[Bug]) -> str:
    for tree in _trees().values():
        for body in [tree.body, *(c.body for c in tree.body if isinstance(c, ast.ClassDef))]:
            names = Counter(each.name for each in body if isinstance(each, ast.FunctionDef))
            if twice := [name for name, uses in names.items() if uses > 1]:
                return say("same-test-name", name=twice[0])
    for test in _tests():
        for step in ast.walk(test):
            if isinstance(step, ast.Expr | ast.Return) and isinstance(step.value, ast.Compare):
                return say("not-asserted", name=test.name, comparison=ast.unparse(step.value))
            if isinstance(step, ast.Assert) and isinstance(step.test, ast.Tuple):
                return say("asserts-a-tuple", name=test.name)
    return say("add-a-test", count=len(missed))


def _trees() -> dict[str, ast.Module]:
    texts = {file: linecache.getlines(learner_files.path_of(file)) for file in test_files()}
    return {file: ast.parse("".join(lines)) for file, lines in texts.items()}


def _tests() -> list[ast.FunctionDef]:
    nodes = (node for tree in _trees().values() for node in ast.walk(tree))
    return [n for n in nodes if isinstance(n, ast.FunctionDef) and n.name.startswith("test")]


def _bare_asserts() -> Iterator[Location]:
    for file, tree in _trees().items():
        for statement in tree.body:
            if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
                lines = (n.lineno for n in ast.walk(statement) if isinstance(n, ast.Assert))
                yield from (learner_files.locate(file, line) for line in lines)
