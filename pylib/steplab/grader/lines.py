"""Finds where two texts first differ, and names the kind of slip."""

import math
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from .compare import differ
from .messages import say

_NUMBER = r"(?:(?<![\w)])-)?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?"
_TOKEN = re.compile(rf"(?P<number>{_NUMBER})|[^\W\d]+|\s+|.", re.DOTALL)
_PADDED = re.compile(r"0\d")
"""As in 09:05, where the form is the point."""
_NOISE = 1e-11
"""Allows for another order of summing, and still notices a cent in a hundred million."""


class Line(NamedTuple):
    number: int
    start: int
    """Its place in the whole text."""
    text: str


class Leniency(NamedTuple):
    """What else makes no difference, beyond spaces at a line's end and blank lines at the end."""

    ignore_case: bool = False
    ignore_spacing: bool = False
    numbers_by_value: bool = False
    tolerance: float | None = None

    def lines(self, whole: str) -> list[Line]:
        found, start = [], 0
        for number, line in enumerate(whole.rstrip().split("\n") if whole.strip() else [], 1):
            if line.strip() or not self.ignore_spacing:
                found.append(Line(number, start, line.rstrip()))
            start += len(line) + 1
        return found

    def columns(self, theirs: str, ours: str) -> tuple[slice, slice] | None:
        """The first word, number or sign in each line that differs from the other's."""
        if theirs == ours or _composed(theirs) == _composed(ours):
            return None
        one, other = self._tokens(theirs), self._tokens(ours)
        same = 0
        while same < min(len(one), len(other)) and self._agree(one[same], other[same]):
            same += 1
        if same == len(one) == len(other):
            return None
        return _span(one, same, len(theirs)), _span(other, same, len(ours))

    def agree(self, theirs: str, ours: str) -> bool:
        return self.columns(theirs, ours) is None

    def summary(self, whole: str) -> str:
        """The same for two texts that differ only in the ways that are ignored."""

        def plainest(token: re.Match[str]) -> str:
            if token["number"] and self.numbers_by_value:
                return f"{float(token[0]):.6g}"
            return token[0].casefold() if self.ignore_case else token[0]

        between = " " * self.ignore_spacing
        lines = self.lines(whole[:4000])
        return "\n".join(between.join(map(plainest, self._tokens(each.text))) for each in lines)

    def _tokens(self, line: str) -> list[re.Match[str]]:
        found = _TOKEN.finditer(line)
        return [token for token in found if not (self.ignore_spacing and token[0].isspace())]

    def _agree(self, theirs: re.Match[str], ours: re.Match[str]) -> bool:
        if theirs[0] == ours[0]:
            return True
        if self.numbers_by_value and theirs["number"] and ours["number"]:
            return not _PADDED.match(ours[0]) and self._is_near(_value(theirs[0]), _value(ours[0]))
        return self.ignore_case and theirs[0].casefold() == ours[0].casefold()

    def _is_near(self, theirs: float, ours: float) -> bool:
        if self.tolerance is not None or type(theirs) is type(ours) is int:
            return differ(theirs, ours, self.tolerance) is None
        with suppress(OverflowError):
            return math.isclose(theirs, ours, rel_tol=_NOISE, abs_tol=_NOISE)
        return False


class Divergence(NamedTuple):
    """The lines of two texts from the first that differs. One of the two may have none left."""

    same: int
    theirs: list[Line]
    ours: list[Line]


def diverge(theirs: str, ours: str, leniency: Leniency) -> Divergence | None:
    one, other = leniency.lines(theirs), leniency.lines(ours)
    same = 0
    while same < min(len(one), len(other)) and leniency.agree(one[same].text, other[same].text):
        same += 1
    return None if same == len(one) == len(other) else Divergence(same, one[same:], other[same:])


def is_unseen(character: str) -> bool:
    return not character.isprintable() and character != "\n"


def slip(divergence: Divergence, leniency: Leniency) -> str:
    """A sentence on a difference that is easy to overlook, or an empty one."""
    if not divergence.theirs or not divergence.ours:
        return ""
    one, other = ([line.text for line in side] for side in divergence[1:])
    theirs, ours = one[0], other[0]

    def same_lines(these: list[str], those: list[str]) -> bool:
        return len(these) == len(those) and all(map(leniency.agree, these, those))

    if same_lines(one, other[1:]):
        return say("line-missing")
    if same_lines(one[1:], other):
        return say("line-extra")
    if unseen := [c for c in theirs if is_unseen(c) and c not in ours]:
        name = unicodedata.name(unseen[0], f"U+{ord(unseen[0]):04X}").lower()
        return say("has-tab") if unseen[0] == "\t" else say("has-unseen", name=name)
    if leniency.agree(theirs.lstrip(), ours.lstrip()):
        spaces = [len(line) - len(line.lstrip()) for line in (theirs, ours)]
        return say("other-indent", actual=spaces[0], count=spaces[1])
    for name, relaxed in (
        ("only-spaces", leniency._replace(ignore_spacing=True)),
        ("only-capitals", leniency._replace(ignore_case=True)),
        ("only-number-form", leniency._replace(numbers_by_value=True)),
    ):
        if relaxed.agree(theirs, ours):
            return say(name)
    if "".join("".join(one).split()) == "".join("".join(other).split()):
        return say("only-spaces" if len(one) == len(other) else "only-line-breaks")
    words = [re.findall(rf"{_NUMBER}|\w+", line) for line in (theirs, ours)]
    return say("only-punctuation") if words[0] and words[0] == words[1] else ""


def _composed(line: str) -> str:
    """A letter and its accent may be typed as one character or as two."""
    return unicodedata.normalize("NFC", line)


def _value(number: str) -> float:
    return int(number) if re.fullmatch(r"-?\d{1,1000}", number) else float(number)


def _span(tokens: list[re.Match[str]], index: int, end: int) -> slice:
    return slice(*tokens[index].span()) if index < len(tokens) else slice(end, end)
