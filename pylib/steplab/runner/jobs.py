"""The worker's entry point: reads one job and does it. site/protocol/worker.ts has the fields."""

import json
import os
import random
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from ..grader import messages
from . import advice, breakpoints, checking, essence, imports, learner_files, limits, running

Job = dict[str, Any]


async def _explain(job: Job) -> None:
    from .explaining import explain  # Kept out of the snapshot, which every first visit waits for.

    await explain(job)


async def _step(job: Job) -> None:
    from .stepping import cases

    await cases.record(job)


_HANDLERS: dict[str, Callable[[Job], Awaitable[None]]] = {
    "run": running.run,
    "picture": running.picture,
    "check": checking.check,
    "explain": _explain,
    "step": _step,
    "record": checking.record,
    "variants": checking.list_variants,
    "essence": essence.send,
}


async def perform(request: str) -> None:
    job: Job = json.loads(request)
    if job["kind"] == "language":
        messages.use(**job["catalogue"])
        return
    if job["kind"] == "prepare":
        imports.preload(job["modules"])
        advice.add_from(job["advice"])
        return
    imports.install(job["waiting"], job["packages"])
    limits.install()
    os.chdir(job["folder"])
    learner_files.install(job["folder"], job["files"], job["entry"])
    breakpoints.install()
    # Every job starts from the same memory, and so from the same random state.
    random.seed(job.get("seed"))
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(random.getrandbits(32))
    await _HANDLERS[job["kind"]](job)


def perform_now(request: str) -> None:
    """Without the event loop: a job that would wait on it asks for the bridge first."""
    with suppress(StopIteration):
        perform(request).send(None)
