"""Every message that a learner can read, in English, gathered from the source."""

from collections.abc import Iterator
from functools import cache as once
from pathlib import Path
from typing import NamedTuple

from ... import cache
from ...grader.english import ENGLISH


class Original(NamedTuple):
    context: str | None
    """For the feedback's messages, the id that `say` takes."""
    text: str
    plural: str | None
    file: str
    """Where it is written, which tells a translator what it is about."""

    @property
    def is_feedback(self) -> bool:
        """Whether Python says it, and not the page."""
        return self.file == _FEEDBACK


_FEEDBACK = "pylib/steplab/grader/english"
_CALLS = {
    "t": None,
    "tContext": ((1, "c"), 2),
    "tPlural": (1, 2),
    "t_context": ((1, "c"), 2),
    "t_plural": (1, 2),
}
_EXTRACTORS = {".ts": "javascript", ".tsx": "javascript", ".html": "jinja2", ".py": "python"}


@once
def originals() -> list[Original]:
    files = _files()
    key = cache.digest_files([*files, Path(__file__)])
    found = cache.remembered(
        "messages", key, lambda: [list(each) for file in files for each in _extracted(file)]
    )
    of_page: dict[tuple[str | None, str], Original] = {}
    for original in map(Original._make, found):
        of_page.setdefault(original[:2], original)
    of_feedback = [
        Original(name, said, None, _FEEDBACK)
        if isinstance(said, str)
        else Original(name, said[0], said[1], _FEEDBACK)
        for name, said in ENGLISH.items()
    ]
    return [*of_page.values(), *of_feedback]


def _files() -> list[Path]:
    folders = [cache.DATA / "site", cache.PACKAGE / "builder", cache.PACKAGE / "course"]
    every = (file for folder in folders for file in sorted(folder.rglob("*")))
    return [file for file in every if file.suffix in _EXTRACTORS]


def _extracted(file: Path) -> Iterator[Original]:
    from babel.messages.extract import extract_from_file

    method = _EXTRACTORS[file.suffix]
    options = {"jsx": file.suffix == ".tsx", "parse_template_string": True}
    if file.is_relative_to(cache.DATA / "site"):
        place = file.relative_to(cache.DATA)
    else:
        place = "pylib" / file.relative_to(cache.PACKAGE.parent)
    for _, text, _, context in extract_from_file(
        "jinja2.ext:babel_extract" if method == "jinja2" else method,
        file,
        _CALLS,
        options=options if method == "javascript" else {"silent": "false"},
    ):
        one, plural = (text, None) if isinstance(text, str) else text
        yield Original(context, one, plural, place.as_posix())
