"""A report in the form that `steplab check` prints. Other programs rely on its fields."""

from ..engine.jobs import Json
from .recording import Recorded


def verdict(file: str, lab: str, recorded: Recorded, report: Json) -> Json:
    results = {result["id"]: result for result in report["results"]}
    tried = [criterion for criterion in recorded["criteria"] if criterion["id"] in results]
    return {
        "file": file,
        "lab": lab,
        "passed": report["passed"],
        "score": report["score"],
        "error": _error(report["problem"]),
        "criteria": [_criterion(c["title"], results[c["id"]]) for c in tried],
    }


def _criterion(title: str, result: Json) -> Json:
    return {
        "id": result["id"],
        "title": title,
        "status": result["status"],
        "cause": result["cause"],
        "message": f"{result['message']}\n{result['advice']}".strip(),
        "mistake": result["mistake"],
        "note": result["note"] or None,
    }


def _error(problem: Json | None) -> str | None:
    if problem is None:
        return None
    place = f"Line {problem['line']}: " if problem["line"] else ""
    return f"{place}{problem['summary']}\n{problem['advice']}".strip()
