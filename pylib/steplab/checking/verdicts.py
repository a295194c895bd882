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


def add_explanation(verdict: Json, report: Json, explanation: Json | None) -> None:
    """To its first failed criterion. Failing all else, the line is where an error arose."""
    failed = next((each for each in verdict["criteria"] if each["status"] == "failed"), None)
    if not failed:
        return
    repair = explanation and explanation["repair"]
    result = next(each for each in report["results"] if each["id"] == failed["id"])
    errors = [each for each in (result, report["problem"]) if each and each["line"]]
    places = [repair, explanation, *({**each, "lines": [each["line"]]} for each in errors)]
    place = next((each for each in places if each and each["lines"]), None)
    failed |= {
        "file": place["file"] if place else None,
        "lines": place["lines"] if place else [],
        "repair": repair["code"] if repair else None,
        "observations": explanation["observations"] if explanation else [],
        "hints": [repair["where"], *repair["changes"]] if repair else [],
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
        told = [*criterion.get("observations", ()), *criterion.get("hints", ())]
        said = "\n".join([criterion["message"] + shown + note, *told])
        lines += textwrap.indent(said, " " * 10).splitlines()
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
