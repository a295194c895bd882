"""Runs the examples of the teachers' pages, taken from the Markdown itself."""

import re
import shlex
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from steplab.cache import BUNDLED_COURSE
from steplab.checking.verdicts import readable
from steplab.course import loading
from steplab.engine.jobs import of_type

from harness.courses import steplab
from harness.many_labs import write_labs

DOCS = Path(__file__).parents[2] / "docs"
GRADER = "from steplab.grader import *\n"


def fences(page):
    """Each block's language and content, with the paragraph before it."""
    paragraph = ""
    for token in MarkdownIt().parse((DOCS / page).read_text(encoding="utf-8")):
        if token.type == "inline":
            paragraph = token.content
        elif token.type == "fence":
            yield token.info, token.content, paragraph
            paragraph = ""


def blocks(page, language):
    return [content for info, content, _ in fences(page) if info == language]


def run_commands(transcript, folder):
    for entry in transcript.split("$ steplab ")[1:]:
        command, *quoted = entry.splitlines()
        done = steplab(*shlex.split(command), cwd=folder)
        assert done.returncode == ("  failed  " in entry), done.stdout + done.stderr
        printed = done.stdout.replace("\\", "/").splitlines()
        assert [line for line in quoted if line not in printed] == [], done.stdout


def test_the_tutorial(tmp_path):
    leap = tmp_path / "calendar/leap"
    for language, content, paragraph in fences("writing-a-lab.md"):
        if language == "console":
            run_commands(content, tmp_path)
            continue
        file = tmp_path / re.findall(r"`(calendar/\S+)`", paragraph)[0]
        if file.name == "lesson.md":  # The step that the text gives in words.
            for name in ("alternatives.py", "quiz.toml"):
                (leap / name).unlink()
        file.write_text(content, encoding="utf-8")
    assert "Leap years" in (tmp_path / "site/leap/index.html").read_text(encoding="utf-8")


def test_the_examples_of_pytest(tmp_path, open_lab):
    starter, solution = blocks("writing-a-lab.md", "python")[:2]
    example = DOCS.parent / "examples/first-steps/leap-tests"
    labs = {
        "leap": {"checks.py": None, "starter.py": starter, "solution.py": solution},
        "countdown": {"checks.py": None},
        "leap-tests": {file.name: file.read_bytes() for file in example.glob("*.*")},
    }
    transcripts = {}
    for language, content, paragraph in fences("pytest.md"):
        if language == "console":
            command, *transcripts[command.split()[3]] = content.splitlines()
            continue
        lab, name = re.findall(r"`calendar/([^/]+)/(\S+)`", paragraph)[0]
        assert lab != "leap-tests" or content in labs[lab][name].decode().replace("\r", "")
        labs[lab].setdefault(name, content)
    write_labs(tmp_path / "calendar", labs)
    assert len(transcripts) == len(labs)
    for folder, quoted in transcripts.items():
        lab = open_lab(tmp_path / folder)
        result = lab.grade(lab.starter)
        printed = readable({**result, "criteria": result["criteria"].values()})
        assert "\n".join(quoted) in printed, printed


def test_the_corridor_takes_at_most_twenty_lines_of_checks(tmp_path, open_lab):
    checks = blocks("checks.md", "python")[0]
    assert len(checks.splitlines()) <= 20
    names = ("starter.py", "solution.py")
    files = {name: (BUNDLED_COURSE / "corridor" / name).read_bytes() for name in names}
    lab = open_lab(write_labs(tmp_path, {"short": {**files, "checks.py": checks}}) / "short")
    assert lab.grade(lab.solution)["passed"]
    statuses = [criterion["status"] for criterion in lab.grade(lab.starter)["criteria"].values()]
    assert statuses == ["failed", "failed", "blocked"]


def test_the_examples_of_mistakes_a_quiz_and_an_equivalent_mutant(tmp_path):
    labs = {
        "average": {
            "starter.py": "",
            "solution.py": "POSTS = 10\ndef average(numbers): return sum(numbers) / len(numbers)",
            "checks.py": f"{GRADER}means = matches_solution('average', 'Means', cases=[[1, 2]])\n"
            "@criterion('Posts')\ndef posts(learner): expect(learner.POSTS, 10)",
            "mistakes.py": blocks("checks.md", "python")[1],
            "quiz.toml": blocks("course-format.md", "toml")[0],
        },
        "larger": {
            "solution.py": blocks("verify.md", "python")[0],
            "checks.py": f"{GRADER}a = matches_solution('larger', 'A', every(a=[1, 2], b=[1, 2]))",
            "lab.toml": blocks("verify.md", "toml")[0],
        },
    }
    done = steplab("verify", write_labs(tmp_path, labs), "--strict")
    assert done.returncode == 0, done.stdout
    assert "2 mistakes" in done.stdout
    assert "1 equivalent" in done.stdout
    assert len(loading.load(tmp_path).labs[0].quiz) == 2


# The values that the examples of pictures take as given.
GIVEN = """
from types import SimpleNamespace
from steplab import rl, show
V = estimate = exact = [-float(n) for n in range(16)]
P = rl.lake(["SFFF", "FHFH", "FFFH", "HFFG"])
env = SimpleNamespace(unwrapped=SimpleNamespace(desc=["SFFF", "FHFH", "FFFH", "HFFG"]))
states, best_actions = [36, 24, 25], [[0, 3]] * 16
a = b = means = counts = list(range(50))
always_right = lambda state: "right"
transitions = lambda state, action, *rest: P[state][action]
"""


@pytest.mark.parametrize("code", blocks("pictures.md", "python"), ids=lambda code: code[:20])
def test_the_examples_of_pictures(tmp_path, open_lab, code):
    events = open_lab(write_labs(tmp_path, {"any": {}}) / "any").run(GIVEN + code)
    assert of_type(events, "problem") == []
    drawn = len(re.findall(r"^(with )?show\.", code, re.MULTILINE))
    assert len(of_type(events, "figure")) == drawn
