"""Follows the learner's code with `sys.monitoring`. Other code runs at its full speed."""

import dis
import sys
from collections.abc import Callable
from functools import wraps
from types import CodeType, FrameType
from typing import Any

from ...grader.failure import Failure, TimeUp
from .. import learner_files
from .calls import Call, Followed
from .chunks import ITEM, LINE, RETURN, YIELD, Limit
from .outline import Outline, Statement
from .stack import Stack

MAX_DEPTH = 1000
MAX_ITEMS = 50
"""The steps that one comprehension gets. It goes through the rest of its items unseen."""

_TOOL = 0  # The debugger's.
_ENDS_ITERATION = {dis.opmap[name] for name in ("FOR_ITER", "END_FOR", "SEND", "END_SEND")}

monitoring: Any = vars(sys).get("monitoring")


class Recorder:
    def __init__(self, stack: Stack, ignores: Callable[[FrameType], bool]) -> None:
        """`ignores` says of an outermost call whether to leave it out."""
        self.stack, self._calls, self._ignores = stack, stack.calls, ignores
        self._outlines: dict[str, Outline] = {}
        self._followed: dict[int, Followed] = {}

    def start(self) -> None:
        events = monitoring.events
        monitoring.use_tool_id(_TOOL, "steps")
        everywhere: dict[int, Callable[..., Any]] = {
            events.PY_START: self._entered,
            events.PY_RESUME: self._entered,
            events.PY_THROW: self._thrown_into,
            events.RAISE: self._raised,
            events.PY_UNWIND: self._unwound,
        }
        local: dict[int, Callable[..., Any]] = {
            events.LINE: self._reached,
            events.JUMP: self._jumped,
            events.PY_RETURN: self._returned,
            events.PY_YIELD: self._yielded,
        }
        for event, callback in {**everywhere, **local}.items():
            monitoring.register_callback(_TOOL, event, self._guarded(callback))
        monitoring.set_events(_TOOL, sum(everywhere))

    def stop(self) -> None:
        monitoring.free_tool_id(_TOOL)
        self.stack.clear()

    def join(self, frame: FrameType | None) -> None:
        """Takes up the calls that were already in progress, and makes a step of the innermost."""
        frames = []
        while frame:
            frames.append(frame)
            frame = frame.f_back
        for each in reversed(frames):
            if followed := self._follow(each.f_code):
                call = self.stack.push(each, followed)
                statement = self._statement(call, each.f_lineno)
                self.stack.step(LINE, call, statement)

    def _guarded(self, callback: Callable[..., Any]) -> Callable[..., Any]:
        """An error while a step is half recorded ends the recording, and is not the program's."""
        limits: dict[type, Limit] = {TimeUp: "time", RecursionError: "depth", MemoryError: "size"}

        @wraps(callback)
        def guarded(*arguments: Any) -> Any:
            try:
                return callback(*arguments)
            except (TimeUp, Exception) as error:
                sys.setrecursionlimit(sys.getrecursionlimit() + 100)
                return self.stack.on_limit(limits.get(type(error), "fault"))

        return guarded

    def _follow(self, code: CodeType) -> Followed | None:
        if known := self._followed.get(id(code)):
            return known
        file = learner_files.name_of(code.co_filename)
        if file is None or not Followed.has_steps(code):
            return None
        if file not in self._outlines:
            outline = self._outlines[file] = Outline(learner_files.text_of(file))
            self.stack.chunks.loops += [(file, *loop) for loop in outline.loops]
        followed = self._followed[id(code)] = Followed(code, file, self._outlines[file])
        events = monitoring.events
        wanted = events.LINE | events.PY_RETURN | events.PY_YIELD
        monitoring.set_local_events(_TOOL, code, wanted | (events.JUMP * bool(followed.repeating)))
        return followed

    def _entered(self, code: CodeType, offset: int, depth: int = 2) -> Any:
        followed = self._follow(code)
        if followed is None:
            return monitoring.DISABLE
        frame = sys._getframe(depth)
        if len(self._calls) >= MAX_DEPTH:
            self.stack.on_limit("depth")
        elif self._calls or not self._ignores(frame):
            self.stack.push(frame, followed)
        return None

    def _thrown_into(self, code: CodeType, offset: int, error: BaseException) -> None:
        self._entered(code, offset, 3)

    def _current(self, code: CodeType) -> Call | None:
        calls = self._calls
        return calls[-1] if calls and calls[-1].followed.code is code else None

    @staticmethod
    def _statement(call: Call, line: int) -> Statement:
        """A program may compile other text under its own file's name."""
        return call.followed.outline.statements.get(line) or Statement(line, changes_others=True)

    def _reached(self, code: CodeType, line: int) -> None:
        if line and (call := self._current(code)):
            statement = self._statement(call, line)
            if statement is not call.statement:
                call.items = 0
                self.stack.step(LINE, call, statement)

    def _jumped(self, code: CodeType, source: int, target: int) -> Any:
        repeating = self._followed[id(code)].repeating
        line = repeating.get(target)
        if target > source or line is None or line != repeating.get(source):
            return monitoring.DISABLE
        if call := self._current(code):
            statement = self._statement(call, line)
            if statement.is_whole_loop:
                self.stack.step(LINE, call, statement)
            elif call.items < MAX_ITEMS:
                call.items += 1
                self.stack.step(ITEM, call, statement)
        return None

    def _returned(self, code: CodeType, offset: int, value: Any, kind: int = RETURN) -> None:
        if call := self._current(code):
            self.stack.leave(kind, call, self._statement(call, call.frame.f_lineno), value)

    def _yielded(self, code: CodeType, offset: int, value: Any) -> None:
        self._returned(code, offset, value, YIELD)

    def _raised(self, code: CodeType, offset: int, error: BaseException) -> None:
        call, kind = self._current(code), type(error)
        if call is None or kind is GeneratorExit:
            return
        if kind is StopIteration and code.co_code[offset] in _ENDS_ITERATION:
            return
        if kind is TimeUp or (kind is Failure and vars(error)["cause"] == "endless-loop"):
            self.stack.on_limit("time" if kind is TimeUp else "turns")
        else:
            self.stack.fail(call, self._statement(call, call.frame.f_lineno), error)

    def _unwound(self, code: CodeType, offset: int, error: BaseException) -> None:
        if self._current(code):
            self.stack.pop()
