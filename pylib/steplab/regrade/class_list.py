"""Gives learners their email addresses from a list of the class, as one kind of id for them all.

Moodle imports by one kind. Its file names hold no id, and a hand-in made inside it has a username.
Moodle heads its grading worksheet and its list of participants in the site's language, so a cell
is known by its form, and the headings are not read.
"""

import csv
import io
import json
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ..course.faults import InputError
from .hand_in import one_line
from .roster import Learner
from .uploads import MAX_FILE_BYTES

_EMAIL = re.compile(r"[^\s@,;]+@[^\s@,;]+")
_PARTICIPANT = re.compile(r"[^\d@]+?(\d+)")
"""The worksheet's first cell, "Participant 57", has the number in that learner's file names."""
_FIX = "Give Moodle's grading worksheet, or its list of participants, as a CSV file."

Name = tuple[str, ...]
"""Its words in the order of the alphabet, so that "Lee, Ann" is "Ann Lee"."""


class Member(NamedTuple):
    email: str
    ids: set[str]
    """Whatever a learner could have given as an id."""
    names: set[Name]
    """Each cell, and each two neighbours, as a first and a last name are."""
    number: str | None


def read(file: Path) -> list[Member]:
    if not file.is_file() or file.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{file} is missing, or far too large for a list of a class. {_FIX}")
    content = file.read_bytes()
    try:
        text = content.decode(json.detect_encoding(content))
        readings = [_members(text, delimiter) for delimiter in ",;\t"]
    except (UnicodeError, csv.Error):
        raise InputError(f"{file} is not CSV text in UTF-8. {_FIX}") from None
    if not (members := max(readings, key=len)):
        raise InputError(f"{file} has no row with a name and an email address. {_FIX}")
    return members


def _members(text: str, delimiter: str) -> list[Member]:
    members = []
    for row in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter):
        cells = [one_line(cell) for cell in row]
        emails = [cell for cell in cells if _EMAIL.fullmatch(cell)]
        if emails and cells[1:]:
            ids = {cell.casefold() for cell in [*cells, emails[-1].partition("@")[0]]}
            names = {_name(name) for name in [*cells, *map(" ".join, pairwise(cells))]}
            number = _PARTICIPANT.fullmatch(cells[0])
            whole = {name for name in names if len(name) > 1}
            members.append(Member(emails[-1], ids - {""}, whole, number and number[1]))
    return members


def _name(text: str) -> Name:
    """Moodle drops apostrophes and the like from a file's name."""
    return tuple(sorted(re.sub(r"[^\w\s]", "", re.sub("[,_]", " ", text.casefold())).split()))


def give_ids(learners: list[Learner], members: list[Member]) -> None:
    """Only where one row of the list is one learner's beyond doubt."""
    found = []
    for learner in learners:
        named = _named(learner, members)
        known = {member.email for member in members if learner.id.casefold() in member.ids}
        if named and known and named.isdisjoint(known):
            learner.disputed = True
            learner.notes.append("In the class list, this id and this name are different people's.")
        else:
            found.append((learner, named & known or named or known, bool(known)))
    claims = Counter(email for _, emails, _ in found if len(emails) == 1 for email in emails)
    for learner, emails, is_known in found:
        if not emails:
            learner.notes.append("The class list does not have this learner, so it gave no id.")
        elif len(emails) > 1:
            learner.notes.append("The class list has several who could be this, so it gave no id.")
        elif claims[email := emails.pop()] > 1:
            learner.disputed = True
            learner.notes.append(f"Another row could be {email} too, so the class list gave no id.")
        else:
            if learner.id and not is_known:
                learner.notes.append(f"The class list lacks {learner.id}, so it went by the name.")
            learner.id, learner.disputed = email, False


def _named(learner: Learner, members: list[Member]) -> set[str]:
    """Moodle's own name for the account comes before one that was typed."""
    accounts = [file.account for file in learner.files if file.account and file.account.name]
    names = {_name(account.name) for account in accounts} or {_name(learner.name)}
    namesakes = [member for member in members if member.names & names]
    numbered = [each for each in namesakes if each.number in {a.number for a in accounts}]
    return {member.email for member in numbered or namesakes}
