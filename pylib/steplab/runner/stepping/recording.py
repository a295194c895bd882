"""One recording, with all of its parts."""

from collections.abc import Callable
from types import FrameType
from typing import Any

from .. import channel, learner_files
from .calls import Call
from .chunks import Limit
from .illustration import Illustration, failure_reported
from .output import Output
from .recorder import Recorder
from .stack import Stack


class Recording:
    def __init__(
        self, job: dict[str, Any], ignores: Callable[[FrameType], bool] = lambda frame: False
    ) -> None:
        self.on_limit: Callable[[Limit], None] = self.end_job
        self.stack = Stack(lambda limit: self.on_limit(limit))
        self.chunks = self.stack.chunks
        self.output = Output(self.stack)
        self.recorder = Recorder(self.stack, ignores)
        self.stack.watchers.append(self.output.watch)
        if source := job.get("stepPicture"):
            with failure_reported():
                self.stack.watchers.append(Illustration(source, self.chunks).watch)
        if any("gc.collect" in text for text in learner_files.texts().values()):
            self.stack.watchers.append(self._drop_cycles)
        self.is_on = False

    def start(self) -> None:
        self.is_on = True
        self.recorder.start()

    def stop(self) -> None:
        if self.is_on:
            self.is_on = False
            self.recorder.stop()

    def finish(self) -> None:
        if self.is_on:
            self.stop()
            self.output.watch()
            self.chunks.send()

    def end_job(self, limit: Limit) -> None:
        """No `except` or `finally` in the program can go on after this."""
        self.chunks.send(limit)
        channel.send("end")

    def _drop_cycles(self, _: Call) -> None:
        """A program that collects garbage itself must find all of it."""
        self.stack.heap.drop_cycles()
