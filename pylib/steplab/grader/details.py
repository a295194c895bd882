"""What is wrong with one part of a value, before it is known how that part is named."""

from typing import Any, NamedTuple

from .messages import joined, say


class Detail(NamedTuple):
    name: str
    """english/differences.py has a sentence for it about each subject."""
    params: dict[str, Any]
    sequel: str = ""
    """A sentence that follows."""

    def about(self, subject: str, **place: str) -> str:
        return joined(say(f"{subject}-{self.name}", **place, **self.params), self.sequel)


def detail(name: str, /, **params: Any) -> Detail:
    return Detail(name, params)
