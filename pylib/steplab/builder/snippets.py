"""Runs the code in a lesson: draws its pictures, and checks the outputs and figures it quotes."""

import json
import re
import textwrap
from fractions import Fraction

from markupsafe import Markup

from ..course.faults import Fault
from ..course.lesson import Claim, Lesson, Snippet
from ..course.loading import Lab
from ..engine import bundles
from ..engine.jobs import Engine, Json, of_type

TIME_LIMIT = 60
WALKTHROUGH_SECONDS = 10

# Code that never ships may import the solution.
_WITH_SOLUTION = """\
import sys, types
solution = sys.modules["solution"] = types.ModuleType("solution")
import contextlib, io, steplab.runner.running, steplab.show
steplab.show.screen.attach(None)
with contextlib.redirect_stdout(io.StringIO()):
    exec({solution!r}, vars(solution))
    exec({setup!r})
steplab.show.screen.attach(steplab.runner.running.send_figure)"""


def run_all(lesson: Lesson, lab: Lab, engine: Engine) -> list[Json]:
    """Fills in each snippet's HTML, and gives the data of the pictures that the page draws."""
    runner = _Runner(lesson, lab, engine)
    pictures: list[Json] = []
    for snippet in lesson.snippets:
        if snippet.kind == "run":
            runner.example(snippet)
        elif snippet.kind != "setup":
            pictures.append(runner.picture(snippet, len(pictures)))
    runner.claims()
    return pictures


class _Runner:
    def __init__(self, lesson: Lesson, lab: Lab, engine: Engine) -> None:
        self.lesson, self.lab, self.engine = lesson, lab, engine
        self.workspace = bundles.workspace(lab)
        setup = "\n".join(snippet.code for snippet in lesson.snippets if snippet.kind == "setup")
        prelude = _WITH_SOLUTION.format(solution=lab.solution, setup=setup)
        self.prelude = f"exec({prelude!r})\n"

    def example(self, snippet: Snippet) -> None:
        events = self._run(snippet.code, typed="3\n" * 50)
        printed = _printed(events)
        problems = of_type(events, "problem")
        quoted = snippet.output
        if (
            problems and quoted and problems[0]["summary"] in quoted
        ):  # It shows an error on purpose.
            printed += problems[0]["summary"]
        else:
            self._report(events, snippet.line)
        if quoted is not None and _lines(quoted) != _lines(printed):
            message = f"The output block differs from what this example prints. Make it:\n{printed}"
            self.lesson.fault(snippet.line, message.rstrip())
        output = Markup('<pre class="example-output" tabindex="0">{}</pre>').format(quoted)
        snippet.token.content = (
            f'<div class="example">{snippet.token.content}{output if quoted else ""}</div>\n'
        )

    def picture(self, snippet: Snippet, index: int) -> Json:
        if snippet.kind == "interact":
            data = self._interactive(snippet)
        else:
            code, shift = self.prelude + snippet.code, 1
            if snippet.kind == "walkthrough":
                opening = f"with steplab.show.replay(seconds={WALKTHROUGH_SECONDS}):\n"
                code, shift = self.prelude + opening + textwrap.indent(snippet.code, " "), 2
            events = self._run(code)
            self._report(events, snippet.line - shift, snippet.line)
            data = {"figures": of_type(events, "figure")}
            if not data["figures"] and not of_type(events, "problem"):
                self.lesson.fault(
                    snippet.line, "This block draws nothing. Call steplab.show in it."
                )
        frames = [frame for f in data["figures"] for frame in f.get("frames", [f])]
        words = Markup("").join(
            Markup("<p>{}</p>").format(frame.get("caption") or frame["alt"]) for frame in frames[:6]
        )
        snippet.token.content = f'<div class="picture" data-picture="{index}">{words}</div>\n'
        return data

    def claims(self) -> None:
        lesson = self.lesson
        quiz = self.lab.folder / "quiz.toml"
        checked = [(claim, None) for claim in lesson.claims] + [
            (Claim(str(question.answer), question.check, number), question.tolerance)
            for number, question in enumerate(self.lab.quiz, 1)
            if question.check
        ]
        for claim, tolerance in checked:
            code = f"{self.prelude}print('\\n', float(({claim.expression})))"
            events = self._run(code)
            if problems := of_type(events, "problem"):
                message = f"{claim.expression} stopped with {problems[0]['summary']}."
            elif not _agrees(claim.shown, value := float(_printed(events).split()[-1]), tolerance):
                message = f"The text says {claim.shown}, but {claim.expression} gives {value:.6g}."
            else:
                continue
            message += " Correct the figure or its check."
            if tolerance is None:
                lesson.fault(claim.line, message)
            else:
                lesson.faults.append(Fault(quiz, f"question {claim.line}: {message}"))

    def _interactive(self, snippet: Snippet) -> Json:
        """Tried with the solution, and then drawn with the starter, as a learner first sees it."""
        job = {
            "kind": "picture",
            "drawing": snippet.code,
            "values": {},
            "module": self.lab.settings.module,
            "timeLimit": TIME_LIMIT,
        }
        solved = self.engine.ask_once({**job, "code": self.lab.solution}, self.workspace)
        for problem in of_type(solved, "problem"):
            message = f"With the solution, this picture stops: {problem['summary']}"
            self.lesson.fault(snippet.line, message)
        events = self.engine.ask_once({**job, "code": self.lab.starter}, self.workspace)
        return {
            "drawing": snippet.code,
            "controls": of_type(solved, "control"),
            "figures": _latest(of_type(events, "figure")),
            "problem": next(iter(of_type(events, "problem")), None),
        }

    def _run(self, code: str, typed: str = "") -> list[Json]:
        job = {"kind": "run", "code": code, "typed": typed, "seed": 0, "timeLimit": TIME_LIMIT}
        return self.engine.ask_once(job, self.workspace)

    def _report(self, events: list[Json], offset: int, at_least: int = 0) -> None:
        for problem in of_type(events, "problem"):
            line = max(offset + (problem["line"] or 0), at_least)
            self.lesson.fault(line, f"This code stops. {problem['summary']}. {problem['advice']}")


def _printed(events: list[Json]) -> str:
    return "".join(event["text"] for event in of_type(events, "output") if event["stream"] == "out")


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.strip("\n").split("\n")]


def _latest(figures: list[Json]) -> list[Json]:
    """Without the live figures that a later one replaces."""
    keyed = {
        json.dumps([f["kind"], f.get("title")] if f.get("live") else index): f
        for index, f in enumerate(figures)
    }
    return list(keyed.values())


def _agrees(shown: str, value: float, tolerance: float | None) -> bool:
    """Whether `value` rounds to the figure as it is written: 6.2, −18.29, 1/3, 56% or 20,000."""
    written = re.sub(r"[,+\s]", "", shown.replace("−", "-"))
    scale = 100 if written.endswith("%") else 1
    written = written.removesuffix("%")
    if tolerance is None:
        tolerance = 0 if "/" in written else 0.5 / 10 ** len(written.partition(".")[2])
    try:
        return abs(float(Fraction(written)) - value * scale) <= tolerance + 1e-9
    except (ValueError, ZeroDivisionError):
        return False
