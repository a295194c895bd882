"""How one criterion fared, as data. `ResultSchema` in site/protocol/worker.ts has these fields."""

from typing import Any, Literal, TypedDict

from .comparison import Comparison
from .failure import Cause, Failure
from .messages import as_data, say, translated

Status = Literal["passed", "failed", "blocked", "broken"]


class Result(TypedDict):
    id: str
    status: Status
    cause: Cause | None
    blockedBy: str | None
    case: int | None
    """The index of the case that `message` is about."""
    file: str | None
    line: int | None
    message: str
    messageData: dict[str, Any] | None
    """The id and the parameters that `message` was made from."""
    mistake: str | None
    advice: str
    note: str
    """For the teacher."""
    printed: str
    comparison: Comparison | None
    pictures: list[Any]


def passed(criterion: str) -> Result:
    return _result(criterion, "passed", None, "")


def failed(criterion: str, failure: Failure, case: int) -> Result:
    result = _result(criterion, "failed", failure.cause, failure.message)
    result["case"] = case
    if failure.location:
        result.update({"file": failure.location.file, "line": failure.location.line})
    result.update({"printed": failure.printed, "note": failure.note})
    result["comparison"] = failure.comparison
    return result


def blocked(criterion: str, by: str, title: str) -> Result:
    return {
        **_result(criterion, "blocked", "blocked", say("blocked", title=title)),
        "blockedBy": by,
    }


def broken(criterion: str, note: str) -> Result:
    """Only for a fault that came before any of the learner's code ran."""
    return {**_result(criterion, "broken", "faulty-check", say("broken")), "note": note}


def _result(criterion: str, status: Status, cause: Cause | None, message: str) -> Result:
    return {
        "id": criterion,
        "status": status,
        "cause": cause,
        "blockedBy": None,
        "case": None,
        "file": None,
        "line": None,
        "message": translated(message),
        "messageData": as_data(message) if message else None,
        "mistake": None,
        "advice": "",
        "note": "",
        "printed": "",
        "comparison": None,
        "pictures": [],
    }
