"""What the names in Moodle's and Canvas's downloads say about who uploaded a file.

Moodle (mod/assign/classes/downloader.php) gives a folder, or a file's name, this start:

    Ann Lee_57_assignsubmission_file        Participant_57_..., under blind marking

Canvas (lib/content_zipper.rb) gives each file the user's number and then the upload's:

    leeann_123_4567_x.json    leeann_LATE_123_4567_x.json    LATE_anon_Ab3xZ_4567_x.json

A Canvas quiz runs the user's number into their name, so it cannot be told for certain:

    lee_ann123_question_89_4567_x.json
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

_MOODLE = re.compile(r"(?P<name>.*?)(?:_(?P<number>\d+))?_assignsubmission_(?:file_?)?")
_CANVAS = re.compile(
    r"(?:(?:LATE_)?anon_(?P<anonymous>[A-Za-z0-9]{5,})"
    r"|(?P<taker>[-a-z0-9_]*?[0-9])_question_[0-9]+"
    r"|(?P<name>(?:[a-z0-9_]|[^\x00-\x7f])*?)_(?:LATE_|late_)?(?P<user>[0-9]+))"
    r"_(?P<upload>[0-9]{3,20})_(?=.)"
)


class Account(NamedTuple):
    """Whoever uploaded a file. A learner cannot choose this."""

    lms: Literal["moodle", "canvas"]
    number: str
    download: str | None = None
    """The folder or zip outside which the number means nothing. Only Canvas's users have none."""
    name: str = ""
    """Moodle's name for the account, which other downloads repeat."""


class Origin(NamedTuple):
    account: Account
    upload: int | None
    """Canvas numbers uploads in the order that it got them."""
    name: str
    """The learner's, as the LMS wrote it. Canvas's anonymous marking gives none."""
    inner: str
    """What follows the LMS's words in the path."""


class _Named(NamedTuple):
    """A file, folder or zip whose name has an LMS's form."""

    parent: str
    path: str
    origin: Origin


def is_moodles(name: str) -> bool:
    """Moodle turns each underscore in a learner's name into a space, which tells its `._57_...`,
    for a learner called ".", from the `._Ann_57_...` that macOS leaves beside a file."""
    found = _MOODLE.match(name)
    return bool(found and "_" not in found["name"])


def origins(learners: Mapping[str, str]) -> dict[str, Origin]:
    """For the hand-ins that an LMS named. `learners` has whom each path claims to be from.

    The outermost submission counts, since the learner chose the names further in. But a teacher's
    `cs_2026_101_labs.zip` has Canvas's form too. So that form counts only in a Canvas download,
    known by a submission beyond doubt: one learner's work, with no LMS's name inside.
    """
    named = {path: list(_named_parts(path)) for path in learners}
    outer = {part for parts in named.values() for part in parts[:-1]}
    inside = defaultdict(set)
    for path, parts in named.items():
        if parts and parts[-1] not in outer and parts[-1].origin.account.lms == "canvas":
            inside[parts[-1]].add(learners[path])
    downloads = {part.parent for part, claims in inside.items() if len(claims) == 1}
    found: dict[str, Origin] = {}
    for path, parts in named.items():
        for part in parts:
            if part.origin.account.lms == "moodle" or part.parent in downloads:
                inner = (part.origin.inner + path.removeprefix(part.path)).lstrip("/")
                found.setdefault(path, part.origin._replace(inner=inner))
    return found


def _named_parts(path: str) -> Iterator[_Named]:
    parent = ""
    for name in path.split("/"):
        if origin := _origin(name, parent):
            yield _Named(parent, parent + name, origin)
        parent += f"{name}/"


def _origin(name: str, download: str) -> Origin | None:
    """Where a name has both forms, the one that ends first is the LMS's own."""
    moodle, canvas = _MOODLE.match(name), _CANVAS.match(name)
    if moodle and not (canvas and canvas.end() + 1 < moodle.end("name")):
        account = Account("moodle", moodle["number"] or "", download, moodle["name"])
        return Origin(account, None, moodle["name"].replace("_", " "), name[moodle.end() :])
    if not canvas:
        return None
    stand_in = canvas["anonymous"] or canvas["taker"]
    account = (
        Account("canvas", stand_in, download) if stand_in else Account("canvas", canvas["user"])
    )
    return Origin(account, int(canvas["upload"]), canvas["name"] or "", name[canvas.end() :])
