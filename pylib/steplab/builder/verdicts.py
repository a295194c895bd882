"""A report in the form that `steplab check` prints. Other programs rely on its fields."""

from .engine import Json
from .recording import Recorded, passed


def verdict(file: str, lab: str, recorded: Recorded, report: Json) -> Json:
    results = {result["id"]: result for result in report["results"]}
    return {
        "file": file,
        "lab": lab,
        "passed": passed(report) and len(results) == len(recorded["criteria"]),
        "error": _error(report["problem"]),
        "criteria": [
            _criterion(
                criterion["id"], criterion["title"], results.get(criterion["id"], _UNREACHED)
            )
            for criterion in recorded["criteria"]
        ],
    }


_UNREACHED = {"status": "failed", "message": "This was not reached.", "advice": "", "mistake": None}


def _criterion(name: str, title: str, result: Json) -> Json:
    return {
        "id": name,
        "title": title,
        "status": result["status"],
        "message": f"{result['message']}\n{result['advice']}".strip(),
        "mistake": result["mistake"],
    }


def _error(problem: Json | None) -> str | None:
    if problem is None:
        return None
    place = f"Line {problem['line']}: " if problem["line"] else ""
    return f"{place}{problem['summary']}\n{problem['advice']}".strip()
