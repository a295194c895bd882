"""Runs the code in a lesson: draws its pictures, and checks the outputs and figures it quotes."""

import json
import re
import textwrap
from fractions import Fraction

from markupsafe import Markup

from ..checking import recording
from ..course.faults import Fault
from ..course.language.catalogue import primary
from ..course.lesson import EXAMPLE_KINDS, Claim, Lesson, Snippet
from ..course.model import Exercise, Lab
from ..engine import workspaces
from ..engine.jobs import Engine, Json, of_type
from ..runner.running import EXAMPLE_FILE
from . import step_picture

TIME_LIMIT = 60
WALKTHROUGH_SECONDS = 10

# Code that never ships may import the solution.
_WITH_SOLUTION = """\
import sys, types
solution = sys.modules["solution"] = types.ModuleType("solution")
import contextlib, io, steplab.runner.running, steplab.runner.scripts, steplab.show
steplab.show.screen.attach(None)
with contextlib.redirect_stdout(io.StringIO()):
    if {is_script}:
        solution.__file__ = "solution"
        steplab.runner.scripts.define({solution!r}, solution)
    else:
        exec({solution!r}, vars(solution))
    exec({setup!r})
steplab.show.screen.attach(steplab.runner.running.send_figure)"""


def run_all(lesson: Lesson, lab: Lab, engine: Engine) -> list[Json]:
    """Fills in each snippet's HTML, and gives the data of the pictures that the page draws."""
    runner = _Runner(lesson, lab, engine)
    pictures: list[Json] = []
    for snippet in lesson.snippets:
        if snippet.kind in EXAMPLE_KINDS:
            runner.example(snippet)
        elif snippet.kind == "step-picture":
            step_picture.check(snippet, lesson, runner.exercise(snippet.exercise), engine)
        elif snippet.kind != "setup":
            pictures.append(runner.picture(snippet, len(pictures)))
    runner.claims()
    return pictures


