"""The one way a check says that the learner's code is wrong."""

from collections.abc import Sequence
from typing import Any

Marks = dict[str, Any]
"""What was wrong in one case, by part of the result. Equal marks mean the same behaviour."""


class Failure(BaseException):
    """Raise it with what happened, in the learner's values.

        raise Failure(f"Your agent took {steps} steps; 13 are enough.", symptom="detour")

    A known mistake is recognised when it fails with the same message. Where the message varies
    between learners who share a misconception, name the `symptom`, and that is matched instead.
    Each of `pictures` is a figure, or a function that draws one if this failure is the one shown.
    It is no `Exception`, so a learner's `except Exception` cannot swallow it.
    """

    def __init__(
        self, message: str, *, symptom: str | None = None, pictures: Sequence[Any] = ()
    ) -> None:
        super().__init__(message)
        self.message = message
        self.symptom = symptom
        self.pictures = list(pictures)
        self.marks: Marks = {"": symptom or message}
        self.line: int | None = None
        self.printed = ""

    def marked(self, marks: Marks) -> "Failure":
        """Matches mistakes on these values in place of the message."""
        self.marks = marks
        return self
