"""A lab in the real Pyodide, under Node."""

import json
import textwrap

from steplab import cache
from steplab.checking import recording
from steplab.checking.verdicts import verdict
from steplab.course.settings import CourseSettings, read_settings
from steplab.engine import bundles
from steplab.engine.jobs import of_type

BUNDLED = read_settings(cache.BUNDLED_COURSE / "course.toml", CourseSettings).labs


def solution_of(lab):
    return (cache.BUNDLED_COURSE / lab / "solution.py").read_text(encoding="utf-8")


class LabInPyodide:
    def __init__(self, lab, engine):
        self.lab, self.engine = lab, engine
        self.solution, self.starter = lab.solution, lab.starter

    def run(self, code):
        """The events of running `code` as the main program."""
        job = {"kind": "run", "code": code, "typed": "", "seed": 0, "timeLimit": 120}
        return self.engine.ask(job, bundles.workspace(self.lab))["events"]

    def evaluate(self, expression, setup=""):
        """The value of `expression`, as JSON data, after the solution and `setup` have run."""
        events = self.run(
            f"__name__ = 'solution'\n{self.solution}\n{textwrap.dedent(setup)}\nimport json\n"
            f"print('\\n' + json.dumps(({expression}), default=lambda value: value.tolist()))"
        )
        assert of_type(events, "problem") == []
        return json.loads("".join(e["text"] for e in of_type(events, "output")).splitlines()[-1])

    def grade(self, code, **options):
        """What `steplab check --json` gives for `code`, with the criteria keyed by id."""
        recorded = recording.record(self.lab, self.engine)
        report = recording.check(self.engine, recorded, textwrap.dedent(code), **options)["report"]
        result = verdict("main.py", self.lab.id, recorded, report)
        return {**result, "criteria": {c["id"]: c for c in result["criteria"]}}

    def grade_with(self, replacement, **options):
        """Grades the solution with `replacement` added at its end."""
        return self.grade(f"{self.solution}\n{textwrap.dedent(replacement)}", **options)
