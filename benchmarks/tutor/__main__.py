"""Scores the tutor on lists of questions, with no browser. Exits with 1 if a target is missed."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from .asking import HERE
from .questions import answered, fits, verdict

MIN_FITTING, MAX_UNRELATED = 0.9, 0.03


def score(file: Path, show: str | None) -> bool:
    counts: Counter[str] = Counter()
    offered = guessed = 0
    for row, answer in answered(file):
        judged = verdict(row, answer)
        counts[judged] += 1
        if judged in ("unanswered", "unrelated"):
            offered += any(fits(row, other) for other in answer["others"])
        guessed += judged == "unrelated" and answer["kind"] == "found" and not answer["isSure"]
        if show == "all" or (show and judged != "fitting"):
            print(f"{judged}: {row['question']} ({Path(row['lesson']).name})")
            kind = "unsure" if answer["text"] and not answer["isSure"] else answer["kind"]
            print(f"    {kind} {answer['text']:.200}")
            print("".join(f"    or {other:.100}\n" for other in answer["others"]), end="")
    total = counts.total()
    shares = ", ".join(f"{n} {name} ({n / total:.1%})" for name, n in sorted(counts.items()))
    print(f"{file.name}: {total} questions, {shares}")
    print(f"    {offered} of the misses offer a fitting passage among their candidates")
    print(f"    {guessed} of the unrelated are shown as a guess")
    return counts["fitting"] >= MIN_FITTING * total and counts["unrelated"] < MAX_UNRELATED * total


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tutor", description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path, default=sorted(HERE.glob("*.tsv")))
    parser.add_argument("--show", choices=["misses", "all"], help="print those answers too")
    arguments = parser.parse_args()
    met = [score(file, arguments.show) for file in arguments.lists]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
