"""Plain words for a function's variable that is used before it has a value."""

import ast

from ..grader.messages import joined, say
from .error_site import ErrorSite
from .name_advice import compared_for_assigned, gives_first_value
from .spelling import suggestion


def advise_on_local(name: str, site: ErrorSite) -> str:
    outer = {**site.frame.f_builtins, **site.frame.f_globals}
    use = site.parent(site.node)
    if callable(outer.get(name)) and isinstance(use, ast.Call) and use.func is site.node:
        return say("local-hides-function", name=name)
    if advice := compared_for_assigned(name, site):
        return advice
    function = site.scope(site.node)
    bindings = [each for each in site.bindings(name) if site.scope(each) is function]
    if not bindings or any(isinstance(each.ctx, ast.Del) for each in bindings):
        return ""
    firsts = [each for each in bindings if gives_first_value(each, site)]
    if earlier := [each for each in firsts if each.lineno < site.line]:
        return _skipped(name, earlier, site)
    if name in site.frame.f_globals:
        return say("local-hides-global", line=bindings[0].lineno, name=name)
    if firsts:
        return say("local-set-later", name=name, line=firsts[0].lineno)
    alike = suggestion(name, site.frame.f_locals)
    return joined(say("local-never-set", name=name), alike or say("local-ask-first-value"))


def _skipped(name: str, bindings: list[ast.Name], site: ErrorSite) -> str:
    """For lines above the error that would have given it a value."""
    loops = [_loop_that_sets(binding, site) for binding in bindings]
    if loops[0] and all(loop is loops[0] for loop in loops):
        return say("local-loop-not-run", name=name, line=loops[0].lineno)
    around = {type(outer) for binding in bindings for outer in site.around(binding)}
    if ast.Try in around:
        question = say("local-ask-try")
    elif around & {ast.For, ast.While}:
        question = say("local-ask-loop")
    else:
        question = say("local-ask-branches")
    return joined(say("local-skipped", name=name), question)


def _loop_that_sets(binding: ast.Name, site: ErrorSite) -> ast.For | None:
    """The `for` whose every turn would reach the assignment."""
    statement = next(outer for outer in site.around(binding) if isinstance(outer, ast.stmt))
    if isinstance(statement, ast.For):
        return statement
    loop = site.parent(statement)
    if not isinstance(loop, ast.For) or statement not in loop.body:
        return None
    before = [node for each in loop.body[: loop.body.index(statement)] for node in ast.walk(each)]
    may_leave = any(isinstance(node, ast.Break | ast.Continue) for node in before)
    in_try = any(isinstance(outer, ast.Try) for outer in site.around(loop))
    return None if may_leave or in_try else loop
