"""Makes plain Python of what works only in a notebook, such as magics and Otter's own calls."""

import ast
import re
import textwrap

from . import nose, regions, syntax
from .model import Cell, Master
from .names import use_of

_MAGIC = re.compile(r"\s*([\w, ]+=\s*)?[%!]|\s*\?|.*\?\s*$|\s*(pip|conda|cd|ls) ")
_RUNS_ITS_CODE = r"(time|timeit|capture|prun)\b(\s+-\w\s*\d*)*"
_CHANGES_NOTHING = re.compile(r"%(matplotlib|config|(re)?load_ext|autoreload)\b")
_TOOL_CALL = re.compile(r"otter\.|get_ipython\b|grader\.(check|check_all|export|\w+_plugin\w*)$")
_TOOLS = {"otter", "nbgrader", "IPython", "ipywidgets", "google"}


def plain_python(master: Master, cell: Cell, source: str) -> str:
    source = _without_magics(master, cell, syntax.trimmed(source))
    edits: list[tuple[ast.expr | ast.stmt, str]] = []
    found = (node for node in syntax.nodes(source) if isinstance(node, ast.stmt))
    for statement in sorted(found, key=lambda each: each.lineno):
        if _belongs_to_a_tool(statement, master.jupyter_names):
            master.jupyter_names |= use_of([statement]).binds - {"display"}
            edits.append((statement, "pass" if statement.col_offset else ""))
            if not re.search(r"otter|grader\.|import display$", line := ast.unparse(statement)):
                master.note(cell, f"Left out, since it needs Jupyter: {line[:60]}")
    source = syntax.edited(source, edits)
    calls = (node.func for node in syntax.nodes(source) if isinstance(node, ast.Call))
    if not master.defines_display:
        source = syntax.edited(source, [(f, "print") for f in calls if ast.unparse(f) == "display"])
    if edits and not syntax.statements(source) and not regions.has(source, "SOLUTION"):
        return ""
    return syntax.trimmed(nose.translated(source, master.nose_names))


def _belongs_to_a_tool(statement: ast.stmt, names: set[str]) -> bool:
    """`names` came from one."""
    match statement:
        case ast.Import([ast.alias(module)]) | ast.ImportFrom(str(module)):
            return module.partition(".")[0] in _TOOLS
        case ast.Expr(ast.Call() as call) | ast.Assign(value=ast.Call() as call):
            return bool(_TOOL_CALL.match(ast.unparse(call.func)) or use_of([call]).reads & names)
    return False


def _without_magics(master: Master, cell: Cell, source: str) -> str:
    """Only a line that Python trips over is one, so a % or a ! in a string is safe."""
    first, _, rest = source.partition("\n")
    if first.startswith("%%"):
        if not re.match(f"%%{_RUNS_ITS_CODE}", first):
            master.note(cell, f"The cell is left out, since it needs Jupyter: {first.split()[0]}")
            return ""
        master.note(cell, f"The code runs once, without {first.split()[0]}.")
        source = rest
    if isinstance(syntax.error_in(source), IndentationError):
        source = textwrap.dedent(source)  # Jupyter allows a cell that is indented as a whole.
    lines = source.split("\n")
    while (error := syntax.error_in("\n".join(lines))) and 0 < (error.lineno or 0) <= len(lines):
        index = (error.lineno or 0) - 1
        if not _MAGIC.match(line := lines[index]):
            break
        indent = syntax.indent_of(line)
        if timed := re.match(rf"\s*%{_RUNS_ITS_CODE}\s*(?=\S)", line):
            lines[index] = indent + line[timed.end() :]
            master.note(cell, f"The line runs once, without {line.split()[0]}.")
            continue
        lines[index : index + 1] = [f"{indent}pass"] if indent else []
        if not _CHANGES_NOTHING.match(line.strip()):
            master.note(cell, f"Left out, since it needs Jupyter or a shell: {line.strip()[:60]}")
    return "\n".join(lines)


def printing_last(source: str, cell: Cell, giving: set[str]) -> str:
    """Prints what Jupyter would display. `giving` has the functions that return a value."""
    last = next(reversed(syntax.statements(source)), None)
    if not isinstance(last, ast.Expr) or any(map(syntax.is_gap, ast.walk(last))):
        return source
    ending = source.split("\n")[syntax.lines_of(last)[-1]].encode()[last.end_col_offset :]
    if ending.strip().startswith(b";") or syntax.is_text(last):
        return source
    if cell.was_run and not cell.error:
        is_shown = cell.shown is not None and not re.match(r"\[?<(?!class)|Text\(", cell.shown)
    else:
        is_shown = not isinstance(last.value, ast.Call) or syntax.called(last.value) in giving
    printed = f"print({syntax.written(source, last)})"
    return syntax.edited(source, [(last, printed)]) if is_shown else source
