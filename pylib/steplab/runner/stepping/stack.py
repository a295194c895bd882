"""The calls in progress. At each step it notes what has changed since the one before."""

from collections.abc import Callable
from types import FrameType
from typing import Any

from .calls import Call, Followed
from .chunks import RAISE, Chunks, Limit, now
from .heap import Heap
from .outline import Statement
from .paths import key_of
from .scopes import RESULT, FileScope, Scope
from .texts import error_text

MAX_STEPS = 100_000
MAX_SIZE = 20_000_000
MAX_SECONDS = 15


class Stack:
    def __init__(self, on_limit: Callable[[Limit], None]) -> None:
        self.on_limit = on_limit
        self.chunks = Chunks()
        self.heap = Heap(self.chunks)
        self.calls: list[Call] = []
        self.watchers: list[Callable[[Call], None]] = []
        """Each adds its own part to every step."""
        self.limit: Limit | None = None
        """One that has been reached, and ends the recording after the next step."""
        self.deadline = now() + MAX_SECONDS
        self._file_scopes: dict[int, FileScope] = {}
        self._results: list[Any] = []
        """Held for one more step, so that a variable which takes one has the same object."""

    def push(self, frame: FrameType, followed: Followed) -> Call:
        chunks, namespace = self.chunks, frame.f_globals
        file_scope = self._file_scopes.get(id(namespace))
        if file_scope is None:
            file_scope = self._file_scopes[id(namespace)] = FileScope(chunks, self.heap, namespace)
        caller = self.calls[-1] if self.calls else None
        self._compare(caller)
        if caller:
            caller.refresh()
        file_scope.include(followed.globals)
        file_scope.refresh()
        call = Call(frame, followed, Scope(chunks, self.heap), file_scope)
        numbers = (call.scope.number, caller.scope.number if caller else 0, file_scope.number)
        chunks.calls.append((*numbers, followed.file, followed.name))
        self.calls.append(call)
        return call

    def pop(self) -> None:
        self.calls.pop().scope.close()

    def clear(self) -> None:
        while self.calls:
            self.pop()
        for scope in self._file_scopes.values():
            scope.close()
        self._release_results()

    def step(self, kind: int, call: Call, statement: Statement) -> None:
        self._observe(call, is_last=False)
        self._add(kind, call, statement)

    def leave(self, kind: int, call: Call, statement: Statement, result: Any) -> None:
        """The step at which a call returns or yields."""
        chunks = self.chunks
        self._observe(call, is_last=call.followed.is_top_level)
        chunks.variables.append((chunks.count, call.scope.number, RESULT, self.heap.hold(result)))
        self._results.append(result)
        self.pop()
        self._add(kind, call, statement)

    def fail(self, call: Call, statement: Statement, error: BaseException) -> None:
        chunks = self.chunks
        self._observe(call, is_last=False)
        chunks.variables.append((chunks.count, call.scope.number, RESULT, error_text(error)))
        self._add(RAISE, call, statement)

    def _observe(self, call: Call, *, is_last: bool) -> None:
        if call.statement:
            self._compare(call)
        call.refresh()
        if call.followed.sets_outer:
            for outer in self.calls:
                if outer.followed.code.co_cellvars:
                    outer.refresh()
        if self._results:
            self._release_results()
        self.heap.settle(fully=is_last)
        for watch in self.watchers:
            watch(call)

    def _compare(self, call: Call | None) -> None:
        """Looks for what the call's statement has changed. The grader may change anything."""
        statement = call.statement if call else None
        if call is None or statement is None:
            self.heap.is_in_doubt = True
            return
        if statement.changes_others:
            self.heap.is_in_doubt = True
        for name, keys in statement.targets:
            value = call.look_up(name)
            if self.heap.holds(value):
                self.heap.compare(value, [key_of(key, call.look_up) for key in keys])

    def _release_results(self) -> None:
        while self._results:
            self.heap.release(self._results.pop())

    def _add(self, kind: int, call: Call, statement: Statement) -> None:
        chunks = self.chunks
        if chunks.count >= MAX_STEPS:
            return self.on_limit("steps")
        call.statement = statement
        chunks.steps += (kind, call.scope.number, statement.line)
        chunks.count += 1
        if chunks.count >= chunks.due_count or now() > chunks.due_time:
            chunks.send()
            if chunks.size > MAX_SIZE:
                self.limit = "size"
            elif now() > self.deadline:
                self.limit = "time"
        return self.on_limit(self.limit) if self.limit else None
