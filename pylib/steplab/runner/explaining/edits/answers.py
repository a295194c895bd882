"""Edits that look at the expected results: a missing return, an empty input, a misspelt text.

None may put a whole answer in the code, except for what an empty input gives.
"""

import ast
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Any

from ..cases import UNKNOWN
from ..kinds import COLLECTIONS, sample_of
from ..sites import Edit, Site
from ..source import Function
from ..trials import Watched

_NEUTRAL: tuple[Any, ...] = (0, [], False, True, "", None, 1, -1, (), {})
"""What an input with nothing in it may give."""
_GUARDS = {"empty": ("len({}) == 0", 3.5), "zero": ("{} == 0", 4.5)}


def to_statement(site: Site, failed: list[Watched]) -> Iterator[Edit]:
    node, body = site.node, site.scope.statements
    if isinstance(node, Function) and body and site.source.starts_line(body[0]):
        yield from _last_return(site, body[-1], failed)
        yield from _guards(site, body[0], failed)
    elif isinstance(node, ast.Return):
        ran = [each for each in failed if any(site.line == n for _, n in each.run.lines)]
        is_blank = not node.value or site.source.of(node.value) == "None"
        is_edge = all(trait in _GUARDS for each in ran for trait, _ in each.run.traits or [("", 0)])
        for value, cost in _results(site, ran).items() if ran else ():
            cost += 1 if is_blank else 2 if is_edge and _is_branch(site) else 3
            yield site.becomes(f"return {value}", cost, "result")
    if isinstance(site.error, IndexError | ValueError | ZeroDivisionError):
        yield from _guards_at_the_error(site, failed)


def _is_branch(site: Site) -> bool:
    return isinstance(site.above, ast.If)


def _results(site: Site, failed: list[Watched]) -> dict[str, float]:
    """What a return might give, in the cases that reach it."""
    wanted = [each.case.expected for each in failed]
    kind = None if wanted[0] is UNKNOWN else sample_of(wanted[0]).kind
    found = dict.fromkeys(site.variables(kind) if kind else site.scope.variables, 1.0)
    if kind in ("number", None):
        found |= {f"len({name})": 1 for name in site.variables(*COLLECTIONS)}
        found |= {f"{name} + 1": 2.5 for name in site.variables("number")}
    if kind in ("truth", None):
        found |= {"False": 1, "True": 1}
    return found | {repr(value): 1 for value in wanted if _is_neutral(value)}


def _is_neutral(value: Any) -> bool:
    return any(type(value) is type(each) and value == each for each in _NEUTRAL)


def _last_return(site: Site, last: ast.stmt, failed: list[Watched]) -> Iterator[Edit]:
    if isinstance(last, ast.Return):
        return
    gave_none = [each for each in failed if each.outcome.result is None]
    for value, cost in _results(site, gave_none or failed).items():
        yield site.line_after(last, f"return {value}", cost + 2 * (not gave_none), "last-return")


def _guards(site: Site, first: ast.stmt, failed: list[Watched]) -> Iterator[Edit]:
    for case, _, run in failed:
        values = _NEUTRAL[:6] if case.expected is UNKNOWN else filter(_is_neutral, [case.expected])
        for value in values if run.function == site.scope.name else ():
            for trait, name in sorted(each for each in run.traits if each[0] in _GUARDS):
                test, cost = _GUARDS[trait]
                yield site.line_before(
                    first, f"if {test.format(name)}: return {value!r}", cost, trait
                )


def _guards_at_the_error(site: Site, failed: list[Watched]) -> Iterator[Edit]:
    """For something that turns out to be empty, such as what `min` is given."""
    node, source = site.node, site.source
    if not (isinstance(node, ast.Return | ast.Assign) and site.scope.outer):
        return
    used = [each.value for each in ast.walk(node) if isinstance(each, ast.Subscript)]
    used += [each.args[0] for each in ast.walk(node) if isinstance(each, ast.Call) and each.args]
    wanted = [each.case.expected for each in failed if not each.outcome.nearness]
    for value in dict.fromkeys(repr(each) for each in wanted if _is_neutral(each)):
        for part in dict.fromkeys(map(source.of, used)) if source.starts_line(node) else ():
            yield site.line_before(node, f"if len({part}) == 0: return {value}", 3.5, "no-items")


def to_constant(site: Site, failed: Watched) -> Iterator[Edit]:
    """A text that is nearly what was expected."""
    if not isinstance(site.node, ast.Constant) or not isinstance(old := site.node.value, str):
        return
    theirs, ours = failed.outcome.result, failed.case.expected
    if not (isinstance(theirs, str) and isinstance(ours, str) and old and old in site.text):
        return
    theirs, ours = theirs[:500], ours[:500]
    if (start := theirs.find(old)) < 0:
        return
    for new in sorted(_counterparts(theirs, ours, start, start + len(old))):
        if _is_a_slip(old, new):
            yield site.becomes(site.text.replace(old, new, 1), 1.5, "text")


def _counterparts(theirs: str, ours: str, start: int, end: int) -> set[str]:
    """What may stand in `ours` where that slice stands in `theirs`."""
    starts, ends = set[int](), set[int]()
    for tag, a, b, c, d in SequenceMatcher(None, theirs, ours, autojunk=False).get_opcodes():
        for place, found in ((start, starts), (end, ends)):
            if a <= place <= b:
                found |= {c + place - a} if tag == "equal" else {c, d}
    return {ours[first:last] for first in starts for last in ends}


def _is_a_slip(old: str, new: str) -> bool:
    def only(test: Callable[[str], bool], text: str) -> str:
        return "".join(filter(test, text.lower()))

    if "\n" in new or only(str.isdigit, old) != only(str.isdigit, new):
        return False
    return SequenceMatcher(None, only(str.isalpha, old), only(str.isalpha, new)).ratio() >= 0.75
