"""Plain words for a function's variable that is used before it has a value."""

import ast

from .error_site import ErrorSite
from .name_advice import compared_for_assigned, gives_first_value
from .spelling import suggestion


def advise_on_local(name: str, site: ErrorSite) -> str:
    outer = {**site.frame.f_builtins, **site.frame.f_globals}
    use = site.parent(site.node)
    if callable(outer.get(name)) and isinstance(use, ast.Call) and use.func is site.node:
        return f"A variable here has the name of the function {name}. Give it another name."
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
        return (
            f"Line {bindings[0].lineno} assigns to {name}, so this function has a {name} of its "
            "own, and does not see the one outside. Pass the value in and return the new one, "
            f"or begin the function with: global {name}"
        )
    if firsts:
        return f"{name} is used before line {firsts[0].lineno} has given it a value."
    alike = suggestion(name, site.frame.f_locals)
    return f"{name} is used before anything has given it a first value. " + (
        alike or "What should it start as?"
    )


def _skipped(name: str, bindings: list[ast.Name], site: ErrorSite) -> str:
    """For lines above the error that would have given it a value."""
    loops = [_loop_that_sets(binding, site) for binding in bindings]
    if loops[0] and all(loop is loops[0] for loop in loops):
        return (
            f"{name} gets its value in the loop on line {loops[0].lineno}, which has not gone "
            "round even once. What should happen when there is nothing to loop over?"
        )
    around = {type(outer) for binding in bindings for outer in site.around(binding)}
    if ast.Try in around:
        question = "Did an error cut the try short?"
    elif around & {ast.For, ast.While}:
        question = "What if the loop has nothing to go through, or no condition in it is true?"
    else:
        question = "Does every branch set it?"
    return f"{name} is used before this function has given it a value. {question}"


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
