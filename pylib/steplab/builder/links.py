"""Points a lesson's links and images at the site's files, and finds those that lead nowhere."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import TypedDict
from urllib.parse import unquote, urlsplit

from .. import cache
from ..course.faults import Fault
from ..course.lesson import Lesson
from ..course.model import Lab


class PageLink(TypedDict):
    """A link to a page of the site. It can be judged only once every lesson has been read."""

    page: str
    anchor: str
    line: int


def images(lesson: Lesson) -> list[str]:
    """Their paths in the lab's folder. Call it before `resolve`."""
    return [_path(str(link.token.attrs["src"])) for link in lesson.links if link.attribute == "src"]


def _path(target: str) -> str:
    return posixpath.normpath(unquote(urlsplit(target).path).replace("\\", "/"))


def resolve(lesson: Lesson, lab: Lab) -> tuple[list[str], list[PageLink]]:
    """Gives the stored files that the lesson links to, and its links to pages."""
    assets: list[str] = []
    pages: list[PageLink] = []
    files = lab.every_file
    for token, attribute, line in lesson.links:
        target = str(token.attrs[attribute])
        url = urlsplit(target)
        path = _path(target)
        page = re.fullmatch(r"\.\.(?:/([^/.]+))?(?:/lesson\.md|/index\.html)?", path)
        if attribute == "src" and not token.content.strip():
            lesson.fault(
                line, "This image has no text alternative. Write one: ![what it shows](...)"
            )
        if url.scheme or url.netloc:
            if attribute == "src" and url.scheme != "data":
                lesson.fault(line, f"The site works offline. Copy {target} into the lab's folder.")
        elif path in files:
            name = PurePosixPath(path)
            stem = re.sub(r"\W+", "-", name.stem, flags=re.ASCII)
            assets.append(cache.store(stem, name.suffix, files[path]))
            token.attrSet(attribute, f"../assets/{assets[-1]}")
            if attribute == "href":
                token.attrSet("download", name.name)
        elif any(PurePosixPath(path).is_relative_to(name) for name in lab.left_out):
            # Only its words stay. The warning about the file has named this line.
            del token.attrs[attribute]
            if attribute == "src":
                token.type = "text"
        elif attribute == "href" and (page or not url.path):
            other = (page[1] or "") if page else lab.id
            pages.append({"page": other, "anchor": unquote(url.fragment), "line": line})
            address = posixpath.join("..", other, "index.html")
            token.attrSet("href", address + (f"#{url.fragment}" if url.fragment else ""))
            if not url.path:
                token.attrSet("href", f"#{url.fragment}")
        else:
            fix = "Put the file there, or link to a lab as ../its-id/."
            lesson.fault(line, f"{unquote(target)} is not a file that this lab ships. {fix}")
    return assets, pages


def without_links_to(pages: Collection[str], html: str) -> str:
    """Leaves only the words of each link to one of these labs."""
    link = re.compile(r'<a href="\.\./([^/"]+)/index\.html[^>]*>(.*?)</a>', re.DOTALL)
    return link.sub(lambda found: found[2] if found[1] in pages else found[0], html)


def broken(
    file: Path, links: list[PageLink], anchors: Mapping[str, list[str] | None]
) -> Iterator[Fault]:
    """`anchors` has every page of the site, with its ids if they are known."""
    for link in links:
        page, anchor = link["page"], link["anchor"]
        if page not in anchors:
            message = f"This links to {page}, which is not a lab of the course. Correct the link."
            yield Fault(file, message, link["line"])
        elif anchor and (ids := anchors[page]) is not None and anchor not in ids:
            message = f"{page} has no #{anchor}. Link to one of: {', '.join(ids)}."
            yield Fault(file, message, link["line"])
