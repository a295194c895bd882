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


class Code:
    def __init__(self, source, loops):
        self.source, self.loops = textwrap.dedent(source), loops

    def sources(self):
        return {"main.py": self.source}

    def run(self, name="__main__"):
        names, tree = {"__name__": name}, ast.parse(self.source)
        self.loops.instrument(tree, names, partial(Location, "main.py"))
        exec(compile(tree, "main.py", "exec"), names)
        return names


def grader_of(source, seed=0, *, script=False):
    """A `script` is not imported first."""
    host = Host()
    code = Code(source, host.loops)
    names = {} if script else code.run("main")
    return Grader(Program(names, modules={"main": "main.py"}, code=code), host, seed)


def grade(criterion, solution, code, mistakes=None, seed=0, *, script=False):
    """Records `solution` and `mistakes`, a dict from name to source, and then grades `code`."""
    expected = grader_of(solution, script=script).record(criterion)
    known = []
    for name, source in (mistakes or {}).items():
        grader = grader_of(source, script=script)
        assert grader.grade(criterion, Recording(expected), {})["status"] == "failed"
        signatures = {index: failure.signature for index, failure in grader.failures.items()}
        known.append(
            Known(name, f"About {name}.", signatures, grader.failures[min(signatures)].symptom)
        )
    return grader_of(code, seed, script=script).grade(criterion, Recording(expected, known), {})
