"""The one way a check says that the learner's code is wrong."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

from .location import Location
from .messages import Message, as_data

if TYPE_CHECKING:
    from .comparison import Comparison

Signature = dict[str, Any]
"""What was wrong in one case, by part of the result. Equal ones mean the same behaviour."""

Cause = Literal[
    "wrong-value",
    "wrong-output",
    "rule",
    "unusable-result",
    "missing-name",
    "parameters",
    "syntax",
    "error",
    "endless-loop",
    "time",
    "memory",
    "crash",
    "blocked",
    "not-reached",
    "faulty-check",
]
"""Why something did not pass. docs/interfaces.md says what each means."""


class Failure(BaseException):
    """Raise it with what happened, in the learner's values.

        raise Failure(f"Your agent took {steps} steps; 13 are enough.", symptom="detour")

    A known mistake is recognised when it fails with the same message. Where the message varies
    between learners who share a misconception, name the `symptom`, and that is matched instead.
    Each of `pictures` is a figure, or a function that draws one if this failure is the one shown.
    It is no `Exception`, so a learner's `except Exception` cannot swallow it.
    """

    def __init__(
        self,
        message: str,
        *,
        symptom: str | None = None,
        pictures: Sequence[Any] = (),
        cause: Cause = "wrong-value",
    ) -> None:
        super().__init__(message)
        self.message = message
        self.symptom = symptom
        self.pictures = list(pictures)
        self.cause = cause
        self.signature: Signature = {"": symptom or signature_of(message)}
        self.location: Location | None = None
        self.comparison: Comparison | None = None
        self.printed = ""
        self.note = ""
        """For the teacher."""
        self.is_slow = False
        """Whether it is slow to reach, so that further cases would keep a learner waiting."""

    def marked(self, signature: Signature) -> "Failure":
        """Matches mistakes on these values in place of the message."""
        self.signature = signature
        return self


class TimeUp(BaseException):
    """Raised in the learner's code when a time limit passes."""


def cause_of(error: BaseException) -> Cause:
    if isinstance(error, TimeUp):
        return "time"
    return "memory" if isinstance(error, MemoryError) else "error"


def signature_of(message: str) -> str:
    """The grader's own messages are told apart by id and parameters, whatever their wording."""
    return repr(as_data(message)) if isinstance(message, Message) else message
