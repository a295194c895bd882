"""Whose each plain file is. It has no name inside, so its path must say."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from typing import NamedTuple

from . import lms
from .source_files import ENDING

_PACKING = re.compile(r"(?: ?\(\d+\))?(?:\.(?:zip|json|ipynb))?$", re.IGNORECASE)


class Owner(NamedTuple):
    key: Hashable
    name: str
    origin: lms.Origin | None
    """None where the teacher, or the learner, named the file or its folder."""
    inner: str
    """The path that the learner gave the file."""


def of(paths: Collection[str], own_names: Collection[str]) -> dict[str, Owner]:
    """`own_names` are the exercise's files, which are nobody's name."""
    origins = lms.origins(dict.fromkeys(paths, ""))
    for path in list(_only_like_canvas(origins)):
        del origins[path]
    numbers = defaultdict(set)
    for origin in origins.values():
        numbers[origin.name].add(origin.account.number)
    found = {}
    for path, origin in origins.items():
        system, number, *_ = origin.account
        # Only its number tells namesakes apart, or anyone under blind marking.
        is_unique = origin.name and len(numbers[origin.name]) == 1
        name = origin.name if is_unique else f"{origin.name} {number}".strip()
        found[path] = Owner((system, number, origin.name), name, origin, origin.inner)
    loose = {path: path.split("/") for path in paths if path not in origins}
    depth = _class_depth(list(loose.values()), own_names)
    for path, parts in loose.items():
        outer, *inner = parts[depth:]
        is_nameless = not inner and outer in own_names
        name = "" if is_nameless else _PACKING.sub("", ENDING.sub("", outer), count=1).strip()
        found[path] = Owner(name.casefold(), name, None, "/".join(inner) or outer)
    return found


def _only_like_canvas(origins: dict[str, lms.Origin]) -> Iterator[str]:
    """Canvas never repeats an upload's number, as lab_1_2026_ann.py and lab_1_2026_bo.py do."""
    uploads = defaultdict(set)
    for origin in origins.values():
        uploads[origin.upload].add((origin.account.number, origin.inner.partition("/")[0]))
    return (path for path, each in origins.items() if each.upload and len(uploads[each.upload]) > 1)


def _class_depth(paths: list[list[str]], own_names: Collection[str]) -> int:
    """How many folders or zips are round the whole class, and so are no learner's."""
    depth = 0
    while paths and all(len(path) > depth + 1 and path[depth] == paths[0][depth] for path in paths):
        inside = ["/".join(path[depth + 1 :]) for path in paths]
        is_one_file = len(inside) == 1 and "/" not in inside[0]
        if is_one_file or 2 * sum(name in own_names for name in inside) >= len(inside):
            break  # It is one learner's.
        depth += 1
    return depth