class _Runner:
    def __init__(self, lesson: Lesson, lab: Lab, engine: Engine) -> None:
        self.lesson, self.lab, self.engine = lesson, lab, engine
        self.setup = "\n".join(each.code for each in lesson.snippets if each.kind == "setup")

    def example(self, snippet: Snippet) -> None:
        """In any language, its output block may quote Steplab's own words in English."""
        quoted = snippet.output
        for engine in (self.engine, self.engine.in_english):
            events = self._run(snippet.code, None, "3\n" * 50, engine)
            if quoted is None or _lines(quoted) == _lines(_output(events, quoted)):
                break
        else:
            events = self._run(snippet.code, None, "3\n" * 50)
        printed = _output(events, quoted or "")
        if printed == _printed(events):
            self._report(events, snippet.line)
        if quoted is not None and _lines(quoted) != _lines(printed):
            message = f"The output block differs from what this example prints. Make it:\n{printed}"
            self.lesson.fault(snippet.line, message.rstrip())
        output = Markup('<pre class="example-output" tabindex="0">{}</pre>').format(quoted)
        opening = f'<div class="example"{" data-stepped" * (snippet.kind == "steps")}>'
        snippet.token.content = (
            f"{opening}{snippet.token.content}{output if quoted else ''}</div>\n"
        )

    def picture(self, snippet: Snippet, index: int) -> Json:
        if snippet.kind == "interact":
            data = self._interactive(snippet)
        else:
            code, shift = snippet.code, 1
            if snippet.kind == "walkthrough":
                opening = f"with steplab.show.replay(seconds={WALKTHROUGH_SECONDS}):\n"
                code, shift = opening + textwrap.indent(snippet.code, " "), 2
            events = self._run_hidden(code, snippet.exercise)
            self._report(events, snippet.line - shift, snippet.line)
            figures = _latest(of_type(events, "figure"))
            # A live turtle plays at once, and a lesson's should wait to be asked.
            data = {"figures": [{k: f[k] for k in f if k != "live"} for f in figures]}
            if not data["figures"] and not of_type(events, "problem"):
                self.lesson.fault(
                    snippet.line, "This block draws nothing. Call steplab.show in it."
                )
        frames = [frame for f in data["figures"] for frame in f.get("frames", [f])]
        marked = self.lesson.catalogue.marked
        words = Markup("").join(
            Markup("<p>{}</p>").format(frame.get("caption") or marked(frame["alt"]))
            for frame in frames[:6]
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
            events = self._run_hidden(f"print('\\n', float(({claim.expression})))", claim.exercise)
            if problems := of_type(events, "problem"):
                message = f"{claim.expression} stopped with {problems[0]['summary']}."
            elif not self._is_right(claim, value := float(_printed(events).split()[-1]), tolerance):
                message = f"The text says {claim.shown}, but {claim.expression} gives {value:.6g}."
            else:
                continue
            message += " Correct the figure or its check."
            if tolerance is None:
                lesson.fault(claim.line, message)
            else:
                lesson.faults.append(Fault(quiz, f"question {claim.line}: {message}"))

    def _is_right(self, claim: Claim, value: float, tolerance: float | None) -> bool:
        """Outside English, a figure may also be written as 6,2 or 20.000."""
        readings = [claim.shown]
        if primary(self.lesson.catalogue.course["lang"]) != "en":
            readings.append(claim.shown.translate(str.maketrans(",.", ".,")))
        return any(_agrees(reading, value, tolerance) for reading in readings)

    def _interactive(self, snippet: Snippet) -> Json:
        """Tried with the solution, and then drawn with the starter, as a learner first sees it."""
        exercise = self.exercise(snippet.exercise)
        if exercise is None:
            fix = "Put it in an exercise's box, or make it a picture."
            self.lesson.fault(snippet.line, f"This block has no learner's code to draw. {fix}")
            return {"figures": []}
        workspace = workspaces.of_exercise(exercise)
        job = {
            "kind": "picture",
            "drawing": snippet.code,
            "values": {},
            "entry": exercise.entry,
            "timeLimit": TIME_LIMIT,
        }
        solved = self.engine.ask_once({**job, "files": exercise.solution}, workspace)
        for problem in of_type(solved, "problem"):
            message = f"With the solution, this picture stops: {problem['summary']}"
            self.lesson.fault(snippet.line, message)
        events = self.engine.ask_once({**job, "files": exercise.starter}, workspace)
        return {
            "exercise": exercise.id,
            "drawing": snippet.code,
            "controls": of_type(solved, "control"),
            "figures": _latest(of_type(events, "figure")),
            "problem": next(iter(of_type(events, "problem")), None),
        }

    def exercise(self, name: str) -> Exercise | None:
        """The one whose box a snippet is in, or else the lab's own."""
        return next((each for each in self.lab.exercises if each.name == name), None)

    def _run_hidden(self, code: str, exercise_name: str) -> list[Json]:
        """After one more line, which loads the solution and runs the lesson's set-up."""
        exercise = self.exercise(exercise_name)
        solution = exercise.solution[exercise.entry] if exercise else ""
        is_script = bool(exercise and recording.is_script(exercise, self.engine))
        prelude = _WITH_SOLUTION.format(solution=solution, is_script=is_script, setup=self.setup)
        return self._run(f"exec({prelude!r})\n{code}", exercise)

    def _run(
        self, code: str, solved: Exercise | None, typed: str = "", engine: Engine | None = None
    ) -> list[Json]:
        files = {**(solved.solution if solved else {}), EXAMPLE_FILE: code}
        workspace = workspaces.of_exercise(solved) if solved else workspaces.of_lesson(self.lab)
        job = {"kind": "run", "files": files, "entry": EXAMPLE_FILE, "typed": typed, "seed": 0}
        return (engine or self.engine).ask_once({**job, "timeLimit": TIME_LIMIT}, workspace)

    def _report(self, events: list[Json], offset: int, at_least: int = 0) -> None:
        for problem in of_type(events, "problem"):
            own = [step["line"] for step in problem["trace"] if step["file"] == EXAMPLE_FILE]
            line = max(offset + (own[-1] if own else problem["line"] or 0), at_least)
            self.lesson.fault(line, f"This code stops. {problem['summary']}. {problem['advice']}")


def _printed(events: list[Json]) -> str:
    return "".join(event["text"] for event in of_type(events, "output") if event["stream"] == "out")


def _output(events: list[Json], quoted: str) -> str:
    """With the error, if the output block shows that on purpose."""
    errors = [problem["summary"] for problem in of_type(events, "problem")[:1]]
    return _printed(events) + "".join(error for error in errors if error in quoted)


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
