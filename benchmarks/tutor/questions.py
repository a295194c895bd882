"""Reads a list of questions, and judges an answer by the list's pattern."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from steplab.engine.jobs import Json

from .asking import ask

Row = dict[str, str]


def answered(file: Path, *, with_evidence: bool = False) -> Iterator[tuple[Row, Json]]:
    with file.open(encoding="utf-8", newline="") as text:
        rows = list(csv.DictReader(text, delimiter="\t", quoting=csv.QUOTE_NONE))
    for course in dict.fromkeys(Path(row["lesson"]).parent for row in rows):
        own = [row for row in rows if Path(row["lesson"]).parent == course]
        answers = ask(course, list(map(_question_of, own)), with_evidence=with_evidence)
        yield from zip(own, answers, strict=True)


def fits(row: Row, shown: str) -> bool:
    """`shown` is a passage, or FAILURE or NOTHING, which stand for those answers."""
    pattern = re.sub("FAILURE|NOTHING", r"(?-i:^\g<0>$)", row["fits"])
    return bool(re.search(pattern, shown, re.IGNORECASE))


def verdict(row: Row, answer: Json) -> str:
    if not row.get("fits"):
        return "unlabelled"
    shown = {"found": answer["text"], "failure": "FAILURE"}.get(answer["kind"], "NOTHING")
    if fits(row, shown):
        return "fitting"
    return "unanswered" if shown == "NOTHING" else "unrelated"


def _question_of(row: Row) -> Json:
    """`failed` is "no", "yes", or what the page says of the failure."""
    asked = {"question": row["question"], "lab": Path(row["lesson"]).name, "exercise": ""}
    failed = row.get("failed") or "no"
    return asked if failed == "no" else {**asked, "failure": "" if failed == "yes" else failed}
