"""A report in the form that `steplab check` prints. Other programs rely on its fields."""

import textwrap

from ..course.model import Exercise
from ..engine.jobs import Json
from .comparison import as_text
from .recording import CriterionInfo, Recorded


def verdict(file: str, exercise: Exercise, recorded: Recorded, report: Json) -> Json:
    results = {result["id"]: result for result in report["results"]}
    tried = [criterion for criterion in recorded["criteria"] if criterion["id"] in results]
    return {
        "file": file,
        "lab": exercise.id,
        "passed": report["passed"],
        "score": report["score"],
        "earned": report["earned"],
        "possible": report["possible"],
        "error": _error(report["problem"], names_file=len(exercise.starter) > 1),
        "criteria": [_criterion(each, results[each["id"]]) for each in tried],
    }


def readable(verdict: Json) -> str:
    lines = [f"{verdict['file']}: {'passed' if verdict['passed'] else 'not passed'}"]
    if verdict["error"]:
        lines.append(textwrap.indent(verdict["error"], "  "))
    is_weighted = any(criterion["points"] != 1 for criterion in verdict["criteria"])
    for criterion in verdict["criteria"]:
        worth = f" ({in_points(criterion['points'])})" if is_weighted else ""
        lines.append(f"  {criterion['status']:8}{criterion['title']}{worth}")
        note = f"\nFor the teacher: {criterion['note']}" if criterion["note"] else ""
        shown = f"\n{criterion['comparison']}" if criterion["comparison"] else ""
        lines += textwrap.indent(criterion["message"] + shown + note, " " * 10).splitlines()
    if verdict["score"] is not None:
        cost = ", with the error counted as one more failed criterion" if verdict["error"] else ""
        lines.append(f"  Score: {verdict['score']:g} of 100{cost}")
        if is_weighted:
            lines.append(f"  Points: {figure(verdict['earned'])} of {figure(verdict['possible'])}")
    return "\n".join(lines)


def figure(number: float) -> str:
    return f"{number:.2f}".rstrip("0").removesuffix(".")


def in_points(number: float) -> str:
    return "1 point" if number == 1 else f"{figure(number)} points"


def _criterion(criterion: CriterionInfo, result: Json) -> Json:
    return {
        "id": result["id"],
        "title": criterion["title"],
        "points": criterion["points"],
        "status": result["status"],
        "cause": result["cause"],
        "message": f"{result['message']}\n{result['advice']}".strip(),
        "mistake": result["mistake"],
        "note": result["note"] or None,
        "comparison": as_text(result["comparison"]) if result["comparison"] else None,
    }


def _error(problem: Json | None, *, names_file: bool) -> str | None:
    if problem is None:
        return None
    file = f" of {problem['file']}" if names_file else ""
    place = f"Line {problem['line']}{file}: " if problem["line"] else ""
    return f"{place}{problem['summary']}\n{problem['advice']}".strip()
