"""The stored form of what the build learned from a lab's solution and mistakes."""

import json
from typing import Any

from ..grader.failure import Failure
from ..grader.grading import Recording
from ..grader.recognition import Known
from ..grader.values import decode, encode

# Both kinds of record cross JavaScript as text, which keeps nan, big integers, and 1.0 from 1.


def write_expected(expected: list[Any]) -> str:
    return json.dumps(encode(expected), separators=(",", ":"))


def write_failures(failures: dict[int, Failure]) -> str:
    signatures = {index: failure.signature for index, failure in failures.items()}
    return json.dumps([encode(signatures), failures[min(failures)].symptom], separators=(",", ":"))


def read(stored: dict[str, Any]) -> Recording:
    """Each of `stored["mistakes"]` has a name, a message, and its failures as written above."""
    return Recording(
        decode(json.loads(stored["expected"])),
        [
            Known(known["name"], known["message"], *decode(json.loads(known["failures"])))
            for known in stored["mistakes"]
        ],
    )
