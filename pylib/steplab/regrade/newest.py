"""Gathers one learner's work in a lab from all their files. An empty part replaces nothing."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import cache
from .spool import Spool
from .submission import Code, Submission

_CLOCK_SLACK_MS = 10 * 60 * 1000


class Part(NamedTuple):
    """Something in the spool, and the file that it came from."""

    path: str
    ticket: int


@dataclass
class LabWork:
    code: Part | None = None
    older_code: list[Part] = field(default_factory=list)
    """Each different version that `code` replaces, newest first."""
    too_long: list[str] = field(default_factory=list)
    """The files whose code is newer still, but over the limit."""
    written: dict[str, Part] = field(default_factory=dict)
    """The newest answer to each question."""
    attempts: list[Part] = field(default_factory=list)
    """At the test, newest first. The best one counts, as it does in the page."""

    @property
    def paths(self) -> set[str]:
        parts = [self.code, *self.written.values(), *self.attempts]
        return {*self.too_long, *(part.path for part in parts if part)}


def is_from_the_future(file: Submission) -> bool:
    return file.at > time.time() * 1000 + _CLOCK_SLACK_MS


def newest_first(
    files: list[Submission], when: Callable[[Submission], float] = lambda file: file.at
) -> list[Submission]:
    """By the learner's clock, as a later upload may well hold older work. Where the LMS gives
    an order of upload, that settles ties, and overrules a clock that is certainly out of step."""
    uploaded = sorted(files, key=lambda file: file.path, reverse=True)
    if all(file.upload for file in files):
        uploaded.sort(key=lambda file: file.upload or 0, reverse=True)
        one_is_fast = 0 < sum(map(is_from_the_future, files)) < len(files)
        if one_is_fast and len({file.upload for file in files}) == len(files):
            return uploaded
    return sorted(uploaded, key=lambda file: (when(file), file.at), reverse=True)


def gather(files: list[Submission], lab: str, spool: Spool) -> LabWork:
    work = LabWork()
    entries = {file: file.labs[lab] for file in newest_first(files) if lab in file.labs}
    _choose_code(work, {file: entry.code for file, entry in entries.items() if entry.code})
    attempts: dict[str, Part] = {}
    for file, (_, written, answers) in entries.items():
        if written is not None:
            for key, text in spool.get(written).items():
                if key not in work.written:
                    work.written[key] = Part(file.path, spool.put(text))
        if answers is not None:
            attempts.setdefault(cache.digest(spool.get(answers)), Part(file.path, answers))
    work.attempts = list(attempts.values())
    return work


def _choose_code(work: LabWork, codes: dict[Submission, Code]) -> None:
    versions: dict[str, Part] = {}
    for file in newest_first(list(codes), lambda file: codes[file].edited):
        ticket, digest, _ = codes[file]
        if ticket is not None:
            versions.setdefault(digest, Part(file.path, ticket))
        elif not versions:
            work.too_long.append(file.path)
    if versions:
        work.code, *work.older_code = versions.values()
