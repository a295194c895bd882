"""Has the modules of the working folder imported anew, as another process would."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType

from .. import learner_files


@contextmanager
def imports(*others: str) -> Iterator[None]:
    """The block's copies are dropped after it. `others` are further modules to treat so."""
    before, path = _take_out(others), sys.path[:]
    try:
        yield
    finally:
        _take_out(others)
        sys.modules.update(before)
        sys.path[:] = path


def _take_out(others: tuple[str, ...]) -> dict[str, ModuleType]:
    folder = learner_files.path_of("")
    names = {
        name
        for name, module in list(sys.modules.items())
        if name in others or str(getattr(module, "__dict__", {}).get("__file__")).startswith(folder)
    }
    # A folder with no __init__.py has no file, and would hand out the old copies of its modules.
    names |= {name.rsplit(".", up)[0] for name in names for up in range(name.count(".") + 1)}
    return {name: sys.modules.pop(name) for name in names if name in sys.modules}
