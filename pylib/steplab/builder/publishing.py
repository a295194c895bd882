"""Puts a site in its folder, and leaves alone whatever Steplab did not write there."""

import json
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from .. import cache
from ..atomic import draft_folder, write_whole
from ..course.faults import InputError
from ..course.model import Course
from ..progress import warn

MARKER = "steplab-site.json"
"""Lists the files that Steplab wrote in a site's folder. It replaces and removes no others."""

_NOT_CONTENT = re.compile(
    r"\..*|thumbs\.db|desktop\.ini|__macosx|icon\r|cname|_headers|_redirects|robots\.txt"
    r"|(readme|licen[cs]e)(\.md|\.txt)?",
    re.IGNORECASE,
)
"""What an operating system, a host or a new repository puts in a folder that is otherwise empty."""


def publish(files: Mapping[str, bytes | Path], out: Path) -> None:
    """Writes all files aside first, then moves them in: assets before the pages that name them."""
    earlier = earlier_files(out)
    out.mkdir(parents=True, exist_ok=True)
    with draft_folder(out) as scratch:
        drafts = {}
        for number, (path, source) in enumerate(files.items()):
            content = source if isinstance(source, bytes) else source.read_bytes()
            if (out / path).exists():
                # An empty file, such as .nojekyll, does its work by being there.
                if not content or (out / path).read_bytes() == content:
                    continue
                if path not in earlier:
                    raise InputError(
                        f"{out / path} is not a file that Steplab wrote, so the site was left "
                        "alone. The site needs that name: move the file."
                    )
            drafts[path] = scratch / str(number)
            drafts[path].write_bytes(content)
        _write_marker(out, {*earlier, *files})
        for path, draft in drafts.items():
            (out / path).parent.mkdir(exist_ok=True)
            draft.replace(out / path)
    for path in earlier - files.keys():
        (out / path).unlink(missing_ok=True)
        if (out / path).parent.is_dir() and not any((out / path).parent.iterdir()):
            (out / path).parent.rmdir()
    _write_marker(out, set(files))


def is_empty(folder: Path) -> bool:
    """Also true of a folder that is not there yet."""
    return not folder.exists() or (
        folder.is_dir() and all(_NOT_CONTENT.fullmatch(entry.name) for entry in folder.iterdir())
    )


def earlier_files(out: Path) -> set[str]:
    """The files of the last site in `out`. Raises if the folder holds something else."""
    if is_empty(out):
        return set()
    try:
        listed = json.loads((out / MARKER).read_bytes())["files"]
        return {path for path in listed if (out / path).resolve().is_relative_to(out.resolve())}
    except (OSError, ValueError, LookupError, TypeError):
        raise InputError(
            f"{out} is not empty, and is not a site that Steplab made, so it was left alone. "
            "Give --out a new or empty folder."
        ) from None


def warn_of_shared_repository(course: Course, out: Path) -> None:
    """A host such as GitHub Pages may need the site's repository to be public."""
    has_secrets = not course.settings.solutions or any(e.hidden_checks for e in course.exercises)
    repository = _repository(course.folder)
    if not has_secrets or not repository or repository != _repository(out.resolve()):
        return
    git = shutil.which("git")
    command = ["check-ignore", "--quiet", "index.html"]
    if git and not subprocess.run([git, *command], cwd=out, capture_output=True).returncode:
        return
    warn(
        f"{out} is in the course's own Git repository. If that is public, so are the solutions "
        "and the hidden checks. Keep it private, and give the site a repository of its own."
    )


def _repository(folder: Path) -> Path | None:
    return next((root for root in (folder, *folder.parents) if (root / ".git").exists()), None)


def _write_marker(out: Path, files: set[str]) -> None:
    write_whole(out / MARKER, cache.as_bytes({"format": 1, "files": sorted(files)}))
