"""Keeps code and verdicts out of memory, so that a large class needs no more than a small one."""

import json
from typing import IO, Any


class Spool:
    """JSON data in a temporary file, which has no name and goes when it is closed."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def put(self, data: object) -> int:
        """Gives the ticket for `get`."""
        ticket = self._file.seek(0, 2)
        self._file.write(json.dumps(data).encode() + b"\n")
        return ticket

    def get(self, ticket: int) -> Any:
        self._file.seek(ticket)
        return json.loads(self._file.readline())
