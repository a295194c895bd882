"""A notebook runs its tests between its cells. A lab runs the whole file, and then each test."""

import ast

from . import syntax
from .model import Code, Master, Test
from .names import FILES, Definition, Names, use_of
from .setups import Setups


def untangle(master: Master) -> Names:
    """Gives each part what it took from an earlier test, and keeps later cells from the tests."""
    Setups(master).share()
    names = Names([s for code in master.code for s in syntax.statements(code.solution)])
    _find_demos(master, names)
    section = ""
    for code in master.code:
        if code.section not in (section, ""):
            _give_heading(master, code)
        section = code.section
    for index, part in enumerate(master.parts):
        if isinstance(part, Test):
            later = [c for c in master.parts[index:] if isinstance(c, Code) and not c.is_demo]
            _shield(master, names, part, later)
    return names


def _find_demos(master: Master, names: Names) -> None:
    needed: set[str] = set()
    for part in reversed(master.parts):
        if isinstance(part, Test):
            needed |= names.reached(use_of(syntax.statements(part.whole)).reads)
        elif isinstance(part, Code):
            body = syntax.statements(part.solution)
            defines = any(isinstance(s, Definition | ast.Import | ast.ImportFrom) for s in body)
            acts = any(isinstance(n, ast.Expr | ast.Assert) for n in syntax.nodes(part.solution))
            is_seeding = "seed" in part.solution
            is_idle = not (part.is_answer or defines or is_seeding or names.set_by(body) & needed)
            part.is_demo = is_idle and (acts or "input(" in part.solution)
            if not part.is_demo:
                needed |= names.reached(use_of(body).reads)


def _shield(master: Master, names: Names, test: Test, later: list[Code]) -> None:
    reads = names.reached(use_of(syntax.statements(test.whole)).reads) - {FILES, "random"}
    earlier = [code for code in master.code if code not in later]
    reads &= use_of(s for code in earlier for s in syntax.statements(code.solution)).binds
    for code in later:
        if clashes := sorted(
            reads & names.set_by(syntax.statements(code.solution)) - names.modules
        ):
            test.options["above"] = code.heading or _give_heading(master, code)
            master.note(
                code.cell,
                f"This changes {', '.join(clashes)}, so earlier tests stop at the line "
                f'"{code.heading}". A new name here would be plainer.',
            )
            return


def _give_heading(master: Master, code: Code) -> str:
    taken = {other.heading for other in master.code}
    name = code.section or "Next part"
    titles = (f"# --- {name}{f' ({n})' * (n > 1)} ---" for n in range(1, len(taken) + 2))
    code.heading = next(title for title in titles if title not in taken)
    return code.heading
