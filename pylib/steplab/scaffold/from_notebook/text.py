"""Rewrites one cell of Jupyter's Markdown as a lesson's."""

import base64
import re
from pathlib import PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt

from ...course.markup import MarkupError, maths
from . import tags
from .files import Files
from .model import Cell, Master

_JUPYTER = MarkdownIt("commonmark")
_IN_A_PARAGRAPH = r"(?:(?!\n\s*\n).)"
_MONEY = r"\d[^$]*\$\d|\d[^$\\^_=+]*\s\$"
_VERBATIM = re.compile(
    rf"(?P<comment><!--.*?-->)|(?P<ticks>`+){_IN_A_PARAGRAPH}+?(?P=ticks)|\\+\$"
    r"|\$\$(?P<block>.+?)\$\$|\\\\\[(?P<brackets>.+?)\\\\\]|\\\\\((?P<round>.+?)\\\\\)"
    r"|(?P<environment>\\begin\{(?P<name>[\w*]+)\}.*?\\end\{(?P=name)\})"
    rf"|\$(?!{_MONEY})(?P<inline>(?:\\\$|(?!\$){_IN_A_PARAGRAPH})++)\$|(?P<dollar>\$)",
    re.DOTALL,
)
_TARGET = (
    r"(?:<(?P<quoted>[^<>\n]*)>|(?P<bare>(?:[^\s()]|\([^\s()]*\))*+))(?:\s+[\"'][^\n]*?[\"'])?"
)
_IMAGE = re.compile(rf"!\[(?P<words>[^\[\]]*)\]\(\s*{_TARGET}\s*\)")
_LINK = re.compile(rf"(?<!!)\[(?P<words>(?:[^\[\]]|\[[^\[\]]*\])*)\]\(\s*{_TARGET}\s*\)")


class Rewriter:
    def __init__(self, master: Master, files: Files, cell: Cell) -> None:
        self.master, self.files, self.cell = master, files, cell
        self.held: list[str] = []
        """Code and maths, which stand in the text as numbers while the rest is rewritten."""

    def rewritten(self, markdown: str) -> str:
        text = _VERBATIM.sub(self._verbatim, self._without_code(markdown))
        text = tags.as_markdown(text, self._lost)
        text = _LINK.sub(self._link, _IMAGE.sub(self._image, text))
        text = re.sub(r"(?m)^([ >]*):::", r"\1\\:::", text).replace("{check=", "{ check=")
        text = re.sub(r"(?m)^(#{1,6})(?=[^\W\d_])", r"\1 ", text)
        text = re.sub(r"\n\s*\n\s*\n", "\n\n", re.sub(r"  \n[ \t]*\n(?=\S)", "  \n", text))
        text = re.sub(r" *(\n\n\0\d+\0\n\n) (?! )", r"\1", text)
        return re.sub("\0(\\d+)\0", lambda number: self.held[int(number[1])], text).strip("\n")

    def _hold(self, text: str) -> str:
        self.held.append(text)
        return f"\0{len(self.held) - 1}\0"

    def _without_code(self, markdown: str) -> str:
        lines = markdown.split("\n")
        for token in reversed(_JUPYTER.parse(markdown)):
            span = slice(*token.map or (0, 0))
            block = lines[span]
            if token.type == "html_block" and "<pre" not in token.content:
                lines[span] = [line.lstrip() for line in block]  # Indented text would be code.
            elif token.type == "fence":
                # After the language, a lesson's fence has words with meanings of their own.
                start = block[0][: block[0].index(token.markup)]
                language = re.sub(r"^output$", "text", next(iter(token.info.split()), ""))
                block[0] = start + token.markup + language
                if len(block) < 2 or token.markup not in block[-1]:
                    block.append(start + token.markup)
            if token.type in ("fence", "code_block"):
                lines[span] = [self._hold("\n".join(block))]
        return "\n".join(lines)

    def _verbatim(self, found: re.Match[str]) -> str:
        if found["comment"]:
            return ""
        if found["dollar"]:
            return "\\$"
        block = found["block"] or found["brackets"] or found["environment"]
        latex = block or found["inline"] or found["round"]
        if not latex or "\0" in latex:
            return found[0] if "\0" in found[0] else self._hold(found[0].replace("\\\\$", "\\$"))
        latex = re.sub(r"\n\s*\n", "\n", latex.strip()) if block else " ".join(latex.split())
        latex = re.sub(r"(?<!\\)#", r"\\#", latex)
        try:
            maths(latex, block=bool(block))
        except MarkupError:
            brief = " ".join(latex.split())
            self.master.note(self.cell, f"This formula cannot be read, so is code: {brief[:60]}")
            return self._hold(f"`` {brief} ``")
        line = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
        if block and "|" not in line:
            return "\n\n" + self._hold(f"$$\n{latex}\n$$") + "\n\n"
        # Next to a digit, a lesson takes a dollar sign for money.
        before, after = line[-1:].isdigit(), found.string[found.end() :][:1].isdigit()
        return self._hold(f"{' ' * before}${' '.join(latex.split())}${' ' * after}")

    def _lost(self, tag: str) -> None:
        what = "is no longer folded away" if tag == "details" else "is left out"
        self.master.note(self.cell, f"The content of <{tag}> {what}.")

    def _image(self, image: re.Match[str]) -> str:
        target = image["quoted"] or image["bare"] or ""
        name = unquote(target.removeprefix("attachment:"))
        words = image["words"].strip()
        if not words:
            words = (
                "Picture" if target.startswith("data:") else PurePosixPath(name).stem or "Picture"
            )
            self.master.note(self.cell, "An image has no text alternative. Write one in lesson.md.")
        if target.startswith("data:"):
            return f"![{words}]({target})"
        if re.match(r"(https?:)?//", target):
            self.master.note(
                self.cell, f"The site works offline, so this image is a link: {target}"
            )
            return f"[{words}](<{target}>)"
        if target.startswith("attachment:"):
            name = self._attachment(name)
        elif not self._is_copied(name):
            name = ""
        if not name:
            self.master.note(self.cell, f"The image {target} is left out, since it is not there.")
        return f"![{words}]({quote(name)})" if name else words

    def _attachment(self, name: str) -> str:
        for kind, data in self.cell.attachments.get(name, {}).items():
            suffix = kind.removeprefix("image/").partition("+")[0]
            is_text = str(data).lstrip().startswith("<")
            try:
                content = str(data).encode() if is_text else base64.b64decode(data)
            except (ValueError, TypeError):
                continue
            if suffix.isalnum():
                path = (
                    f"images/cell-{self.cell.number}-{list(self.cell.attachments).index(name) + 1}"
                )
                self.files.contents[f"{path}.{suffix}"] = content
                return f"{path}.{suffix}"
        return ""

    def _is_copied(self, name: str) -> bool:
        is_folder = not PurePosixPath(name).suffix
        return not is_folder and self.files.copy(self.cell, name)

    def _link(self, link: re.Match[str]) -> str:
        target = link["quoted"] or link["bare"] or ""
        if re.match(r"\w+:|//|#.", target) or self._is_copied(unquote(urlsplit(target).path)):
            return f"[{link['words']}]({quote(target, safe='%/:?#&=@+,;~!*')})"
        self.master.note(self.cell, f"The link to {target} is plain text now.")
        return link["words"]
