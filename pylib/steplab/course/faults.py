"""Problems that the user can mend, gathered so that they are all reported at once."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Fault:
    file: Path
    message: str
    """What is wrong, and then the fix."""
    line: int | None = None

    def __str__(self) -> str:
        shown = self.file
        with suppress(ValueError):
            shown = self.file.relative_to(Path.cwd())
        return f"{shown}{f':{self.line}' if self.line else ''}: {self.message}"


class InputError(Exception):
    """Bad usage or input. The command prints it and exits with status 2."""


class CourseError(InputError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = list(dict.fromkeys(faults))
        super().__init__("\n".join(map(str, self.faults)))


def read_text(file: Path) -> str:
    """A user's text file, the same with or without a byte-order mark or CRLF line ends."""
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        fault = Fault(file, "This is not UTF-8 text. Save it with the encoding UTF-8.", line)
    except FileNotFoundError:
        fault = Fault(file, "This file is missing. Create it, or correct the name.")
    except OSError as error:
        fault = Fault(file, f"This file cannot be read: {error.strerror}.")
    raise CourseError([fault])
