"""A line in one of the learner's files."""

from typing import NamedTuple


class Location(NamedTuple):
    file: str
    line: int
    is_only_file: bool = True
    """If so, messages need not name the file."""
