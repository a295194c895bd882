"""Python's own debugger needs a terminal, so `breakpoint()` does nothing unless a Run records."""

import re
import sys
from types import ModuleType
from typing import Any

from . import learner_files


class _Debugger(ModuleType):
    """`pdb`, with a `set_trace` that is `breakpoint`, even after pytest has put in its own."""

    @property
    def set_trace(self) -> Any:
        return breakpoint

    @set_trace.setter
    def set_trace(self, replacement: object) -> None:
        pass


def install() -> None:
    sys.breakpointhook = lambda *arguments, **options: None
    texts = learner_files.texts().values()
    if any("set_trace" in text and re.search(r"\bpdb\b", text) for text in texts):
        __import__("pdb").__class__ = _Debugger
