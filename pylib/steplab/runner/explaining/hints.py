"""A repair in words: first where, and then what sort of change."""

from typing import TypedDict

from ...grader.messages import say
from .. import learner_files
from .candidates import Candidate


class Repair(TypedDict):
    file: str
    code: str
    lines: list[int]
    where: str
    changes: list[str]


def of_repair(candidate: Candidate) -> Repair:
    changes = sorted({(change.line, change.edit.kind) for change in candidate.changes})
    lines = sorted({line for line, _ in changes})
    is_added = all(not change.old for change in candidate.changes)
    if len(lines) > 1:
        where = say("repair-lines", lines=", ".join(map(str, lines[:-1])), last=lines[-1])
    else:
        where = say("repair-new-line" if is_added else "repair-line", line=lines[0])
    ends_a_line = learner_files.text_of(candidate.file).endswith("\n")
    return {
        "file": candidate.file,
        "code": candidate.text if ends_a_line else candidate.text.removesuffix("\n"),
        "lines": lines,
        "where": where,
        "changes": [say(f"change-{kind}", line=line) for line, kind in changes],
    }
