"""Scores the tutor on lists of questions, with no browser. Exits with 1 if a target is missed."""

import argparse
import csv
import re
import sys
from collections import Counter
from pathlib import Path

from steplab.engine.jobs import Json

from .asking import HERE, ask

MIN_FITTING, MAX_UNRELATED = 0.9, 0.03


def question_of(row: dict[str, str]) -> Json:
    """`failed` is "no", "yes", or what the page says of the failure."""
    asked = {"question": row["question"], "lab": Path(row["lesson"]).name, "exercise": ""}
    failed = row.get("failed") or "no"
    return asked if failed == "no" else {**asked, "failure": "" if failed == "yes" else failed}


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
        for row, answer in zip(own, ask(course, list(map(question_of, own))), strict=True):
            judged = verdict(row["fits"], answer) if row.get("fits") else "unlabelled"
            counts[judged] += 1
            if show == "all" or (show and judged != "fitting"):
                print(f"{judged}: {row['question']} ({Path(row['lesson']).name})")
                kind = "unsure" if answer["text"] and not answer["isSure"] else answer["kind"]
                print(f"    {kind} {answer['text']:.200}")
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
