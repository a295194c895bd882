"""Scores the tutor on lists of questions, with no browser. Exits with 1 if a target is missed."""

import argparse
import csv
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from steplab.builder import search_index, tutor_data
from steplab.builder.lab_page import question_data
from steplab.course import loading
from steplab.course.lesson import parse
from steplab.engine import toolchain
from steplab.engine.jobs import Json

HERE = Path(__file__).parent
MIN_FITTING, MAX_UNRELATED = 0.9, 0.03
Row = dict[str, str]


def data_of(course: Path) -> Json:
    """What a build gives the tutor. It runs none of the course's code."""
    lessons = []
    for lab in loading.load(course).labs:
        lesson = parse(lab.folder / "lesson.md", lab.lesson)
        quiz = [question_data(question, lambda how, text: how(text)) for question in lab.quiz]
        entries = search_index.gather(lesson, lab)
        lessons.append(tutor_data.of_lesson(lab.id, lesson.title, entries, quiz))
    return tutor_data.of_course(lessons)


def ask(course: Path, rows: list[Row]) -> list[Json]:
    questions = [
        {"question": row["question"], "lab": Path(row["lesson"]).name, "exercise": ""}
        | ({} if row["failed"] == "no" else {"failure": row["failed"].removeprefix("yes")})
        for row in rows
    ]
    job = json.dumps({"data": data_of(course), "questions": questions})
    command = [toolchain.program("npx"), "--no", "tsx", str(HERE / "ask.ts")]
    answers: list[Json] = json.loads(subprocess.check_output(command, input=job.encode(), cwd=HERE))
    return answers


def verdict(fits: str, answer: Json) -> str:
    """`fits` is a pattern for the passage shown. FAILURE and NOTHING stand for those answers."""
    shown = {"found": answer["text"], "failure": "FAILURE"}.get(answer["kind"], "NOTHING")
    pattern = re.sub("FAILURE|NOTHING", r"(?-i:^\g<0>$)", fits)
    if re.search(pattern, shown, re.IGNORECASE):
        return "fitting"
    return "unanswered" if shown == "NOTHING" else "unrelated"


def score(file: Path, show: str | None) -> bool:
    with file.open(encoding="utf-8", newline="") as text:
        rows = list(csv.DictReader(text, delimiter="\t", quoting=csv.QUOTE_NONE))
    counts: Counter[str] = Counter()
    for course in dict.fromkeys(Path(row["lesson"]).parent for row in rows):
        own = [row for row in rows if Path(row["lesson"]).parent == course]
        for row, answer in zip(own, ask(course, own), strict=True):
            judged = verdict(row["fits"], answer) if row.get("fits") else "unlabelled"
            counts[judged] += 1
            if show == "all" or (show and judged != "fitting"):
                print(f"{judged}: {row['question']} ({Path(row['lesson']).name})")
                print(f"    {answer['kind']} {answer['text']:.200}")
                print("".join(f"    or {other:.100}\n" for other in answer["others"]), end="")
    shares = ", ".join(f"{n} {name} ({n / len(rows):.1%})" for name, n in sorted(counts.items()))
    print(f"{file.name}: {len(rows)} questions, {shares}")
    return counts["fitting"] >= MIN_FITTING * len(rows) and (
        counts["unrelated"] < MAX_UNRELATED * len(rows)
    )


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tutor", description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path, default=sorted(HERE.glob("*.tsv")))
    parser.add_argument("--show", choices=["misses", "all"], help="print those answers too")
    arguments = parser.parse_args()
    met = [score(file, arguments.show) for file in arguments.lists]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
