"""Which submissions are one learner's: by the id or name typed, unless their accounts differ."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import product
from typing import TypeVar

from .lms import Account
from .newest import newest_first
from .submission import Submission

K = TypeVar("K", bound=Hashable)

Person = list[Submission]


def people(submissions: list[Submission]) -> Iterator[list[Person]]:
    """For each id or name, the people who gave it. That is nearly always one."""
    for account, files in _grouped(submissions, lambda file: file.account).items():
        if account:
            _reconcile(files)
    shared = _shared_names(submissions)
    for claims in _grouped(submissions, _key).values():
        yield _split(claims, shared)


def _grouped(
    files: Iterable[Submission], key: Callable[[Submission], K]
) -> dict[K, list[Submission]]:
    groups = defaultdict(list)
    for file in files:
        groups[key(file)].append(file)
    return groups


def _key(file: Submission) -> Hashable:
    id, name = file.claim
    return ("id", id) if id else ("name", name) if name else file.account or file.path


def _reconcile(files: list[Submission]) -> None:
    """Among one account's files, an id may have been corrected, or a box left empty."""
    for name, same in _grouped(newest_first(files), lambda file: file.claim[1]).items():
        if name and (newest := next((file for file in same if file.id), None)):
            for file in same:
                if file.id and file.claim != newest.claim:
                    file.notes.append(
                        f"{file.path} has the id {file.id}, but the same account and name "
                        f"later gave {newest.id}."
                    )
                file.id = newest.id
    known = [file for file in files if file.id] or [file for file in files if file.name]
    if len({_key(file) for file in known}) == 1:
        for file in files:
            if not file.id and _names_agree(file.name, known[0].name):
                file.id, file.name = known[0].id, file.name or known[0].name


def _shared_names(submissions: list[Submission]) -> set[str]:
    """Moodle's names that stand for several people: namesakes, and everyone under blind marking.

    One name with two numbers but one claim is rather two downloads, unpacked into one folder.
    """
    claims = defaultdict(set)
    for file in submissions:
        if account := file.account:
            claim = file.claim if file.id else account.number
            claims[account.download, account.name].add((account.number, claim))
    return {
        name
        for (_, name), seen in claims.items()
        if len({number for number, _ in seen}) > 1 and len({claim for _, claim in seen}) > 1
    }


def _split(claims: list[Submission], shared: set[str]) -> list[Person]:
    by_account = _grouped(sorted(claims, key=lambda file: file.path), lambda file: file.account)
    loose = by_account.pop(None, [])
    found: list[Person] = []
    for files in [*by_account.values(), *([loose] if loose else [])]:
        fitting = [
            person
            for person in found
            if not any(_are_apart(*pair, shared) for pair in product(person, files))
        ]
        if len(fitting) == 1:
            fitting[0].extend(files)
        else:
            found.append(files)
    return found


def _are_apart(first: Submission, second: Submission, shared: set[str]) -> bool:
    """Whether two files from different accounts, or downloads, are from different people."""
    a, b = first.account, second.account
    if not (a and b):
        return False
    if _has_own_name(a, shared) and _has_own_name(b, shared):
        return _words(a.name) != _words(b.name)
    if (a.lms, a.download) == (b.lms, b.download):
        return True
    return not _names_agree(first.name, second.name)


def _has_own_name(account: Account, shared: set[str]) -> bool:
    return bool(account.name) and account.name not in shared


def _names_agree(first: str, second: str) -> bool:
    """As "Lee, Ann" and "ann" do."""
    return _words(first) <= _words(second) or _words(second) <= _words(first)


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\s,.]+", name.casefold()))
