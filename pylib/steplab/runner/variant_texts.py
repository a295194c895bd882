"""A mistake or an alternative as the text of the solution's files."""

import ast
from collections.abc import Collection

_DEFINITION = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def whole_file(source: str, variant: str) -> str:
    """The body of the function `variant`, after what it needs from the rest of `source`."""
    tree = ast.parse(source)
    function = _definition(tree, variant)
    if not isinstance(function, ast.FunctionDef):
        raise TypeError(f"{variant} replaces a file, so it must be a def with the file as its body")
    body = function.body[1:] if ast.get_docstring(function) else function.body
    return _text([*_needed(tree, body), *body])


def as_written(solution: str, source: str, variant: str, names: Collection[str]) -> str:
    """For a rule to read: the solution, with the variant's own code in place of these names."""
    tree = ast.parse(source)
    if not (definition := _definition(tree, variant)):
        return solution
    [name] = names
    definition.name, definition.decorator_list = name, definition.decorator_list[1:]
    for node in ast.walk(definition):
        if isinstance(node, ast.Name) and node.id == variant:
            node.id = name
    kept = [each for each in ast.parse(solution).body if name not in bound_by(each)]
    return _text([*kept, *_needed(tree, [definition]), definition])


def with_replacements(solution: str, module: str, names: Collection[str]) -> str:
    """To run: each name is replaced just after it is first defined."""
    lines = solution.split("\n")
    waiting = set(names)
    additions = []
    for statement in ast.parse(solution).body:
        for name in sorted(waiting & bound_by(statement)):
            chosen = "__import__('sys').modules['steplab.runner.variants'].chosen"
            additions.append(
                (statement.end_lineno or 0, f"{name} = {chosen}[{module!r}][{name!r}]")
            )
            waiting.remove(name)
    for after, line in reversed(additions):
        lines.insert(after, line)
    return "\n".join(lines)


def bound_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return {alias.asname or alias.name.partition(".")[0] for alias in aliases}
        case ast.Assign() | ast.AnnAssign():
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            return {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return set()


def _definition(tree: ast.Module, name: str) -> _DEFINITION | None:
    found = [each for each in tree.body if isinstance(each, _DEFINITION) and each.name == name]
    return found[-1] if found else None


def _needed(tree: ast.Module, body: list[ast.stmt]) -> list[ast.stmt]:
    """The imports, helpers and values of `tree` that `body` uses, in their order."""
    offered = [each for each in tree.body if not _is_variant(each) and each not in body]
    users = list(body)
    own = {name for statement in body for name in bound_by(statement)}
    for user in users:
        used = {node.id for node in ast.walk(user) if isinstance(node, ast.Name)} - own | {"*"}
        users += [each for each in offered if each not in users and used & bound_by(each)]
    return [each for each in offered if each in users]


def _is_variant(statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom("steplab.grader"):
            return True
    calls = [*getattr(statement, "decorator_list", []), getattr(statement, "value", None)]
    makers = ("mistake", "alternative", "wrong_answer")
    return any(isinstance(c, ast.Call) and ast.unparse(c.func).endswith(makers) for c in calls)


def _text(statements: list[ast.stmt]) -> str:
    return ast.unparse(ast.Module(statements, [])) + "\n"
