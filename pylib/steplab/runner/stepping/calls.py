"""A call that is in progress, and what is known of its code."""

from types import CodeType, FrameType
from typing import Any

from .outline import Outline, Statement
from .scopes import FileScope, Scope

_FUNCTION = 0x1  # CO_OPTIMIZED


class Followed:
    """A function of the learner's, or the top level of a file."""

    def __init__(self, code: CodeType, file: str, outline: Outline) -> None:
        self.code, self.file, self.outline = code, file, outline
        self.is_top_level = code.co_name == "<module>"
        self.name = "" if self.is_top_level else code.co_qualname.rpartition("<locals>.")[2]
        self.globals = [
            name for name in outline.variables if self.is_top_level or name in code.co_names
        ]
        self.sets_globals = self.is_top_level or outline.has_global
        self.sets_outer = outline.has_nonlocal and bool(code.co_freevars)
        self.repeating: dict[int, int] = {}
        """The line of each instruction in a statement that can loop by itself."""
        for start, end, line in code.co_lines():
            statement = outline.statements.get(line or 0)
            if statement and (statement.has_comprehension or statement.is_whole_loop):
                self.repeating.update(dict.fromkeys(range(start, end, 2), statement.line))

    @staticmethod
    def has_steps(code: CodeType) -> bool:
        """A class's body and a generator expression are part of the step that holds them."""
        if code.co_name in ("<module>", "<lambda>"):
            return True
        is_function = bool(code.co_flags & _FUNCTION)
        return is_function and code.co_name.isidentifier() and code.co_name != "__annotate__"


class Call:
    __slots__ = ("file_scope", "followed", "frame", "items", "scope", "statement")

    def __init__(
        self, frame: FrameType, followed: Followed, scope: Scope, file_scope: FileScope
    ) -> None:
        self.frame, self.followed, self.scope, self.file_scope = frame, followed, scope, file_scope
        self.statement: Statement | None = None
        """The one that is running. None before the first."""
        self.items = 0
        """How many its comprehensions have gone through."""

    def look_up(self, name: str) -> Any:
        """A variable's value at the last step."""
        values = self.scope.values
        return values[name] if name in values else self.file_scope.values.get(name)

    def refresh(self) -> None:
        followed = self.followed
        # At the top level, only a comprehension has variables apart from the file's.
        if not followed.is_top_level or followed.code.co_varnames:
            own = self.frame.f_locals
            self.scope.update([] if own is self.file_scope.namespace else [*own.items()])
        if followed.sets_globals:
            self.file_scope.refresh()
