"""Captures what a case prints."""

import io

MAX_EXPECTED = 50_000
MAX_CAPTURED = 4 * MAX_EXPECTED


class Printed(io.StringIO):
    """Keeps the first `MAX_CAPTURED` characters, so that a print loop cannot fill the memory."""

    def write(self, text: str) -> int:
        if (room := MAX_CAPTURED - self.tell()) > 0:
            super().write(text[:room])
        return len(text)

    def close(self) -> None:
        pass

    def reconfigure(self, **settings: object) -> None:
        """Programs for Windows often choose their encoding first."""
