"""The calls that an error passed through."""

from collections.abc import Iterator
from types import TracebackType


def links(error: BaseException) -> Iterator[TracebackType]:
    """From the outermost."""
    link = error.__traceback__
    while link:
        yield link
        link = link.tb_next


def last_link(error: BaseException) -> TracebackType | None:
    """Where it was raised."""
    return [None, *links(error)][-1]
