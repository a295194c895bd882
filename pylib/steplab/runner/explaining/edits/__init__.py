"""The small changes that are worth trying on a program. Each undoes a slip that beginners make."""

import ast
from collections.abc import Iterator

from ..kinds import Sample
from ..sites import Edit, Site, sites_of
from ..source import Source
from ..trials import Watched
from . import answers, calls, conditions, names, statements, values

AWAY_FROM_THE_ERROR = 2
"""What it costs to edit another line, when every case stops with an error."""
SELDOM_RUN = 1.5
"""What it costs to edit a line that the failing cases hardly run."""


def edits_of(source: Source, file: str, runs: list[Watched]) -> list[Edit]:
    """The likeliest first. `runs` are of this text, and the first of them failed."""
    failed = [each for each in runs if not each.outcome.passed]
    raised = [each.run.raised for each in failed if not each.outcome.nearness]
    errors = {each.line: each.error for each in raised if each and each.file == file}
    elsewhere = AWAY_FROM_THE_ERROR * len(raised) / len(runs) if errors else 0
    seen, found = _samples(runs, file), list[Edit]()
    for site in sites_of(source, seen):
        site.error = errors.get(site.line)
        share = sum((file, site.line) in each.run.lines for each in failed) / len(failed)
        doubt = (0 if site.error else elsewhere) + SELDOM_RUN * (1 - share)
        found += names.of_definition(site, failed[0].case.function)
        if share:
            found += [edit._replace(cost=edit.cost + doubt) for edit in _at(site, failed[0])]
        if isinstance(site.node, ast.stmt) and site.scope.name in seen:
            found += [edit._replace(cost=edit.cost + doubt) for edit in statements.layout(site)]
            found += answers.to_statement(site, failed)
    return sorted(found)


def _samples(runs: list[Watched], file: str) -> dict[str, dict[str, Sample]]:
    seen: dict[str, dict[str, Sample]] = {}
    for each in reversed(runs):
        for function, variables in each.run.samples.get(file, {}).items():
            seen.setdefault(function, {}).update(variables)
    return seen


def _at(site: Site, failed: Watched) -> Iterator[Edit]:
    if isinstance(node := site.node, ast.stmt):
        yield from statements.wording(site)
        yield from calls.of_statement(site)
        return
    yield from names.edits(site)
    if not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
        yield from conditions.edits(site, node)
        yield from values.edits(site, node)
        yield from calls.edits(site)
        yield from answers.to_constant(site, failed)
