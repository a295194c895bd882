"""Keeps a gap in one question from stopping the starter's top-level code, and so the others."""

import ast
from itertools import groupby

from . import syntax
from .model import Code
from .names import FILES, Definition, Names, use_of

_HANDLER = """\
except Exception as error:  # So that the rest of the file still runs.
    print("Line", error.__traceback__.tb_lineno, "cannot run yet:", error)"""


class Guards:
    """Give it the cells in order."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.unfinished: set[str] = set()
        """The names whose values rest on an answer."""
        self.present: set[str] = set()
        """Those that the starter is sure to have bound."""
        self.settled: set[str] = set()
        """Those of them that given code set last, with no help from an answer."""
        self.stubs: set[str] = set()
        """The functions that do nothing yet."""

    def around(self, code: Code) -> str:
        """The cell's starter, with `try` around whatever may fail until an answer is written."""
        body, solved = syntax.statements(code.starter), syntax.statements(code.solution)
        given, finished = set(map(ast.dump, body)), set(map(ast.dump, solved))
        answers = [statement for statement in solved if ast.dump(statement) not in given]
        risks = []
        for statement in body:
            is_given = ast.dump(statement) in finished
            if is_given:  # The answers above it have had their effect.
                line = next(s.lineno for s in solved if ast.dump(s) == ast.dump(statement))
                self.unfinished |= self.names.set_by(a for a in answers if a.lineno < line)
            else:
                self.unfinished |= use_of(answers).binds - self.present
            risks.append(not self._is_safe(statement, is_given, code.is_demo))
            self._note(statement, is_given, risks[-1])
        self.unfinished |= self.names.set_by(answers)
        lines = code.starter.split("\n")
        runs = [
            [s for s, _ in run]
            for risky, run in groupby(zip(body, risks, strict=True), lambda p: p[1])
            if risky
        ]
        for run in reversed(runs):
            span = slice(syntax.lines_of(run[0]).start, syntax.lines_of(run[-1]).stop)
            lines[span] = ["try:", syntax.indented("\n".join(lines[span])), _HANDLER]
        return "\n".join(lines)

    def _note(self, statement: ast.stmt, is_given: bool, is_risky: bool) -> None:
        self.settled |= use_of([statement]).binds
        if not is_given or self._rests_on_answer(statement):
            self.settled -= use_of([statement]).binds
            self.unfinished |= self.names.set_by([statement])
        if not is_risky and not isinstance(statement, ast.For | ast.If | ast.While):
            self.present |= use_of([statement]).binds
        if isinstance(statement, ast.FunctionDef) and all(map(_does_nothing, statement.body)):
            self.stubs.add(statement.name)

    def _rests_on_answer(self, node: ast.AST) -> bool:
        return bool(self.names.reached(use_of([node]).reads) & self.unfinished)

    def _is_safe(self, statement: ast.stmt, is_given: bool, is_demo: bool) -> bool:
        def are_safe(block: list[ast.stmt]) -> bool:
            return all(self._is_safe(inner, is_given, is_demo) for inner in block)

        def is_sound(node: ast.AST) -> bool:
            has_gap = not is_given and any(map(syntax.is_gap, ast.walk(node)))
            return not has_gap and not self._rests_on_answer(node)

        def is_harmless(value: ast.expr) -> bool:
            match value:
                case ast.Name(name) if name in self.present:
                    return True
                case ast.Tuple(parts) | ast.List(parts) | ast.JoinedStr(parts):
                    return all(map(is_harmless, parts))
                case ast.FormattedValue(part, _, None):
                    return is_harmless(part)
                case ast.Call(ast.Name(name), parts, []) if name == "print" or (
                    is_demo and name in self.stubs
                ):
                    return all(map(is_harmless, parts))
            return isinstance(value, ast.Constant) or is_sound(value)

        if isinstance(statement, Definition):
            eager = [*statement.decorator_list, *getattr(statement, "bases", [])]
            if not isinstance(statement, ast.ClassDef):
                eager += statement.args.defaults
            return not use_of(eager).reads & self.unfinished - self.present - {FILES}
        match statement:
            case ast.Expr(value) | ast.AnnAssign(ast.Name(), _, ast.expr() as value):
                return is_harmless(value)
            case ast.Assign([ast.Name()], value) | ast.Assign([ast.Tuple()], ast.Tuple() as value):
                return is_harmless(value)
            case ast.For(_, head, body, rest) | ast.If(head, body, rest):
                return is_sound(head) and are_safe(body) and are_safe(rest)
            case ast.While(head, [*body, ast.Break()], []):
                return use_of([head]).reads <= self.settled and are_safe(body)
        return is_sound(statement) and not isinstance(statement, ast.Raise)


def _does_nothing(statement: ast.stmt) -> bool:
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, ast.Pass)
