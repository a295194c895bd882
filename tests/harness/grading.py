"""The grader on CPython, with no runner around it."""

import ast
import textwrap
from contextlib import nullcontext
from functools import partial

from steplab.grader.grading import Grader, Recording
from steplab.grader.learner import Program
from steplab.grader.location import Location
from steplab.grader.loops import LoopCounter
from steplab.grader.recognition import Known
from steplab.runner import problems


class Host:
    locate = staticmethod(problems.locate)
    explain = staticmethod(problems.explain)

    def __init__(self):
        self.loops = LoopCounter()

    def limited(self, criterion):
        return nullcontext()


def grader_of(code, seed=0):
    host, names, tree = Host(), {}, ast.parse(textwrap.dedent(code))
    host.loops.instrument(tree, names, partial(Location, "main.py"))
    exec(compile(tree, "main.py", "exec"), names)
    return Grader(Program(names), host, seed)


def grade(criterion, solution, code, mistakes=None, seed=0):
    """Records `solution` and `mistakes`, a dict from name to source, and then grades `code`."""
    expected = grader_of(solution).record(criterion)
    known = []
    for name, source in (mistakes or {}).items():
        grader = grader_of(source)
        assert grader.grade(criterion, Recording(expected), {})["status"] == "failed"
        signatures = {index: failure.signature for index, failure in grader.failures.items()}
        known.append(
            Known(name, f"About {name}.", signatures, grader.failures[min(signatures)].symptom)
        )
    return grader_of(code, seed).grade(criterion, Recording(expected, known), {})
