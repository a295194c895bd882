"""Writes lesson.md: the notebook's text, with its code as the starter has it."""

import re
from pathlib import Path
from urllib.parse import unquote

from ...course import lesson
from ...course.markup import MARKDOWN, slug
from .files import Files
from .model import Code, Master, Text, Writing
from .text import Rewriter

_WHERE = "*The code on this page is in your file, `main.py`. Finish it there, and press Check.*"
_BOX = "::: write {} Your answer\nYour teacher has the model answer, and will mark yours.\n:::"


def written(master: Master, files: Files, has_exercise: bool) -> str:
    blocks: list[str] = []
    boxes: set[str] = set()
    for part in master.parts:
        if isinstance(part, Text) and part.cell.kind == "markdown":
            blocks.append(Rewriter(master, files, part.cell).rewritten(part.markdown))
        elif isinstance(part, Text):
            blocks.append(_fenced(part.markdown, "text"))
        elif isinstance(part, Writing):
            name = "-".join(re.findall(r"[^\W_]+", part.name)) or "answer"
            while name in boxes:
                name += f"-{part.cell.number}"
            boxes.add(name)
            blocks.append(_BOX.format(name))
        elif isinstance(part, Code):
            blocks += [_WHERE] if has_exercise and _WHERE not in blocks else []
            blocks.append(_fenced(part.starter, "python"))
    text = _titled("\n\n".join(filter(None, blocks)), master.file)
    text = _with_anchors(master, text)
    for fault in lesson.parse(Path("lesson.md"), text).faults:
        master.note(None, f"lesson.md, line {fault.line}: {fault.message}")
    return text


def _fenced(code: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code.rstrip()}\n{fence}" if code.strip() else ""


def _titled(text: str, file: Path) -> str:
    """The first heading is the title if it is of the top level. No other may be."""
    tokens, lines = MARKDOWN.parse(text), text.split("\n")
    words = (
        re.sub(r"[-_\s]+", " ", re.sub(r"(?<=[a-z]{3})(?=\d)", " ", file.stem)).strip()
        or "Notebook"
    )
    title = words[0].upper() + words[1:]
    headings = [(n, token) for n, token in enumerate(tokens) if token.type == "heading_open"]
    for index, token in reversed(headings):
        content = " ".join(tokens[index + 1].content.split())
        if token.tag == "h1" and token.map and not token.level and content:
            is_title = index == headings[0][0]
            title = content if is_title else title
            lines[slice(*token.map)] = [] if is_title else [f"## {content}"]
    return f"# {title}\n\n" + "\n".join(lines).strip("\n") + "\n"


def _with_anchors(master: Master, text: str) -> str:
    """Jupyter's anchors keep their capitals and their punctuation."""
    anchors = lesson.parse(Path("lesson.md"), text).anchors

    def link(found: re.Match[str]) -> str:
        if (anchor := slug(unquote(found[2]))) in anchors:
            return f"[{found[1]}](#{anchor})"
        master.note(None, f"The link to #{found[2]} is plain text now.")
        return found[1]

    return re.sub(r"\[([^\[\]]*)\]\(#([^\s()]+)\)", link, text)
