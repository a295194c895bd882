"""Which tests are criteria, and their ids and titles."""

import inspect
import re
from collections import Counter
from hashlib import sha256

import pytest
from _pytest.skipping import evaluate_skip_marks, evaluate_xfail_marks

from ...grader.wording import text

_PLAIN = re.compile(r"[^\W_]+([-_][^\W_]+)*")
_LONGEST_CASE = 40
_LONGEST_TITLE = 160


def counts(item: pytest.Function) -> bool:
    """Not if the author has marked it to be skipped, or as expected to fail."""
    flags = ("__unittest_skip__", "__unittest_expecting_failure__")
    flagged = any(getattr(owner, flag, False) for owner in (item.obj, item.cls) for flag in flags)
    return not (flagged or evaluate_skip_marks(item) or evaluate_xfail_marks(item))


def by_id(items: list[pytest.Function]) -> dict[str, pytest.Function]:
    """`LeapTest::test_year[1900]` has the id `LeapTest-test-year-1900`.

    A short hash is added where an id loses something of the case, or is taken by another file.
    """
    found: dict[str, pytest.Function] = {}
    for item in items:
        case = item.callspec.id if hasattr(item, "callspec") else ""
        classes = [node.name for node in item.listchain() if isinstance(node, pytest.Class)]
        parts = [*classes, item.originalname, case[:_LONGEST_CASE]]
        if case and (len(case) > _LONGEST_CASE or not _PLAIN.fullmatch(case)):
            parts.append(_hash(case))
        name = "-".join(re.findall(r"[^\W_]+", " ".join(parts)))
        found[f"{name}-{_hash(item.nodeid)}" if name in found else name] = item
    return found


def titles(items: dict[str, pytest.Function]) -> dict[str, str]:
    """Tests with the same title are told apart by their class or their file."""
    plain = {name: _title(item) for name, item in items.items()}
    uses = Counter(plain.values())
    return {
        name: title if uses[title] == 1 else f"{_owner(items[name])}: {title}"
        for name, title in plain.items()
    }


def _title(item: pytest.Function) -> str:
    summary = inspect.cleandoc(item.function.__doc__ or "").partition("\n")[0].removesuffix(".")
    title = summary or _words(item.originalname)
    if hasattr(item, "callspec"):
        title += f" ({_case(item.callspec.id, item.callspec.params)})"
    return title if len(title) <= _LONGEST_TITLE else f"{title[:_LONGEST_TITLE]}..."


def _case(label: str, values: dict[str, object]) -> str:
    """The author's label, or the values in place of one that pytest made up, such as `items0-3`."""
    made_up = all(
        re.search(rf"{name}\d", label) or ascii(str(getattr(v, "__name__", v)))[1:-1] in label
        for name, v in values.items()
    )
    written = (f"{name}={getattr(v, '__name__', None) or text(v)}" for name, v in values.items())
    return re.sub(r" at 0x[0-9a-f]+", "", ", ".join(written)) if made_up else label


def _owner(item: pytest.Function) -> str:
    return _words(item.cls.__name__ if item.cls else item.path.stem)


def _words(name: str) -> str:
    words = re.sub(r"(?<=[a-z\d])[A-Z](?=[a-z])", lambda up: f" {up[0].lower()}", name)
    words = re.sub(r"^[Tt]est|[ _]tests?$", "", words).replace("_", " ").strip() or name
    return words[0].upper() + words[1:]


def _hash(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:6]
